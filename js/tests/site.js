// A project that has installed the packed package, a static server for it, and Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** @param {string} path */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "posname-"));
const packed = process.env.POSNAME_NPM_PACKAGE ?? assert.fail("run scripts/test-js");
execFileSync("npm", ["install", "--offline", "--no-audit", "--prefix", folder, packed]);
cpSync(inRepository("examples/web"), folder, {
  recursive: true,
  filter: (path) => !path.endsWith("node_modules"),
});

const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(
    /\/$/,
    "/index.html",
  );
  const body = await readFile(join(folder, path)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

const browser = await chromium.launch({
  executablePath: process.env.POSNAME_CHROMIUM,
  args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

/**
 * A page, and the errors that it has thrown so far.
 * @param {string} address @param {import("playwright-core").BrowserContextOptions} [screen]
 */
export async function visit(address, screen) {
  const page = await browser.newPage(screen);
  /** @type {Error[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  return { page, errors };
}
