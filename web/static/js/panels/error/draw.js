import { drawLine } from "../../chart/shapes.js";
import {
  catalog,
  clamp,
  clipTo,
  colour,
  declaredParams,
  drawLabel,
  drawMarker,
  font,
  formatNumber,
  paramLabel,
  runColour,
  t,
  textSize,
} from "../../kit.js";
import { rowAt } from "./curves.js";

/**
 * @typedef {import("./curves.js").Curve} Curve
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {CanvasRenderingContext2D} Context
 */

/** Where a value lies, at most `slack` outside the axes. Zero rests on the foot of a log axis. @param {Plot} plot @param {number} value */
const heightOf = (plot, value, slack = 0) => clamp(plot.y(value), plot.top - slack, plot.bottom + (value ? slack : 0));

/** Strokes a curve with only the highest and lowest point of each pixel's width. @param {Context} g @param {Plot} plot @param {Curve} curve */
function strokeCurve(g, plot, { style, kind, x, y, end }) {
  g.beginPath();
  for (let i = 0; i < x.length; ) {
    const next = plot.x.invert(plot.x(x[i]) + 1);
    let [low, high] = [i, i];
    for (i++; i < x.length && x[i] < next; i++) {
      if (y[i] < y[low]) low = i;
      if (y[i] > y[high]) high = i;
    }
    for (const row of low === high ? [low] : [Math.min(low, high), Math.max(low, high)]) {
      if (y[row] !== null) g.lineTo(plot.x(x[row]), heightOf(plot, y[row], 1000));
    }
  }
  g.lineTo(plot.x(end.x), heightOf(plot, end.y, 1000));
  g.setLineDash(kind.dash);
  g.lineWidth = textSize() * (kind.dash.length > 0 ? 0.11 : 0.17);
  g.strokeStyle = runColour(style);
  g.stroke();
}

/** @param {Context} g @param {Plot} plot @param {number[]} goals */
export function drawGoals(g, plot, goals) {
  for (const goal of goals) {
    const y = Math.round(plot.y(goal)) + 0.5;
    const ends = [plot.left, plot.right].map((x) => [x, y]);
    drawLine(g, ends, colour("muted"), 1, catalog.styles.curves.goal);
    const style = { fill: colour("muted"), weight: 400, align: /** @type {const} */ ("right") };
    drawLabel(g, t("error.goal-line"), plot.left + plot.width * 0.85, y - textSize() * 0.7, style);
  }
}

/** Rings the lowest validation error. @param {Context} g @param {Plot} plot @param {Curve} curve @param {number} row */
export function drawBest(g, plot, { style, x, y }, row) {
  Object.assign(g, { lineWidth: 1.5, strokeStyle: runColour(style), fillStyle: colour("panel") });
  g.setLineDash([]);
  g.beginPath();
  g.arc(plot.x(x[row]), heightOf(plot, y[row]), textSize() * 0.28, 0, 2 * Math.PI);
  g.fill();
  g.stroke();
}

/** @param {Context} g @param {Plot} plot @param {Curve[]} curves */
export function drawCurves(g, plot, curves) {
  clipTo(g, plot, 2);
  g.lineJoin = "round";
  for (const curve of [...curves].reverse()) strokeCurve(g, plot, curve);
  g.restore();
}

/**
 * Marks where a run was steered, and names the change when there is room before the next.
 * @param {Context} g
 * @param {Plot} plot
 * @param {Curve} curve
 * @param {{row: number, text: string}[]} marks
 */
export function drawSteering(g, plot, { style, x, y }, marks) {
  const em = textSize();
  Object.assign(g, { fillStyle: runColour(style), font: font() });
  marks.forEach(({ row, text }, i) => {
    const [across, down] = [plot.x(x[row]), heightOf(plot, y[row])];
    g.fillRect(across - 0.75, down - em * 0.5, 1.5, em);
    const next = marks[i + 1];
    const width = g.measureText(text).width;
    if (next && plot.x(x[next.row]) - across < width + em) return;
    const place = clamp(across, plot.left + width / 2, plot.right - width / 2);
    const sides = [1.2, -1.2].map((by) => down + em * by).filter((at) => at > em / 2 && at < plot.bottom - em * 0.8);
    sides.some((at) => drawLabel(g, text, place, at, { align: "center", weight: 400, clearOf: [] }));
  });
}

/**
 * Puts each run's marker at the end of its curve, and its figures in a column on the right, clear of each other.
 * @param {Context} g
 * @param {Plot} plot
 * @param {Curve[]} curves the training curves
 * @param {(run: number) => string} describe
 */
export function drawEnds(g, plot, curves, describe) {
  const em = textSize();
  const gap = Math.min(em * 1.15, (plot.height + em) / curves.length);
  const ends = curves.map(({ end, ...curve }) => ({ ...curve, x: plot.x(end.x), y: heightOf(plot, end.y), label: 0 }));
  ends.sort((a, b) => a.y - b.y || a.run - b.run);
  ends.forEach((end, i) => {
    const roomBelow = Math.max(plot.bottom, plot.top + gap * (ends.length - 1)) - gap * (ends.length - 1 - i);
    end.label = Math.min(roomBelow, Math.max(end.y, i > 0 ? ends[i - 1].label + gap : 0));
  });
  for (const { run, style, x, y, label } of ends) {
    if (x < plot.right - em) drawMarker(g, style, x, y, em * 0.3);
    // A low chart has no line for each of many runs; its tooltip has them all.
    if (drawLabel(g, describe(run), plot.right + em * 1.25, label, { weight: 500, clearOf: [] }))
      drawMarker(g, style, plot.right + em * 0.6, label, em * 0.3);
  }
}

/** @param {Go.train.Param} param @param {number | boolean | string} value */
function describeSetting(param, value) {
  const word = typeof value === "string" ? `choice.${value}` : value ? "figure.yes" : "figure.no";
  return `${param.symbol ?? paramLabel(param)} = ${typeof value === "number" ? formatNumber(value) : t(word)}`;
}

/**
 * The steering and stages that a run has passed, as rows of its history.
 * @param {import("../../lab/types.js").Plan} plan
 * @param {number} run
 * @param {import("../../lab/types.js").RunFrame} state
 */
export function marksOf({ document, data, runs }, run, state) {
  const { changes = [] } = document.runs[run];
  return changes
    .filter(({ epoch }) => epoch <= state.epoch)
    .map(({ epoch, params = {}, part }) => {
      const stage = data?.parts?.[document.data?.parts?.findIndex(({ name }) => name === part) ?? -1];
      const settings = declaredParams(runs[run])
        .filter(({ name }) => name in params)
        .map((param) => describeSetting(param, params[param.name]));
      const text = [...(stage ? [`→ ${t(stage)}`] : []), ...settings].join(", ");
      return { row: rowAt(state.history.epoch, epoch), text };
    });
}
