// Edits to the problem and the network, which keep the rest of the experiment in agreement with them.
import { catalog, findPreset } from "../base/catalog.js";
import { clamp } from "../chart/format.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {Go.network.Layer} Layer
 */

/** Nothing moves unasked for those who prefer reduced motion. */
export const playsAtOnce = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A preset's experiment and playhead, ready for a lab. @param {import("./types.js").Preset} preset */
export function fromPreset({ name, experiment, speed, paused }) {
  const view = { ...experiment.view, options: { ...experiment.view?.options, preset: name } };
  return { experiment: { ...experiment, view }, epoch: 0, playing: playsAtOnce() && !paused, speed };
}

/** @param {LabStore} lab @param {string} name */
export function openPreset(lab, name) {
  const preset = findPreset(name);
  if (!preset) return;
  const { experiment, ...playhead } = fromPreset(preset);
  const { controls } = lab.experiment.view ?? {};
  lab.update({ enlarged: "" });
  return lab.load({ ...experiment, view: { ...experiment.view, controls } }, playhead);
}

/** @param {Experiment} experiment */
const problemKey = ({ data, function: typed }) =>
  data?.name ?? data?.formula ?? typed?.formula ?? data?.stored ?? `${data?.targets?.length} ${data?.inputs?.[0]}`;

/**
 * The scene that the experiment grew from, or the problem that it is set on.
 * @param {{experiment: Experiment}} lab
 * @param {"scene" | "problem"} kind
 */
export function presetOf({ experiment }, kind) {
  const fitting = catalog.presets.filter((p) => p.kind === kind && problemKey(p.experiment) === problemKey(experiment));
  const named = fitting.find(({ name }) => name === experiment.view?.options?.preset);
  return named ?? (kind === "problem" && !experiment.data?.targets ? fitting[0] : undefined);
}

/** @param {string} activation */
export const isThreshold = (activation) => activation === "step" || activation === "sign";

/** How a network's start is drawn; false where its weights are given. @param {Go.experiment.Network} [network] */
export const drawnBy = (network) => !network?.weights && (network?.init ?? "nguyen-widrow");

/**
 * Adds a unit to a layer or takes one away. The layer goes only if the user saw that it had one left,
 * and not after quick clicks that the screen has yet to catch up with.
 * @param {Layer[]} hidden
 * @param {number} layer
 * @param {number} by
 * @param {number} shown the layer's units on screen
 */
export function stepUnits(hidden, layer, by, shown) {
  if (shown + by === 0 && hidden[layer]?.units === 1) hidden.splice(layer, 1);
  else if (hidden[layer]) hidden[layer].units = clamp(hidden[layer].units + by, 1, catalog.limits.units);
}

/**
 * After a change of data or layers, drops whatever named weights by their positions.
 * @param {Experiment} draft
 * @param {boolean} [everyRun] false when only the shared network changed, so that runs keep their own
 */
export function fitNetwork(draft, everyRun = true) {
  for (const { network } of everyRun ? [draft, ...draft.runs] : [draft]) {
    if (network) Object.assign(network, { weights: undefined, train: undefined });
  }
  draft.surface = undefined;
  if (draft.study?.kind === "basins") draft.study = undefined;
}
