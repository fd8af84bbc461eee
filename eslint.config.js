import js from "@eslint/js";
import globals from "globals";

export default [
  // The last is written by wasm-bindgen.
  { ignores: ["**/target/", "build/", ".venv/", "js/package/native.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["js/package/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["js/tests/**", "js/bench/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["examples/web/**", "cli/src/serve/**"], languageOptions: { globals: globals.browser } },
  { files: ["cli/src/serve/**"], languageOptions: { sourceType: "script" } },
];
