// The state of painting, which the tools and each run's picture share.
import { Signal } from "../../kit.js";

/**
 * @typedef {import("../../lab/store.js").LabStore} LabStore
 * @typedef {import("../../lab/types.js").With<Pick<Go.experiment.Data, RowMember | "classes">, RowMember>} Rows
 * @typedef {"columns" | "targetNames" | "inputs" | "targets"} RowMember
 *
 * @typedef {object} Brush
 * @property {LabStore} lab
 * @property {string} data the experiment's data when painting began, as JSON
 * @property {Rows} rows that data's rows
 * @property {number | "curve" | "move" | "erase"} tool a number paints points of that class
 */

export const brush = new Signal(/** @type {Brush | null} */ (null));

/** The rows being painted, or null when this lab is not painting or has gone on to other data. @param {LabStore} lab */
export function rowsOf(lab) {
  if (brush.value?.lab !== lab) return null;
  const { data } = lab.experiment;
  if (JSON.stringify(data) === brush.value.data) return brush.value.rows;
  return lab.option("data.painted") ? /** @type {Rows} */ (data) : null;
}
