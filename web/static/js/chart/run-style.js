// A run has one colour, dash and marker everywhere, by its place in the experiment.
import { colour } from "../look.js";
import { html } from "../preact.js";
import { t } from "../words.js";

// These follow engine/palette. Dashes are in line widths, and markers about one unit in radius.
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

/** For canvases; in CSS use var(--run-N). @param {number} run */
export const runColour = (run) => colour(`run-${run % 8}`);

/** @param {number} run */
export const runDash = (run, lineWidth = 2) => dashes[run % 8].map((length) => length * lineWidth);

/** For canvases; in CSS use var(--class-N). Classes 0 and 1 also stand for positive and negative. @param {number} index */
export const classColour = (index) => colour(`class-${index % 10}`);

/**
 * @param {CanvasRenderingContext2D} g
 * @param {number} run
 * @param {number} x
 * @param {number} y
 */
export function drawMarker(g, run, x, y, radius = 5, fill = runColour(run), halo = 3) {
  g.save();
  g.translate(x, y);
  g.scale(radius, radius);
  g.setLineDash([]);
  Object.assign(g, { lineWidth: halo / radius, lineJoin: "round", strokeStyle: colour("panel"), fillStyle: fill });
  if (halo > 0) g.stroke(shapes[run % 8]);
  g.fill(shapes[run % 8]);
  g.restore();
}

/** The run's marker, to stand beside its name. @param {{run: number}} props */
export const RunMark = ({ run }) =>
  html`<svg class="run-mark" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
    <path d=${markers[run % 8]} fill="var(--run-${run % 8})" />
  </svg>`;

/**
 * A run's label or its algorithm's name, numbered where two would read alike.
 * @param {{plan: import("../lab/types.js").Plan}} lab
 * @param {number} run
 */
export function runName({ plan }, run) {
  const names = plan.document.runs.map(({ label, algorithm }) => label || t(`algorithm.${algorithm}`));
  const name = names[run] ?? "";
  return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${run + 1})`;
}
