// Times the package beside chessops, checks that they agree, and prints a Markdown table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Chess } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { name, read } from "posname";

const ROUNDS = 9;

/**
 * The position at the end of each game.
 * @param {string} pgn @param {(position: import("chessops/chess").Position) => void} [visit]
 */
function replay(pgn, visit) {
  return parsePgn(pgn).map((game) => {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      assert(move);
      position.play(move);
      visit?.(position);
    }
    return position;
  });
}

/** @param {string} fen */
const rewrite = (fen) => makeFen(Chess.fromSetup(parseFen(fen).unwrap()).unwrap().toSetup());

/**
 * Each side's best processor time in microseconds. They take turns, to share any noise.
 * @param {(() => unknown)[]} sides
 */
function bestTimes(sides) {
  const best = sides.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    sides.forEach((run, side) => {
      const start = process.cpuUsage();
      run();
      const { user, system } = process.cpuUsage(start);
      best[side] = Math.min(best[side], user + system);
    });
  }
  return best;
}

/** @param {{work: string, count: number, least: number, sides: (() => unknown)[]}} race */
function report({ work, count, least, sides }) {
  const [ours, theirs] = bestTimes(sides);
  const isMet = theirs / ours >= least;
  const figures = [ours / count, theirs / count, theirs / ours].map((it) => it.toFixed(1));
  console.log(`| ${work} | ${figures.join(" | ")} | ≥ ${least}×${isMet ? "" : ", missed"} |`);
  if (!isMet) process.exitCode = 1;
}

const folder = process.env.POSNAME_TEST_DATA;
assert(folder, "set POSNAME_TEST_DATA to the folder of public files");
const pgn = readFileSync(`${folder}/chess/exports/lichess/lichess_2017_first2000.pgn`, "utf8");

/** @type {string[]} */
const fens = [];
const ends = replay(pgn, (position) => fens.push(makeFen(position.toSetup())));
assert.deepEqual(
  read(pgn).map((item) => item.value().spell("fen")),
  ends.map((position) => makeFen(position.toSetup())),
);
// Cut from one text, as the lines of a file are.
const lines = fens.join("\n").split("\n");
for (const fen of lines) assert.equal(name(fen), name(rewrite(fen)));

console.log("| Work | µs an item | chessops | Times as fast | Target |\n|---|--:|--:|--:|---|");
report({
  work: "FEN to name",
  count: lines.length,
  least: 2,
  sides: [() => lines.forEach((fen) => name(fen)), () => lines.forEach((fen) => rewrite(fen))],
});
report({
  work: "PGN to names",
  count: ends.length,
  least: 10,
  sides: [() => read(pgn).map((item) => item.address), () => replay(pgn)],
});
