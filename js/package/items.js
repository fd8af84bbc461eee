// The items of a text that holds several.
/** @import * as Api from "./posname.d.ts" */
/** @import { Cuttings, ErrorFacts } from "./facts.d.ts" */
import { entries, string } from "./arguments.js";
import { call, PosnameError } from "./errors.js";
import { parse } from "./names.js";
import * as native from "./native.js";
import { Tree } from "./tree.js";

/** @type {typeof Api.read} */
export function read(text, options) {
  /** @type {(string | ErrorFacts)[]} */
  const outcomes = call(native.name_items, string("text", text), entries(options));
  const collection = new Collection(text, { ...options });
  return outcomes.map((outcome, index) => new Item(collection, index, outcome));
}

/** A text, which is cut up only once more than an address is asked of one of its items. */
class Collection {
  /** @type {Cuttings | undefined} */
  #cut;
  #text;
  #options;

  /** @param {string} text @param {Api.ReadOptions} options */
  constructor(text, options) {
    this.#text = text;
    this.#options = options;
  }

  /** @param {number} index */
  cutting(index) {
    this.#cut ??= /** @type {Cuttings} */ (
      call(native.cut_items, this.#text, entries(this.#options))
    );
    return {
      ...this.#cut.cuttings[index],
      options: { ...this.#options, format: this.#cut.format },
    };
  }
}

/** @implements {Api.Item} */
class Item {
  #collection;

  /** @param {Collection} collection @param {number} index @param {string | ErrorFacts} outcome */
  constructor(collection, index, outcome) {
    this.#collection = collection;
    this.number = index + 1;
    this.address = typeof outcome === "string" ? outcome : null;
    this.error = typeof outcome === "string" ? null : new PosnameError(outcome);
  }

  get key() {
    return this.address === null ? null : call(native.key64, this.address);
  }

  get text() {
    return this.#cutting().text;
  }

  get tags() {
    return Object.fromEntries(this.#cutting().tags);
  }

  value() {
    if (this.error) throw this.error;
    const { text, options } = this.#cutting();
    return parse(text, options);
  }

  tree() {
    if (this.error) throw this.error;
    const { text, options } = this.#cutting();
    return new Tree(text, options);
  }

  #cutting() {
    return this.#collection.cutting(this.number - 1);
  }
}
