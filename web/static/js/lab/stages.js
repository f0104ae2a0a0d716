// Edits to the parts of the data, and to the stages in which a run trains on them.
import { findAlgorithm } from "../base/catalog.js";
import { withNetwork } from "./plan.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Run} Run
 * @typedef {Go.dataset.Part} Part
 * @typedef {{epoch: number, part: string}} Stage
 */

export const wholeSet = "all";

/** @param {Run} run @returns {Stage[]} */
export const stagesOf = ({ part = wholeSet, changes = [] }) => [
  { epoch: 0, part },
  ...changes.flatMap(({ epoch, part }) => (part ? { epoch, part } : [])),
];

/** Replaces a run's stages and keeps its steering. @param {Run} run @param {Stage[]} stages */
function setStages(run, [first, ...later]) {
  const steering = (run.changes ?? []).flatMap(({ epoch, params }) => (params ? { epoch, params } : []));
  const changes = [...steering, ...later].sort((a, b) => a.epoch - b.epoch);
  run.part = first && first.part !== wholeSet ? first.part : undefined;
  run.changes = changes.length > 0 ? changes : undefined;
}

/** @param {Part} part */
const conditions = ({ input = 0, range, classes, rows }) => JSON.stringify([input, range, classes, rows]);

/** The part that another adds replay to, or else that part itself. @param {Part[]} parts @param {string} name */
export function baseOf(parts, name) {
  const part = parts.find((other) => other.name === name);
  return (part && parts.find((other) => !other.replay && conditions(other) === conditions(part))) ?? part;
}

/** Names a part with a share of replay, and adds it where it is new. @param {Part[]} parts @param {string} name @param {number} replay */
function withReplay(parts, name, replay) {
  const base = baseOf(parts, name);
  if (!base) return name;
  const known = parts.find((other) => conditions(other) === conditions(base) && (other.replay ?? 0) === replay);
  if (known) return known.name;
  const added = { ...base, replay, name: `${base.name} + ${Math.round(replay * 100)}%` };
  parts.push(added);
  return added.name;
}

/** The share of replay in a run's later stages. @param {Part[]} parts @param {Stage[]} stages */
export const replayOf = (parts, [, ...later]) =>
  later.flatMap((stage) => parts.find(({ name }) => name === stage.part) ?? []).at(-1)?.replay ?? 0;

/**
 * Sets a run's stages, with a share of replay in each but the first, and drops the parts with replay that no run trains on.
 * @param {Experiment} draft
 * @param {Run} run
 * @param {Stage[]} stages
 * @param {number} replay
 */
export function reschedule(draft, run, stages, replay) {
  const { data, runs } = withNetwork(draft);
  const parts = data.parts ?? [];
  setStages(
    run,
    stages.map(({ epoch, part }, i) => ({ epoch, part: i ? withReplay(parts, part, replay) : part })),
  );
  const used = runs.flatMap(stagesOf).map(({ part }) => part);
  data.parts = parts.filter((part) => used.includes(part.name) || baseOf(parts, part.name) === part);
}

/**
 * Divides the data anew into parts A and B, or with none ends training in stages. Runs keep their
 * stages where they can, and otherwise train on A for half their epochs and then on B.
 * @param {Experiment} draft
 * @param {Omit<Part, "name">[]} halves
 * @param {import("./types.js").Plan} plan
 */
export function divide(draft, halves, plan) {
  const { data } = withNetwork(draft);
  const old = data.parts ?? [];
  const parts = halves.map((half, i) => ({ ...half, name: "AB"[i] }));
  /** @param {string} name */
  const kept = (name) => {
    const base = baseOf(old, name)?.name ?? name;
    return withReplay(parts, base, old.find((part) => part.name === name)?.replay ?? 0);
  };
  const alike = old.length > 0 && old.every((part) => ["A", "B"].includes(baseOf(old, part.name)?.name ?? ""));
  draft.runs.forEach((run, i) => {
    const fresh = [
      { epoch: 0, part: "A" },
      { epoch: Math.ceil(plan.runs[i].stop.epochs / 2), part: "B" },
    ].slice(0, switchesParts(run) ? 2 : 1);
    if (parts.length === 0) setStages(run, []);
    else setStages(run, alike ? stagesOf(run).map(({ epoch, part }) => ({ epoch, part: kept(part) })) : fresh);
  });
  data.parts = parts.length > 0 ? parts : undefined;
  // The whole set's validation error rises by design in the first stage, which would end the run there.
  for (const { stop } of parts.length > 0 ? [draft, ...draft.runs] : []) if (stop) stop.patience = undefined;
}

/** Whether a run lasts long enough to change parts. @param {Run} run */
export const switchesParts = ({ algorithm }) => !findAlgorithm(algorithm)?.traits.oneStep;
