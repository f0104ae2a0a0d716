// The cells that show what a network says, for typed inputs and for a file alike.
import { formatCount, formatNumber, formatPercent, html, t } from "../../kit.js";

/**
 * @typedef {import("../../base/words.js").Message} Message
 * @typedef {{name: Message, categories?: string[], mean: number, range: number[]}} Input
 * @typedef {{columns: Input[], targetNames: Message[], classes?: Message[]}} Data
 * @typedef {{epoch: number, best?: boolean, class?: number, probability?: number, values: (number | null)[]}} Prediction
 */

/** The name of each cell of a prediction. @param {Data} data @returns {Message[]} */
export const predictedNames = ({ classes, targetNames }) =>
  classes && targetNames.length > 1 ? [{ id: "data.class" }] : targetNames;

/** @param {Data} data @param {Prediction} prediction */
export function predictedCells({ classes }, { class: index, probability, values }) {
  if (!classes) return values.map((value) => html`<td class="data-target"><b>${formatNumber(value, 5)}</b></td>`);
  return html`<td class="data-target">
    <b><bdi>${index === undefined ? "–" : t(classes[index])}</bdi></b>${" "}
    <span class="muted">${probability !== undefined && formatPercent(probability)}</span>
  </td>`;
}

/** The epoch whose network answers. @param {Prediction} prediction */
export const answerEpoch = ({ epoch, best }) =>
  best ? t("data.best-epoch", { epoch: formatCount(epoch) }) : formatCount(epoch);
