// The entry for browsers and bundlers, which know this way to name a file.
import load from "./native.js";

await load({ module_or_path: new URL("./posname.wasm", import.meta.url) });

export * from "./api.js";
