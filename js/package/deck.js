// A deck, and playing its puzzles. All the state of play is a puzzle's saved progress.
/** @import * as Api from "./posname.d.ts" */
/** @import { PuzzleFacts, PuzzleState } from "./facts.d.ts" */
import { bytes, count, marksAndStyle, string } from "./arguments.js";
import { call } from "./errors.js";
import * as native from "./native.js";
import { Value } from "./value.js";

/** @implements {Api.Deck} */
export class Deck {
  #file;

  /** @param {Uint8Array | ArrayBuffer} file */
  constructor(file) {
    this.#file = bytes("a deck", file);
    this.length = call(native.check_deck, this.#file);
  }

  /** @param {number} index */
  open(index) {
    return this.resume(call(native.open_puzzle, this.#file, count("index", index)));
  }

  /** @param {Uint8Array | ArrayBuffer} saved */
  resume(saved) {
    return new Puzzle(this.#file, call(native.puzzle, this.#file, bytes("progress", saved)));
  }
}

/** @implements {Api.Puzzle} */
class Puzzle {
  #file;
  #state;

  /** @param {Uint8Array} file @param {PuzzleFacts} facts */
  constructor(file, { index, game, title, rating, address, solver, state }) {
    this.#file = file;
    this.#state = state;
    this.index = index;
    this.game = game;
    this.title = title;
    this.rating = rating;
    this.address = address;
    this.solver = solver;
  }

  get verdict() {
    return this.#state.verdict;
  }

  get isOver() {
    return this.#state.isOver;
  }

  position() {
    return new Value(this.#state.position);
  }

  hint() {
    return this.#state.hint;
  }

  /** @param {string} move */
  play(move) {
    /** @type {Api.Answer & {state: PuzzleState}} */
    const { state, ...answer } = call(
      native.play_puzzle,
      this.#file,
      this.#state.saved,
      string("a move", move),
    );
    this.#state = state;
    return answer;
  }

  takeBack() {
    /** @type {PuzzleState | null} */
    const before = call(native.take_back, this.#file, this.#state.saved);
    this.#state = before ?? this.#state;
    return before !== null;
  }

  restart(seed = 0) {
    this.#state = call(native.restart, this.#file, this.#state.saved, count("seed", seed));
  }

  save() {
    return this.#state.saved.slice();
  }

  /** @param {Api.Look} look */
  svg(look = {}) {
    return call(native.puzzle_svg, this.#file, this.#state.saved, ...marksAndStyle(look));
  }
}
