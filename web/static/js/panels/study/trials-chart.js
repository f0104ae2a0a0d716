import {
  Canvas,
  clamp,
  clipTo,
  drawAxes,
  formatCount,
  formatNumber,
  html,
  pointerAt,
  runColour,
  runDash,
  runName,
  t,
  textSize,
  useLab,
  useRef,
} from "../../kit.js";
import { dotsLayout, drawDots, formatScore } from "./trials-dots.js";

/**
 * @typedef {Go.view.StudyTrials} Report
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {import("./trials-dots.js").Dot} Dot
 */

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Go.view.TrialsRun} series @param {number} lost the height of a diverged error */
function drawBand(g, plot, { style, band }, lost) {
  /** @param {(number | null)[]} values */
  const points = (values) =>
    values
      .map((value, i) => [
        plot.x(band.epochs[i]),
        value === null ? lost : clamp(plot.y(value), plot.top - 9, plot.bottom),
      ])
      .slice(1);
  /** @param {number[][]} line */
  const trace = (line) => {
    g.beginPath();
    for (const [x, y] of line) g.lineTo(x, y);
  };
  Object.assign(g, {
    fillStyle: runColour(style),
    strokeStyle: runColour(style),
    lineWidth: textSize() * 0.16,
    lineJoin: "round",
    globalAlpha: 0.14,
  });
  trace([...points(band.lower), ...points(band.upper).reverse()]);
  g.fill();
  g.globalAlpha = 1;
  g.setLineDash(runDash(style, g.lineWidth));
  trace(points(band.median));
  g.stroke();
}

/** Median errors with their quartile bands, and above them every trial. @param {{report: Report, open: ((cell: number) => void) | null}} props */
export function TrialsChart({ report, open }) {
  const lab = useLab();
  const typed = lab.plan.document.function;
  const shown = useRef({ dots: /** @type {Dot[]} */ ([]), plot: /** @type {Plot | null} */ (null) }).current;

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const layout = dotsLayout(report, height);
    const plot = drawAxes(g, width, height, {
      x: { ...report.epochs, grid: true, label: t("study.epochLog") },
      y: { ...report.errors, grid: true, label: t(typed ? "study.medianValue" : "study.medianError") },
      margin: { top: layout.top, right: layout.bin + textSize() * 0.6 },
    });
    clipTo(g, plot, 1);
    for (const series of report.runs)
      if (series.done > 0) drawBand(g, plot, series, typed?.seek === "max" ? plot.bottom + 9 : plot.top - 9);
    g.restore();
    shown.dots = drawDots(g, plot, report, layout);
    shown.plot = plot;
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

  return html`<${Canvas} class="trials-chart" draw=${draw} deps=${[report]} label=${t("study.trialsChart")} hover=${hover} onClick=${click} />`;
}
