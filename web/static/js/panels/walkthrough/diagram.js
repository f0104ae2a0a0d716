import { Canvas, colour, drawLabel, font, formatNumber, html, roundedBox, subscript, t, textSize } from "../../kit.js";
import { labelPlace, layOut, positionOf, strokeLink } from "../network/diagram.js";

/**
 * @typedef {{stage: string, kind: string, symbol: string, formula: string, numbers: string, value: number, text: string,
 *   units?: number[][], links?: number[], uses?: number[], slips?: Record<string, number>}} Step
 * @typedef {{steps: Step[], before: number[], after: number[], input: number[], target: number[]} & Record<string, any>} Exercise
 */

/**
 * The network with the numbers found so far, and the unit or link of the present step lit.
 * @param {{shape: import("../network/diagram.js").Shape, exercise: Exercise, at: number, known: number}} props
 *   `known` counts the steps whose values may be shown
 */
export function WalkDiagram({ shape, exercise, at, known }) {
  const step = exercise.steps[at];
  const done = exercise.steps.slice(0, known);
  const moved = new Set(done.flatMap(({ kind, links }) => (kind === "weight" && links) || []));
  /** @param {string} wanted @param {number} layer @param {number} unit */
  const found = (wanted, layer, unit) =>
    done.find(({ kind, units }) => kind === wanted && `${units}` === `${layer},${unit}`)?.value;
  /** @param {number} position */
  const isLit = (position) => Boolean(step.links?.includes(position) || step.uses?.includes(position));

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const em = textSize();
    const layout = layOut(
      shape,
      { x: em * 2, y: em * 0.3, width: width - em * 3.6, height: height - em * 0.6 },
      10,
      em * 2.7,
      1.6,
    );
    const tallest = Math.max(...layout.columns.map((column) => column.length));
    const roomy = height / tallest > em * 5;

    /** @param {number} position @param {string} prefix @param {number} x @param {number} y */
    function weight(position, prefix, x, y) {
      const value = (moved.has(position) ? exercise.after : exercise.before)[position];
      const ink = isLit(position) ? "run-1" : moved.has(position) ? "good" : "muted";
      const text = prefix + formatNumber(value, 4);
      g.fillStyle = colour("panel");
      g.fillRect(x - em * 0.27 * text.length, y - em * 0.55, em * 0.54 * text.length, em * 1.1);
      drawLabel(g, text, x, y, {
        align: "center",
        fill: colour(ink),
        weight: ink === "muted" ? 400 : 650,
      });
    }

    for (const link of [...layout.links].sort((a, b) => Number(isLit(a.position)) - Number(isLit(b.position)))) {
      Object.assign(
        g,
        isLit(link.position)
          ? { strokeStyle: colour("run-1"), lineWidth: 3.2 }
          : { strokeStyle: colour("edge"), lineWidth: 1.3 },
      );
      strokeLink(g, link);
    }
    for (const link of layout.links) {
      const few = layout.columns[link.layer].length * layout.columns[link.layer + 1].length <= 4;
      const [x, y] = few ? labelPlace(layout, link) : link.at(0.5);
      if (few || isLit(link.position)) weight(link.position, "", x, y);
    }
    layout.columns.forEach((column, place) => {
      column.forEach((box, unit) => {
        const [layer, x, y] = [place - 1, box.x + box.width / 2, box.y + box.height / 2];
        const lit = step.units?.some((one) => `${one}` === `${layer},${unit}`);
        const outline = roundedBox(box, box.height / 2);
        Object.assign(g, {
          fillStyle: colour(lit ? "warn-fill" : "well"),
          strokeStyle: colour(lit ? "run-1" : "edge"),
          lineWidth: lit ? 3.2 : 1.3,
        });
        g.fill(outline);
        g.stroke(outline);
        const value =
          layer < 0 ? exercise.input[unit] : (found("newOutput", layer, unit) ?? found("output", layer, unit));
        Object.assign(g, {
          font: font(),
          textAlign: "center",
          textBaseline: "middle",
          fillStyle: colour(value === undefined ? "muted" : "ink"),
        });
        g.fillText(
          value === undefined ? `y${subscript(unit + 1)}⁽${"¹²³⁴⁵⁶⁷⁸⁹"[layer] ?? layer + 1}⁾` : formatNumber(value, 4),
          x,
          y,
          box.width - 4,
        );
        const plain = { fill: colour("muted"), weight: 400 };
        if (layer < 0) {
          drawLabel(g, `x${subscript(unit + 1)}`, box.x - em * 0.4, y, { ...plain, align: "right" });
          return;
        }
        const bias = positionOf(shape, layer, unit, -1);
        if (roomy || isLit(bias))
          weight(bias, shape.layers[layer].activation === "gaussian" ? "σ = " : "b = ", x, box.y - em * 0.8);
        const delta = found("delta", layer, unit);
        const notes = [
          delta !== undefined && `δ = ${formatNumber(delta, 3)}`,
          place === shape.layers.length && `t = ${formatNumber(exercise.target[unit], 4)}`,
        ];
        notes
          .filter(Boolean)
          .slice(0, roomy ? (height / tallest > em * 7 ? 2 : 1) : 0)
          .forEach((note, line) => {
            drawLabel(g, `${note}`, x, box.y + box.height + em * (0.9 + 1.15 * line), { ...plain, align: "center" });
          });
      });
    });
  }
  return html`<${Canvas} class="walk-diagram" draw=${draw} deps=${[exercise, at, known]} label=${t("walkthrough.about")} />`;
}
