// The ways to a page: the table of contents, and what a search has found.
import { html, t } from "../../kit.js";
import { addressOf } from "./manual.js";
import { search, splitAt } from "./search.js";

/** @typedef {import("./manual.js").Page} Page */

/** @param {{pages: Page[], current: string}} props */
export function Contents({ pages, current }) {
  /** @param {{name: string, title: string}} page */
  const entry = ({ name, title }) =>
    html`<li key=${name}><a href=${addressOf(name)} aria-current=${name === current ? "page" : undefined}>${title}</a></li>`;
  const [index, ...listed] = pages;
  return html`<nav class="help-contents" aria-label=${t("help.contents")}>
    <ul>
      ${index && entry(index)}
      ${entry({ name: "keys", title: t("help.keys") })}
    </ul>
    ${[...new Set(listed.map(({ group }) => group))].map(
      (name) => html`<h3>${name}</h3><ul>${listed.filter(({ group }) => group === name).map(entry)}</ul>`,
    )}
  </nav>`;
}

/** @param {{pages: Page[], text: string}} props */
export function Found({ pages, text }) {
  const sections = pages.slice(1).flatMap((page) => page.sections);
  const found = search(sections, text);
  /** @param {string} words @param {string[]} pieces */
  const marked = (words, pieces) =>
    splitAt(words, pieces).map((part, i) => (i % 2 ? html`<mark>${part}</mark>` : part));
  return html`<p class="muted" role="status">
      ${found.length > 0 ? t("help.found", { count: found.length }) : t("help.nothing", { text })}
    </p>
    ${found.map(
      ({ section: { place, page, heading, level }, pieces, excerpt }) =>
        html`<a class="help-found" key=${place} href=${addressOf(place)} data-marked=${pieces.join(" ")}>
          <b>${marked(level === 1 ? page : `${page} › ${heading}`, pieces)}</b>
          <span>${marked(excerpt, pieces)}</span>
        </a>`,
    )}`;
}
