// Draws how a step was made. Places are measured from where the step began.
import { colour, drawMarker, formatNumber, runColour, textSize } from "../../kit.js";
import { unpackLine } from "./grid.js";

/**
 * @typedef {import("./grid.js").Pen} Pen
 * @typedef {{at: number[], error: number | null, length: number, accepted: boolean}} Trial
 * @typedef {(point: number[]) => number[]} ToPixels
 *
 * @typedef {object} StepParts what the view "surface-step" sends beside its ground
 * @property {number} run
 * @property {number} epoch
 * @property {number[] | null} positions
 * @property {number[] | null} from
 * @property {number[]} to
 * @property {number[]} errors before and after
 * @property {Record<string, number>} numbers
 * @property {string[]} parts what the picture shows, for its key
 * @property {{kind: string, vector: number[]}[]} arrows
 * @property {Trial[]} trials
 * @property {Trial[]} turn
 * @property {number[][]} updates
 * @property {number[]} [downhill]
 * @property {number[][]} [sizes]
 * @property {{centre: number[], bowl: boolean, lines: number[][], curve?: number[]}} [model]
 * @property {{direction: number[], reach: number, changes: number[], trials: (number | null)[]}} [search]
 *
 * @typedef {import("./grid.js").Ground & StepParts} Step
 */

/** Each part's colour and dash, in the picture and in its key. @type {Record<string, {ink: string, dash: number[]}>} */
export const looks = {
  gradient: { ink: "step-gradient", dash: [] },
  momentum: { ink: "step-memory", dash: [5, 2] },
  previous: { ink: "step-memory", dash: [5, 2] },
  anchor: { ink: "step-other", dash: [2, 2] },
  change: { ink: "step-other", dash: [2, 2] },
  downhill: { ink: "step-gradient", dash: [2, 3] },
  search: { ink: "muted", dash: [] },
  model: { ink: "step-memory", dash: [6, 3] },
  saddleModel: { ink: "step-memory", dash: [6, 3] },
  turn: { ink: "step-other", dash: [] },
  sizes: { ink: "step-memory", dash: [] },
  sizesBefore: { ink: "muted", dash: [3, 3] },
  updates: { ink: "step-gradient", dash: [] },
};

/** A length that grows with the type, so that lines read on a projector. @param {number} pixels */
const sized = (pixels) => (pixels * textSize()) / 12;

/** @param {Pen} g @param {string} part @param {number[][]} points in pixels */
export function stroke(g, part, points, lineWidth = 1.4) {
  Object.assign(g, { strokeStyle: colour(looks[part].ink), lineWidth: sized(lineWidth), lineJoin: "round" });
  g.setLineDash(looks[part].dash.map(sized));
  g.beginPath();
  for (const [x, y] of points) g.lineTo(x, y);
  g.stroke();
  g.setLineDash([]);
}

/** @param {Pen} g @param {number[]} from @param {number[]} to @param {string} ink @param {number} lineWidth @param {number[]} [dash] */
function arrow(g, [fromX, fromY], [toX, toY], ink, lineWidth, dash = []) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (!(length > 1.5)) return;
  const head = Math.min(length * 0.6, 4 + 2 * lineWidth);
  g.save();
  g.translate(fromX, fromY);
  g.rotate(Math.atan2(toY - fromY, toX - fromX));
  Object.assign(g, { strokeStyle: ink, fillStyle: ink, lineWidth });
  g.setLineDash(dash);
  g.stroke(new Path2D(`M0 0H${Math.min(length - head * 0.8, 1e4)}`));
  g.fill(new Path2D(`M${length} 0l${-head} ${head * 0.45}v${-head * 0.9}Z`));
  g.restore();
}

/** A ring for a trial, or a cross for one that was rejected. @param {Pen} g @param {number[]} at @param {boolean} rejected */
export function markTrial(g, [x, y], rejected) {
  const r = textSize() / 3.4;
  Object.assign(g, { strokeStyle: colour(rejected ? "bad" : "ink"), lineWidth: rejected ? 2 : 1.3 });
  g.beginPath();
  g.arc(x, y, r, 0, 2 * Math.PI);
  if (rejected) g.stroke(new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`));
  else g.stroke();
}

/** How far to set each term aside where all lie along the step and would hide it. @param {Step} step @param {ToPixels} toPixels */
function sideways({ to, arrows }, toPixels) {
  const origin = toPixels([0, 0]);
  const [[x, y], ...terms] = [to, ...arrows.map(({ vector }) => vector)].map((at) =>
    toPixels(at).map((pixel, axis) => pixel - origin[axis]),
  );
  const length = Math.hypot(x, y);
  const hidden = terms.every(([across, down]) => Math.abs(across * y - down * x) < sized(4) * length);
  const gap = Math.min(sized(8), length / 8);
  return hidden ? [(gap * y) / length, (-gap * x) / length] : [0, 0];
}

/**
 * @param {Pen} g
 * @param {Step} step
 * @param {number} style its run's
 * @param {ToPixels} toPixels
 * @param {number} [lane] on a curve, the height in pixels between arrows, which would otherwise cover each other
 * @returns {import("./labels.js").Label[]}
 */
export function drawSketch(g, step, style, toPixels, lane = 0) {
  const { window, model, search, sizes, turn, downhill, parts } = step;
  const origin = toPixels([0, 0]);
  const side = window.x[1] - window.x[0];
  /** A ray from the origin to past the window. @param {number[]} direction */
  const ray = (direction) => [origin, toPixels(direction.map((part) => (part / Math.hypot(...direction)) * side))];

  if (parts.includes("downhill") && downhill) stroke(g, "downhill", ray(downhill));
  if (parts.includes("search") && search) stroke(g, "search", ray(search.direction), 1);
  if (model && !turn.length && !lane) {
    for (const line of model.lines) {
      stroke(
        g,
        "model",
        unpackLine(line).map(([u, v]) => toPixels([window.x[0] + u * side, window.y[0] + v * side])),
      );
    }
    const [x, y] = toPixels(model.centre);
    g.stroke(new Path2D(`M${x - 5} ${y}h10m-5 -5v10`));
  }
  sizes?.forEach(([x, y], i) => {
    const corners = [
      [x, y],
      [-x, y],
      [-x, -y],
      [x, -y],
      [x, y],
    ].map(toPixels);
    stroke(
      g,
      i ? "sizes" : "sizesBefore",
      lane ? corners.map(([across, down], c) => [across, down + (c & 2 ? lane : -lane)]) : corners,
    );
  });
  stroke(
    g,
    "turn",
    turn.map(({ at }) => toPixels(at)),
    1.8,
  );
  stroke(g, "updates", [[0, 0], ...step.updates].map(toPixels), 1.2);

  arrow(g, origin, toPixels(step.to), runColour(style), sized(3));
  const aside = lane ? [0, -lane] : sideways(step, toPixels);
  let head = [0, 0];
  step.arrows.forEach(({ kind, vector }, i) => {
    const ends = [head, [head[0] + vector[0], head[1] + vector[1]]];
    head = ends[1];
    const [from, to] = ends.map(toPixels).map(([x, y]) => [x + (i + 1) * aside[0], y + (i + 1) * aside[1]]);
    if (kind !== "step") arrow(g, from, to, colour((looks[kind] ?? looks.change).ink), sized(1.8), looks[kind]?.dash);
  });
  for (const { at, accepted } of step.trials) if (search || !accepted) markTrial(g, toPixels(at), !search);
  drawMarker(g, style, origin[0], origin[1], 2.5, runColour(style), 0);

  if (!turn.length) return [];

  // One μ from the middle of the turn shows which way it grows.
  const middle = turn
    .filter(({ at }) => Math.hypot(...at) < 0.5 * Math.min(Math.hypot(...turn[0].at), side / 2))
    .slice(0, 1);
  for (const { at } of middle) markTrial(g, toPixels(at), false);
  const named = [...step.trials.slice(-2).reverse(), ...middle].map(({ at, length }) => ({
    text: `μ ${formatNumber(length, 2)}`,
    at,
  }));
  return [...named, { text: "μ→0", at: turn[0].at }].map(({ text, at }) => ({
    text,
    at: toPixels(at),
    gap: textSize() / 2,
  }));
}
