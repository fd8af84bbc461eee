// Names whatever is pasted.
import { read } from "posname";
import { whetherHeld } from "./collection.js";
import { byId, complaint, element, linkTo } from "./dom.js";

const MOST_SHOWN = 20;

/** @param {import("./collection.js").Collection} collection */
export function startNaming(collection) {
  const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

  /** @param {import("posname").Item} item */
  function describe(item) {
    if (item.address === null) return element("li", {}, complaint(item.error));
    const comment = item.address.startsWith("burr/") ? "" : item.tree().root.comment;
    return element(
      "li",
      {},
      element("code", {}, linkTo(item.address)),
      element("div", {}, whetherHeld(collection.find(item.address))),
      comment && element("q", {}, comment),
    );
  }

  function rows() {
    if (!pasted.value.trim()) return [];
    try {
      const items = read(pasted.value);
      const shown = items.slice(0, MOST_SHOWN).map(describe);
      const more = items.length - shown.length;
      return more > 0 ? [...shown, element("li", {}, `and ${more} more`)] : shown;
    } catch (error) {
      return [element("li", {}, complaint(error))];
    }
  }

  pasted.addEventListener("input", () => byId("names").replaceChildren(...rows()));
}
