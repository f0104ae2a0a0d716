// What one stroke of each tool does to the points. Places are in pixels.
import { clamp } from "../../kit.js";

/**
 * @typedef {import("./brush.js").Point} Point
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{x: number, y: number}} Place
 */

/** How near a point must be to be moved or erased, and how far apart a dragged brush drops them. */
export const reach = 14;

/** Rounds to about a thousandth of the axis, which keeps the experiment short. @param {number} value @param {number} span */
function round(value, span) {
  const step = 10 ** Math.floor(Math.log10(span / 1000));
  return Number((Math.round(value / step) * step).toPrecision(12));
}

/** The ranges of a picture's axes. @param {Plot} plot */
export const windowOf = ({ x, y, left, right, top, bottom }) => ({
  x: [left, right].map((pixel) => Number(x.invert(pixel).toPrecision(10))),
  y: [bottom, top].map((pixel) => Number(y.invert(pixel).toPrecision(10))),
});

/**
 * @param {Point[]} points
 * @param {import("./brush.js").Brush["tool"]} tool
 * @param {Place[]} path
 * @param {Plot} plot
 * @returns {Point[]} those that the stroke left alone are the same objects
 */
export function applyStroke(points, tool, path, plot) {
  const ranges = windowOf(plot);
  /** @param {Place} place */
  const pointAt = ({ x, y }, label = 0) => ({
    x: round(plot.x.invert(clamp(x, plot.left, plot.right)), ranges.x[1] - ranges.x[0]),
    y: round(plot.y.invert(clamp(y, plot.top, plot.bottom)), ranges.y[1] - ranges.y[0]),
    label,
  });
  /** @param {Point} point @param {Place} place */
  const distance = (point, { x, y }) => Math.hypot(plot.x(point.x) - x, plot.y(point.y) - y);

  if (tool === "erase") {
    const swept = along(path, reach / 2);
    return points.filter((point) => swept.every((place) => distance(point, place) > reach));
  }
  if (tool === "move") {
    const [nearest] = points
      .filter((p) => distance(p, path[0]) <= reach)
      .sort((a, b) => distance(a, path[0]) - distance(b, path[0]));
    return points.map((point) =>
      point === nearest && path.length > 1 ? pointAt(path[path.length - 1], point.label) : point,
    );
  }
  if (tool === "curve") {
    // A function has one value at each x, so the last pass over a column wins, also over older points.
    const gap = plot.width / 60;
    const columns = new Map(
      along(path, gap / 3).map((place) => [
        Math.round((clamp(place.x, plot.left, plot.right) - plot.left) / gap),
        place.y,
      ]),
    );
    const kept = points.filter((point) => !columns.has(Math.round((plot.x(point.x) - plot.left) / gap)));
    return [...kept, ...[...columns].map(([column, y]) => pointAt({ x: plot.left + column * gap, y }))].sort(
      (a, b) => a.x - b.x,
    );
  }
  const inside = along(path, reach).filter(
    ({ x, y }) => x >= plot.left && x <= plot.right && y >= plot.top && y <= plot.bottom,
  );
  return [...points, ...inside.map((place) => pointAt(place, tool))];
}

/** Places at even steps along a path, however fast the pointer went. @param {Place[]} path @param {number} step */
function along(path, step) {
  const places = [path[0]];
  for (const to of path) {
    for (;;) {
      const from = places[places.length - 1];
      const share = step / Math.hypot(to.x - from.x, to.y - from.y);
      if (!(share <= 1)) break;
      places.push({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
  }
  return places;
}
