import { html, NumberBox, networkPlan, Select, t, useFrame, useLab, useState } from "../../kit.js";
import { shownWeights, weightSymbol } from "../../lab/weights.js";
import { positionOf, sizesOf } from "./diagram.js";
import { setWeight, trainsIn } from "./edit.js";
import { unitName } from "./units.js";

/** More boxes than this, and a layer is shown a few units at a time. */
const mostBoxes = 300;

/** Every weight as a table, a row for each unit. @param {{run: number}} props */
export default function WeightsTable({ run }) {
  const lab = useLab();
  const weights = shownWeights(useFrame(), run);
  const [wanted, setPage] = useState(0);
  const model = networkPlan(lab).runs[run];
  const { shape } = model;
  const [sizes, trains] = [sizesOf(shape), trainsIn(model)];
  const pages = sizes.slice(1).flatMap((units, layer) => {
    const rows = Math.max(1, Math.floor(mostBoxes / (sizes[layer] + 1)));
    return Array.from({ length: Math.ceil(units / rows) }, (_, i) => ({
      layer,
      first: i * rows,
      count: Math.min(rows, units - i * rows),
    }));
  });
  const paged = weights.length > mostBoxes;
  const page = Math.min(wanted, pages.length - 1);

  /** @param {number} position */
  const cell = (position) =>
    html`<td class=${trains(position) ? "" : "frozen"}><${NumberBox} name="weight-${position}" value=${weights[position]}
      label=${weightSymbol(shape, position) + (trains(position) ? "" : ` (${t("network.frozen")})`)} disabled=${!lab.allows("start")}
      onChange=${(/** @type {number} */ value) => setWeight(lab, run, position, value)} /></td>`;

  /** @param {(typeof pages)[number]} part */
  function table({ layer, first, count }) {
    const inputs = [...Array(sizes[layer]).keys(), -1];
    const last = shape.layers[layer].activation === "gaussian" ? "network.width" : "network.bias";
    return html`<table class="small" key=${`${layer} ${first}`}>
      <thead><tr><td />${inputs.map((input) => html`<th scope="col"><bdi>${input < 0 ? t(last) : unitName(lab, shape, layer - 1, input)}</bdi></th>`)}</tr></thead>
      <tbody>${Array.from(
        { length: count },
        (_, i) => html`<tr><th scope="row">${unitName(lab, shape, layer, first + i)}</th>
          ${inputs.map((input) => cell(positionOf(shape, layer, first + i, input)))}</tr>`,
      )}</tbody>
    </table>`;
  }

  const options = pages.map(({ layer, first, count }, value) => ({
    value,
    label: t("network.page", { layer: layer + 1, first: first + 1, last: first + count }),
  }));
  return html`<div class="weights-table" onFocusIn=${() => lab.playing && lab.allows("start") && lab.pause()}>
    ${paged && html`<${Select} name="weights-page" label=${t("network.weights")} value=${page} options=${options} onChange=${setPage} />`}
    ${(paged ? [pages[page]] : pages).map(table)}
    <p class="muted small">${t("network.new-start")} ${model.trained.length < weights.length && t("network.frozen-boxes")}</p>
  </div>`;
}
