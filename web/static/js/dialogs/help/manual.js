// The manual that server/help has rendered, and its pages on screen.
import { fetchJSON, html, language, useLayoutEffect, useRef } from "../../kit.js";
import { setFormulas } from "../../ui/formulas.js";
import { splitAt } from "./search.js";

/**
 * @typedef {import("./search.js").Section} Section
 * @typedef {Go.help.Page & {sections: Section[]}} Page
 */

/** @param {Go.help.Page} page */
function sectionsOf({ name, title, html: markup }) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  /** @type {Section[]} */
  const sections = [];
  for (const block of content.children) {
    const [anchor, last] = [block.getAttribute("data-anchor"), sections.at(-1)];
    const text = (block.textContent ?? "").replace(/\s+/g, " ").trim();
    if (anchor === null && last) last.text += `${text} `;
    else sections.push({ place: `${name}/${anchor}`, page: title, heading: text, level: +block.tagName[1], text: "" });
  }
  return sections;
}

/** @returns {Promise<Page[]>} */
export async function loadManual() {
  /** @type {Go.help.Manual} */
  const { pages } = await fetchJSON(`help/${language}.json`);
  return pages.map((page) => ({ ...page, sections: sectionsOf(page) }));
}

/** A link that also works in a new tab. @param {string} place */
export const addressOf = (place) => `./?help=${place}`;

/** @param {Element} root @param {string[]} pieces */
function mark(root, pieces) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const parts = splitAt(text.data, pieces);
    if (parts.length === 1 || text.parentElement?.closest(".tex")) continue;
    text.replaceWith(
      ...parts.map((part, i) => (i % 2 ? Object.assign(document.createElement("mark"), { textContent: part }) : part)),
    );
  }
}

/** Links to a page's headings. @param {Page} page */
function headingsOf({ sections }) {
  const list = Object.assign(document.createElement("p"), { className: "help-headings" });
  for (const { place, heading, level } of sections)
    if (level === 2)
      list.append(Object.assign(document.createElement("a"), { href: addressOf(place), textContent: heading }));
  return list;
}

/** @param {{page: Page, marked?: string[]}} props */
export function PageText({ page, marked }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const root = element.current;
    if (!root) return;
    root.innerHTML = page.html;
    if (marked) mark(root, marked);
    if (page.group) root.firstElementChild?.after(headingsOf(page));
    // The keyboard can then scroll what is too wide.
    for (const wide of root.querySelectorAll("table, pre")) wide.setAttribute("tabindex", "0");
    for (const picture of root.querySelectorAll("img")) {
      picture.parentElement?.classList.add("pictured");
      picture.onclick = () => picture.classList.toggle("full-size");
    }
    setFormulas(root);
  }, [page, marked]);
  return html`<div ref=${element} />`;
}
