import { renameRun } from "./names.js";

/**
 * Joins the server's description, which repeats nothing, with the experiment that it describes:
 * each run gets its model, and `document` is the experiment with its defaults written out.
 * @param {Record<string, any>} described the `plan` of the frames
 * @param {import("./types.js").Experiment} experiment
 * @returns {import("./types.js").Plan}
 */
export function joinPlan(described, experiment) {
  const { settings, models } = described;
  /** @type {Record<string, any>[]} */
  const runs = described.runs;
  const whole = models.map((/** @type {any} */ model) => ({
    ...model,
    shape: model.layers && { inputs: model.inputs, layers: model.layers },
  }));
  const planned = runs.map((run) => ({ ...whole[run.model], ...run }));
  return {
    ...described,
    models: whole,
    runs: planned,
    document: {
      ...settings,
      network: settings.network && { ...settings.network, weights: experiment.network?.weights },
      surface: experiment.surface,
      study: experiment.study,
      runs: planned.map((run, i) => ({
        ...renameRun(structuredClone(experiment.runs[i] ?? {}), run),
        params: run.params,
      })),
    },
  };
}
