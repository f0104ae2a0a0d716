// Frames arrive as patches. Whatever a patch leaves alone keeps its identity, so that drawing can be skipped.

/**
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {import("./types.js").RunFrame} RunFrame
 * @typedef {Record<string, number[]>} Table columns by name, with `epoch` among them
 * @typedef {{from: number, count: number} & Table} Rows those that replace a table's from one on
 * @typedef {Partial<Omit<RunFrame, "history" | "path">> & {history?: Rows, path?: Rows}} RunPatch
 * @typedef {Partial<Omit<Frame, "runs">> & {type: "frame", reset?: boolean, runs?: RunPatch[]}} FramePatch
 */

/** A member that the patch sets to null is removed. @template T @param {T | undefined} old @param {object} patch @returns {T} */
const merge = (old, patch) =>
  /** @type {T} */ (Object.fromEntries(Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null)));

/** @param {Table} table @param {Rows} rows */
function splice(table, { from, count, ...columns }) {
  /** @type {Table} */
  const next = {};
  for (const name of new Set(["epoch", ...Object.keys(from ? table : {}), ...Object.keys(columns)])) {
    const sent = columns[name];
    const added = Array.from({ length: count }, (_, i) => (sent ? sent[Math.min(i, sent.length - 1)] : from + i));
    next[name] = from ? table[name].slice(0, from).concat(added) : added;
  }
  return next;
}

/** @param {RunFrame | undefined} old @param {RunPatch} patch */
function patchRun(old, patch) {
  if (old && Object.keys(patch).length === 0) return old;
  const run = merge(old, patch);
  for (const name of /** @type {const} */ (["history", "path"])) {
    const rows = patch[name];
    Object.assign(run, { [name]: rows ? splice({ ...old?.[name] }, rows) : (run[name] ?? { epoch: [] }) });
  }
  return run;
}

/**
 * What is held after a patch. The experiment of a job that is watched is no part of it.
 * @param {Partial<Frame>} held
 * @param {FramePatch} patch
 */
export function patchFrame(held, { type, reset, plan, runs, experiment, ...rest }) {
  const old = reset ? {} : held;
  const next = merge(old, rest);
  if (plan) next.plan = merge(old.plan, plan);
  if (runs) next.runs = runs.map((run, i) => patchRun(old.runs?.[i], run));
  return next;
}
