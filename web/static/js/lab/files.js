// Experiment files: the whole experiment with its data inside, which opens in any copy of BP Lab.
import { fetchJSON } from "../base/api.js";
import { asWritten } from "../base/words.js";
import { download, postJSON } from "../ui/requests.js";
import { playsAtOnce } from "./problem.js";

/** @typedef {import("./store.js").LabStore} LabStore */

/** @param {File} file */
export const isExperimentFile = async (file) => /^\s*\{/.test(await file.slice(0, 200).text());

/** @param {Pick<LabStore, "experiment" | "epoch">} shown */
export async function saveExperiment({ experiment, epoch }) {
  const view = { ...experiment.view, options: { ...experiment.view?.options, "data.epoch": epoch } };
  download(await postJSON("api/experiments/save?hold", { ...experiment, view }));
}

/** Opens a file at the epoch at which it was saved. A refusal gives the path within the file. @param {LabStore} lab @param {File} file */
export async function openExperiment(lab, file) {
  /** @type {import("./types.js").Experiment} */
  const experiment = await fetchJSON("api/experiments/open", { method: "POST", body: file }).catch((error) => {
    throw error.cause?.screen ? new Error(asWritten(error.cause)) : error;
  });
  const { "data.epoch": saved, ...options } = experiment.view?.options ?? {};
  const epoch = typeof saved === "number" && Number.isInteger(saved) && saved > 0 ? saved : 0;
  const view = { ...experiment.view, options };
  lab.update({ enlarged: "" });
  const refusal = await lab.load(
    { ...experiment, view },
    { epoch, playing: epoch === 0 && playsAtOnce(), quiet: true },
  );
  if (refusal) throw new Error(asWritten(refusal));
}
