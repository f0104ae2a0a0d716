// The server is asked for the settings that are due before an experiment is set, so no frame shows the old rate on the new network.
import { t } from "../base/words.js";
import { formatNumber } from "../chart/format.js";
import { note } from "./notes.js";
import { leaveToLab, leftToLab, styleAt, suggestedIn } from "./origin.js";

/** @typedef {import("./types.js").Experiment} Experiment */

/** @param {Experiment} experiment @returns {Go.suggest.Question[]} */
export const questionsOf = (experiment) =>
  experiment.runs.flatMap((entry, run) => {
    if (!entry || !suggestedIn(experiment)[styleAt(experiment, run)]?.due) return [];
    const { base, loss, range } = leftToLab(experiment, run);
    return { run, rate: base, loss, range: range !== undefined };
  });

/**
 * Gives runs their settings, and tells the user of those that they had seen.
 * @param {Experiment} draft
 * @param {Go.suggest.Answer[]} answers
 */
export function takeAnswers(draft, answers) {
  const moved = { rate: new Set(), range: new Set() };
  for (const answer of answers) {
    const run = draft.runs[answer.run];
    const { due, ...left } = leftToLab(draft, answer.run);
    for (const name of /** @type {const} */ (["rate", "range"])) {
      const [owner, old, value] = [name === "rate" ? run : run.search, left[name], answer[name]];
      if (!owner || !value || old === undefined || old === value) continue;
      if (old && due !== "new") moved[name].add(`${formatNumber(old)} → ${formatNumber(value)}`);
      owner.params = { ...owner.params, [name]: value };
      left[name] = value;
    }
    leaveToLab(draft, answer.run, left);
  }
  for (const [name, changes] of Object.entries(moved)) {
    if (changes.size > 0) note(name, t(`after-edit.${name}`, { changes: [...changes].join(t("page.list-separator")) }));
  }
  return draft;
}
