// The vectors, and the public files' names, through the package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { name, parse, read } from "posname";
import { refusal, rows, textOf, vector } from "./vectors.js";

/** @type {Record<string, string>} */
const SIDES = { T: "top", R: "right", B: "bottom", L: "left", "-": "none" };
const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";

/** @param {string[]} grid */
function sgfOf(grid) {
  const stones = grid.flatMap((line, row) =>
    [...line].map((at, column) =>
      at === "." ? "" : `A${at}[${SGF_LETTERS[column]}${SGF_LETTERS[row]}]`,
    ),
  );
  return `(;SZ[${grid[0].length}:${grid.length}]${stones.join("")})`;
}

test("go_canonical", () => {
  for (const [grid, sides, code, anyColour] of rows("go_canonical.tsv")) {
    const [sgf, edges] = [sgfOf(grid.split("/")), [...sides].map((it) => SIDES[it]).join()];
    const board = parse(sgf, { edges, kind: "problem" });
    assert.equal(board.address, `go/${code}`);
    assert.equal(name(sgf, { edges, kind: "problem", anyColour: true }), `go/${anyColour}`);
    assert.equal(name(board.spell("sgf")), `go/${code}`);
    assert.equal(name(board.spell("diagram")), `go/${code}`);
  }
});

test("go_read", () => {
  for (const [text, written] of rows("go_read.tsv")) {
    if (written === "error") refusal(() => parse(`go/${text}`));
    else assert.equal(parse(text).svg(), parse(`go/${written}`).svg());
  }
});

test("chess_positions", () => {
  for (const [fen, position, moves] of rows("chess_positions.tsv")) {
    const value = parse(fen);
    assert.deepEqual([value.address, name(position)], Array(2).fill(`chess/${position}`));
    assert.equal(
      value
        .legalMoves()
        .map((move) => move.uci)
        .join(" "),
      moves,
    );
    for (const { index, san, uci, descriptive } of value.legalMoves()) {
      const next = name(`${value.address}/${index}`, { final: true });
      for (const move of [index, san, uci, descriptive])
        assert.equal(value.play(move).address, next);
    }
  }
});

test("chess960", () => {
  for (const [fen, address, moves] of rows("chess960.tsv")) {
    const value = parse(fen, { chess960: true });
    assert.equal(value.address, address);
    assert.equal(
      value
        .legalMoves()
        .map((move) => move.san)
        .join(" "),
      moves,
    );
  }
});

test("chess_addresses and chess_descriptive", () => {
  for (const [text, expected] of [
    ...rows("chess_addresses.tsv"),
    ...rows("chess_descriptive.tsv"),
  ]) {
    if (expected.startsWith("chess")) assert.equal(name(text), expected);
    else assert.equal(refusal(() => name(text)).kind, expected);
  }
});

test("burr_assemblies", () => {
  for (const [ll, , code, afLine] of rows("burr_assemblies.tsv")) {
    assert.equal(parse(ll).spell("apart-code"), code);
    assert.deepEqual([name(ll), name(afLine)], Array(2).fill(`burr/${afLine.split(" ")[0]}`));
  }
});

test("burr_pieces", () => {
  for (const [, pieces, length, , , level] of rows("burr_pieces.tsv")) {
    const steps = parse(pieces, { length: Number(length) }).spell("steps");
    assert.match(steps, new RegExp(`^The solution of highest level, ${level}\\b`));
  }
});

/** As `posname name` prints them. @param {string} text @param {import("posname").Options} options */
function addresses(text, options) {
  const items = read(text, options);
  for (const item of items.filter((it) => it.address !== null)) {
    assert.equal(item.value().address, item.address, "an item reads alone as it does among others");
    if (!item.value().kind.startsWith("burr")) assert(item.tree().root.svg().startsWith("<svg "));
  }
  return items.map((item) => item.address ?? "error");
}

/** In these, a byte of a character is SGF's `\` or `]`, so they must be decoded rightly. */
const ENCODINGS = new Map([
  ["shift-jis-backslash.sgf", "shift_jis"],
  ["undeclared-encoding.sgf", "shift_jis"],
  ["big5-bracket.sgf", "big5"],
]);

for (const folder of ["inputs", "reported"]) {
  for (const [file, expected] of rows(`${folder}/expected.tsv`)) {
    const url = vector(`${folder}/${file}`);
    const encoding = ENCODINGS.get(file);
    const text = encoding ? new TextDecoder(encoding).decode(readFileSync(url)) : textOf(url);
    if (text === null) continue;
    test(`${folder}/${file}`, () => {
      assert.equal(addresses(text, { toMove: true }).join(" "), expected);
    });
  }
}

test("answers", () => {
  for (const [file, , expected] of rows("answers/expected.tsv").filter((it) => it[1] === "read")) {
    const right = read(readFileSync(vector(`answers/${file}`), "utf8")).map((item) => {
      const lines = item.tree().lines.filter((line) => line.verdict === "right");
      return lines.map((line) => line.moves.map(asInSgf).join(" ")).sort();
    });
    const wanted = expected.split(" ; ").map((lines) => lines.split(" | ").sort());
    assert.deepEqual(right, wanted, file);
  }
});

/** `B B18` is `B[bb]`. @param {string} move */
function asInSgf(move) {
  const [colour, point] = move.split(" ");
  if (!point) return move;
  const column = "ABCDEFGHJKLMNOPQRST".indexOf(point[0]);
  return `${colour}[${SGF_LETTERS[column]}${SGF_LETTERS[19 - Number(point.slice(1))]}]`;
}

const data = process.env.POSNAME_TEST_DATA;
/** @type {[string, import("posname").Options[]][]} */
const PUBLIC_COLUMNS = [
  ["go", [{}, { anyColour: true }, { toMove: true }]],
  ["chess", [{}, { final: true }]],
];

for (const [game, columns] of PUBLIC_COLUMNS) {
  test(`the public ${game} files`, { skip: !data && "POSNAME_TEST_DATA is not set" }, () => {
    /** @type {Map<string, string[][]>} */
    const named = new Map();
    for (const [source, ...expected] of rows(pathToFileURL(`${data}/${game}/expected.tsv`))) {
      const [file, number] = source.split(":");
      if (!named.has(file)) {
        const text = textOf(pathToFileURL(`${data}/${file}`)) ?? assert.fail(file);
        named.set(
          file,
          columns.map((options) => addresses(text, options)),
        );
      }
      const found = named.get(file)?.map((column) => column[Number(number) - 1]);
      assert.deepEqual(found, expected, source);
    }
  });
}
