// A file may use MATLAB's names or another letter case. The page reads and edits an experiment in ours.
import { findAlgorithm } from "../base/catalog.js";

/** @typedef {Record<string, any>} Part */

/** @param {Part | undefined} params @param {string} algorithm */
function renameParams(params, algorithm) {
  const declared = findAlgorithm(algorithm)?.params ?? [];
  for (const [given, value] of Object.entries(params ?? {})) {
    const param = declared.find(({ name, matlab }) =>
      [name, matlab].some((n) => n?.toLowerCase() === given.toLowerCase()),
    );
    if (!params || !param) continue;
    if (param.name !== given) delete params[given];
    params[param.name] = typeof value === "string" ? value.toLowerCase() : value;
  }
}

/** Takes the server's spelling of those members that are given. @param {Part | undefined} given @param {Part} ours @param {string[]} members */
function take(given, ours, ...members) {
  for (const member of members) if (given?.[member]) given[member] = ours[member];
}

/** @param {Part} owner an experiment or a run @param {Part} model @param {Part} stop */
function renameSettings(owner, model, stop) {
  take(owner, model, "loss");
  for (const [i, layer] of (owner.network?.hidden ?? []).entries()) take(layer, model.layers[i], "activation");
  if (owner.network?.output) owner.network.output = model.layers.at(-1).activation;
  if (owner.stop?.max_fail) Object.assign(owner.stop, { max_fail: undefined, patience: stop.patience });
}

/**
 * Rewrites a run in our names.
 * @param {import("./types.js").Run} run
 * @param {Part} planned the server's description of it, with its model
 */
export function renameRun(run, planned) {
  run.algorithm = planned.algorithm;
  renameSettings(run, planned, planned.stop);
  for (const { params } of [run, ...(run.changes ?? [])]) renameParams(params, run.algorithm);
  renameParams(run.search?.params, "genetic");
  return run;
}

/**
 * Rewrites an experiment in our names, so that an edit does not put `rate` beside `lr`.
 * @param {import("./types.js").Experiment} draft
 * @param {import("./types.js").Plan} plan the server's description of that same experiment
 */
export function renameExperiment(draft, { settings, models, runs }) {
  renameSettings(draft, models[0], settings.stop);
  take(draft.data, settings.data, "name", "scale");
  take(draft.network, settings.network, "init");
  take(draft.function, settings.function, "seek");
  for (const [i, run] of draft.runs.entries()) renameRun(run, runs[i]);
}
