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
import { endingName } from "./study.js";
import { dotsLayout, drawDots, formatMeasure } from "./trials-dots.js";

/**
 * @typedef {import("./study.js").Report} Report
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {import("./trials-dots.js").Dot} Dot
 */

/** The range of the errors. Diverging trials leave by the top. @param {Report} report @param {boolean} log */
function errorAxis({ runs }, log) {
  const values = runs
    .flatMap(({ band }) => [...band.lower, ...band.upper])
    .filter((v) => v !== null && (!log || v > 0));
  if (values.length === 0) return { min: 0.01, max: 1, log };
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const start = Math.max(...runs.map(({ band }) => Math.abs(band.upper[0] ?? 0))) || Math.abs(max);
  const top = Math.min(max, start * 100);
  if (log) return { min: Math.max(min, top * 1e-12) / 1.3, max: top * 1.3, log };
  const bottom = Math.max(min, -start * 100);
  return { min: bottom - (top - bottom) * 0.05, max: top + (top - bottom || 1) * 0.05, log };
}

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Record<string, any>} series @param {number} lost the height of a diverged error */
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
      x: {
        min: 1,
        max: Math.max(10, ...report.runs.map(({ band }) => band.epochs.at(-1))),
        log: true,
        grid: true,
        label: t("study.epochLog"),
      },
      y: { ...errorAxis(report, !typed), grid: true, label: t(typed ? "study.medianValue" : "study.medianError") },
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
      const ending = endingName(report, report.kinds[series.endings[cell]]);
      const { measure, name } = report.measures.at(-1);
      const tip = t("study.trialTip", {
        trial: cell + 1,
        run: runName(lab, series.run),
        ending,
        epochs: formatCount(series.epochs[cell]),
      });
      return series.scores ? html`<div>${tip}</div>${t(name)} ${formatMeasure(series.scores[cell], measure)}` : tip;
    }
    if (!plot || y < plot.top || x < plot.left || x > plot.right) return null;
    return report.runs.map(({ run, band }) => {
      const i = band.epochs.findLastIndex((/** @type {number} */ epoch) => epoch <= plot.x.invert(x));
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
