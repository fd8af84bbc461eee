// Keys, copying, and steps with no reload. Every page works without this.
"use strict";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const byId = (/** @type {string} */ id) => document.getElementById(id);
const targetOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target);
const isModified = (/** @type {MouseEvent | KeyboardEvent} */ event) =>
  event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

// Steps wait their turn, so that quick presses of a key each count.
let queue = Promise.resolve();

function enqueue(/** @type {() => string | null | undefined} */ findUrl) {
  queue = queue.then(async () => {
    const url = findUrl();
    if (url) await show(url).catch(() => location.assign(url));
  });
}

async function show(/** @type {string} */ url) {
  const response = await fetch(url, { headers: { Accept: "text/html" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = page.querySelector("main");
  if (!response.ok || !main) throw new Error(response.statusText);

  const { scrollX, scrollY } = window;
  const listTop = byId("played")?.scrollTop ?? 0;
  const focused = document.activeElement?.id;
  document.querySelector("main")?.replaceWith(main);
  document.title = page.title;
  // Steps within one item share an entry of the history, so that Back leaves the item.
  const isSameItem = new URL(response.url).pathname === location.pathname;
  history[isSameItem ? "replaceState" : "pushState"](null, "", response.url);

  scrollTo(scrollX, scrollY);
  byId("played")?.scrollTo(0, listTop);
  revealCurrentMove();
  const control = focused ? byId(focused) : null;
  (control?.matches(".controls [href]") ? control : byId("now"))?.focus({ preventScroll: true });
}

// Scrolls the list of moves, and never the page.
function revealCurrentMove() {
  const list = byId("played");
  if (!list) return;
  const move = (list.querySelector("[aria-current]") ?? list.firstElementChild ?? list).getBoundingClientRect();
  const box = list.getBoundingClientRect();
  if (move.top < box.top || move.bottom > box.bottom) list.scrollTop += move.top - box.top - box.height / 3;
}

document.addEventListener("click", (event) => {
  const link = targetOf(event).closest("#copy, #stage :is(a[href^='?'], .buttons a, table a)");
  if (!link || isModified(event)) return;
  event.preventDefault();
  const href = link.getAttribute("href") ?? "";
  if (link.id === "copy") {
    // With no clipboard, as over plain HTTP to another machine, the link is opened instead.
    const copy = async () => navigator.clipboard.writeText(new URL(href, location.href).href);
    copy().then(() => (link.textContent = "Copied"), () => location.assign(href));
  } else if (Object.values(KEYS).includes(link.id)) {
    enqueue(() => byId(link.id)?.getAttribute("href"));
  } else if (event.detail < 2) {
    // The second click of a double one would land on the next position's move.
    enqueue(() => href);
  }
});

document.addEventListener("keydown", (event) => {
  const [target, id] = [targetOf(event), KEYS[event.key]];
  if (isModified(event) || event.isComposing) return;
  if (event.key === "Enter" && target instanceof HTMLTextAreaElement && !target.value.trim().includes("\n")) {
    event.preventDefault();
    target.form?.requestSubmit();
  } else if (id && byId(id) && !target.closest("textarea, input, pre")) {
    event.preventDefault();
    enqueue(() => byId(id)?.getAttribute("href"));
  }
});

addEventListener("popstate", () => enqueue(() => location.pathname + location.search));
revealCurrentMove();
