// Building the page. Strings go in as text, so markup in a comment is never run.
import { PosnameError } from "posname";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} address */
export const linkTo = (address, text = address) => element("a", { href: `#${address}` }, text);

/** posname escapes all text in its pictures, so they alone are safe as HTML. @param {string} svg */
export const picture = (svg) => document.createRange().createContextualFragment(svg);

/** What is wrong with the user's input. Any other error is a bug. @param {unknown} error */
export function complaint(error) {
  if (!(error instanceof PosnameError)) throw error;
  return element("span", { class: "wrong" }, error.message);
}
