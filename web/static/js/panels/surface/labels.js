// Names on a surface, each put where it covers least.
import { labelsAround, overlap } from "../../chart/text.js";
import { clamp, colour, drawLabel, font, t, textSize } from "../../kit.js";
import { within } from "./paths.js";

/**
 * @typedef {import("./paths.js").Box} Box
 * @typedef {{text: string, at: number[], gap: number, fill?: string}} Label `gap` is its distance from `at`; 0 lets it sit on the spot
 */

const sides = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [1, 0.8],
  [1, -0.8],
  [-1, -0.8],
  [-1, 0.8],
];

/**
 * Marks the minima, saddles and peaks, and returns the labels of those that are named.
 * @param {CanvasRenderingContext2D} g
 * @param {Box} plot
 * @param {Go.surface.Mark[]} marks
 * @param {(point: number[]) => number[]} toPixels
 * @param {number[] | null} start
 * @returns {Label[]}
 */
export function markFeatures(g, plot, marks, toPixels, start) {
  const r = textSize() / 3.4;
  Object.assign(g, { strokeStyle: colour("ink"), lineWidth: 1.4 });
  return marks.flatMap(({ at, kind, label, symbol, named, namedFrom: near }) => {
    const [x, y] = toPixels(at);
    if (!within(plot, [x, y])) return [];
    const outlines = {
      ring: `M${x - 0.8 * r} ${y}a1 1 0 0 0 ${1.6 * r} 0a1 1 0 0 0 ${-1.6 * r} 0`,
      cross: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
      peak: `M${x - r} ${y + r / 2}l${r} ${-r}l${r} ${r}`,
      dip: `M${x - r} ${y - r / 2}l${r} ${r}l${r} ${-r}`,
    };
    if (symbol) g.stroke(new Path2D(outlines[symbol]));
    const atStart =
      start && near && within({ left: near.x[0], right: near.x[1], top: near.y[0], bottom: near.y[1] }, start);
    return named || atStart ? [{ text: t(label), at: [x, y], gap: kind === "flat" ? 0 : 3 * r }] : [];
  });
}

/**
 * Marks the cells of a coarse mesh that the trails pass through.
 * @param {Box} plot @param {{points: number[][]}[]} trails @param {number} cell
 * @returns {(x: number, y: number) => number} 1 in a marked cell, else 0
 */
function inked(plot, trails, cell) {
  const { left, right, top, bottom } = plot;
  /** @param {number} pixels */
  const count = (pixels) => Math.max(0, Math.floor(pixels / cell) + 1);
  const columns = count(right);
  const cells = new Uint8Array(columns * count(bottom));
  /** @param {number} x @param {number} y */
  const cellAt = (x, y) => Math.floor(y / cell) * columns + Math.floor(x / cell);
  for (const { points } of trails) {
    for (let i = 0; i < points.length; i++) {
      const from = points[Math.max(0, i - 1)];
      const across = points[i][0] - from[0];
      const down = points[i][1] - from[1];
      const steps = Math.min(100, Math.ceil(Math.sqrt(across * across + down * down) / cell) || 1);
      for (let step = 1; step <= steps; step++) {
        const x = from[0] + (across * step) / steps;
        const y = from[1] + (down * step) / steps;
        if (x >= left && x <= right && y >= top && y <= bottom) cells[cellAt(x, y)] = 1;
      }
    }
  }
  return (x, y) => cells[cellAt(x, y)] ?? 0;
}

/** Ties a label that had to stand off to its spot. @param {CanvasRenderingContext2D} g @param {number[]} spot @param {Box} box @param {number} gap */
function drawLeader(g, [x, y], box, gap) {
  const [across, down] = [clamp(x, box.left, box.right) - x, clamp(y, box.top, box.bottom) - y];
  const skipped = gap / Math.hypot(across, down);
  Object.assign(g, { strokeStyle: colour("soft"), lineWidth: 1 });
  g.stroke(new Path2D(`M${x + across * skipped} ${y + down * skipped}L${x + across} ${y + down}`));
}

/**
 * Writes labels clear of each other and, as far as can be, of the trails. One with no room is left out.
 * @param {CanvasRenderingContext2D} g
 * @param {Box} plot
 * @param {Label[]} labels the most important first
 * @param {{points: number[][]}[]} trails in pixels
 * @param {Map<string, number>} memory the places taken last time, which are kept while they are good enough
 * @returns {string[]} the texts that were written
 */
export function drawLabels(g, plot, labels, trails, memory) {
  const em = textSize();
  const cell = em / 2;
  const ink = inked(plot, trails, cell);
  const spots = labels
    .filter(({ gap }) => gap)
    .map(({ at: [x, y] }) => ({ left: x - cell, right: x + cell, top: y - cell, bottom: y + cell }));
  const taken = [...labelsAround(g), ...spots];
  g.font = font(1, 600);

  /** @param {Box} box */
  function cost(box) {
    const inside = within(plot, [box.left, box.top]) && within(plot, [box.right, box.bottom]);
    if (!inside || taken.some((other) => overlap(box, other))) return Number.POSITIVE_INFINITY;
    let crossed = 0;
    for (let y = box.top; y <= box.bottom; y += cell) {
      for (let x = box.left; x <= box.right; x += cell) crossed += ink(x, y);
    }
    return crossed;
  }

  return labels.flatMap(({ text, at: [x, y], gap, fill }, index) => {
    const [halfWidth, halfHeight] = [g.measureText(text).width / 2 + 2, em * 0.6];
    /** @param {number} across @param {number} down */
    const boxAt = (across, down) => ({
      left: across - halfWidth,
      right: across + halfWidth,
      top: down - halfHeight,
      bottom: down + halfHeight,
    });
    const boxes = [gap, gap + em].flatMap((far) =>
      sides.map(([right, down]) =>
        boxAt(x + right * (halfWidth + far * (down ? 0.3 : 1)), y + down * (halfHeight + far * 1.1)),
      ),
    );
    if (!gap) boxes.unshift(boxAt(Math.min(Math.max(x, plot.left + halfWidth + 2), plot.right - halfWidth - 2), y));
    const key = `${index} ${text}`;
    let [best, least] = [-1, Number.POSITIVE_INFINITY];
    boxes.forEach((box, place) => {
      const base = place * 0.2 - (gap && memory.get(key) === place ? 1 : 0);
      // Most places lose before the ink under them is counted.
      const total = base < least ? base + cost(box) : base;
      if (total < least) [best, least] = [place, total];
    });
    if (best < 0) return [];
    memory.set(key, best);
    taken.push(boxes[best]);
    if (gap && best >= sides.length) drawLeader(g, [x, y], boxes[best], gap / 2);
    drawLabel(g, text, boxes[best].left + 2, boxes[best].top + halfHeight, { fill });
    return [text];
  });
}
