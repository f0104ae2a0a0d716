import { drawLine, trace } from "../../chart/shapes.js";
import {
  Canvas,
  clamp,
  clipTo,
  colour,
  drawAxes,
  drawLabel,
  drawMarker,
  formatCount,
  formatNumber,
  formatPercent,
  html,
  pointerAt,
  runColour,
  runDash,
  runName,
  scale,
  t,
  textSize,
  textWidth,
  ticks,
  useLab,
  useRef,
} from "../../kit.js";

/**
 * @typedef {Go.view.StudyTrials} Report
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{x: number, y: number, series: Go.view.TrialsRun, cell: number}} Dot
 */

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Go.view.TrialsRun} series @param {number} lost the height of a diverged error */
function drawBand(g, plot, { style, band }, lost) {
  /** @param {number | null} value */
  const height = (value) => (value === null ? lost : clamp(plot.y(value), plot.top - 9, plot.bottom));
  /** @param {(number | null)[]} values */
  const points = (values) => values.map((value, i) => [plot.x(band.epochs[i]), height(value)]).slice(1);
  trace(g, [...points(band.lower), ...points(band.upper).reverse()]);
  Object.assign(g, { fillStyle: runColour(style), globalAlpha: 0.14 }).fill();
  g.globalAlpha = 1;
  drawLine(g, points(band.median), runColour(style), textSize() * 0.16, runDash(style, textSize() * 0.16));
}

/** @param {number} score @param {string} measure */
const formatScore = (score, measure) => (measure === "accuracy" ? formatPercent(score) : formatNumber(score));

/** The room that the rows take above the plot, and that the failures take beside it. @param {Report} report @param {number} height */
function dotsLayout({ runs, hasGoal }, height) {
  const em = textSize();
  const [around, bin] = [em * (hasGoal ? 2 : 3.6), em * 3.4];
  const rowHeight = Math.min(em * 1.7, (height * 0.36) / runs.length);
  const top = around + rowHeight * runs.length;
  if (height - top > em * 6.2) return { rowHeight, top, bin, curves: true };
  // Too low for both, it keeps the rows.
  return { rowHeight: (height - em * 4.4) / runs.length, top: em * 1.3, bin, curves: false };
}

/**
 * A row of dots for each run, a trial each: at the epoch where it reached the goal, or without a goal, at its score.
 * @param {CanvasRenderingContext2D} g
 * @param {Plot} plot the error curves, whose axis of epochs the rows share
 * @param {Report} report
 * @param {ReturnType<typeof dotsLayout>} layout
 * @returns {Dot[]}
 */
function drawDots(g, plot, report, { rowHeight, bin }) {
  const em = textSize();
  const { hasGoal, runs, measures } = report;
  const { measure, name } = measures[measures.length - 1];
  const binLeft = plot.right + em * 0.5;
  const axis = hasGoal ? null : { ...report.scores, format: measure === "accuracy" ? formatPercent : undefined };
  const along = axis ? scale(axis, plot.left, plot.right) : plot.x;
  const muted = { fill: colour("muted"), weight: 400 };
  const title = hasGoal ? t("study.eachTrial") : t("study.eachScore", { measure: t(name) });
  drawLabel(g, title, clamp(plot.right - textWidth(title), 0, plot.left), em * 0.7, muted);
  const centred = { ...muted, align: /** @type {const} */ ("center") };
  drawLabel(g, t(hasGoal ? "study.failed" : "study.beyond"), binLeft + bin / 2, em * 0.7, { ...centred, clearOf: [] });
  for (const { value, text } of axis ? ticks(axis, plot.width / (em * 6)) : [])
    drawLabel(g, text, along(value), em * 2.1 + rowHeight * runs.length, centred);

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

/** Median errors with their quartile bands, and above them every trial. @param {{report: Report, open: ((cell: number) => void) | null}} props */
export function TrialsChart({ report, open }) {
  const lab = useLab();
  const typed = lab.plan.document.function;
  const shown = useRef({ dots: /** @type {Dot[]} */ ([]), plot: /** @type {Plot | null} */ (null) }).current;

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const layout = dotsLayout(report, height);
    const unnamed = { min: 0, max: 1, format: () => "" };
    const errors = { ...report.errors, grid: true, label: t(typed ? "study.medianValue" : "study.medianError") };
    const plot = drawAxes(g, width, height, {
      x: layout.curves || report.hasGoal ? { ...report.epochs, grid: true, label: t("study.epochLog") } : unnamed,
      y: layout.curves ? errors : unnamed,
      margin: { top: layout.top, right: layout.bin + textSize() * 0.6 },
    });
    clipTo(g, plot, 1);
    for (const series of layout.curves ? report.runs : [])
      if (series.done > 0) drawBand(g, plot, series, typed?.seek === "max" ? plot.bottom + 9 : plot.top - 9);
    g.restore();
    shown.dots = drawDots(g, plot, report, layout);
    shown.plot = layout.curves ? plot : null;
  }

  /** @param {{x: number, y: number}} pointer */
  function dotAt({ x, y }) {
    const distance = (/** @type {Dot} */ dot) => Math.hypot(dot.x - x, dot.y - y);
    const close = shown.dots.filter((dot) => distance(dot) < textSize());
    return close.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {number} x @param {number} y */
  function hover(x, y) {
    const [dot, { plot }] = [dotAt({ x, y }), shown];
    if (dot) {
      const { series, cell } = dot;
      const ending = report.endings[series.endings[cell]];
      const { measure, name } = report.measures[report.measures.length - 1];
      const tip = t("study.trialTip", {
        trial: cell + 1,
        run: runName(lab, series.run),
        ending,
        epochs: formatCount(series.epochs[cell]),
      });
      return series.scores
        ? html`<div>${tip}</div>${t(name)} ${formatScore(series.scores[cell] ?? Number.POSITIVE_INFINITY, measure)}`
        : tip;
    }
    if (!plot || y < plot.top || x < plot.left || x > plot.right) return null;
    return report.runs.map(({ run, band }) => {
      const i = band.epochs.findLastIndex((epoch) => epoch <= plot.x.invert(x));
      const [lower, median, upper] = [band.lower, band.median, band.upper].map((values) => formatNumber(values[i]));
      return html`<div>${t("study.bandTip", { run: runName(lab, run), epoch: band.epochs[i], lower, median, upper })}</div>`;
    });
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const dot = dotAt(pointerAt(event));
    if (dot) open?.(dot.cell);
  }

  return html`<${Canvas} class="study-trials-chart" draw=${draw} deps=${[report]} label=${t("study.trialsChart")} hover=${hover} onClick=${click} />`;
}
