import { renameRun } from "./names.js";

/**
 * Joins the server's description, which repeats nothing, with the experiment that it describes:
 * each run gets its model and panels, and `document` is the experiment with its defaults written out.
 * @param {Go.panel.Description} described the `plan` of the frames
 * @param {import("./types.js").Experiment} experiment
 * @returns {import("./types.js").Plan}
 */
export function joinPlan(described, experiment) {
  const { settings, panels, symbols } = described;
  const models = described.models.map((model, i) => ({
    ...model,
    shape: model.layers && { inputs: model.inputs ?? 0, layers: model.layers, symbols: symbols[i] },
  }));
  const runs = described.runs.map((run, i) => ({ ...models[run.model], ...run, panels: panels[i] }));
  const document = /** @type {import("./types.js").Settled} */ ({
    ...settings,
    network: settings.network && { ...settings.network, weights: experiment.network?.weights },
    surface: experiment.surface,
    study: experiment.study,
    runs: runs.map((run, i) => ({
      ...renameRun(structuredClone(experiment.runs[i] ?? {}), run),
      params: run.params,
      search: run.search,
    })),
  });
  return { ...described, models, runs, document };
}

/**
 * The plan, for a part that is shown only where there are data and a network.
 * @param {{plan: import("./types.js").Plan}} lab
 */
export const networkPlan = ({ plan }) => /** @type {import("./types.js").NetworkPlan} */ (plan);

/**
 * Likewise an experiment, or the draft of one.
 * @param {import("./types.js").Experiment} experiment
 */
export const withNetwork = (experiment) => /** @type {import("./types.js").NetworkExperiment} */ (experiment);
