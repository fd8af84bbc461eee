// What the types promise, beyond the vectors.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as posname from "posname";
import * as implementation from "../package/api.js";
import { refusal } from "./vectors.js";

const { Deck, Tree, key, name, parse, read } = posname;
const PROBLEM = "(;AB[bb]AW[cd]C[Go.](;B[dd];W[cc];C[Too slow.])(;B[cc]C[Correct]))";

test("the package exports what its types declare", () => {
  /** @type {Omit<typeof posname, "PosnameError">} */
  const checked = implementation;
  assert.deepEqual(Object.keys(checked), [
    "Deck",
    "PosnameError",
    "Tree",
    "key",
    "name",
    "parse",
    "read",
  ]);
});

test("a key is the XXH3 hash of the address", () => {
  assert.equal(key("1. e4 e5"), 4665441720302940114n);
  assert.equal(key("1. e4 e5", { bits: 128 }), 75142626272102186685414183291990624350n);
  assert.equal(key("1. e4 e5", { signed: true }), BigInt.asIntN(64, 4665441720302940114n));
  assert.deepEqual(
    [parse("e4 e5").key, read("e4 e5")[0].key],
    [4665441720302940114n, 4665441720302940114n],
  );
});

test("each option has its effect", () => {
  const sgf = "(;RU[Chinese]AB[cc]AW[dd];B[cd])";
  assert.equal(name(sgf, { goal: "kill", rules: "file" }), "go/441---C-R.b.kill.chinese");
  assert.match(name(sgf, { kind: "game" }), /^go\/JJ6/);
  assert.equal(name("1. Sf3", { pieceLetters: "kdtls" }), name("1. Nf3"));
  assert.equal(name("1. Сf3", { pieceLetters: "КФЛБС" }), name("1. Nf3"));
  assert.equal(name("1. e4 e5", { maxPly: 1, goal: null, final: undefined }), "chess/8");
  assert.match(name("1 256 824 928 975 1024", { length: 8 }), /\.8$/);
  assert.equal(refusal(() => parse("1. e4", { format: "sgf" })).kind, "malformed");
});

test("a wrong type or option is a TypeError that names it", () => {
  /** @type {any} */
  const loose = { ...posname, game: parse("1. e4"), root: new Tree(PROBLEM).root };
  /** @type {[() => unknown, RegExp][]} */
  const mistakes = [
    [() => loose.name(), /text must be a string/],
    [() => loose.read(new Uint8Array(3)), /text must be a string/],
    [() => loose.name("e4", null), /options must be an object/],
    [() => loose.name("e4", { any_colour: true }), /no option called any_colour/],
    [() => loose.name("e4", { final: 1 }), /final must be true or false/],
    [() => loose.name("e4", { maxPly: 1.5 }), /maxPly must be a whole number/],
    [() => loose.name("e4", { goal: "win big" }), /^TypeError: goal: /],
    [() => loose.key("e4", { bits: 32 }), /bits must be 64 or 128/],
    [() => loose.game.spell("stl"), /no whole documents/],
    [() => loose.game.play({}), /a move must be a string/],
    [() => loose.game.svg({ marks: "e4" }), /marks must be an array/],
    [() => loose.root.svg({ colour: true }), /no option called colour/],
    [() => loose.root.attempt(3), /a move must be a string/],
    [() => parse("go/131W").legalMoves(), /only chess/],
    [() => new Deck(loose.name), /a deck must be/],
  ];
  for (const [mistake, message] of mistakes) {
    assert.throws(mistake, TypeError);
    assert.throws(mistake, message);
  }
});

test("an error says why and where", () => {
  const { kind, line, column, ply, candidates } = refusal(() => name("1. Nf3 d5\n2. d3 e6 3. Nd2"));
  assert.deepEqual([kind, line, column, ply], ["ambiguous", 2, 13, 5]);
  assert.deepEqual(candidates, ["Nbd2", "Nfd2"]);
  assert.equal(refusal(() => parse("1. e4").play("e4")).ply, 2);
  assert.equal(refusal(() => parse("1. e4").play(70000)).kind, "illegal");
  const [good, bad] = read("1. e4 *\n\n1. e5 *");
  assert.deepEqual([good.error, bad.address, bad.key, bad.error?.line], [null, null, null, 3]);
  assert.equal(
    refusal(() => bad.tree()),
    bad.error,
  );
  refusal(() => read(" "));
  assert.match(parse("4k3/8/8/8/8/8/8/4K3 w K -").warnings[0].message, /castling/);
});

test("a value lies as it was given, with its move counters", () => {
  const fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 7 40";
  assert.equal(parse(fen).spell("fen"), fen);
  assert.equal(parse(fen).play("Ra2").kind, "chess-position");
  assert.match(parse(`[FEN "${fen}"] 40. Ra2 *`).play("Kd8").spell("pgn"), /40\. Ra2 Kd8/);
  for (const size of ["19", "9:13", "13:9"]) {
    for (const stones of ["AB[bb]AW[cd]", "AB[hb]AW[gd]", "AB[bh]AW[dg]", "AB[hh]AW[fg]"]) {
      const sgf = `(;SZ[${size}]${stones})`;
      assert.equal(parse(sgf).svg(), new Tree(sgf).root.svg(), sgf);
    }
  }
});

test("a tree has its positions, lines and comments", () => {
  const tree = new Tree(PROBLEM, { toMove: true });
  assert.deepEqual([tree.isProblem, tree.value.toMove, tree.root.comment], [true, "black", "Go."]);
  const lines = tree.lines.map(({ moves, verdict, end }) => [moves, verdict, end.ply, end.comment]);
  assert.deepEqual(lines, [
    [["B D16", "W C17"], "wrong", 2, "Too slow."],
    [["B C17"], "right", 1, "Correct"],
  ]);
  assert.equal(
    tree.root.children[1].position().address,
    name("(;AB[bb][cc]AW[cd]PL[W])", { toMove: true }),
  );
  assert.deepEqual(new Tree(tree.write()).lines[0].moves, tree.lines[0].moves);
  assert.equal(new Tree("1. e4 (1. e5) *").faults[0].kind, "illegal");
});

test("a move is tried in either game", () => {
  const go = new Tree(PROBLEM).question;
  const verdicts = ["c17", "D16", "A1", "pass", "B18"].map((move) => go.attempt(move).verdict);
  assert.deepEqual(verdicts, ["right", "wrong", "unknown", "unknown", "illegal"]);
  assert.equal(refusal(() => go.attempt("Z99")).kind, "malformed");

  const [row] = read(
    "PuzzleId,FEN,Moves\nx,2r2k2/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,f8g8 e2e8 c8e8 e1e8",
  );
  const { question } = row.tree();
  assert.deepEqual([row.tags.PuzzleId, question.move], ["x", "Kg8"]);
  assert.equal(question.attempt("e2e8").reply?.attempt("Rxe8#").verdict, "right");
  assert.equal(question.attempt("h3").verdict, "unknown");
  assert.match(question.attempt("Qh5").reason ?? "", /Qh5/);
});

test("a user's text stays text in a picture, and a tag is only a tag", () => {
  const svg = new Tree("(;AB[cc]LB[cd:<b>])").root.svg({ link: '"><b>', marks: ["A19=<i>"] });
  assert.doesNotMatch(svg, /<[bi]>/);
  assert.match(svg, /&lt;b&gt;/);
  assert.deepEqual(Object.keys(read("address,__proto__\nchess/8,x")[0].tags), ["__proto__"]);
});
