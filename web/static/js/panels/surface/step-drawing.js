// Paints the parts and spots of a step, as the server has laid them out.
import { colour, drawMarker, runColour, textSize } from "../../kit.js";

/**
 * @typedef {import("./grid.js").Pen} Pen
 * @typedef {Go.view.SurfaceStep} Step
 */

/** The name of the colour that a pen's ink has. @param {Go.surface.StepPart["ink"]} ink @param {number} style the run's */
export const inkName = (ink, style) =>
  ink === "run" ? `run-${style % 8}` : ink === "muted" ? ink : `surface-step-${ink}`;

/** A length that grows with the type, so that lines read on a projector. @param {number} pixels */
export const sized = (pixels) => (pixels * textSize()) / 12;

/** @param {Pen} g @param {number[][]} points in pixels */
export function strokeLine(g, points) {
  g.beginPath();
  for (const [x, y] of points) g.lineTo(x, y);
  g.stroke();
}

/** @param {Pen} g @param {number[][]} ends in pixels */
function strokeArrow(g, [[fromX, fromY], [toX, toY]]) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (!(length > 1.5)) return;
  const head = Math.min(length * 0.6, 4 + 2 * g.lineWidth);
  g.save();
  g.translate(fromX, fromY);
  g.rotate(Math.atan2(toY - fromY, toX - fromX));
  g.stroke(new Path2D(`M0 0H${Math.min(length - head * 0.8, 1e4)}`));
  g.fill(new Path2D(`M${length} 0l${-head} ${head * 0.45}v${-head * 0.9}Z`));
  g.restore();
}

/** Leaves the ring as the path, to be filled. @param {Pen} g @param {number[]} at */
export function ringTrial(g, [x, y]) {
  Object.assign(g, { strokeStyle: colour("ink"), lineWidth: 1.3 });
  g.beginPath();
  g.arc(x, y, textSize() / 3.4, 0, 2 * Math.PI);
  g.stroke();
}

/**
 * @param {Pen} g
 * @param {Step} step
 * @param {number} style its run's
 * @param {(point: number[]) => number[]} toPixels
 */
export function drawStep(g, { parts, spots }, style, toPixels) {
  const arrowsLast = [...parts].sort((a, b) => +a.arrow - +b.arrow);
  for (const { ink, width, dash = [], lines, arrow } of arrowsLast) {
    g.strokeStyle = g.fillStyle = colour(inkName(ink, style));
    Object.assign(g, { lineWidth: sized(width), lineJoin: "round" });
    g.setLineDash(dash.map(sized));
    for (const line of lines) (arrow ? strokeArrow : strokeLine)(g, line.map(toPixels));
  }
  g.setLineDash([]);
  const r = textSize() / 3.4;
  for (const { at, symbol } of spots) {
    const [x, y] = toPixels(at);
    if (symbol === "origin") drawMarker(g, style, x, y, 2.5, runColour(style), 0);
    else if (symbol === "trial") ringTrial(g, [x, y]);
    else if (symbol === "rejected") {
      Object.assign(g, { strokeStyle: colour("bad"), lineWidth: 2 });
      g.stroke(new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`));
    } else if (symbol === "centre") {
      Object.assign(g, { strokeStyle: colour(inkName("memory", style)), lineWidth: sized(1.4) });
      g.stroke(new Path2D(`M${x - 5} ${y}h10m-5 -5v10`));
    }
  }
}
