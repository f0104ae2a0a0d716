// The edits that painting makes.

import { networkPlan, t, toast } from "../../kit.js";
import { isCleared } from "../../lab/address.js";
import { experimentFor, start } from "../../lab/own-data.js";
import { fitNetwork, playsAtOnce } from "../../lab/problem.js";
import { explain, postJSON } from "../../ui/requests.js";
import { brush, rowsOf } from "./painting.js";

/**
 * @typedef {import("../../lab/store.js").LabStore} LabStore
 * @typedef {import("./painting.js").Rows} Rows
 * @typedef {import("./painting.js").Brush} Brush
 * @typedef {{x: number, y: number, label: number}} Point on a curve, y is the target and the label is 0
 */

/** More points would make the address, and each message to the server, heavy. */
const mostPoints = 1000;

/** @param {Rows} rows @returns {Point[]} */
export const pointsOf = ({ inputs, targets, classes }) =>
  inputs.map(([x, y], i) => (classes ? { x, y, label: targets[i][0] } : { x, y: targets[i][0], label: 0 }));

/** @param {Partial<Brush>} changes */
export const setBrush = (changes) => brush.value && brush.set({ ...brush.value, ...changes });

/** @param {LabStore} lab @param {Rows} rows */
function beginPainting(lab, rows) {
  brush.set({ lab, rows, data: JSON.stringify(lab.experiment.data), tool: rows.classes ? 0 : "curve" });
}

/** Begins painting on the present problem's points, with their picture in the large place. @param {LabStore} lab */
export async function editPoints(lab) {
  try {
    /** @type {Rows} */
    const rows = await postJSON("api/experiments/points", lab.experiment);
    if (lab.enlarged !== "output") {
      lab.update({ enlarged: "" });
      await lab.show({ lead: "output", options: { ...lab.options, "output.tab": undefined } });
    }
    beginPainting(lab, rows);
  } catch (error) {
    toast(explain(error), "error");
  }
}

/** Leaves the picture blank until the next stroke. That is kept in the experiment, so that Back undoes it. @param {LabStore} lab */
export function clearPainting(lab) {
  const view = { ...lab.experiment.view, options: { ...lab.options, "data.cleared": true } };
  lab.load({ ...lab.experiment, view }, { epoch: 0, playing: false });
}

/** Puts the brush down. A picture left blank shows its last points again. @param {LabStore} lab */
export function finishPainting(lab) {
  lab.show({ options: { ...lab.options, "output.window": undefined, "data.cleared": undefined } });
  brush.set(null);
}

/**
 * Makes the points the experiment's data, and trains again.
 * @param {LabStore} lab
 * @param {Rows} rows
 * @param {Point[]} points
 * @param {{x: number[], y: number[]}} [window] comes with a stroke, and holds the axes still
 */
export function commit(lab, { columns, targetNames, classes }, points, window) {
  if (points.length > mostPoints) return toast(t("data.too-many-points", { limit: mostPoints }), "error");
  if (points.length === 0) return clearPainting(lab);
  const { seed, scale, split, features } = networkPlan(lab).document.data;
  const grew = classes && classes.length > (rowsOf(lab)?.classes?.length ?? 0);
  lab.edit(
    (draft) => {
      draft.data = {
        ...{ columns, targetNames, classes, seed, scale, features },
        split: points.length >= 10 ? split : undefined,
        inputs: points.map(({ x, y }) => (classes ? [x, y] : [x])),
        targets: points.map(({ y, label }) => [classes ? label : y]),
      };
      const options = { ...draft.view?.options, "data.painted": true, "data.source": undefined, preset: undefined };
      draft.view = {
        ...draft.view,
        options: window ? { ...options, "output.window": window, "data.cleared": undefined } : options,
      };
      if (grew) fitNetwork(draft);
      if (!draft.data.split) for (const { stop } of [draft, ...draft.runs]) if (stop) stop.patience = undefined;
    },
    { epoch: 0, playing: playsAtOnce() && (Boolean(window) || !isCleared(lab.experiment)) },
  );
}

/** Opens a nearly blank picture to paint on. @param {LabStore} lab @param {"boundary" | "curve"} kind */
export async function startPainting(lab, kind) {
  // These two points stay hidden, and give way to the first stroke.
  /** @type {Rows} */
  const rows =
    kind === "curve"
      ? { columns: [{ name: "x" }], targetNames: ["y"], inputs: [[-0.8], [0.8]], targets: [[0], [0]] }
      : {
          columns: [{ name: "x₁" }, { name: "x₂" }],
          targetNames: ["y"],
          classes: ["A", "B"],
          inputs: [
            [-0.5, 0],
            [0.5, 0],
          ],
          targets: [[0], [1]],
        };
  const experiment = experimentFor(rows, { inputs: rows.columns.length, classes: rows.classes?.length ?? 0 });
  const alone = innerWidth < 760; // on a phone, only one picture is large enough for a finger
  const refusal = await start(lab, experiment, {
    "output.alone": alone,
    "data.painted": true,
    "data.cleared": true,
    "output.window": { x: [-1, 1], y: [-1, 1] },
  });
  if (refusal) return toast(refusal, "error");
  lab.pause();
  lab.seek(0);
  beginPainting(lab, rows);
}
