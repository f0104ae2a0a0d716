// Which settings are the lab's and which the user's. All of it is in the experiment's `view`, so it lasts through a reload and Back.
import { findAlgorithm, findPreset } from "../base/catalog.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 * @typedef {object} Suggested the settings of a run that are left to the lab
 * @property {number} [rate] as the lab last gave it
 * @property {number} [base] the rate that every suggestion begins from, so that an edit and its reverse cancel out
 * @property {string} [loss] the one that `base` suits
 * @property {number | null} [range] of its search; null before the first is given
 * @property {"new" | "edited"} [due] why the server must be asked before the experiment is set
 */

/**
 * The experiment as the lab set it up: a preset's, or the one for a user's data. One that a user wrote has none.
 * @param {Experiment} experiment
 * @returns {Experiment | undefined}
 */
export function originOf({ view }) {
  const { preset, origin } = /** @type {{preset?: string, origin?: Experiment}} */ (view?.options ?? {});
  return Array.isArray(origin?.runs) ? origin : findPreset(preset ?? "")?.experiment;
}

/** A run's number for life. @param {Experiment} experiment @param {number} place */
export const styleAt = ({ runs }, place) => runs[place].style ?? place;

/** @param {Experiment} experiment @returns {Record<number, Suggested | undefined>} by style */
export const suggestedIn = ({ view }) => /** @type {any} */ (view?.options?.suggested) ?? {};

/** The run as its origin had it, if it has kept its algorithm. @param {Experiment} experiment @param {number} place */
export function originalRun(experiment, place) {
  const run = originOf(experiment)?.runs[styleAt(experiment, place)];
  return run?.algorithm === experiment.runs[place].algorithm ? run : undefined;
}

/**
 * What is left to the lab in a run. A value that is no longer the one it gave is the user's, however it was changed.
 * @param {Experiment} experiment
 * @param {number} place
 * @returns {Suggested}
 */
export function leftToLab(experiment, place) {
  const [run, first] = [experiment.runs[place], originalRun(experiment, place)];
  const { rate, base, loss, range, due } =
    suggestedIn(experiment)[styleAt(experiment, place)] ??
    /** @type {Suggested} */ ({
      rate: first?.params?.rate,
      base: first?.params?.rate,
      loss: originOf(experiment)?.loss ?? "mse",
      range: first?.search?.params?.range,
    });
  // A run that is compared with a student's program has that program's rate.
  const claimed = run.yours || run.changes?.some(({ params }) => params?.rate !== undefined);
  return {
    ...(rate && rate === run.params?.rate && !claimed && { rate, base, loss }),
    ...(run.search && range === (run.search.params?.range ?? null) && { range }),
    ...(due && { due }),
  };
}

/** @param {Experiment} draft @param {number} place @param {Suggested} left */
export function leaveToLab(draft, place, left) {
  const suggested = { ...suggestedIn(draft), [styleAt(draft, place)]: left };
  draft.view = { ...draft.view, options: { ...draft.view?.options, suggested } };
}

/**
 * A rate for an algorithm, in proportion to that of one of some runs.
 * @param {string} name
 * @param {Run[]} runs
 * @returns {import("./types.js").Params}
 */
export function paramsLike(name, runs) {
  const twin = runs.find((run) => run.algorithm === name);
  if (twin?.params?.rate !== undefined) return { rate: twin.params.rate };
  const usual = findAlgorithm(name)?.suggested;
  if (!usual) return {};
  // Rates of one kind keep their proportions on any problem.
  for (const run of runs) {
    const other = findAlgorithm(run.algorithm)?.suggested;
    if (other?.kind !== usual.kind) continue;
    return { rate: Number(((Number(run.params?.rate) * usual.rate) / other.rate).toPrecision(2)) };
  }
  return { rate: usual.rate };
}
