// A style numbers a colour, a dash and a marker. A run keeps its own for life: see `styleOf`.
import { colour } from "../base/look.js";
import { html } from "../base/preact.js";

// These follow engine/figure/palette. Dashes are in line widths, and markers about one unit in radius.
const dashes = [[], [5, 2], [1, 1.5], [5, 1.5, 1, 1.5], [9, 2.5], [2.5, 2.5], [5, 1.5, 1, 1.5, 1, 1.5], [9, 2, 2.5, 2]];
const markers = [
  "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z",
  "M-.9-.9H.9V.9H-.9Z",
  "M0-1.3L1.2.9H-1.2Z",
  "M0-1.3L1.3 0L0 1.3L-1.3 0Z",
  "M0 1.3L1.2-.9H-1.2Z",
  "M-.45-1.2H.45V-.45H1.2V.45H.45V1.2H-.45V.45H-1.2V-.45H-.45Z",
  "M0-1.4L.4-.5 1.3-.4.6.2.8 1.1 0 .7-.8 1.1-.6.2-1.3-.4-.4-.5Z",
  "M0-1.2L1.1-.4.7 1H-.7L-1.1-.4Z",
];
const shapes = markers.map((path) => new Path2D(path));

/** A style's marker as an SVG path, about one unit in radius. @param {number} style */
export const markerPath = (style) => markers[style % 8];

/** For canvases; in CSS use var(--run-N). @param {number} style */
export const runColour = (style) => colour(`run-${style % 8}`);

/** @param {number} style */
export const runDash = (style, lineWidth = 2) => dashes[style % 8].map((length) => length * lineWidth);

/** For canvases; in CSS use var(--class-N). Classes 0 and 1 also stand for positive and negative. @param {number} index */
export const classColour = (index) => colour(`class-${index % 10}`);

/**
 * @param {CanvasRenderingContext2D} g
 * @param {number} style
 * @param {number} x
 * @param {number} y
 */
export function drawMarker(g, style, x, y, radius = 5, fill = runColour(style), halo = 3) {
  g.save();
  g.translate(x, y);
  g.scale(radius, radius);
  g.setLineDash([]);
  Object.assign(g, { lineWidth: halo / radius, lineJoin: "round", strokeStyle: colour("panel"), fillStyle: fill });
  if (halo > 0) g.stroke(shapes[style % 8]);
  g.fill(shapes[style % 8]);
  g.restore();
}

/** A style's marker, to stand in a text. @param {{style: number}} props */
export const Marker = ({ style }) =>
  html`<svg class="run-mark" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
    <path d=${markers[style % 8]} fill="var(--run-${style % 8})" />
  </svg>`;
