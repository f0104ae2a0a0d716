import { shortened, widestOf, wrapped } from "../../chart/text.js";

/** @typedef {{text: string, own: boolean}} Name a run's, and whether the user gave it */

/** The chosen run's name is bold. */
const weight = 650;

/**
 * The runs' names as they fit over their pictures. A user's own may be shortened. Any other is whole or left out,
 * and its run's marker then stands for it.
 * @param {Name[]} names
 * @param {number} width
 * @param {boolean} tall whether there is room for two lines
 */
export function captionsOf(names, width, tall) {
  const all = names.map(({ text }) => text);
  /** @param {string} text */
  function fitted(text) {
    const lines = tall ? wrapped(text, width, weight) : [text];
    return widestOf(lines, weight) <= width ? { text, lines: lines.length } : undefined;
  }
  // `shortened` measures plain type, which is narrower.
  const brief = (/** @type {string} */ text, lines = 1) => fitted(shortened(text, 0.85 * lines * width, all));
  return names.map(({ text, own }) => fitted(text) ?? (own ? (brief(text, 2) ?? brief(text)) : undefined));
}
