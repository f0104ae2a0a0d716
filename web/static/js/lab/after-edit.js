// What follows an edit by itself: the settings that the user has not set, and the error surface.
import { t } from "../base/words.js";
import { note } from "./notes.js";
import { leaveToLab, leftToLab, originalRun, originOf, styleAt } from "./origin.js";
import { takeAnswers } from "./suggestion.js";

/**
 * @typedef {{experiment: Experiment, plan: import("./types.js").Plan, panels?: string[], allows: (control: string) => boolean}} Lab
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 */

/** Equal where a list of weights means the same. @param {Experiment} experiment */
function layoutOf({ data, network }) {
  const layers = (network?.hidden ?? []).map(({ units, activation }) => [units, activation === "gaussian"]);
  const output = [network?.output === "softmax", network?.output === "step" || network?.output === "sign"];
  const source = data?.name ?? data?.formula ?? data?.stored ?? [data?.inputs?.[0]?.length, data?.targets?.[0]?.length];
  return JSON.stringify([source, data?.features, data?.lags, layers, output]);
}

/** Equal where one search range suits. A painted point or a dragged start is no reason for another. @param {Experiment} experiment @param {Run} run */
function modelOf({ data, function: typed, network: shared }, { network = shared }) {
  const { hidden, output, train, init, spread, sharedBias } = network ?? {};
  const rows = { ...data, inputs: data?.inputs?.[0]?.length, targets: undefined, forecast: undefined };
  return JSON.stringify([rows, typed?.formula, typed?.seek, hidden ?? [], output, train, init, spread, sharedBias]);
}

/** @param {Experiment} experiment @param {Run} run */
const lossOf = (experiment, run) => run.loss ?? experiment.loss ?? "mse";

/** Equal where one rate suits. @param {Experiment} experiment @param {Run} run */
const trainingOf = (experiment, run) =>
  `${modelOf(experiment, run)} ${lossOf(experiment, run)} ${run.seed ?? experiment.seed}`;

/** @param {Experiment} experiment */
const runsOf = (experiment) =>
  experiment.runs.map((run, place) => ({
    style: styleAt(experiment, place),
    algorithm: run.algorithm,
    rate: run.params?.rate,
    search: run.search && `${run.search.algorithm}`,
    model: modelOf(experiment, run),
    training: trainingOf(experiment, run),
    left: leftToLab(experiment, place),
  }));

/** Where a teacher has fixed the problem, or the numbers are for working by hand, a rate is part of the task. @param {Lab} lab */
const isFree = (lab) =>
  lab.allows("params") && lab.allows("problem") && !lab.experiment.view?.panels?.includes("walkthrough");

/**
 * What is left to the lab in a run that is new, or has a new algorithm.
 * @param {Lab} lab @param {Experiment} draft @param {Run} run @param {ReturnType<typeof runsOf>} before @param {string} [guessedFor]
 * @returns {import("./origin.js").Suggested}
 */
function leftInNewRun(lab, draft, run, before, guessedFor) {
  const rate = run.params?.rate;
  const alike = guessedFor ? [] : before.filter((other) => other.rate === rate);
  const copied = alike.find(({ algorithm }) => algorithm === run.algorithm) ?? alike[0];
  if (copied) return copied.left;
  if (typeof rate !== "number" || !isFree(lab)) return {};
  if (!guessedFor) return { rate, base: rate, loss: lossOf(draft, run) }; // a remedy's, which has been tried
  return { rate, base: rate, loss: guessedFor, due: "new" };
}

/** @param {Lab} lab @param {Experiment} draft @param {ReturnType<typeof runsOf>} before @param {string} [guessedFor] */
function followRuns(lab, draft, before, guessedFor) {
  const origin = originOf(draft);
  /** @type {Go.suggest.Answer[]} */
  const restored = [];
  for (const [place, now] of runsOf(draft).entries()) {
    const run = draft.runs[place];
    const was = before.find(({ style, algorithm }) => style === now.style && algorithm === now.algorithm);
    const left = was
      ? { ...now.left }
      : { range: now.left.range, ...leftInNewRun(lab, draft, run, before, guessedFor) };
    const edited =
      was &&
      ((left.rate && was.training !== now.training && isFree(lab)) ||
        (left.range && was.model !== now.model && lab.allows("params")));
    const first = originalRun(draft, place);
    if (now.search && now.search !== was?.search && run.search?.params?.range === undefined && was) {
      Object.assign(left, { range: null, due: "new" });
    } else if (edited && origin && first && trainingOf(origin, first) === now.training) {
      restored.push({ run: place, rate: Number(first.params?.rate), range: Number(first.search?.params?.range) });
    } else if (edited) left.due = "edited";
    // Once set, a value stays the user's, even if they come back to the lab's.
    const known = [now.left, was?.left ?? now.left].every((other) => JSON.stringify(other) === JSON.stringify(left));
    if (!known) leaveToLab(draft, place, left);
  }
  takeAnswers(draft, restored);
}

/** Back at its origin's layers, a network has that one's start and surface again. @param {Experiment} draft */
function restoreStart(draft) {
  const origin = structuredClone(originOf(draft));
  if (!origin?.network?.weights || !draft.network || draft.network.weights || layoutOf(origin) !== layoutOf(draft))
    return false;
  Object.assign(draft.network, { weights: origin.network.weights, train: origin.network.train });
  draft.surface = origin.surface;
  const options = draft.view?.options;
  if (options?.["surface.kept"]) Object.assign(options, { "surface.kept": undefined, "surface.tab": undefined });
  return true;
}

/**
 * Keeps the surface in its place once more weights train than it has axes: as the plane of the paths for a new
 * network, and as a slice for the same one.
 * @param {Lab} lab @param {Experiment} draft @param {boolean} reshaped
 */
function keepSurface(lab, draft, reshaped) {
  const listed = (lab.panels ?? draft.view?.panels)?.includes("surface") ?? true;
  if (!lab.plan?.surface?.exact || !listed) return false;
  const options = { ...draft.view?.options, "surface.kept": true, ...(reshaped && { "surface.tab": "plane" }) };
  draft.view = { ...draft.view, options };
  return reshaped;
}

/**
 * Makes a change to a draft, and those that follow from it.
 * @param {Lab} lab
 * @param {Experiment} draft
 * @param {(draft: Experiment) => void} change
 * @param {string} [guessedFor] where the rate of a new run is only a guess, the loss that it is meant for
 * @returns {() => void} what to call once the draft is running
 */
export function followChange(lab, draft, change, guessedFor) {
  const [before, layout, frozen] = [runsOf(draft), layoutOf(draft), Boolean(draft.network?.train)];
  change(draft);
  const freed = draft.network && !draft.network.train;
  const reshaped = Boolean(freed && !draft.network?.weights && layoutOf(draft) !== layout);
  const restored = reshaped && restoreStart(draft);
  const plane = !restored && (reshaped || (frozen && freed)) && keepSurface(lab, draft, reshaped);
  followRuns(lab, draft, before, guessedFor);
  return () => {
    if (plane && !lab.plan.surface.exact)
      note("surface", t("after-edit.plane", { count: lab.plan.models[0].trained.length }));
  };
}
