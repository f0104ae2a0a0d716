import { colour, font, textSize } from "../base/look.js";
import { notePlot } from "./canvas.js";
import { keptOnCanvas } from "./text.js";
import { ticks } from "./ticks.js";

/**
 * @typedef {object} Axis
 * @property {number} min
 * @property {number} max
 * @property {string} [label]
 * @property {string} [symbol] stands for a label that is too long
 * @property {boolean} [log]
 * @property {boolean} [whole] ticks on whole numbers only
 * @property {boolean} [grid]
 * @property {(value: number) => string} [format]
 *
 * @typedef {import("./canvas.js").Scale} Scale
 * @typedef {{left: number, top: number, right: number, bottom: number, width: number, height: number, x: Scale, y: Scale}} Plot
 */

/**
 * Maps an axis onto pixels.
 * @param {{min: number, max: number, log?: boolean}} axis
 * @param {number} from
 * @param {number} to
 * @returns {Scale}
 */
export function scale({ min, max, log }, from, to) {
  const low = log ? Math.log10(min) : min;
  const slope = (to - from) / ((log ? Math.log10(max) : max) - low || 1);
  /** @param {number} value */
  const map = (value) => from + ((log ? Math.log10(Math.max(value, Number.MIN_VALUE)) : value) - low) * slope;
  /** @param {number} pixel */
  const invert = (pixel) => (log ? 10 ** (low + (pixel - from) / slope) : low + (pixel - from) / slope);
  return Object.assign(map, { invert });
}

/**
 * Draws named axes with ticks, and returns the area inside them.
 * @param {CanvasRenderingContext2D} g
 * @param {number} width
 * @param {number} height
 * @param {{x: Axis, y: Axis, margin?: {left?: number, top?: number, right?: number, bottom?: number}}} axes
 * @returns {Plot}
 */
export function drawAxes(g, width, height, { x, y, margin = {} }) {
  const em = textSize();
  g.save();
  g.font = font();
  const top = margin.top ?? em * 0.7;
  const bottom = Math.max(top + 1, height - (margin.bottom ?? em * (x.label ? 3.1 : 1.8)));
  const yTicks = ticks(y, Math.min(8, (bottom - top) / (em * 2.4)));
  const widest = Math.max(em * 2, ...yTicks.map((tick) => g.measureText(tick.text).width));
  const left = margin.left ?? Math.ceil(widest + em * (y.label ? 2 : 0.7));
  const right = Math.max(left + 1, width - (margin.right ?? em * 1.2));
  const plot = { left, top, right, bottom, width: right - left, height: bottom - top };
  const [toX, toY] = [scale(x, left, right), scale(y, bottom, top)];

  g.textBaseline = "middle";
  g.textAlign = "right";
  let lastTick = Number.POSITIVE_INFINITY;
  for (const { value, text } of yTicks) {
    g.fillStyle = colour("grid");
    if (y.grid) g.fillRect(left, Math.round(toY(value)), plot.width, 1);
    g.fillStyle = colour("muted");
    const down = Math.max(em * 0.5, toY(value));
    if (Math.abs(down - lastTick) < em) continue;
    g.fillText(text, left - em * 0.5, down);
    lastTick = down;
  }
  g.textAlign = "center";
  const most = Math.min(10, plot.width / (em * 4.2));
  const longest = Math.max(0, ...ticks(x, most).map((tick) => g.measureText(tick.text).width));
  for (const { value, text } of ticks(x, Math.min(most, plot.width / (longest + em * 1.2)))) {
    g.fillStyle = colour("grid");
    if (x.grid) g.fillRect(Math.round(toX(value)), top, 1, plot.height);
    g.fillStyle = colour("muted");
    g.fillText(text, keptOnCanvas(g, text, toX(value)), bottom + em * 1.1);
  }
  g.fillStyle = colour("soft");
  /**
   * An axis's name, and its middle or as near as keeps the name on the canvas.
   * @param {Axis} axis @param {number} middle @param {number} room @returns {[string, number]}
   */
  function named({ label = "", symbol = label }, middle, room) {
    const name = g.measureText(label).width * 0.9 > room ? symbol : label;
    const half = Math.min(room, g.measureText(name).width) / 2;
    return [name, Math.min(room - half, Math.max(half, middle))];
  }
  if (x.label) g.fillText(...named(x, (left + right) / 2, width), bottom + em * 2.4, width);
  g.rotate(-Math.PI / 2);
  if (y.label) {
    const room = x.label ? bottom + em * 1.8 : height; // clear of the other name
    const [name, middle] = named(y, (top + bottom) / 2, room);
    g.fillText(name, -middle, em * 0.7, room);
  }
  g.restore();
  return notePlot(g, { ...plot, x: toX, y: toY });
}

/** Room for the longest of some numbers, without a canvas to measure them on. @param {string[]} texts @param {number} least characters */
export const roomFor = (texts, least) => textSize() * 0.56 * Math.max(least, ...texts.map((text) => text.length));

/** Keeps further drawing inside the axes, until g.restore(). @param {CanvasRenderingContext2D} g @param {Plot} plot */
export function clipTo(g, plot, slack = 0) {
  g.save();
  g.beginPath();
  g.rect(plot.left - slack, plot.top - slack, plot.width + 2 * slack, plot.height + 2 * slack);
  g.clip();
}
