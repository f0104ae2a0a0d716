// The experiment that a user's own data starts in.
import { catalog, findPreset } from "../base/catalog.js";
import { clamp } from "../chart/format.js";
import { playsAtOnce } from "./problem.js";
import { loadKeepingTuned } from "./tuned.js";

/**
 * @typedef {import("./store.js").LabStore} LabStore
 * @typedef {{inputs: number, classes: number, picture?: boolean}} Size inputs after one-hot coding; no classes in regression
 */

/** Epochs without a lower validation error, after which a run stops: enough to sit out momentum's swings. */
export const patience = 30;

/**
 * A small network and three ways to train it, at rates that are safe for scaled data of this size.
 * @param {Go.experiment.Data} data
 * @param {Size} size
 * @returns {import("./types.js").Experiment}
 */
export function experimentFor(data, { inputs, classes, picture }) {
  const digits = picture && findPreset("digits")?.experiment;
  if (digits) {
    const stop = { ...digits.stop, patience: data.split?.validation ? patience : undefined };
    const view = { lead: "digits", panels: ["digits", "error", "results"], run: 0 };
    return { ...structuredClone(digits), data: { ...data, scale: "pixels" }, stop, view };
  }
  const units = clamp(Math.floor(15_000 / (inputs + classes + 2)), 2, clamp(classes, 8, 24));
  // The error curves more sharply with each input and each unit, and mse more than cross-entropy.
  const rate = Number(((classes ? 6 : 1) / (units + inputs + 2)).toPrecision(1));
  return {
    version: 1,
    data,
    network: {
      hidden: [{ units, activation: "tanh" }],
      output: classes > 2 ? "softmax" : classes ? "logistic" : "linear",
    },
    loss: classes ? "cross-entropy" : "mse",
    // A few points can be told apart perfectly, and their error would then fall without end.
    stop: { epochs: 500, goal: classes && !data.split ? 1e-4 : 0, patience: data.split && patience },
    runs: catalog.ownData.map(({ algorithm, params }) => ({
      algorithm,
      params: params && { ...params, rate: Number((Number(params.rate) * rate).toPrecision(2)) },
    })),
  };
}

/**
 * Replaces the experiment, but for what the user has tuned, and trains it from the start.
 * @param {LabStore} lab
 * @param {import("./types.js").Experiment} experiment
 * @param {import("./types.js").Shown["options"]} [options] for its `view`
 * @returns {Promise<import("../base/words.js").Message | null>} the refusal, for the caller to show
 */
export async function start(lab, experiment, options) {
  const lead = options?.["data.source"] ? "results" : "output";
  const { network, loss, stop, runs } = experiment;
  const view = {
    lead,
    run: runs.length - 1,
    controls: lab.experiment.view?.controls,
    ...experiment.view,
    options: { ...(experiment.view?.options ?? options), origin: { network, loss, stop, runs } },
  };
  lab.update({ enlarged: "" });
  const playhead = { epoch: 0, playing: playsAtOnce(), speed: 60 };
  const { refusal } = await loadKeepingTuned(lab, { ...experiment, view }, {}, { ...playhead, quiet: true });
  // On a phone the pictures are far above the button to which the closing dialog returns.
  if (!refusal) setTimeout(() => scrollTo(0, 0), 100);
  return refusal;
}
