// Naming text that holds one item.
/** @import * as Api from "./posname.d.ts" */
import { entries, object, string } from "./arguments.js";
import { call } from "./errors.js";
import * as native from "./native.js";
import { Value } from "./value.js";

/** @type {typeof Api.name} */
export function name(text, options) {
  return call(native.name, string("text", text), entries(options));
}

/** @type {typeof Api.key} */
export function key(text, options = {}) {
  const { bits = 64, signed = false, ...naming } = object(options);
  if (bits !== 64 && bits !== 128) throw new TypeError("bits must be 64 or 128");
  if (typeof signed !== "boolean") throw new TypeError("signed must be true or false");
  const hash = call(bits === 64 ? native.key64 : native.key128, name(text, naming));
  return signed ? BigInt.asIntN(bits, hash) : hash;
}

/** @type {typeof Api.parse} */
export function parse(text, options) {
  return new Value(call(native.parse, string("text", text), entries(options)));
}
