// Finds words in the manual. Chinese has no spaces, so any part of a text may match.

/**
 * @typedef {{place: string, page: string, heading: string, level: number, text: string}} Section
 *   a heading and its text; `page` is the page's title
 */

/** A Chinese phrase that is not there whole still counts if this share of it is there in pairs of characters. */
const leastShare = 0.6;

/** How many characters of a text are shown before and after its first match. */
const [before, after] = [30, 110];

/** The terms of a search. Chinese and Latin are parted even with no space between them. @param {string} text */
const termsOf = (text) => text.toLowerCase().match(/[\u4e00-\u9fff]+|[^\u4e00-\u9fff\s，。、？！：；“”"?]+/g) ?? [];

/** The pieces of a term that a text has, or none if they are too few. @param {string} term @param {string} text */
function piecesIn(term, text) {
  if (text.includes(term)) return [term];
  if (!/[\u4e00-\u9fff]/.test(term)) return [];
  const starts = [...term.slice(1)].map((_, i) => i).filter((i) => text.includes(term.slice(i, i + 2)));
  const covered = new Set(starts.flatMap((i) => [i, i + 1]));
  return covered.size >= leastShare * term.length ? starts.map((i) => term.slice(i, i + 2)) : [];
}

/** @param {Section} section @param {string[]} terms */
function rate(section, terms) {
  const [page, heading, text] = [section.page, section.heading, section.text].map((part) => part.toLowerCase());
  const found = terms.map((term) => piecesIn(term, `${page}\n${heading}\n${text}`));
  const pieces = found.flat().filter((piece) => heading.includes(piece) || text.includes(piece));
  if (pieces.length === 0 || found.some((each) => each.length === 0)) return [];
  let score = 0;
  for (const piece of found.flat()) {
    const times = Math.min(text.split(piece).length - 1, 5);
    score += (terms.includes(piece) ? 3 : 1) * (8 * +heading.includes(piece) + 3 * +page.includes(piece) + times);
  }
  const places = pieces.map((piece) => text.indexOf(piece)).filter((at) => at >= 0);
  const at = places.length > 0 ? Math.min(...places) : 0;
  const [from, to] = [Math.max(at - before, 0), at + after];
  const excerpt = `${from > 0 ? "…" : ""}${section.text.slice(from, to)}${to < text.length ? "…" : ""}`;
  return [{ section, score, pieces, excerpt }];
}

/** The sections that have every term, the best first. @param {Section[]} sections @param {string} text */
export function search(sections, text) {
  const terms = termsOf(text);
  return sections.flatMap((section) => rate(section, terms)).sort((a, b) => b.score - a.score);
}

/** Cuts a text so that every second part is a match. @param {string} text @param {string[]} pieces */
export function splitAt(text, pieces) {
  const patterns = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.split(new RegExp(`(${patterns.join("|")})`, "i"));
}
