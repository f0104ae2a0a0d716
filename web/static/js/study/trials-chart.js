import {
  Canvas,
  clamp,
  clipTo,
  colour,
  drawAxes,
  drawLabel,
  drawMarker,
  font,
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
} from "../kit.js";
import { endingName } from "./study.js";

/**
 * @typedef {import("./study.js").Report} Report
 * @typedef {import("../chart/axes.js").Plot} Plot
 * @typedef {{x: number, y: number, series: Record<string, any>, cell: number}} Dot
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
function drawBand(g, plot, { run, band }, lost) {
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
    fillStyle: runColour(run),
    strokeStyle: runColour(run),
    lineWidth: textSize() * 0.16,
    lineJoin: "round",
    globalAlpha: 0.14,
  });
  trace([...points(band.lower), ...points(band.upper).reverse()]);
  g.fill();
  g.globalAlpha = 1;
  g.setLineDash(runDash(run, g.lineWidth));
  trace(points(band.median));
  g.stroke();
}

/**
 * One row of dots, a trial each, at the epoch where it reached the goal; failures gather on the right.
 * @param {CanvasRenderingContext2D} g
 * @param {Plot} plot
 * @param {Record<string, any>} series
 * @param {{top: number, height: number, bin: number}} row
 * @returns {Dot[]}
 */
function drawTrials(g, plot, series, { top, height, bin }) {
  const { run, endings, epochs } = series;
  g.fillStyle = colour("well");
  g.fillRect(plot.left, top + 1, plot.width, height - 2);
  g.fillRect(plot.right + textSize() * 0.5, top + 1, bin, height - 2);
  drawMarker(g, run, plot.left - textSize(), top + height / 2, textSize() * 0.33);
  Object.assign(g, { fillStyle: runColour(run), globalAlpha: endings.length > 300 ? 0.3 : 0.6 });
  const dots = endings.flatMap((/** @type {number} */ ending, /** @type {number} */ cell) => {
    if (ending < 0) return [];
    // Irrational strides scatter the dots evenly, and the same way on every redraw.
    const x =
      ending === 0
        ? plot.x(Math.max(1, epochs[cell]))
        : plot.right + textSize() * 0.5 + 3 + (bin - 6) * ((cell * 0.7549) % 1);
    const y = top + 4 + (height - 8) * ((cell * 0.5698) % 1);
    g.beginPath();
    g.arc(x, y, textSize() * 0.17, 0, 2 * Math.PI);
    g.fill();
    return [{ x, y, series, cell }];
  });
  g.globalAlpha = 1;
  return dots;
}

/** Median errors with their quartile bands, and above them every trial. @param {{report: Report, open: ((cell: number) => void) | null}} props */
export function TrialsChart({ report, open }) {
  const lab = useLab();
  const typed = lab.plan.document.function;
  const shown = useRef({ dots: /** @type {Dot[]} */ ([]), plot: /** @type {Plot | null} */ (null) }).current;

  /** @type {import("../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const em = textSize();
    const [rowHeight, bin] = [Math.min(em * 1.7, (height * 0.36) / report.runs.length), em * 3.4];
    const rowsEnd = em * 1.3 + rowHeight * report.runs.length;
    const plot = drawAxes(g, width, height, {
      x: {
        min: 1,
        max: Math.max(10, ...report.runs.map(({ band }) => band.epochs.at(-1))),
        log: true,
        grid: true,
        label: t("study.epochLog"),
      },
      y: { ...errorAxis(report, !typed), grid: true, label: t(typed ? "study.medianValue" : "study.medianError") },
      margin: { top: rowsEnd + em * 0.7, right: bin + em * 0.6 },
    });
    clipTo(g, plot, 1);
    for (const series of report.runs)
      if (series.done > 0) drawBand(g, plot, series, typed?.seek === "max" ? plot.bottom + 9 : plot.top - 9);
    g.restore();
    g.font = font();
    drawLabel(g, t("study.eachTrial"), plot.left, em * 0.6, { fill: colour("muted"), weight: 400 });
    drawLabel(g, t("study.failed"), plot.right + em * 0.5 + bin / 2, em * 0.6, {
      fill: colour("muted"),
      weight: 400,
      align: "center",
    });
    shown.dots = report.runs.flatMap((series, i) =>
      drawTrials(g, plot, series, { top: em * 1.3 + i * rowHeight, height: rowHeight, bin }),
    );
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
      const ending = endingName(lab, report.kinds[series.endings[cell]]);
      return t("study.trialTip", {
        trial: cell + 1,
        run: runName(lab, series.run),
        ending,
        epochs: formatCount(series.epochs[cell]),
      });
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
