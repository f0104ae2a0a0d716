import { colour, roundedBox, t } from "../../kit.js";

/**
 * A unit in words; layer -1 is the inputs.
 * @param {import("../../lab/store.js").LabStore} lab @param {import("./diagram.js").Shape} shape @param {number} layer @param {number} unit
 */
export function unitName({ plan }, { layers }, layer, unit) {
  if (layer < 0) return plan.data?.inputNames[unit] ? t(plan.data.inputNames[unit]) : "";
  if (layer === layers.length - 1)
    return t(layers[layer].units > 1 ? "network.output-number" : "network.output", { unit: unit + 1 });
  return t(layers.length > 2 ? "network.deep-unit" : "network.hidden-unit", { layer: layer + 1, unit: unit + 1 });
}

/**
 * Draws each unit as a box with the picture of its output: a curve, a map or a histogram.
 * @param {CanvasRenderingContext2D} g
 * @param {import("./diagram.js").Box[]} boxes
 * @param {Go.view.UnitPictures | null} [pictures]
 * @param {ImageBitmap} [strip] the maps, side by side
 */
export function drawUnits(g, boxes, pictures, strip) {
  boxes.forEach(({ x, y, width, height }, i) => {
    const outline = roundedBox({ x, y, width, height }, Math.min(5, height / 6));
    g.save();
    g.fillStyle = colour("panel");
    g.fill(outline);
    g.clip(outline);
    if (pictures && strip)
      g.drawImage(strip, i * strip.height + 0.5, 0.5, strip.height - 1, strip.height - 1, x, y, width, height);
    const pad = height / 7;
    const heights = pictures?.heights?.[i] ?? [];
    Object.assign(g, {
      fillStyle: colour("class-0"),
      strokeStyle: colour("class-0"),
      lineWidth: height > 20 ? 1.6 : 1,
      lineJoin: "round",
    });
    g.beginPath();
    heights.forEach((level, k) => {
      const [rise, room] = [((height - 2 * pad) * level) / 99, width - 2 * pad];
      if (pictures?.dimensions) g.lineTo(x + pad + (room * k) / (heights.length - 1), y + height - pad - rise);
      else g.fillRect(x + pad + (room * k) / heights.length, y + height - pad - rise, room / heights.length, rise);
    });
    g.stroke();
    g.restore();
    Object.assign(g, { strokeStyle: colour("edge"), lineWidth: 1 });
    g.stroke(outline);
  });
}
