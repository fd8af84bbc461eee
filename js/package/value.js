// A Go board, a chess position or game, or a burr.
/** @import * as Api from "./posname.d.ts" */
/** @import { ValueFacts } from "./facts.d.ts" */
import { marksAndStyle } from "./arguments.js";
import { call, PosnameError } from "./errors.js";
import * as native from "./native.js";

/** @implements {Api.Value} */
export class Value {
  #literal;

  /** @param {ValueFacts} facts */
  constructor({ kind, address, toMove, warnings, literal }) {
    this.kind = kind;
    this.address = address;
    this.toMove = toMove;
    this.warnings = warnings.map((warning) => new PosnameError(warning));
    this.#literal = literal;
  }

  get key() {
    return call(native.key64, this.address);
  }

  /** @param {Api.Spelling} spelling */
  spell(spelling) {
    return call(native.spell, this.#literal, spelling).replace(/\n$/, "");
  }

  /** @param {Api.Look} look */
  svg(look = {}) {
    return call(native.value_svg, this.#literal, ...marksAndStyle(look));
  }

  /** @returns {Api.LegalMove[]} */
  legalMoves() {
    return call(native.legal_moves, this.#literal);
  }

  /** @param {string | number} move */
  play(move) {
    return new Value(call(native.play, this.#literal, move));
  }

  toString() {
    return this.address;
  }
}
