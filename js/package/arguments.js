// Checks of what callers pass, since the module would read any other type as nonsense.
/** @import { Look } from "./posname.d.ts" */
/** @import { Entries } from "./facts.d.ts" */

/** @param {string} what @param {unknown} value */
export function string(what, value) {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
  return value;
}

/** @param {string} what @param {unknown} value */
export function count(what, value) {
  if (typeof value === "number" && value >>> 0 === value) return value;
  throw new TypeError(`${what} must be a whole number from 0 to 4294967295`);
}

/**
 * A copy, so that the caller cannot change what has been checked.
 * @param {string} what @param {unknown} value
 */
export function bytes(what, value) {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  }
  if (value instanceof ArrayBuffer) return new Uint8Array(value.slice(0));
  throw new TypeError(`${what} must be a Uint8Array or an ArrayBuffer`);
}

/** @template {object} Options @param {Options} options */
export function object(options) {
  if (typeof options === "object" && options !== null) return options;
  throw new TypeError("options must be an object");
}

/** @param {object | undefined} options @returns {Entries} */
export function entries(options) {
  if (options === undefined) return undefined;
  return Object.entries(object(options)).flatMap((entry) => (entry[1] === undefined ? [] : entry));
}

/** @param {Look} look @returns {[string[], Entries]} */
export function marksAndStyle(look) {
  const { marks = [], ...style } = object(look);
  if (!Array.isArray(marks)) throw new TypeError("marks must be an array");
  return [Array.from(marks, (mark) => string("a mark", mark)), entries(style)];
}
