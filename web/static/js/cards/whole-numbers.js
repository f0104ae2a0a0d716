import { html } from "../kit.js";

/**
 * Keeps each number in a text on one line. Browsers break after the hyphen of 9.92e-7.
 * @param {string} text
 */
export const wholeNumbers = (text) =>
  text
    .split(/([-−]?[\d.]+(?:e-\d+|×10[⁻⁰¹²³⁴-⁹]+))/)
    .map((piece, i) => (i % 2 ? html`<span class="whole-number">${piece}</span>` : piece));
