// Paths grow with each frame, so the page has its own copy of surface.Trail.LastSeen; shared cases hold the two together.
import { clamp } from "../../chart/format.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** A trail's end, or the place where it last crossed the plot's edge. @param {Box} plot @param {number[][]} points */
export function lastSeen(plot, points) {
  const last = points.findLastIndex(
    ([x, y]) => x === clamp(x, plot.left, plot.right) && y === clamp(y, plot.top, plot.bottom),
  );
  const [x, y] = points.at(last) ?? [];
  const [toX, toY] = (last >= 0 && points[last + 1]) || [x, y];
  const [edgeX, edgeY] = [clamp(toX, plot.left, plot.right), clamp(toY, plot.top, plot.bottom)];
  if (last < 0) return { x: edgeX, y: edgeY, inside: false };
  const share = Math.min(edgeX === toX ? 1 : (edgeX - x) / (toX - x), edgeY === toY ? 1 : (edgeY - y) / (toY - y));
  return { x: x + share * (toX - x), y: y + share * (toY - y), inside: last === points.length - 1 };
}
