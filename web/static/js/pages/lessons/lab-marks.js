import { useLayoutEffect, useState } from "../../kit.js";
import { panelsAt, stages } from "./text.js";

/** @typedef {import("./source.js").Page} Page */

const besideCards = ["problem", "network", "start", "stop", "mode", "panels"];

/** Whether a step has no race to play or report on. @param {Page} page */
export const isTimeless = ({ still, experiment: { stop, view } }) =>
  still && (stop?.epochs === 0 || view?.panels?.includes("walkthrough"));

/**
 * The attributes of the box around a step's lab, by which lessons.css hides what the step does not need or must not show yet.
 * @param {Page} page
 * @param {import("../../lab/store.js").LabStore} lab
 * @param {number} stage
 */
export function useLabMarks(page, lab, stage) {
  const [atStart, setAtStart] = useState(lab.epoch === 0);
  useLayoutEffect(() => lab.frames.listen(() => setAtStart(lab.frame.epoch === 0)), [lab]);
  const { view, runs } = page.experiment;
  return {
    "data-timeless": isTimeless(page),
    "data-withheld": stage === stages.predict && atStart,
    "data-panels": (panelsAt(page, stage) ?? view?.panels)?.join(" "),
    "data-runs": runs.length > 2 ? "many" : runs.length,
    "data-adjustable": Boolean(view?.controls?.some((/** @type {string} */ name) => !besideCards.includes(name))),
  };
}
