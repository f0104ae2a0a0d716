import { findPreset } from "../base/catalog.js";
import { t } from "../base/words.js";
import { note } from "./notes.js";
import { fromPreset, openPreset } from "./problem.js";
import { loadKeepingTuned } from "./tuned.js";

/**
 * Sets the lab on a problem's data, with the runs and the network that the user has tuned. Chosen again, it loads whole.
 * @param {import("./store.js").LabStore} lab
 * @param {string} name
 */
export async function chooseData(lab, name) {
  const preset = findPreset(name);
  const { controls, options } = lab.experiment.view ?? {};
  if (!preset || options?.preset === name) return openPreset(lab, name);
  const { experiment, ...playhead } = fromPreset(preset);
  // A table's title is its file's name.
  const title = options?.["data.source"] ? undefined : lab.experiment.title;
  const fresh = { ...experiment, title, view: { ...experiment.view, controls } };
  lab.update({ enlarged: "" });
  const { refusal, kept } = await loadKeepingTuned(lab, fresh, preset.suggested ?? {}, playhead);
  if (kept) note("again", t("after-edit.again"));
  return refusal;
}
