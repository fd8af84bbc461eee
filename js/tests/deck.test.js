// Decks, against their vectors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Deck, name } from "posname";
import { fromHex, refusal, rows, vector } from "./vectors.js";

const sample = new Deck(readFileSync(vector("sample.deck")));

/** @param {string} svg */
const links = (svg) => [...svg.matchAll(/href="(\w+)"/g)].map((found) => found[1]);

test("deck_files", () => {
  for (const [file, expected, hex] of rows("deck_files.tsv")) {
    // A device's flash goes on after its deck, but a file may not.
    if (/^\d+$/.test(expected) && file !== "then-erased-flash") {
      assert.equal(new Deck(fromHex(hex)).length, Number(expected), file);
    } else {
      assert.equal(refusal(() => new Deck(fromHex(hex))).kind, "malformed", file);
    }
  }
});

test("deck_puzzles", () => {
  rows("deck_puzzles.tsv").forEach(([game, problem, title, rating], index) => {
    const puzzle = sample.open(index);
    assert.deepEqual(
      { ...puzzle, solver: null },
      {
        index,
        game,
        title,
        rating: rating ? Number(rating) : null,
        address: name(`${game}/${problem}`),
        solver: null,
      },
    );
  });
  refusal(() => sample.open(sample.length));
});

test("deck_progress", () => {
  for (const [label, index, seed, moves, expected, hex] of rows("deck_progress.tsv")) {
    if (["malformed", "unsupported", "foreign"].includes(expected)) {
      refusal(() => sample.resume(fromHex(hex)));
      continue;
    }
    const [resumed, puzzle] = [sample.resume(fromHex(hex)), sample.open(Number(index))];
    assert.equal(resumed.verdict, expected, label);
    assert.deepEqual(Buffer.from(resumed.save()), fromHex(hex), label);
    if (puzzle.game === "burr") continue;
    puzzle.restart(Number(seed));
    // The one Go problem here lies in the top left corner.
    const named = moves.replace(/(\d),(\d)/g, (_, row, column) => "ABCDEF"[column] + (19 - row));
    for (const move of named.split(" ").filter(Boolean)) puzzle.play(move);
    assert.deepEqual(puzzle.save(), resumed.save(), label);
  }
});

test("hints solve each puzzle, and taking them back returns to its start", () => {
  for (let index = 0; index < sample.length; index++) {
    const puzzle = sample.open(index);
    const starts = [];
    for (let hint; (hint = puzzle.hint()) !== null; puzzle.play(hint)) starts.push(puzzle.svg());
    assert.equal(puzzle.verdict, puzzle.game === "burr" ? "right" : "solved");
    assert(puzzle.isOver);
    assert.equal(sample.resume(puzzle.save()).solver, puzzle.solver);
    while (puzzle.takeBack()) assert.equal(puzzle.svg(), starts.pop());
    assert.deepEqual(starts, []);
  }
});

test("a Go puzzle's links are the empty points of its board", () => {
  rows("deck_puzzles.tsv").forEach(([game, , , , board, leadIn], index) => {
    if (game !== "go") return;
    const points = links(sample.open(index).svg({ link: "" }));
    if (leadIn === "0") assert.equal(points.length, board.split(".").length - 1);
    assert(points.includes(sample.open(index).hint() ?? ""));
  });
});

test("an illegal move changes nothing, and a name that is no move throws", () => {
  for (const [index, illegal] of /** @type {const} */ ([
    [0, "A18"],
    [1, "Rb2"],
  ])) {
    const puzzle = sample.open(index);
    assert.deepEqual(puzzle.play(illegal), { verdict: "illegal", reply: null });
    assert.equal(refusal(() => puzzle.play("Z99")).kind, "malformed");
    assert.deepEqual(puzzle.save(), sample.open(index).save());
  }
});

test("a deck keeps its own copy of the bytes", () => {
  const file = readFileSync(vector("sample.deck"));
  const deck = new Deck(file);
  file.fill(0);
  assert.equal(deck.open(1).title, "Back rank");
});
