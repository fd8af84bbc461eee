// All that the package exports. posname.d.ts describes it.
export { Deck } from "./deck.js";
export { PosnameError } from "./errors.js";
export { read } from "./items.js";
export { key, name, parse } from "./names.js";
export { Tree } from "./tree.js";
