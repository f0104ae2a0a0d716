// Edits to the problem and the network, which keep the rest of the experiment in agreement with them.
import { catalog, findAlgorithm, findPreset } from "../base/catalog.js";
import { language, t } from "../base/words.js";
import { clamp } from "../chart/format.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {{units: number, activation: string}} Layer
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
  data?.name ?? data?.formula ?? typed?.formula ?? data?.stored ?? `${data?.inputs?.length} ${data?.inputs?.[0]}`;

/**
 * The scene that the experiment grew from, or the problem that it is set on.
 * @param {LabStore} lab
 * @param {"scene" | "problem"} kind
 */
export function presetOf({ experiment }, kind) {
  const fitting = catalog.presets.filter((p) => p.kind === kind && problemKey(p.experiment) === problemKey(experiment));
  const named = fitting.find(({ name }) => name === experiment.view?.options?.preset);
  return named ?? (kind === "problem" && !experiment.data?.inputs ? fitting[0] : undefined);
}

/** @param {string | undefined} activation */
export const isThreshold = (activation) => activation === "step" || activation === "sign";

/** @param {string | undefined} output */
export const takesCrossEntropy = (output) => output === "logistic" || output === "softmax";

/**
 * Whether an algorithm can work on an experiment's network and loss, or on a run's own.
 * @param {import("./types.js").Algorithm} algorithm
 * @param {Experiment} experiment
 * @param {import("./types.js").Run} [run]
 */
export function suits({ needs }, experiment, run) {
  if (experiment.function) return !(needs.network || needs.squaredLoss || needs.thresholdOutput || needs.radial);
  const { hidden, output, train, sharedBias } = run?.network ?? experiment.network;
  /** @type {Layer[]} */
  const layers = hidden ?? [];
  const blocked = isThreshold(output) || (!train && layers.some((layer) => isThreshold(layer.activation)));
  if (needs.gradient && blocked) return false;
  if (needs.squaredLoss && (sharedBias || (run?.loss ?? experiment.loss) === "cross-entropy")) return false;
  if (needs.thresholdOutput && !isThreshold(output)) return false;
  return !needs.radial || (layers.length === 1 && layers[0].activation === "gaussian" && output === "linear" && !train);
}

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

/** Drops a run's steering and keeps its stages. @param {import("./types.js").Run} run */
export function clearSteering(run) {
  const stages = (run.changes ?? []).filter(({ part }) => part !== undefined);
  run.changes = stages.length > 0 ? stages.map(({ epoch, part }) => ({ epoch, part })) : undefined;
}

/** After a change of activation, replaces a loss or an algorithm that can no longer work, and says so. @param {Experiment} draft */
export function fitRuns(draft) {
  const [notes, gone, added] = [new Set(), new Set(), new Set()];
  for (const owner of [draft, ...draft.runs]) {
    const { output } = owner.network ?? draft.network ?? {};
    if ((owner.loss ?? draft.loss) !== "cross-entropy" || takesCrossEntropy(output)) continue;
    owner.loss = "mse";
    notes.add(t("page.loss-replaced"));
  }
  const spares = ["rprop", "adam", "adaptive-momentum", "perceptron", "hebb"].flatMap(
    (name) => findAlgorithm(name) ?? [],
  );
  for (const run of draft.runs) {
    const algorithm = findAlgorithm(run.algorithm);
    if (!algorithm || suits(algorithm, draft, run)) continue;
    const able = spares.filter((spare) => suits(spare, draft, run));
    const spare = able.find(({ name }) => draft.runs.every((other) => other.algorithm !== name)) ?? able[0];
    if (!spare) continue;
    Object.assign(run, { algorithm: spare.name, label: undefined, params: undefined, search: undefined });
    clearSteering(run);
    gone.add(t(`algorithm.${algorithm.name}`));
    added.add(t(`algorithm.${spare.name}`));
  }
  const [old, next] = [gone, added].map((names) => new Intl.ListFormat(language).format(names));
  if (old) notes.add(t("page.algorithm-replaced", { old, next }));
  if (notes.size > 0) toast([...notes].join(" "));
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
  fitRuns(draft);
}
