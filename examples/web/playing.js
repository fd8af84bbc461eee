// Plays a deck. Each point or square of the picture is a link, whose click is caught here.
import { Deck } from "posname";
import { byId, complaint, element, picture } from "./dom.js";

const LINK = "#play/";
const WORDS = {
  illegal: "That move is not allowed.",
  wrong: "Wrong.",
  unknown: "That is not in the solution.",
  right: "Right. Go on.",
  solved: "Solved!",
};

/** @type {Deck} */
let deck;
/** @type {import("posname").Puzzle} */
let puzzle;
/** The square of the chess man that has been picked up. */
let picked = "";

/** @param {ArrayBuffer} file */
export function startPlaying(file) {
  byId("board").addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
    if (!href) return;
    event.preventDefault();
    const name = href.slice(LINK.length);
    if (puzzle.game === "chess") pick(name);
    else play(name);
    // The link that had the focus has been drawn anew.
    const again = byId("board").querySelector(`a[href="${href}"]`);
    if (again instanceof SVGElement) again.focus({ preventScroll: true });
  });
  byId("hint").addEventListener("click", hint);
  byId("take-back").addEventListener("click", () => {
    puzzle.takeBack();
    draw();
    ask();
  });
  byId("previous").addEventListener("click", () => open(deck, puzzle.index + deck.length - 1));
  byId("next").addEventListener("click", () => open(deck, puzzle.index + 1));
  byId("deck-file").addEventListener("change", async (event) => {
    const chosen = /** @type {HTMLInputElement} */ (event.target).files?.[0];
    if (chosen) load(await chosen.arrayBuffer());
  });
  load(file);
}

/** @param {ArrayBuffer} file */
function load(file) {
  try {
    open(new Deck(file), 0);
  } catch (error) {
    say(complaint(error));
  }
}

/** @param {Deck} from @param {number} index */
function open(from, index) {
  puzzle = from.open(index % Math.max(from.length, 1));
  deck = from;
  const rating = puzzle.rating === null ? "" : ` (${puzzle.rating})`;
  const title = puzzle.title && `: ${puzzle.title}`;
  byId("title").textContent = `${puzzle.index + 1} of ${deck.length}${title}${rating}`;
  draw();
  ask();
}

/** @param {string[]} marks */
function draw(marks = []) {
  const link = puzzle.isOver ? undefined : LINK;
  const svg = puzzle.svg({ marks, link, caption: false, fromBlack: puzzle.solver === "black" });
  byId("board").replaceChildren(picture(svg));
  byId("promotions").replaceChildren();
  byId("hint").toggleAttribute("disabled", puzzle.hint() === null);
  picked = "";
}

/** @param {Node | string} words */
function say(words, verdict = "") {
  byId("status").replaceChildren(element("span", { class: verdict }, words));
}

function ask() {
  if (puzzle.solver === null) say("Take it apart.");
  else say(`${puzzle.solver === "black" ? "Black" : "White"} to play.`);
}

/** @param {string} move */
function play(move) {
  const { verdict, reply } = puzzle.play(move);
  draw();
  say(reply ? `${WORDS[verdict]} The reply is ${reply}.` : WORDS[verdict], verdict);
}

/** A chess move takes two clicks, and a promotion a third. @param {string} square */
function pick(square) {
  /** @param {string} start */
  const movesFrom = (start) => legalMoves().filter((move) => move.uci.startsWith(start));
  const meant = picked ? movesFrom(picked + square) : [];
  if (meant.length === 1) return play(meant[0].san);
  if (meant.length > 1) return byId("promotions").replaceChildren(...meant.map(choice));
  const canMove = movesFrom(square).length > 0;
  draw(canMove ? [square] : []);
  picked = canMove ? square : "";
}

/** @param {import("posname").LegalMove} move */
function choice({ san }) {
  const button = element("button", {}, san);
  button.addEventListener("click", () => play(san));
  return button;
}

const legalMoves = () => puzzle.position().legalMoves();

function hint() {
  const move = puzzle.hint();
  if (move === null) return;
  if (move === "pass") return play(move);
  const arrow = puzzle.game === "chess" && legalMoves().find(({ san }) => san === move)?.uci;
  draw([arrow ? arrow.slice(0, 4) : move]);
  say(`Try ${move}.`);
}
