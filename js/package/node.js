// The entry for Node, which reads the module from disk.
import { readFileSync } from "node:fs";
import { initSync } from "./native.js";

initSync({ module: readFileSync(new URL("./posname.wasm", import.meta.url)) });

export * from "./api.js";
