// Errors, and the one way in which the module is called.
/** @import * as Api from "./posname.d.ts" */
/** @import { ErrorFacts } from "./facts.d.ts" */
import { __wbg_reset_state as replaceInstance } from "./native.js";

/** @implements {Api.PosnameError} */
export class PosnameError extends Error {
  /** @param {ErrorFacts} facts @param {ErrorOptions} [options] */
  constructor({ kind, message, line, column, ply, candidates }, options) {
    super(message, options);
    this.name = "PosnameError";
    this.kind = kind;
    this.line = line;
    this.column = column;
    this.ply = ply;
    this.candidates = candidates;
  }
}

/**
 * Calls into the module, and throws what it refuses as an `Error`.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} native
 * @param {Arguments} values
 * @returns {Result}
 */
export function call(native, ...values) {
  try {
    return native(...values);
  } catch (thrown) {
    throw errorFor(thrown);
  }
}

/** @param {unknown} thrown */
function errorFor(thrown) {
  if (Object.getPrototypeOf(thrown) === Object.prototype) {
    const facts = /** @type {ErrorFacts | {kind: "misuse", message: string}} */ (thrown);
    return facts.kind === "misuse" ? new TypeError(facts.message) : new PosnameError(facts);
  }
  // The call was cut short, so its memory is in no known state. Nothing of ours is kept there.
  replaceInstance();
  const message = "posname ran out of memory or met a fault of its own, and has started afresh";
  const nowhere = { line: null, column: null, ply: null, candidates: [] };
  return new PosnameError({ kind: "internal", message, ...nowhere }, { cause: thrown });
}
