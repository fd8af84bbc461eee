// The examples of the manual and the types, run against the package as users install it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import { folder, inRepository, url, visit } from "./site.js";
import { vector } from "./vectors.js";

const run = promisify(execFile);
const textAt = (/** @type {string} */ path) => readFileSync(inRepository(path), "utf8");

/** @param {string} page @param {string} language */
function blocks(page, language) {
  const found = textAt(page).matchAll(new RegExp("```" + language + "\n(.*?)```", "gs"));
  return [...found].map((block) => block[1]).join("\n");
}

/** A line that ends in a comment with a value. */
const CLAIM = /^(.*); \/\/ ((?:["[{\d]|true).*)$/gm;

/** Code that checks each of its claims, and then prints how many it has checked. @param {string} code */
function checking(code) {
  const claims = code.match(CLAIM)?.length ?? assert.fail("there is nothing to check");
  const checked = `let count = 0;
    function check(found = Object(), claimed = Object()) {
      if (JSON.stringify(found) !== JSON.stringify(claimed)) throw new Error(found + " is not " + claimed);
      count++;
    }
    ${code.replace(CLAIM, "check($1 ?? null, $2);")}
    console.log("checked " + count);`;
  return { code: checked, report: `checked ${claims}` };
}

/** @param {string} file @param {string} code @param {string} [preamble] */
async function runInNode(file, code, preamble = "") {
  const { code: checked, report } = checking(code);
  writeFileSync(join(folder, file), `${preamble}\n${checked}`);
  assert.equal((await run(process.execPath, [file], { cwd: folder })).stdout.trim(), report);
}

const guide = blocks("docs/guide/web.md", "js");
const examples = [...textAt("js/package/posname.d.ts").matchAll(/@example\n(.*?) \*(?:\/| @)/gs)]
  .map((example) => `{\n${example[1].replace(/^ \* /gm, "")}}`)
  .join("\n");
const EXAMPLES_PREAMBLE = `import { Deck, Tree, key, name, parse, read } from "posname";
  const file = new Uint8Array([${readFileSync(vector("sample.deck")).join()}]);`;

test("the guide, the READMEs and the types' examples run under Node", async () => {
  // Node's fetch knows no page to be relative to.
  const relative = `const fetch = (path) => globalThis.fetch("${url}" + path);`;
  await runInNode("guide.mjs", guide, relative);
  await runInNode("readme.mjs", blocks("README.md", "js"));
  await runInNode("package.mjs", blocks("js/package/README.md", "js"));
  await runInNode("examples.mjs", examples, EXAMPLES_PREAMBLE);
});

test("the guide and the types' examples pass tsc --strict", async () => {
  writeFileSync(join(folder, "guide.mts"), guide);
  writeFileSync(join(folder, "examples.mts"), `${EXAMPLES_PREAMBLE}\n${examples}`);
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const tsc = inRepository("node_modules/.bin/tsc");
  assert.equal(
    (await run(tsc, [...flags, "guide.mts", "examples.mts"], { cwd: folder })).stdout,
    "",
  );
});

/** Makes a folder with a page that runs the guide. @param {string} root @param {string} head */
function writeGuidePage(root, head) {
  mkdirSync(join(root, "public"), { recursive: true });
  cpSync(join(folder, "puzzles.deck"), join(root, "public/puzzles.deck"));
  const shown =
    "console.log = (text) => document.body.append(Object.assign(document.createElement('output'), { textContent: text }));";
  writeFileSync(join(root, "guide.js"), `${shown}\n${checking(guide).code}`);
  const script = '<script type="module" src="./guide.js"></script>';
  writeFileSync(join(root, "index.html"), `<!doctype html>${head}<body>${script}`);
}

/** @param {string} address */
async function assertGuideRunsAt(address) {
  const { page, errors } = await visit(address);
  const report = await page.textContent("output").catch(() => assert.fail(errors.join()));
  assert.equal(report, checking(guide).report);
}

test("the guide runs in a page with no build step", async () => {
  writeGuidePage(folder, blocks("docs/guide/web.md", "html"));
  await assertGuideRunsAt(url);
});

test("the guide runs in a Vite build, and under Vite's own server", async () => {
  const root = join(folder, "vite");
  writeGuidePage(root, "");
  await build({ root, base: "./", logLevel: "warn" });
  await assertGuideRunsAt(`${url}vite/dist/`);

  const server = await createServer({
    root,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await server.listen();
    await assertGuideRunsAt(server.resolvedUrls?.local[0] ?? "");
  } finally {
    await server.close();
  }
});
