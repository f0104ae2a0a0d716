// Paints the charts that engine/analysis/results describes.
import {
  Canvas,
  clipTo,
  colour,
  drawAxes,
  drawMarker,
  font,
  formatNumber,
  html,
  Marker,
  runColour,
  runDash,
  shortened,
  textSize,
  textWidth,
  useRef,
} from "../../kit.js";
import { useSize } from "../../ui/size.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {Go.results.Chart} Chart
 * @typedef {Omit<Go.results.Key, "label">} Look
 */

/** @param {Look} look */
const colourOf = ({ style }) => (style === undefined ? colour("muted") : runColour(style));

/** @param {CanvasRenderingContext2D} g @param {Look} look @param {(number[] | null)[]} points in pixels */
function drawLine(g, look, points) {
  const broad = look.style === undefined && !look.faint;
  g.save();
  Object.assign(g, { lineWidth: broad ? 3.5 : look.faint ? 1 : 1.5, globalAlpha: broad ? 0.5 : 1 });
  g.setLineDash(look.faint ? [4, 3] : look.style === undefined ? [] : runDash(look.style, 1.5));
  g.beginPath();
  points.forEach((point, i) => {
    if (point) g[points[i - 1] ? "lineTo" : "moveTo"](point[0], point[1]);
  });
  g.stroke();
  g.restore();
}

/** @param {CanvasRenderingContext2D} g @param {Look} look @param {(number[] | null)[]} points in pixels */
function drawPoints(g, look, points) {
  Object.assign(g, { strokeStyle: colourOf(look), lineJoin: "round" });
  if (look.line) drawLine(g, look, points);
  for (const point of look.dots ? points : []) {
    if (point && look.style !== undefined) drawMarker(g, look.style, point[0], point[1], 2.8, undefined, 0);
    else if (point) {
      Object.assign(g, { lineWidth: 1.1, fillStyle: colour("panel") });
      g.beginPath();
      g.arc(point[0], point[1], 4.2, 0, 2 * Math.PI);
      g.fill();
      g.stroke();
    }
  }
}

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Go.results.Series} series */
function drawSeries(g, plot, series) {
  // A canvas drops a line to a point that is too far off.
  const near = (/** @type {number} */ pixel) => Math.max(-1e5, Math.min(1e5, pixel));
  const points = series.y.map((y, i) => (y === null ? null : [plot.x(series.x[i] ?? 0), near(plot.y(y))]));
  if (!series.bars) return drawPoints(g, series, points);
  g.fillStyle = colourOf(series);
  points.forEach((point, i) => {
    const right = plot.x(series.x[i + 1] ?? 0);
    if (point) g.fillRect(point[0] + 0.5, point[1], right - point[0] - 1, plot.y(0) - point[1]);
  });
}

/** Writes an axis's own labels, which are times or classes, leaving out those that would touch. @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Chart} chart */
function drawTicks(g, plot, { x, y }) {
  const em = textSize();
  Object.assign(g, { font: font(), fillStyle: colour("muted"), textBaseline: "middle", textAlign: "center" });
  let edge = 0;
  for (const { at, text } of x.ticks ?? []) {
    const half = g.measureText(text).width / 2;
    if (plot.x(at) - half < edge || plot.x(at) + half > plot.right + em) continue;
    g.fillText(text, plot.x(at), plot.bottom + em * 1.1);
    edge = plot.x(at) + half + em / 2;
  }
  [g.textAlign, edge] = ["right", Infinity];
  const names = y.ticks?.map(({ text }) => text);
  for (const { at, text } of y.ticks ?? []) {
    if (plot.y(at) > edge) continue;
    g.fillText(shortened(text, plot.left - 2.2 * em, names), plot.left - em / 2, plot.y(at));
    edge = plot.y(at) - em;
  }
}

/** @param {CanvasRenderingContext2D} g @param {number} width @param {number} height @param {Chart} chart */
function drawChart(g, width, height, chart) {
  const em = textSize();
  /** @param {Go.results.Axis} axis @param {number} room */
  const axisFor = (axis, room) => ({
    ...axis,
    label: shortened(axis.label, room / 0.8), // it may be a little narrower than usual
    format: axis.ticks && (() => ""),
  });
  const axes = { x: axisFor(chart.x, width), y: axisFor(chart.y, height - em) };
  g.font = font();
  const names = chart.y.ticks?.map(({ text }) => g.measureText(text).width);
  const left = names && Math.min(width / 2.3, Math.max(...names) + 2.4 * em);
  let plot = drawAxes(g, width, height, { ...axes, margin: { left } });
  if (chart.square) {
    const side = Math.min(plot.width, plot.height);
    g.clearRect(0, 0, width, height);
    plot = drawAxes(g, width - plot.width + side, height - plot.height + side, axes);
  }
  drawTicks(g, plot, chart);
  g.strokeStyle = colour("grid");
  g.strokeRect(plot.left, plot.top, plot.width, plot.height);
  clipTo(g, plot);
  for (const series of chart.series) drawSeries(g, plot, series);
  g.restore();
  return plot;
}

/** The numbers of the point that is nearest to the pointer. @param {Chart} chart @param {Plot | null} plot @param {number} x @param {number} y */
function describe(chart, plot, x, y) {
  let [text, nearest] = ["", 14];
  for (const series of plot ? chart.series.filter(({ dots, x }) => dots || x.length > 2) : []) {
    series.y.forEach((up, i) => {
      const [across, next] = [series.x[i] ?? 0, series.x[i + 1] ?? 0];
      if (!plot || up === null) return;
      if (series.bars && x >= plot.x(across) && x < plot.x(next))
        text = `${formatNumber(across)} … ${formatNumber(next)}: ${up}`;
      const distance = Math.hypot(plot.x(across) - x, plot.y(up) - y);
      if (series.bars || distance >= nearest) return;
      const value = chart.y.ticks?.find(({ at }) => at === up)?.text ?? formatNumber(up, 5);
      [text, nearest] = [chart.x.ticks ? value : `${formatNumber(across, 5)}, ${value}`, distance];
    });
  }
  return text;
}

/** The whole name of the axis, or of the class on it, under the pointer. @param {Chart} chart @param {Plot | null} plot @param {number} x @param {number} y */
function axisAt(chart, plot, x, y) {
  if (!plot || x >= plot.left) return plot && y > plot.bottom ? chart.x.label : "";
  return chart.y.ticks?.find(({ at }) => Math.abs(plot.y(at) - y) < textSize() / 2)?.text ?? chart.y.label;
}

/** @param {{chart: Chart, label: string}} props */
function Tile({ chart, label }) {
  const plot = useRef(/** @type {Plot | null} */ (null));
  /** @type {import("../../chart/canvas.js").Draw} */
  const draw = (g, width, height) => {
    plot.current = drawChart(g, width, height, chart);
  };
  return html`<div class="results-tile">
    ${
      chart.title &&
      html`<div class="results-caption small">
        <b>${chart.style !== undefined && html`<${Marker} style=${chart.style} /> `}${chart.title}</b>
        <span class="muted">${chart.aside}</span>
      </div>`
    }
    <${Canvas} draw=${draw} deps=${[chart]} label=${chart.title ?? label}
      hover=${(/** @type {number} */ x, /** @type {number} */ y) => describe(chart, plot.current, x, y) || axisAt(chart, plot.current, x, y)} />
  </div>`;
}

/** One of several charts, or a low one, has no room to be square, or to repeat the names of the axes. @param {Chart} chart */
const bare = (chart) => ({ ...chart, square: false, x: { ...chart.x, label: "" }, y: { ...chart.y, label: "" } });

/** Small multiples, in the grid where they come out largest. @param {{charts: Chart[], label: string}} props */
export function Charts({ charts, label }) {
  const { ref, width, height } = useSize();
  const aspect = 1.5;
  const side = (/** @type {number} */ columns) =>
    Math.min(width / columns / aspect, Math.max(height / Math.ceil(charts.length / columns), 9 * textSize()));
  const columns = charts.reduce((best, _, i) => (side(i + 1) >= side(best) ? i + 1 : best), 1);
  const apart = charts.length > 1 || (height > 0 && textWidth(charts[0].y.label) * 0.8 > height - 4 * textSize());
  return html`<div class="results-tiles ${charts.length > 1 ? "results-several" : ""}" ref=${ref} tabindex="0" role="group" aria-label=${label}
    style=${{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
    ${charts.map((chart) => html`<${Tile} chart=${apart ? bare(chart) : chart} label=${label} />`)}
  </div>
  ${apart && html`<p class="results-axes small"><span>↑ ${charts[0].y.label}</span> <span>→ ${charts[0].x.label}</span></p>`}`;
}

/** @param {{keys: Go.results.Key[]}} props */
export const Legend = ({ keys }) =>
  html`<ul class="results-legend small">
    ${keys.map((key) => {
      /** @type {import("../../chart/canvas.js").Draw} */
      function draw(g, width, height) {
        const across = (/** @type {number} */ x) => [x, height / 2];
        drawPoints(g, { ...key, dots: false }, [0, width].map(across));
        drawPoints(g, { ...key, line: false }, [across(width / 2)]);
      }
      return html`<li><${Canvas} draw=${draw} deps=${[key]} label="" aria-hidden="true" /><span>${key.label}</span></li>`;
    })}
  </ul>`;
