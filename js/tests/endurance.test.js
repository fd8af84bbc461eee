// The module's size, its memory, and getting over bad input.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Deck, PosnameError, Tree, key, name, parse, read } from "posname";
import { call } from "../package/errors.js";
import * as native from "../package/native.js";
import { refusal, textOf, vector } from "./vectors.js";

const module = readFileSync(new URL("../package/posname.wasm", import.meta.url));
/** The instance that is running: the module is loaded only once. */
const instance = () => native.initSync({ module });

test("the module is at most 250 KB gzipped, and names no folder", () => {
  const size = gzipSync(module, { level: 9 }).length;
  assert(size <= 250_000, `${size} bytes`);
  assert(!module.includes("/src/"));
});

test("a million calls in one loop leave memory flat", () => {
  const deck = new Deck(readFileSync(vector("sample.deck")));
  const [game, { root }] = [parse("1. e4"), new Tree("(;AB[cc]AW[dd];B[cd];W[dc])")];
  const rarer = [
    () => key("go/131W", { anyColour: true }),
    () => game.play("e5").spell("pgn"),
    () => read('[A "é"] 1. e4 * 1. e5 *')[0].tree().lines,
    () => root.attempt("C16").node?.svg({ marks: ["A19"] }),
    () => deck.open(0).play("B19"),
    () => refusal(() => name("1. e5")),
    () => assert.throws(() => name("e4", { goal: "?" })),
  ];
  /** @param {number} calls */
  function usedAfter(calls) {
    for (let count = 0; count < calls; count++) {
      if (count % 100 === 0) rarer[count % rarer.length]();
      else name("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    }
    globalThis.gc?.();
    const { memory, __wbindgen_externrefs: references } = instance();
    return {
      own: [memory.buffer.byteLength, references.length],
      heap: process.memoryUsage().heapUsed,
    };
  }
  const [first, before, after] = [instance(), usedAfter(20_000), usedAfter(1_000_000)];
  assert.equal(instance(), first);
  assert.deepEqual(after.own, before.own);
  assert(after.heap < before.heap + 1_000_000, `from ${before.heap} to ${after.heap}`);
});

test("after a panic, the module and what it gave before still work", () => {
  const [game, puzzle] = [parse("1. e4"), new Deck(readFileSync(vector("sample.deck"))).open(1)];
  for (let round = 0; round < 200; round++) {
    // No user can give this literal.
    const panic = () => call(native.spell, "go/131W 99", "sgf");
    assert.throws(panic, { name: "PosnameError", kind: "internal" });
    assert.equal(game.play("e5").address, "chess/8/13");
  }
  assert.equal(puzzle.play("Ra8").verdict, "solved");
});

test("after the stack overflows in a call, the module still works", () => {
  /** @returns {string} */
  function nameAtTheBottom() {
    try {
      return nameAtTheBottom();
    } catch {
      return name("1. P-K4 P-K4");
    }
  }
  const first = instance();
  assert.equal(nameAtTheBottom(), "chess/8/13");
  assert.notEqual(instance(), first);
});

test("the deepest trees are read, and deeper ones refused", () => {
  const nested = (/** @type {number} */ depth) =>
    `(;AB[cc]${"(;B[]".repeat(depth)}${")".repeat(depth)})`;
  assert.equal(new Tree(nested(99_000)).lines[0].moves.length, 99_000);
  assert.equal(refusal(() => new Tree(nested(200_000))).kind, "limit");
});

test("damaged text is named or refused, and never traps", () => {
  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const slips = [
    "",
    "(",
    ")",
    "[",
    "]",
    "{",
    '"',
    "\n",
    "\0",
    "\ud800",
    "é",
    "4294967296",
    "-1",
    ";",
  ];
  const files = ["inputs", "reported", "answers"].flatMap((folder) =>
    readdirSync(vector(folder))
      .sort()
      .map((file) => textOf(vector(`${folder}/${file}`))),
  );
  let named = 0;
  for (const text of files.filter((it) => it !== null)) {
    for (let round = 0; round < 15; round++) {
      const at = below(text.length);
      const damaged = text.slice(0, at) + slips[below(slips.length)] + text.slice(at + below(4));
      try {
        for (const item of read(damaged).filter((it) => it.address !== null)) {
          named += Number(item.value().svg().startsWith("<svg "));
          item.tree().write();
        }
      } catch (error) {
        assert(error instanceof PosnameError && error.kind !== "internal", JSON.stringify(damaged));
      }
    }
  }
  assert(named > 500);
});
