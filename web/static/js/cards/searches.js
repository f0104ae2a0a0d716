import { findAlgorithm } from "../kit.js";
import { editRun } from "../lab/run-list.js";

const label = "GA-BP";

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

/**
 * Gives a run a search, or takes it away, and with it the name that says so.
 * @param {import("../lab/store.js").LabStore} lab
 * @param {number} run
 * @param {Record<string, any>} [search]
 */
export const setSearch = (lab, run, search) =>
  editRun(lab, run, (entry) => {
    entry.search = search;
    if (entry.label === (search ? undefined : label)) entry.label = search ? label : undefined;
  });
