// The runs on a surface.
import { polyline } from "../../chart/paths.js";
import { colour, drawMarker, runColour, textSize } from "../../kit.js";
import { lastSeen } from "./last-seen.js";

/**
 * @typedef {import("./grid.js").Plot} Plot
 * @typedef {import("./grid.js").Pen} Pen
 * @typedef {import("./last-seen.js").Box} Box
 * @typedef {{style: number, points: number[][], shadow?: boolean}} Trail a run's way so far, ending where it is now
 */

/** The weight positions on the surface's one or two axes. @param {import("../../lab/types.js").Plan} plan @returns {number[]} */
export const axesOf = ({ surface }) => (surface.y < 0 ? [surface.x] : [surface.x, surface.y]);

/**
 * Each run's way over the axes.
 * @param {import("../../lab/types.js").Plan} plan
 * @param {import("../../lab/types.js").Frame} frame
 * @returns {Trail[]}
 */
export function trailsOf(plan, { runs }) {
  const [across, up] = axesOf(plan);
  return runs.flatMap(({ path, weights, weightsEpoch }, run) => {
    if (!plan.runs[run]?.onSurface || !weights) return [];
    const points = (path?.x ?? []).map((x, row) => [x, path?.y?.[row] ?? 0]);
    if (weightsEpoch === undefined || !points.length) points.push([weights[across], weights[up] ?? 0]);
    return [{ style: plan.runs[run].style, points, shadow: !plan.runs[run].exact }];
  });
}

/**
 * A trail in pixels, without points too close to tell apart. A point far outside, as on the way to
 * infinity, is pulled in towards the plot, since a canvas drops lines of enormous length.
 * @template {{points: number[][]}} T
 * @param {Plot} plot
 * @param {T} trail
 * @returns {T}
 */
export function inPixels(plot, trail) {
  /** @type {number[][]} */
  const points = [];
  trail.points.forEach(([x, y], i) => {
    const [across, down] = [plot.x(x), plot.y(y)];
    const pull = Math.min(1, 3e4 / Math.hypot(across, down));
    const last = points.at(-1);
    const apart = !last || i === trail.points.length - 1 || Math.hypot(across - last[0], down - last[1]) > 0.7;
    if (apart && Number.isFinite(across + down)) points.push([across * pull, down * pull]);
  });
  return { ...trail, points };
}

/** @param {{left: number, top: number, right: number, bottom: number}} plot @param {number[]} point in pixels */
export const within = (plot, [x, y]) => x >= plot.left && x <= plot.right && y >= plot.top && y <= plot.bottom;

/** The weights at a pixel of a plot, if it lies inside. @param {Plot | null | undefined} plot @param {{x: number, y: number}} pixel */
export const weightsAt = (plot, { x, y }) =>
  plot && within(plot, [x, y]) ? [plot.x.invert(x), plot.y.invert(y)] : null;

/**
 * Draws trails given in pixels, the first run's on top, with the run's marker at each step that has room for one.
 * @param {Pen} g
 * @param {Box} plot
 * @param {Trail[]} trails
 */
export function drawTrails(g, plot, trails, { steps = true, opacity = 1 } = {}) {
  const size = textSize() / 12;
  const order = [...trails].reverse();
  const lines = order.map(({ points }) => polyline(points));
  g.save();
  Object.assign(g, {
    lineJoin: "round",
    strokeStyle: colour("panel"),
    lineWidth: 4 * size,
    globalAlpha: 0.75 * opacity,
  });
  for (const line of lines) g.stroke(line);
  Object.assign(g, { lineWidth: 1.7 * size, globalAlpha: opacity });
  order.forEach(({ style, points, shadow }, i) => {
    g.strokeStyle = runColour(style);
    g.setLineDash(shadow ? [5 * size, 2.5 * size] : []);
    g.stroke(lines[i]);
    let [last, left] = [points[0], 150];
    for (const point of steps && !shadow ? points : []) {
      if (Math.hypot(point[0] - last[0], point[1] - last[1]) < 6 * size || !within(plot, point) || left-- <= 0)
        continue;
      drawMarker(g, style, point[0], point[1], 2.2 * size, runColour(style), 0);
      last = point;
    }
  });
  g.restore();
}

/**
 * Marks where each run is now. Runs at one place are nested, so that all show; a run outside the
 * window is marked faintly where it left.
 * @param {Pen} g
 * @param {Plot} plot
 * @param {Trail[]} trails in pixels
 */
export function drawEnds(g, plot, trails) {
  const size = textSize() / 12;
  const ends = trails.flatMap(({ style, points }) => (points.length ? [{ style, ...lastSeen(plot, points) }] : []));
  for (const [i, { style, x, y, inside }] of [...ends.entries()].reverse()) {
    const covered = ends.slice(0, i).filter((other) => Math.hypot(other.x - x, other.y - y) < 4).length;
    g.globalAlpha = inside ? 1 : 0.45;
    drawMarker(g, style, x, y, (5 + 2.6 * Math.min(covered, 3)) * size);
  }
  g.globalAlpha = 1;
}
