import { labelsAround, overlap } from "../../chart/text.js";
import { Canvas, colour, drawLabel, font, html, roundedBox, subscript, t, textSize, textWidth } from "../../kit.js";
import { labelPlace, layOut, noteLayout, positionOf, strokeLink, unitEdges } from "../network/diagram.js";

/**
 * The network with the numbers found so far, and the unit or link of the present step lit.
 * @param {{exercise: Go.walkthrough.Exercise, at: number, known: number}} props
 *   `known` counts the steps whose values may be shown
 */
export function Diagram({ exercise, at, known }) {
  const { shape, steps } = exercise;
  const step = steps[at];
  // A later label replaces an earlier one at the same place.
  const written = [exercise, ...steps.slice(0, known)].flatMap(({ labels = [] }) => labels);
  const latest = new Map(written.map((label) => [`${label.of} ${label.at}`, label]));
  /** @param {Go.walkthrough.Label["of"]} of @param {...number} place */
  const labelAt = (of, ...place) => latest.get(`${of} ${place}`);
  /** @param {number} position */
  const isLit = (position) => Boolean(step.links?.includes(position) || step.uses?.includes(position));

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const em = textSize();
    // On a phone the units are lower and narrower, which leaves the weights their room.
    const narrow = width < em * 32;
    const area = { x: em * 1.6, y: em * 0.3, width: width - em * (narrow ? 3 : 4), height: height - em * 0.6 };
    const layout = layOut(shape, area, 10, em * (narrow ? 2 : 2.7), narrow ? 1.7 : 1.6);
    noteLayout(g, layout);
    const tallest = Math.max(...layout.columns.map((column) => column.length));
    const roomy = height / tallest > em * 5.8;

    /** @param {number} position @param {number} x @param {number} y */
    function weight(position, x, y) {
      const { text = "", moved } = labelAt("weight", position) ?? {};
      const ink = isLit(position) ? "run-1" : moved ? "good" : "muted";
      const [halfWidth, halfHeight] = [textWidth(text, 650) / 2, em * 0.5];
      const boxAt = (/** @type {number} */ at) => ({
        left: x - halfWidth,
        right: x + halfWidth,
        top: at - halfHeight,
        bottom: at + halfHeight,
      });
      const taken = [...unitEdges(layout.columns), ...labelsAround(g)];
      const down = [y, y - em, y + em].find((at) => !taken.some((other) => overlap(boxAt(at), other)));
      if (down === undefined) return;
      g.fillStyle = colour("panel");
      g.fillRect(x - halfWidth, down - halfHeight, 2 * halfWidth, 2 * halfHeight);
      drawLabel(g, text, x, down, { align: "center", fill: colour(ink), weight: ink === "muted" ? 400 : 650 });
    }

    const litLast = [...layout.links].sort((a, b) => Number(isLit(a.position)) - Number(isLit(b.position)));
    for (const link of litLast) {
      g.strokeStyle = colour(isLit(link.position) ? "run-1" : "edge");
      g.lineWidth = isLit(link.position) ? 3.2 : 1.3;
      strokeLink(g, link);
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
        const { text = "", pending } = labelAt("output", layer, unit) ?? {};
        Object.assign(g, {
          font: font(),
          textAlign: "center",
          textBaseline: "middle",
          fillStyle: colour(pending ? "muted" : "ink"),
        });
        g.fillText(text, x, y, box.width - 4);
        const plain = { fill: colour("muted"), weight: 400 };
        if (layer < 0) {
          drawLabel(g, `x${subscript(unit + 1)}`, box.x - em * 0.4, y, { ...plain, align: "right" });
          return;
        }
        const bias = positionOf(shape, layer, unit, -1);
        if (roomy || isLit(bias)) weight(bias, x, box.y - em * 0.8);
        const notes = [labelAt("delta", layer, unit), labelAt("target", layer, unit)].flatMap(
          (label) => label?.text ?? [],
        );
        const lines = roomy ? (height / tallest > em * 7 ? 2 : 1) : 0;
        notes.slice(0, lines).forEach((note, line) => {
          drawLabel(g, note, x, box.y + box.height + em * (0.9 + 1.15 * line), { ...plain, align: "center" });
        });
      });
    });
    // Last, and the lit ones first, since each takes what room is left.
    for (const link of litLast.reverse()) {
      const few = layout.columns[link.layer].length * layout.columns[link.layer + 1].length <= 4;
      const [x, y] = few ? labelPlace(layout, link) : link.at(0.5);
      if (few || isLit(link.position)) weight(link.position, x, y);
    }
  }
  return html`<${Canvas} draw=${draw} deps=${[exercise, at, known]} label=${t("walkthrough.about")} />`;
}
