// The words in a network's diagram: the names of its inputs, and what is wrong with a unit.
import { colour, drawLabel, shortened, t, textSize, textWidth, widestOf, wrapped } from "../../kit.js";
import { unitEdges } from "./diagram.js";

/** @typedef {import("./diagram.js").Layout} Layout */

/**
 * The lines of each input's name within a width: whole, or wrapped where the rows are far enough apart, or else shortened.
 * @param {string[]} names
 * @param {number} width
 * @param {number} pitch from one input to the next
 */
export function fitNames(names, width, pitch) {
  return names.map((name) => {
    const lines = pitch >= 2.2 * textSize() ? wrapped(name, width) : [name];
    return widestOf(lines) <= width ? lines : [shortened(name, width, names)];
  });
}

/** @param {CanvasRenderingContext2D} g @param {Layout} layout @param {string[][]} names the lines of each */
export function drawNames(g, { columns: [inputs] }, names) {
  const style = /** @type {const} */ ({ fill: colour("muted"), weight: 400, align: "right" });
  names.forEach((lines, input) => {
    const { x, y, height } = inputs[input];
    for (const [i, line] of lines.entries())
      drawLabel(g, line, x - 5, y + height / 2 + (i - (lines.length - 1) / 2) * 1.05 * textSize(), style);
  });
}

/**
 * Names the state of each marked unit, on the first of its sides that is free. Where none is, its ring has to do.
 * @param {CanvasRenderingContext2D} g
 * @param {Layout} layout
 * @param {{layer: number, unit: number, state: string}[]} marks
 * @param {{top: number, bottom: number}} room
 */
export function drawStates(g, { columns }, marks, room) {
  const em = textSize();
  const clearOf = unitEdges(columns);
  for (const { layer, unit, state } of marks) {
    const box = columns[layer + 1]?.[unit];
    if (!box) continue;
    const text = t(`diagnosis.unit.${state}`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const [across, down] = [(box.width + textWidth(text, 600)) / 2 + em / 2, box.height / 2 + em * 0.75];
    const outwards = unit < columns[layer + 1].length / 2 ? -1 : 1;
    const corners = [-1, 1].map((side) => [side * across, (outwards * box.height) / 2]);
    [[0, outwards * down], ...corners, [-across, 0], [across, 0], [0, -outwards * down]]
      .filter(([, by]) => y + by - em / 2 >= room.top && y + by + em / 2 <= room.bottom)
      .some(([right, by]) => drawLabel(g, text, x + right, y + by, { align: "center", fill: colour("warn"), clearOf }));
  }
}
