// Arrow keys, and steps with no reload. Every page works without this.
"use strict";

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const byId = (id) => document.getElementById(id);

// Steps wait their turn, so that quick presses of a key each count.
let queue = Promise.resolve();

function enqueue(findUrl, remember) {
  queue = queue.then(async () => {
    const url = findUrl();
    if (url) await show(url, remember).catch(() => location.assign(url));
  });
}

async function show(url, remember) {
  const response = await fetch(url, { headers: { Accept: "text/html" } });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");

  const { scrollX, scrollY } = window;
  const listTop = byId("played")?.scrollTop ?? 0;
  const focused = document.activeElement?.id;
  document.querySelector("main").replaceWith(page.querySelector("main"));
  document.title = page.title;
  if (remember) history.pushState(null, "", response.url);

  scrollTo(scrollX, scrollY);
  byId("played")?.scrollTo(0, listTop);
  revealCurrentMove();
  const control = focused && document.querySelector(`.controls #${CSS.escape(focused)}[href]`);
  (control || byId("now"))?.focus({ preventScroll: true });
}

// Scrolls the list of moves, and never the page.
function revealCurrentMove() {
  const list = byId("played");
  const move = list?.querySelector("[aria-current]");
  if (!move) return;
  const top = move.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top + move.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 3;
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

document.addEventListener("click", (event) => {
  const link = event.target.closest("#stage :is(a[href^='?'], .buttons a, table a)");
  if (!link || isModified(event)) return;
  event.preventDefault();
  const isStep = Object.values(KEYS).includes(link.id);
  enqueue(() => (isStep ? byId(link.id) : link)?.getAttribute("href"), true);
});

document.addEventListener("keydown", (event) => {
  const id = KEYS[event.key];
  if (!id || !byId(id) || isModified(event) || event.target.closest("textarea, input, pre")) return;
  event.preventDefault();
  enqueue(() => byId(id)?.getAttribute("href"), true);
});

addEventListener("popstate", () => enqueue(() => location.pathname + location.search, false));
revealCurrentMove();
