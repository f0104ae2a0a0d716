// A row of dots for each run, a trial each: at the epoch where it reached the goal, or without a goal, at its score.
import {
  colour,
  drawLabel,
  drawMarker,
  formatNumber,
  formatPercent,
  runColour,
  scale,
  t,
  textSize,
  ticks,
} from "../../kit.js";

/**
 * @typedef {Go.view.StudyTrials} Report
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{x: number, y: number, series: Go.view.TrialsRun, cell: number}} Dot
 */

/** @param {number} score @param {string} measure */
export const formatScore = (score, measure) => (measure === "accuracy" ? formatPercent(score) : formatNumber(score));

/** The room that the rows take above the plot, and that the failures take beside it. @param {Report} report @param {number} height */
export function dotsLayout({ runs, hasGoal }, height) {
  const em = textSize();
  const rowHeight = Math.min(em * 1.7, (height * 0.36) / runs.length);
  return { rowHeight, top: em * (hasGoal ? 2 : 3.6) + rowHeight * runs.length, bin: em * 3.4 };
}

/**
 * @param {CanvasRenderingContext2D} g
 * @param {Plot} plot the error curves, whose axis of epochs the rows share
 * @param {Report} report
 * @param {ReturnType<typeof dotsLayout>} layout
 * @returns {Dot[]}
 */
export function drawDots(g, plot, report, { rowHeight, bin }) {
  const em = textSize();
  const { hasGoal, runs, measures } = report;
  const { measure, name } = measures[measures.length - 1];
  const binLeft = plot.right + em * 0.5;
  const axis = hasGoal ? null : { ...report.scores, format: measure === "accuracy" ? formatPercent : undefined };
  const along = axis ? scale(axis, plot.left, plot.right) : plot.x;
  const muted = { fill: colour("muted"), weight: 400 };
  drawLabel(g, hasGoal ? t("study.eachTrial") : t("study.eachScore", { measure: t(name) }), plot.left, em * 0.6, muted);
  drawLabel(g, t(hasGoal ? "study.failed" : "study.beyond"), binLeft + bin / 2, em * 0.6, {
    ...muted,
    align: "center",
  });
  for (const { value, text } of axis ? ticks(axis, plot.width / (em * 6)) : [])
    drawLabel(g, text, along(value), em * 2.1 + rowHeight * runs.length, { ...muted, align: "center" });

  return runs.flatMap((series, i) => {
    const { style, endings, epochs, scores = [], median } = series;
    const top = em * 1.3 + i * rowHeight;
    g.fillStyle = colour("well");
    g.fillRect(plot.left, top + 1, plot.width, rowHeight - 2);
    g.fillRect(binLeft, top + 1, bin, rowHeight - 2);
    drawMarker(g, style, plot.left - em, top + rowHeight / 2, em * 0.33);
    Object.assign(g, { fillStyle: runColour(style), globalAlpha: endings.length > 300 ? 0.3 : 0.6 });
    const dots = endings.flatMap((ending, cell) => {
      if (ending < 0) return [];
      const value = axis ? scores[cell] : ending === 0 ? Math.max(1, epochs[cell]) : null;
      const placed = value !== null && value <= (axis?.max ?? value);
      // Irrational strides scatter the dots evenly, and the same way on every redraw.
      const x = placed ? along(value) : binLeft + 3 + (bin - 6) * ((cell * 0.7549) % 1);
      const y = top + 4 + (rowHeight - 8) * ((cell * 0.5698) % 1);
      g.beginPath();
      g.arc(x, y, em * 0.17, 0, 2 * Math.PI);
      g.fill();
      return [{ x, y, series, cell }];
    });
    Object.assign(g, { fillStyle: colour("ink"), globalAlpha: 1 });
    if (median !== null && median >= (axis?.min ?? 1)) g.fillRect(along(median) - 1, top + 1, 2, rowHeight - 2);
    return dots;
  });
}
