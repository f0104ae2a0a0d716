// How a run is known on the page. Neither its look nor its name changes when another run goes.

import { searcher } from "../base/catalog.js";
import { html } from "../base/preact.js";
import { t } from "../base/words.js";
import { Marker } from "../chart/run-style.js";
import { useLab } from "./hooks.js";
import { shapeName } from "./weights.js";

/**
 * The number of a run's colour, dash and marker. A view may still name a run that has just gone.
 * @param {{plan: import("./types.js").Plan}} lab
 * @param {number} run
 * @returns {number}
 */
export const styleOf = ({ plan }, run) => plan.runs[run]?.style ?? run;

/** The run's marker, to stand beside its name. @param {{run: number}} props */
export const RunMark = ({ run }) => html`<${Marker} style=${styleOf(useLab(), run)} />`;

/** The name of a run without a label: its algorithm's, after that of any search for its start. @param {import("./types.js").Run} run */
export function defaultName({ algorithm, search }) {
  const name = t(`algorithm.${algorithm}`);
  return search ? t("searched", { search: searcher(search)?.searches, algorithm: name }) : name;
}

/**
 * A run's label or its default name, and where two would read alike, its network's sizes or else its style's number.
 * @param {{plan: import("./types.js").Plan}} lab
 * @param {number} run
 */
export function runName(lab, run) {
  const names = lab.plan.document.runs.map((entry) => entry.label || defaultName(entry));
  const name = names[run] ?? "";
  const shapes = lab.plan.runs.map(({ shape }) => shape && shapeName(shape));
  const namesakes = shapes.filter((_, other) => names[other] === name);
  if (namesakes.length <= 1) return name;
  return `${name} (${new Set(namesakes).size === namesakes.length ? shapes[run] : styleOf(lab, run) + 1})`;
}
