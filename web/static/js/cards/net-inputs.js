import {
  Canvas,
  colour,
  drawAxes,
  formatNumber,
  formatPercent,
  html,
  runColour,
  styleOf,
  t,
  textSize,
  useLab,
} from "../kit.js";

/** A unit's activation, with a mark where each sample's net input sits on it. @param {{run: number, unit: Go.view.UnitOnItsCurve}} props */
export function NetInputs({ run, unit }) {
  const style = styleOf(useLab(), run);
  const { curve, samples } = unit;
  const name = t(unit.output ? "diagnosis.outputUnit" : "diagnosis.hiddenUnit", {
    layer: unit.layer + 1,
    unit: unit.unit + 1,
  });
  const facts = {
    share: formatPercent(unit.share),
    from: formatNumber(Math.min(...samples.x)),
    to: formatNumber(Math.max(...samples.x)),
  };

  /** @type {import("../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const [low, high] = [Math.min(...curve.y), Math.max(...curve.y)];
    const slack = (high - low) * 0.08;
    const plot = drawAxes(g, width, height, {
      x: { min: curve.x[0], max: curve.x.at(-1) ?? 1, label: t("diagnosis.netInput"), grid: true },
      y: { min: low - slack, max: high + slack, label: t("diagnosis.unitOutput") },
    });
    g.beginPath();
    for (const [i, x] of curve.x.entries()) g.lineTo(plot.x(x), plot.y(curve.y[i]));
    Object.assign(g, { lineWidth: 1.5, strokeStyle: colour("muted") });
    g.stroke();
    Object.assign(g, { fillStyle: runColour(style), globalAlpha: 0.6 });
    for (const [i, x] of samples.x.entries()) {
      g.beginPath();
      g.arc(plot.x(x), plot.y(samples.y[i]), textSize() * 0.24, 0, 2 * Math.PI);
      g.fill();
    }
  }

  return html`<figure class="small">
    <figcaption>${name} ${unit.state && html`<span class="badge warn">${t(`diagnosis.unit.${unit.state}`)}</span>`}</figcaption>
    <${Canvas} draw=${draw} deps=${[unit, style]} label=${`${name}: ${t("diagnosis.netSummary", facts)}`} hover=${() => t("diagnosis.netSummary", facts)} />
  </figure>`;
}
