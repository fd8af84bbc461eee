// Errors, and the one way in which the module is called.
/** @import * as Api from "./posname.d.ts" */
/** @import { ErrorFacts, Refusal } from "./facts.d.ts" */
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

/** Whether a call was cut short, which leaves the module's memory in no known state. */
let isSpoilt = false;

/**
 * Calls into the module, and throws what it refuses as an `Error`.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} native
 * @param {Arguments} values
 * @returns {Result}
 */
export function call(native, ...values) {
  // Not done at the failure itself, when the stack may have no room for it.
  if (isSpoilt) replaceInstance();
  isSpoilt = true;
  try {
    const result = native(...values);
    isSpoilt = false;
    return result;
  } catch (thrown) {
    isSpoilt = Object.getPrototypeOf(thrown) !== Object.prototype;
    throw isSpoilt ? internal(thrown) : refusal(/** @type {Refusal} */ (thrown));
  }
}

/** @param {Refusal} facts */
function refusal(facts) {
  return facts.kind === "misuse" ? new TypeError(facts.message) : new PosnameError(facts);
}

/** @param {unknown} cause */
function internal(cause) {
  const message = "posname ran out of memory or stack, or met a fault of its own";
  const nowhere = { line: null, column: null, ply: null, candidates: [] };
  return new PosnameError({ kind: "internal", message, ...nowhere }, { cause });
}
