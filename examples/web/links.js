// Opens an address that follows the # of the page's own.
import { parse } from "posname";
import { whetherHeld } from "./collection.js";
import { byId, complaint, element, linkTo, picture } from "./dom.js";

/** @param {import("./collection.js").Collection} collection */
export function startLinks(collection) {
  const section = byId("linked");

  /** @param {string} address */
  function describe(address) {
    const value = parse(address);
    return [
      element("h2", {}, element("code", {}, value.address)),
      element("div", { class: "board" }, picture(value.svg())),
      element("p", {}, whetherHeld(collection.find(value.address))),
      element("p", { class: "buttons" }, ...nextMoves(value)),
    ];
  }

  function show() {
    const address = location.hash.slice(1);
    section.hidden = !address;
    if (!address) return;
    try {
      section.replaceChildren(...describe(address));
    } catch (error) {
      section.replaceChildren(element("p", {}, `${address}: `, complaint(error)));
    }
    section.scrollIntoView({ block: "nearest" });
  }

  addEventListener("hashchange", show);
  show();
}

/** @param {import("posname").Value} value */
function nextMoves(value) {
  if (!value.kind.startsWith("chess")) return [];
  return value.legalMoves().map((move) => linkTo(value.play(move.index).address, move.san));
}
