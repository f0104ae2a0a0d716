// A sample's shape tells its class; its filling tells training (solid), validation (hollow) and test (dotted).

import { colour } from "../base/look.js";
import { html } from "../base/preact.js";
import { t } from "../base/words.js";
import { classColour, markerPath } from "./run-style.js";

export const sets = ["training", "validation", "test"];

/** Made when first drawn, by class. @type {Path2D[]} */
const shapes = [];

/**
 * @param {CanvasRenderingContext2D} g
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {{label?: number, set?: number, fill?: string, edge?: string}} look `label` is the class
 */
export function drawPoint(g, x, y, radius, { label = 0, set = 0, fill = classColour(label), edge }) {
  shapes[label] ??= new Path2D(markerPath(label));
  g.save();
  g.transform(radius, 0, 0, radius, x, y);
  const width = Math.min(set ? 0.5 : 0.3, 1.5 / radius);
  if (set && edge) {
    // On a map of values, a hollow point's ring has the colour of what lies around it.
    Object.assign(g, { strokeStyle: edge, lineWidth: width + 2 / radius }).stroke(shapes[label]);
  }
  g.fillStyle = set ? colour("panel") : fill;
  g.strokeStyle = set ? fill : (edge ?? colour("panel"));
  g.lineWidth = width;
  g.fill(shapes[label]);
  g.stroke(shapes[label]);
  g.fillStyle = colour("ink");
  if (set === 2) g.fillRect(-0.35, -0.35, 0.7, 0.7);
  g.restore();
}

/** @param {number} count of points @param {number} side of the picture */
export const pointRadius = (count, side) => Math.min(7, Math.max(1.7, side / (14 + 3.6 * Math.sqrt(count))));

/** @param {string} name @param {number} label @param {number} set @param {string} fill */
const entry = (name, label, set, fill) =>
  html`<span><svg viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
    <path d=${markerPath(label)} fill=${set ? "none" : fill} stroke=${fill} stroke-width=".4" />
    ${set === 2 && html`<rect x="-.35" y="-.35" width=".7" height=".7" fill="var(--ink)" />`}
  </svg><bdi>${name}</bdi></span>`;

/** What the points' colours and fillings mean. @param {{data: Go.experiment.DataDescription}} props */
export function PointKey({ data }) {
  const classes = data.classes ?? [];
  const split = data.counts[1] + data.counts[2] > 0;
  return html`<div class="point-key small muted">
    ${classes.slice(0, 10).map((name, label) => entry(t("output.class", { name }), label, 0, `var(--class-${label})`))}
    ${split && sets.map((name, set) => data.counts[set] > 0 && entry(t(`output.set.${name}`), 0, set, "var(--muted)"))}
  </div>`;
}
