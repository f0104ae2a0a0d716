// Where a network's units and links lie in a diagram, and how the links are drawn.
import { classColour, colour, drawLabel, formatNumber, notePlot, textSize, textWidth } from "../../kit.js";
import { weightSymbol } from "../../lab/weights.js";

/**
 * @typedef {import("../../lab/weights.js").Shape} Shape
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {import("../../chart/canvas.js").Box} Edges
 * @typedef {{position: number, layer: number, unit: number, input: number, at: (share: number) => number[]}} Link
 * @typedef {{columns: Box[][], links: Link[], gap: number}} Layout the first column is the inputs
 */

/** The inputs' count, then each layer's. @param {Shape} shape */
export const sizesOf = ({ inputs, layers }) => [inputs, ...layers.map(({ units }) => units)];

/** A link's place in the flat list of weights; input -1 is the bias. @param {Shape} shape @param {number} layer @param {number} unit @param {number} input */
export function positionOf(shape, layer, unit, input) {
  const sizes = sizesOf(shape);
  const offset = shape.layers.slice(0, layer).reduce((sum, { units }, i) => sum + units * (sizes[i] + 1), 0);
  return offset + (input < 0 ? sizes[layer + 1] * sizes[layer] + unit : unit * sizes[layer] + input);
}

/** The positions of each layer's biases. @param {Shape} shape */
export const biasesOf = (shape) =>
  shape.layers.map(({ units }, layer) => Array.from({ length: units }, (_, i) => positionOf(shape, layer, i, -1)));

/**
 * @param {Shape} shape
 * @param {Box} area
 * @param {number} limit on the units shown in a column; one more place is kept free where some are left out
 * @param {number} largest side of a unit
 * @returns {Layout}
 */
export function layOut(shape, area, limit, largest, aspect = 1) {
  const sizes = sizesOf(shape);
  const places = sizes.map((size) => Math.min(size, limit + 1));
  const pitch = area.height / Math.max(...places);
  const height = Math.min(
    largest,
    Math.max(pitch * 0.72, Math.min(pitch - 2, 22)),
    area.width / sizes.length / 2 / aspect,
  );
  const width = height * aspect;
  const stride = (area.width - width) / (sizes.length - 1);
  const columns = sizes.map((size, column) => {
    const spacing = Math.min(area.height / places[column], Math.max(pitch, height * 2.6));
    return Array.from({ length: Math.min(size, limit) }, (_, unit) => {
      const middle = area.y + area.height / 2 + (unit - (places[column] - 1) / 2) * spacing;
      return { x: area.x + column * stride, y: middle - height / 2, width, height };
    });
  });
  const links = shape.layers.flatMap((_, layer) =>
    columns[layer + 1].flatMap((to, unit) =>
      columns[layer].map((from, input) => {
        const [x, y] = [from.x + width, from.y + height / 2];
        /** @param {number} s */
        const at = (s) => [x + (to.x - x) * s * (1.5 + s * (s - 1.5)), y + (to.y - from.y) * s * s * (3 - 2 * s)];
        return { position: positionOf(shape, layer, unit, input), layer, unit, input, at };
      }),
    ),
  );
  return { columns, links, gap: stride - width };
}

/** @param {Box[][]} columns @returns {Edges[]} */
export const unitEdges = (columns) =>
  columns.flat().map(({ x, y, width, height }) => ({ left: x, right: x + width, top: y, bottom: y + height }));

/** Tells the pen where the units are, and the links between each two columns. @param {CanvasRenderingContext2D} g @param {Layout} layout */
export function noteLayout(g, { columns }) {
  for (const edges of unitEdges(columns)) notePlot(g, edges);
  columns.slice(1).forEach((column, before) => {
    const middles = [...columns[before], ...column].map(({ y, height }) => y + height / 2);
    const [{ x, width }] = columns[before];
    notePlot(g, {
      left: x + width,
      right: column[0].x,
      top: Math.min(...middles) - 1,
      bottom: Math.max(...middles) + 1,
    });
  });
}

/** @param {CanvasRenderingContext2D} g @param {Link} link */
export function strokeLink(g, { at }) {
  const [[x0, y0], [x1, y1]] = [at(0), at(1)];
  g.beginPath();
  g.moveTo(x0, y0);
  g.bezierCurveTo((x0 + x1) / 2, y0, (x0 + x1) / 2, y1, x1, y1);
  g.stroke();
}

/** The link that passes within a few pixels of a point. @param {Layout} layout @param {number} x @param {number} y */
export function linkAt({ links }, x, y) {
  let [nearest, least] = [/** @type {Link | undefined} */ (undefined), 7];
  for (const link of links) {
    if (x < link.at(0)[0] || x > link.at(1)[0]) continue;
    for (let s = 0; s <= 1; s += 1 / 48) {
      const [px, py] = link.at(s);
      if (Math.hypot(px - x, py - y) < least) [nearest, least] = [link, Math.hypot(px - x, py - y)];
    }
  }
  return nearest;
}

/** Where a link's label stands clear of the links that cross it. @param {Layout} layout @param {Link} link */
export function labelPlace({ columns }, link) {
  const [from, to] = [columns[link.layer].length, columns[link.layer + 1].length];
  const crossed = from > 1 && to > 1;
  const [x, y] = link.at(crossed ? 0.7 : 0.5);
  if (crossed && Math.abs(link.at(0)[1] - link.at(1)[1]) > 1) return [x, y];
  return [x, y + textSize() * (link.at(0)[1] + link.at(1)[1] > 2 * middleOf(columns[0]) + 1 ? 1 : -1)];
}

/** @param {Box[]} column */
const middleOf = (column) => (column[0].y + column[column.length - 1].y + column[0].height) / 2;

/**
 * Writes a weight: bold where it trains, and pale behind a padlock where it is frozen.
 * @param {CanvasRenderingContext2D} g @param {string} text @param {number} x @param {number} y @param {boolean} trains
 * @param {CanvasTextAlign} align @param {Edges[]} units which it is never written over
 */
function drawWeight(g, text, x, y, trains, align, units) {
  const em = textSize();
  const [padlock, width] = [trains ? 0 : em * 0.75, textWidth(text, trains ? 600 : 400)];
  const wanted = align === "left" ? x + padlock : x - (width - padlock) / 2;
  const start = Math.min(wanted, g.canvas.clientWidth - width - 1);
  const style = trains ? {} : { fill: colour("muted"), weight: 400 };
  const middle = Math.min(y, g.canvas.clientHeight - em * 0.6);
  if (!drawLabel(g, text, start, middle, { ...style, clearOf: units }) || trains) return;
  g.save();
  g.translate(start - em * 0.45, middle);
  g.scale(em / 12, em / 12);
  Object.assign(g, { lineWidth: 1, strokeStyle: colour("muted"), fillStyle: colour("muted") });
  g.stroke(new Path2D("M-1.7-1V-2.4a1.7 1.7 0 0 1 3.4 0V-1"));
  g.fillRect(-2.8, -1, 5.6, 4.6);
  g.restore();
}

/**
 * Links are blue when positive and orange when negative, and thicker when stronger. Numbers are written where they fit.
 * @param {CanvasRenderingContext2D} g
 * @param {Layout} layout
 * @param {import("../../lab/types.js").Shape} shape
 * @param {{weights: number[], fullWeight: number, trains: (position: number) => boolean, lit?: Link}} state
 *   `fullWeight` gets the widest link; it may lag the weights
 */
export function drawLinks(g, layout, shape, { weights, fullWeight, trains, lit }) {
  const { links, columns, gap } = layout;
  const em = textSize();
  const unitHeight = columns[0][0].height;
  const labelled =
    links.length <= 12 && gap > em * 8 && unitHeight >= em * (shape.layers.some(({ units }) => units > 2) ? 2.9 : 1.8);
  for (const link of links) {
    const strength = Math.min(1, Math.abs(weights[link.position]) / fullWeight);
    g.strokeStyle = link === lit ? colour("ink") : classColour(weights[link.position] < 0 ? 1 : 0);
    g.lineWidth = 0.6 + strength * Math.min(5, unitHeight / 7);
    g.globalAlpha = links.length > 40 && link !== lit ? 0.2 + 0.6 * strength : 0.65;
    g.setLineDash(labelled || trains(link.position) ? [] : [3, 3]);
    strokeLink(g, link);
  }
  g.globalAlpha = 1;
  g.setLineDash([]);
  if (!labelled) return;
  const units = unitEdges(columns);
  for (const link of links) {
    const [x, y] = labelPlace(layout, link);
    drawWeight(g, formatNumber(weights[link.position]), x, y, trains(link.position), "center", units);
  }
  columns.slice(1).forEach((column, layer) => {
    column.forEach(({ x, y, width, height }, unit) => {
      const position = positionOf(shape, layer, unit, -1);
      const text = `${weightSymbol(shape, position)} = ${formatNumber(weights[position])}`;
      // Beside an inner unit of a column, the label would lie on the links that leave it.
      if (layer === columns.length - 2 || column.length > 2)
        drawWeight(g, text, x + width / 2, y + height + em * 0.9, trains(position), "center", units);
      else
        drawWeight(
          g,
          text,
          x + width + em * 0.4,
          unit >= column.length / 2 ? y + height : y,
          trains(position),
          "left",
          units,
        );
    });
  });
}
