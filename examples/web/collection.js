// The problems that the site already holds, found in any corner and either colour.
import { key, read } from "posname";

/** A problem is its start. So a chess puzzle is named without its moves. */
const AS_PROBLEM = { anyColour: true, maxPly: 0, final: true };

export class Collection {
  /** @type {Map<bigint | null, import("posname").Item>} */
  #byKey = new Map();

  /** @param {string[]} files */
  constructor(files) {
    for (const text of files) {
      for (const item of read(text, AS_PROBLEM)) this.#byKey.set(item.key, item);
    }
  }

  /** @param {string} address */
  find(address) {
    return this.#byKey.get(key(address, AS_PROBLEM));
  }
}

/** @param {import("posname").Item | undefined} held */
export function whetherHeld(held) {
  if (!held) return "The collection does not hold it.";
  return `The collection holds it, as “${held.tags.GN}”.`;
}
