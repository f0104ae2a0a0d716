// What the line above the lab says. A preset's words are used only while all that they rest on is as the preset has it.
import { formatCount } from "../chart/format.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Preset} Preset
 * @typedef {import("../base/words.js").Message} Message
 * @typedef {{name: string, epoch: number, error?: number, stop?: string, verdict?: Message}} Standing one run, as on screen
 */

/** A scene's outcome rests on every number, a tool's line on its network and algorithms, and a data set's on the data.
 * @param {Preset} preset @param {Experiment} experiment */
function premises({ kind, tool }, { data, function: typed, network, runs, seed, loss, stop }) {
  if (kind === "scene") return [data, network, seed, loss, stop, runs.map(({ label, style, ...run }) => run)];
  if (!tool) return data;
  const methods = runs.map((run) => [run.algorithm, run.network, run.search?.algorithm, Boolean(run.search)]);
  return [data, typed?.formula, network?.hidden, network?.output, network?.train, methods];
}

/** Whether a preset's words hold for an experiment. @param {Preset} preset @param {Experiment} experiment */
export const holds = (preset, experiment) =>
  JSON.stringify(premises(preset, experiment)) === JSON.stringify(premises(preset, preset.experiment));

/**
 * A scene's sentence for how far its runs have come, and from its turn on, what to try. The runs are a, b and c.
 * @param {Preset} scene @param {Standing[]} runs
 * @returns {{said: Message[], hint?: Message}}
 */
export function narrate({ name, turn, try: change }, runs) {
  const telling = turn && runs[turn.run];
  // After a jump along the timeline, the other runs may still be catching up.
  const turned =
    telling && Number(telling.error) <= turn.error && runs.every(({ stop, epoch }) => stop || epoch >= telling.epoch);
  const moment = runs.every(({ stop }) => stop) ? "end" : turned ? "turn" : "start";
  /** @type {Record<string, unknown>} */
  const args = { value: change?.value };
  for (const [i, run] of runs.entries())
    Object.assign(args, { ["abc"[i]]: run.name, [`${"abc"[i]}Epochs`]: formatCount(run.epoch) });
  const hint = moment === "start" ? undefined : { id: `scene.${name}.try`, args };
  return { said: [{ id: `scene.${name}.${moment}`, args }], hint };
}

/** The ending of the entry for one run, for some and for all. @param {Standing[]} some @param {Standing[]} runs */
const shareOf = (some, runs) => (some.length === 1 ? "" : some.length < runs.length ? "-many" : "-all");

/** Who has reached the goal. @param {Standing[]} runs @returns {Message[]} */
function solvedOf(runs) {
  const solved = runs.filter(({ stop }) => stop === "goal");
  if (solved.length === 0) return [];
  const count = Math.min(...solved.map(({ epoch }) => epoch));
  const args = { name: solved[0].name, count, epochs: formatCount(count), solved: solved.length, runs: runs.length };
  return [{ id: `scene.solved${shareOf(solved, runs)}`, args }];
}

/** The commonest verdict on the others, once they have all stopped. @param {Standing[]} runs @returns {Message[]} */
function unsolvedOf(runs) {
  const others = runs.filter(({ stop }) => stop !== "goal");
  if (others.length === 0 || !others.every(({ stop, verdict }) => stop && verdict)) return [];
  const [alike] = others
    .map((run) => others.filter(({ verdict }) => JSON.stringify(verdict) === JSON.stringify(run.verdict)))
    .sort((a, b) => b.length - a.length);
  const args = { name: alike[0].name, verdict: alike[0].verdict, alike: alike.length, runs: runs.length };
  return [{ id: `scene.verdict${shareOf(alike, runs)}`, args }];
}

/** What is true of any race. @param {Standing[]} runs @returns {Message[]} */
export function standings(runs) {
  const said = [...solvedOf(runs), ...unsolvedOf(runs)];
  return said.length > 0 ? said : [{ id: runs.every(({ stop }) => stop) ? "scene.over" : "scene.racing" }];
}
