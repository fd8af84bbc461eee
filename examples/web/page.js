// A problem site with no server of its own. docs/guide/web.md says how to run it.
import { Collection } from "./collection.js";
import { startLinks } from "./links.js";
import { startNaming } from "./naming.js";
import { startPlaying } from "./playing.js";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.statusText}`);
  return response;
}

const [go, chess, deck] = await Promise.all(
  ["problems.sgf", "puzzles.pgn", "puzzles.deck"].map(download),
);
const collection = new Collection([await go.text(), await chess.text()]);
startNaming(collection);
startLinks(collection);
startPlaying(await deck.arrayBuffer());
