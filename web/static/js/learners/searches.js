import { findAlgorithm } from "../kit.js";

/**
 * A GA-BP run's search with its defaults written out, or null.
 * @param {import("../lab/store.js").LabStore} lab
 * @param {number} run
 */
export function searchOf({ plan }, run) {
  const { search } = plan.document.runs[run] ?? {};
  if (!search) return null;
  const defaults = (findAlgorithm("genetic")?.params ?? []).map((param) => [param.name, param.default]);
  return { generations: search.generations ?? 20, params: { ...Object.fromEntries(defaults), ...search.params } };
}
