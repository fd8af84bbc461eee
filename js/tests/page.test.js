// examples/web in Chromium. POSNAME_SCREENSHOTS names a folder to save the pages in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { url, visit } from "./site.js";
import { vector } from "./vectors.js";

const SCREENS = {
  desktop: { viewport: { width: 1100, height: 800 } },
  phone: { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true },
};
const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

for (const [screen, settings] of Object.entries(SCREENS)) {
  /** @param {string} title @param {(page: import("playwright-core").Page) => Promise<void>} use */
  function pageTest(title, use) {
    test(`${screen}: ${title}`, async () => {
      const { page, errors } = await visit(url, settings);
      await page.waitForSelector("#board svg");
      await use(page);
      assert.deepEqual(errors, []);
      const width = await page.evaluate("document.documentElement.scrollWidth");
      assert.equal(width, settings.viewport.width);
      const folder = process.env.POSNAME_SCREENSHOTS;
      if (folder)
        await page.screenshot({ path: `${folder}/${screen} ${title}.png`, fullPage: true });
      await page.close();
    });
  }

  pageTest("what is pasted is named, and markup stays text", async (page) => {
    const turned = "AB[sr][rr][qr][pr][ps]AW[sq][rq][qq][pq][or][os][oq]";
    await page.fill("#pasted", `(;${turned}C[${MARKUP}]) (;AB[cc]AW[dd]) (;AB[<b>])`);
    const [held, fresh, bad] = await page.locator("#names li").allTextContents();
    assert.match(held, /^go\/351-PMZZThe collection holds it, as “Straight three”/);
    assert(held.endsWith(MARKUP));
    assert.equal(fresh, "go/441---C-RThe collection does not hold it.");
    assert.match(bad, /^column \d+: .*<b>/);
    assert.equal(await page.locator("#names :is(img, b)").count(), 0);
    await page.click("#names a");
    await page.waitForSelector("#linked svg");
  });

  pageTest("an address opens as a link", async (page) => {
    await page.goto(`${url}#chess/e4/e4`);
    assert.match(await page.innerText("#linked .wrong"), /e4/);
    await page.goto(`${url}#chess/e4/e5`);
    await page.click("#linked a:text-is('Nf3')");
    await page.waitForSelector(
      "#linked h2:text-is('chess/8/13/26'), #linked code:text-is('chess/8/13/26')",
    );
    await page.reload();
    assert.equal(await page.innerText("#linked h2"), "chess/8/13/26");
  });

  pageTest("a deck is played", async (page) => {
    /** @param {string[]} names */
    async function statusAfter(...names) {
      for (const name of names) await page.click(`#board a[aria-label="${name}"]`);
      return page.innerText("#status");
    }
    assert.equal(await statusAfter("A19"), "Wrong. The reply is B19.");
    await page.click("#take-back");
    assert.equal(await statusAfter("B19"), "Solved!");
    await page.click("#previous");
    await statusAfter("e2", "e1");
    await page.click("#promotions :text-is('e1=N+')");
    assert.equal(await statusAfter(), "Right. Go on. The reply is Kf2.");
    await page.click("#hint");
    assert.equal(await statusAfter(), "Try Nxc2.");
    assert.equal(await statusAfter("e1", "c2"), "Solved!");
  });

  pageTest("another deck is opened", async (page) => {
    await page.setInputFiles("#deck-file", fileURLToPath(vector("deck_files.tsv")));
    assert.match(await page.innerText("#status .wrong"), /deck/);
    await page.setInputFiles("#deck-file", fileURLToPath(vector("sample.deck")));
    await page.waitForSelector("#title:text-is('1 of 7')");
    await page.click("#next");
    await page.click("#next");
    assert.equal(await page.innerText("#title"), "3 of 7: L5 Notchable");
  });
}
