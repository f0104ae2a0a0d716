// Text on a canvas: its width, fitting it into its room, and labels that keep clear of each other.
import { colour, font } from "../base/look.js";
import { labelsOn } from "./canvas.js";

/**
 * @typedef {import("./canvas.js").Box} Box
 * @typedef {{align?: CanvasTextAlign, fill?: string, weight?: number}} LabelStyle
 */

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** The width of a text in the type of charts. @param {string} text */
export function textWidth(text, weight = 400) {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = font(1, weight);
  return ruler.measureText(text).width;
}

/** @param {string[]} texts */
export const widestOf = (texts, weight = 400) => Math.max(0, ...texts.map((text) => textWidth(text, weight)));

/** A text on one line if that fits a width, or else on the two that come out narrowest. @param {string} text @param {number} width */
export function wrapped(text, width, weight = 400) {
  if (textWidth(text, weight) <= width) return [text];
  const ways = [...text.slice(0, 80).matchAll(/[ -]|[\u3400-\u9fff](?=[\u3400-\u9fff（])/g)].map(({ index }) => [
    text.slice(0, index + 1).trim(),
    text.slice(index + 1),
  ]);
  return ways.reduce((best, way) => (widestOf(way, weight) < widestOf(best, weight) ? way : best), [text]);
}

/**
 * A name that fits a width. It loses its middle; among `others` that begin and end as it does, it loses the start that they share.
 * @param {string} name
 * @param {number} width
 * @param {string[]} [others]
 */
export function shortened(name, width, others = []) {
  /** @param {string} whole */
  function withoutMiddle(whole) {
    const letters = [...whole];
    let text = whole;
    for (let kept = Math.min(letters.length - 1, 60); kept >= 2 && textWidth(text) > width; kept--) {
      text = `${letters.slice(0, kept >> 1).join("")}…${letters.slice((kept >> 1) - kept).join("")}`;
    }
    return text;
  }
  const text = withoutMiddle(name);
  const [head, tail] = text.split("…");
  const alike = text === name ? [] : others.filter((o) => o !== name && o.startsWith(head) && o.endsWith(tail));
  if (alike.length === 0) return text;
  const letters = [...name];
  const shared = alike.map((other) => [...other].findIndex((letter, i) => letter !== letters[i]));
  const rest = letters.slice(Math.max(0, ...shared));
  let kept = rest.length;
  const cut = () => `…${rest.slice(0, kept).join("")}${kept < rest.length ? "…" : ""}`;
  while (kept > 1 && textWidth(cut()) > width) kept--;
  return cut();
}

/**
 * Moves a text's place sideways, as little as keeps it whole. One that is meant to be off the canvas stays there.
 * @param {CanvasRenderingContext2D} g
 * @param {string} text
 * @param {number} x
 */
export function keptOnCanvas(g, text, x) {
  const { a: zoom, e: shift } = g.getTransform();
  const [left, right] = [-shift / zoom, (g.canvas.width - shift) / zoom];
  if (x < left || x > right) return x;
  const { actualBoundingBoxLeft: before, actualBoundingBoxRight: after } = g.measureText(text);
  return Math.max(left + before, Math.min(x, right - after));
}

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The labels on a canvas and on those that lie over or under it. @param {CanvasRenderingContext2D} g */
export const labelsAround = ({ canvas }) =>
  [...(canvas.parentElement?.children ?? [])].flatMap((layer) => labelsOn.get(layer) ?? []);

/**
 * Writes text with a halo, so that it reads on any picture. With `clearOf`, it is left out if it would touch one of
 * those boxes or another label.
 * @param {CanvasRenderingContext2D} g
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {LabelStyle & {clearOf?: Box[]}} [style]
 * @returns {boolean} whether it was written
 */
export function drawLabel(g, text, x, y, { align = "left", fill = colour("ink"), weight = 600, clearOf } = {}) {
  g.save();
  Object.assign(g, { font: font(1, weight), textAlign: align, textBaseline: "middle", lineJoin: "round" });
  Object.assign(g, { lineWidth: 3, strokeStyle: colour("panel"), fillStyle: fill });
  g.setLineDash([]);
  const across = keptOnCanvas(g, text, x);
  const ink = g.measureText(text);
  const box = {
    left: across - ink.actualBoundingBoxLeft,
    right: across + ink.actualBoundingBoxRight,
    top: y - ink.actualBoundingBoxAscent,
    bottom: y + ink.actualBoundingBoxDescent,
  };
  const clear = !clearOf || ![...clearOf, ...labelsAround(g)].some((other) => overlap(box, other));
  if (clear) {
    g.strokeText(text, across, y);
    g.fillText(text, across, y);
    labelsOn.get(g.canvas)?.push(box);
  }
  g.restore();
  return clear;
}
