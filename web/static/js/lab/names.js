// A file may use MATLAB's names or another letter case. The page reads and edits an experiment in ours.
import { findAlgorithm, searcher } from "../base/catalog.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 */

/** @param {Run["params"]} params @param {Go.train.Algorithm | undefined} algorithm */
function renameParams(params, algorithm) {
  const declared = algorithm?.params ?? [];
  for (const [given, value] of Object.entries(params ?? {})) {
    const param = declared.find(({ name, matlab }) =>
      [name, matlab].some((n) => n?.toLowerCase() === given.toLowerCase()),
    );
    if (!params || !param) continue;
    if (param.name !== given) delete params[given];
    params[param.name] = typeof value === "string" ? value.toLowerCase() : value;
  }
}

/**
 * Copies the server's spelling of those members that are given.
 * @template T
 * @param {T | undefined} given @param {T | undefined} ours @param {(keyof T)[]} members
 */
function respell(given, ours, ...members) {
  for (const member of members) if (given?.[member] && ours) given[member] = ours[member];
}

/** @param {Experiment | Run} owner @param {import("./types.js").Model} model @param {Go.experiment.Stop | undefined} stop */
function renameSettings(owner, { loss, layers = [] }, stop) {
  owner.loss &&= loss;
  for (const [i, layer] of (owner.network?.hidden ?? []).entries()) respell(layer, layers[i], "activation");
  if (owner.network?.output) owner.network.output = layers.at(-1)?.activation;
  if (owner.stop?.max_fail) Object.assign(owner.stop, { max_fail: undefined, patience: stop?.patience });
}

/**
 * Rewrites a run in our names.
 * @param {Run} run
 * @param {import("./types.js").PlanRun} planned the server's description of it, with its model
 */
export function renameRun(run, planned) {
  run.algorithm = planned.algorithm;
  renameSettings(run, planned, planned.stop);
  for (const { params } of [run, ...(run.changes ?? [])]) renameParams(params, findAlgorithm(run.algorithm));
  renameParams(run.search?.params, searcher());
  return run;
}

/**
 * Rewrites an experiment in our names, so that an edit does not put `rate` beside `lr`.
 * @param {Experiment} draft
 * @param {import("./types.js").Plan} plan the server's description of that same experiment
 */
export function renameExperiment(draft, { settings, models, runs }) {
  renameSettings(draft, models[0], settings.stop);
  respell(draft.data, settings.data, "name", "scale");
  respell(draft.network, settings.network, "init");
  respell(draft.function, settings.function, "seek");
  for (const [i, run] of draft.runs.entries()) renameRun(run, runs[i]);
}
