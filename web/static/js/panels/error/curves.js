// Turns a frame into the curves and axes of the error chart.
import { t } from "../../kit.js";

/**
 * @typedef {import("../../lab/types.js").Frame} Frame
 * @typedef {{column: string, label: string, dash: number[]}} Kind
 * @typedef {{run: number, style: number, kind: Kind, x: number[], y: number[], end: {x: number, y: number}}} Curve
 */

const partDashes = [
  [6, 3],
  [1.5, 3],
  [9, 3, 2, 3],
  [3, 6],
];

/**
 * The kinds of curve that the runs have, the training error first.
 * @param {import("../../lab/types.js").Plan} plan
 * @param {Frame} frame
 * @returns {Kind[]}
 */
export function kindsOf(plan, { runs }) {
  const columns = new Set(runs.flatMap((run) => Object.keys(run.history)));
  /** @type {Kind[]} */
  const parts = (plan.document.data?.parts ?? []).flatMap((/** @type {any} */ { replay }, /** @type {number} */ i) =>
    // A part that only adds replay to another would repeat its curve.
    replay ? [] : { column: `part${i}`, label: t(plan.data.parts[i]), dash: partDashes[i % partDashes.length] },
  );
  return [
    { column: "error", label: t(columns.has("mean") ? "page.best" : "page.training-set"), dash: [] },
    { column: "validation", label: t("page.validation"), dash: [6, 3] },
    { column: "test", label: t("page.test"), dash: [1.5, 3] },
    { column: "mean", label: t("page.mean"), dash: [3, 3] },
    ...parts,
  ].filter(({ column }) => column === "error" || columns.has(column));
}

/**
 * @param {import("../../lab/types.js").Plan} plan
 * @param {Frame} frame
 * @param {Kind[]} kinds
 * @param {"epoch" | "cost"} along
 * @returns {Curve[]}
 */
export const curvesOf = (plan, { runs }, kinds, along) =>
  runs.flatMap((state, run) =>
    kinds.flatMap((kind) => {
      const [x, y] = [state.history[along], state.history[kind.column]];
      if (!x?.length || !y) return [];
      const now = kind.column.startsWith("part") ? state.parts?.[+kind.column.slice(4)] : state[kind.column];
      return [
        { run, style: plan.runs[run].style, kind, x, y, end: { x: state[along] ?? x.at(-1), y: now ?? y.at(-1) } },
      ];
    }),
  );

/**
 * The range of the error axis. A diverging run leaves by the top rather than flatten the others,
 * and one that ends far below the goal leaves by the bottom.
 * @param {Curve[]} curves
 * @param {{log: boolean, goals: number[], signed: boolean}} options `signed` for a formula, which has no natural zero
 */
export function errorRange(curves, { log, goals, signed }) {
  let [min, max, start] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (const { y, end } of curves) {
    start = Math.max(start, Math.abs(y[0]));
    for (let i = 0; i <= y.length; i++) {
      const value = i < y.length ? y[i] : end.y;
      if (value === null || (log && value <= 0)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  if (min > max) return log ? { min: 0.01, max: 1 } : { min: 0, max: 1 };
  if (log) {
    const top = Math.max(Math.min(max, (start || max) * 1000), ...goals);
    const goal = Math.min(...goals);
    const bottom = goals.length > 0 ? Math.max(Math.min(min, goal), goal / 10) : Math.max(min, top * 1e-16);
    return { min: Math.min(bottom, top / 2), max: top * 1.1 };
  }
  const reach = (start || 1) * (signed ? 100 : 3);
  const top = Math.max(Math.min(max, reach), ...goals);
  const bottom = signed ? Math.min(Math.max(min, -reach), ...goals) : 0;
  return { min: bottom, max: top + (top - bottom || 1) * 0.04 };
}

/** The last row at or before a place on the x axis. @param {number[]} x @param {number} place */
export const rowAt = (x, place) =>
  Math.max(
    0,
    x.findLastIndex((value) => value <= place),
  );
