// Frames arrive as patches. Whatever a patch leaves alone keeps its identity, so that drawing can be skipped.

/** @typedef {import("./types.js").Table} Table */

/** @param {Record<string, any> | undefined} old @param {Record<string, any>} patch @returns {any} */
export const merge = (old, patch) =>
  Object.fromEntries(Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null));

/** @param {Table} table @param {any} rows @returns {Table} */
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

/** @param {import("./types.js").RunFrame | undefined} old @param {Record<string, any>} patch */
export function patchRun(old, patch) {
  if (old && Object.keys(patch).length === 0) return old;
  const run = merge(old, patch);
  for (const name of /** @type {const} */ (["history", "path"])) {
    if (patch[name]) run[name] = splice(old?.[name] ?? {}, patch[name]);
    else run[name] ??= { epoch: [] };
  }
  return run;
}
