// A style numbers a colour, a dash and a marker. A run keeps its own for life: see `styleOf`.
import { catalog } from "../base/catalog.js";
import { colour } from "../base/look.js";
import { html } from "../base/preact.js";

/** A style's dash, in line widths, and its marker, from engine/figure/palette. @param {number} style */
function shapeOf(style) {
  const { shapes, shapeOf } = catalog.styles;
  return shapes[shapeOf[style % shapeOf.length]];
}

/** A style's marker as an SVG path, about one unit in radius. @param {number} style */
export const markerPath = (style) => shapeOf(style).marker;

/** @type {Path2D[]} by style */
const outlines = [];

/** For canvases; in CSS use var(--run-N). @param {number} style */
export const runColour = (style) => colour(`run-${style % 8}`);

/** @param {number} style */
export const runDash = (style, lineWidth = 2) => shapeOf(style).dash.map((length) => length * lineWidth);

/** For canvases; in CSS use var(--class-N). Classes 0 and 1 also stand for positive and negative. @param {number} index */
export const classColour = (index) => colour(`class-${index % 10}`);

/**
 * @param {CanvasRenderingContext2D} g
 * @param {number} style
 * @param {number} x
 * @param {number} y
 */
export function drawMarker(g, style, x, y, radius = 5, fill = runColour(style), halo = 3) {
  outlines[style] ??= new Path2D(markerPath(style));
  g.save();
  g.translate(x, y);
  g.scale(radius, radius);
  g.setLineDash([]);
  Object.assign(g, { lineWidth: halo / radius, lineJoin: "round", strokeStyle: colour("panel"), fillStyle: fill });
  if (halo > 0) g.stroke(outlines[style]);
  g.fill(outlines[style]);
  g.restore();
}

/** A style's marker, to stand in a text. @param {{style: number}} props */
export const Marker = ({ style }) =>
  html`<svg class="run-mark" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
    <path d=${markerPath(style)} fill="var(--run-${style % 8})" />
  </svg>`;
