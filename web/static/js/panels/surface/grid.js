// The part of a surface that training does not change: axes, shading, contour lines and the colour bar.
import { clipTo, colour, drawAxes, font, formatNumber, roomFor, scale, t, textSize, ticks } from "../../kit.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{x: number[], y: number[]}} Window
 * @typedef {Go.view.SurfaceGrid} Grid
 */

const lineUnits = 2000;

/**
 * The plot's place on a canvas. It is known before anything is drawn, so that layers and pointers agree on it.
 * @param {number} width
 * @param {number} height
 * @param {Window} window
 * @param {Grid | null} shaded the grid whose colour bar needs room
 * @param {boolean} [equal] gives a unit the same length on both axes, so that angles are true
 * @returns {Plot}
 */
export function placePlot(width, height, { x, y }, shaded, equal = false) {
  const em = textSize();
  const [margin, top] = [leftMargin(y), Math.round(em * 0.5)];
  const room = [width - (shaded ? barWidth(shaded) : em) - margin, height - em * 3.1 - top].map((length) =>
    Math.max(1, length),
  );
  const spans = [x[1] - x[0], y[1] - y[0]];
  const unit = Math.min(room[0] / spans[0], room[1] / spans[1]);
  const [across, down] = (equal ? spans.map((span) => Math.max(1, span * unit)) : room).map(Math.round);
  const left = margin + Math.round((room[0] - across) / 2);
  const [right, bottom] = [left + across, top + down];
  const [toX, toY] = [scale({ min: x[0], max: x[1] }, left, right), scale({ min: y[0], max: y[1] }, bottom, top)];
  return { left, top, right, bottom, width: across, height: down, x: toX, y: toY };
}

/** The room for the upright axis's name and ticks. @param {number[]} range */
function leftMargin([min, max]) {
  const labels = ticks({ min, max }, 12).map((tick) => tick.text);
  return Math.round(2 * textSize() + roomFor(labels, 3));
}

/** @param {{height: number}} tick */
const barLabel = ({ height }) => formatNumber(height, 7);

/** The room for a colour bar and its numbers. @param {Grid} grid */
export const barWidth = (grid) => 2 * textSize() + roomFor((grid.ticks ?? []).map(barLabel), 5.4);

/** The symbol in a weight's name, for where the whole does not fit. @param {Go.words.Message} [name] */
export const symbolOf = (name) => /** @type {string | undefined} */ (name?.args?.symbol);

/** @param {Pen} g @param {number} width @param {number} height @param {Plot} plot @param {Window} window @param {Grid} grid */
export function drawFrame(g, width, height, plot, { x, y }, { names, quantity }) {
  g.fillStyle = colour("well");
  g.fillRect(plot.left, plot.top, plot.width, plot.height);
  const left = leftMargin(y);
  g.save();
  g.translate(plot.left - left, 0);
  drawAxes(g, width - plot.left + left, height, {
    x: { min: x[0], max: x[1], label: t(names[0]), symbol: symbolOf(names[0]) },
    y: { min: y[0], max: y[1], label: t(names[1] ?? quantity), symbol: symbolOf(names[1]), grid: !names[1] },
    margin: { left, top: plot.top, right: width - plot.right, bottom: height - plot.bottom },
  });
  g.restore();
}

/** Stretches an image with a pixel for each grid point over its window. @param {Pen} g @param {Plot} plot @param {Window} window @param {ImageBitmap} image */
export function drawShading(g, plot, { x, y }, image) {
  const [left, top] = [plot.x(x[0]), plot.y(y[1])];
  clipTo(g, plot);
  g.drawImage(image, 0.5, 0.5, image.width - 1, image.height - 1, left, top, plot.x(x[1]) - left, plot.y(y[0]) - top);
  g.restore();
}

/** A line as shares of its window. @param {number[]} line */
export function unpackLine(line) {
  const points = [];
  for (let i = 0, x = 0, y = 0; i < line.length; i += 2) {
    x += line[i];
    y += line[i + 1];
    points.push([x / lineUnits, y / lineUnits]);
  }
  return points;
}

/** @param {Pen} g @param {Plot} plot @param {Grid} grid */
export function drawLines(g, plot, { window: { x, y }, lines }) {
  clipTo(g, plot);
  g.beginPath();
  for (const line of lines) {
    unpackLine(line).forEach(([across, up], i) => {
      g[i ? "lineTo" : "moveTo"](plot.x(x[0] + across * (x[1] - x[0])), plot.y(y[0] + up * (y[1] - y[0])));
    });
  }
  Object.assign(g, { strokeStyle: colour("surface-contour"), lineWidth: 1, lineJoin: "round" });
  g.stroke();
  g.restore();
}

/** @param {Pen} g @param {{right: number, top: number, bottom: number}} plot @param {Grid} grid */
export function drawBar(g, { right, top, bottom }, grid) {
  const { ramp = [], ticks = [], sign } = grid;
  const em = textSize();
  const [from, to] = sign < 0 ? [top, bottom] : [bottom, top];
  const shades = g.createLinearGradient(0, from, 0, to);
  for (const [i, stop] of ramp.entries()) shades.addColorStop(i / (ramp.length - 1), stop);
  Object.assign(g, { fillStyle: shades, strokeStyle: colour("line"), lineWidth: 1 });
  g.fillRect(right + em * 0.8, top, em * 0.8, bottom - top);
  g.strokeRect(right + em * 0.8, top, em * 0.8, bottom - top);
  Object.assign(g, { font: font(), fillStyle: colour("muted"), textAlign: "left", textBaseline: "middle" });
  for (const tick of ticks) {
    g.fillText(barLabel(tick), right + em * 1.95, from + tick.share * (to - from), barWidth(grid) - em * 2);
  }
}

/** What a grid's own picture spans: over one axis, the curve's heights go up. @param {Grid} grid @returns {Window} */
export const spanOf = ({ window, curveRange }) => ({ x: window.x, y: curveRange ?? window.y });

/** @param {Pen} g @param {Plot} plot @param {Grid} grid */
export function drawCurve(g, plot, { window: { x }, curve = [] }) {
  const line = new Path2D();
  const under = new Path2D();
  curve.forEach((height, i) => {
    if (height === null) return;
    const [across, down] = [plot.x(x[0] + ((x[1] - x[0]) * i) / (curve.length - 1)), plot.y(height)];
    if (curve[i - 1] == null) {
      line.moveTo(across, down);
      under.moveTo(across, plot.bottom);
    }
    line.lineTo(across, down);
    under.lineTo(across, down);
    if (curve[i + 1] == null) under.lineTo(across, plot.bottom);
  });
  clipTo(g, plot);
  Object.assign(g, {
    fillStyle: colour("surface-under-curve"),
    strokeStyle: colour("surface-curve"),
    lineWidth: 2,
    lineJoin: "round",
  });
  g.fill(under);
  g.stroke(line);
  g.restore();
}

/** The height of a drawn curve at x; NaN where it is not drawn. @param {Grid} grid @param {number} at */
export function heightOnCurve({ window: { x }, curve = [] }, at) {
  const place = ((at - x[0]) / (x[1] - x[0])) * (curve.length - 1);
  const [before, after] = [curve[Math.floor(place)] ?? Number.NaN, curve[Math.ceil(place)] ?? Number.NaN];
  return before + (after - before) * (place % 1);
}
