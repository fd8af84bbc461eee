// The tables that every language's tests read.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PosnameError } from "posname";

/** @param {string} path */
export const vector = (path) => new URL(`../../tests/vectors/${path}`, import.meta.url);

/** @param {string | URL} file */
export function rows(file) {
  const lines = readFileSync(typeof file === "string" ? vector(file) : file, "utf8").split("\n");
  const cells = lines.filter((it) => it && !it.startsWith("#")).map((line) => line.split("\t"));
  assert.notEqual(cells.length, 0);
  return cells;
}

/**
 * A file as a page would have it: bytes that are no UTF-8 become U+FFFD. Anything packed gives `null`.
 * @param {URL} file
 */
export function textOf(file) {
  if (/\.(zip|gz|bz2|tgz|xz|zst)$/.test(file.pathname)) return null;
  const bytes = readFileSync(file);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

/** @param {string} hex */
export const fromHex = (hex) => Buffer.from(hex, "hex");

/** The error that a call throws, which must be about its input. @param {() => unknown} run */
export function refusal(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof PosnameError && error.kind !== "internal") return error;
    throw error;
  }
  assert.fail("nothing was thrown");
}
