import { Canvas, clipTo, colour, drawLabel, html, networkPlan, t, useLab } from "../../kit.js";

/** Marks the neuron's present inputs on its decision boundary. @param {{kind: string, plot: import("../../chart/axes.js").Plot}} props */
export default function NeuronInputs({ kind, plot }) {
  const lab = useLab();
  const [x = 1, y = 1] = lab.option("neuron.inputs") ?? [];
  // The sliders are in the network's units, which are the picture's only where nothing is scaled.
  if (kind !== "boundary" || networkPlan(lab).document.data.scale !== "none") return null;
  /** @param {CanvasRenderingContext2D} g */
  function draw(g) {
    clipTo(g, plot);
    Object.assign(g, { strokeStyle: colour("ink"), lineWidth: 2 });
    g.stroke(new Path2D(`M${plot.x(x) - 9} ${plot.y(y)}h18m-9-9v18`));
    drawLabel(g, t("neuron.inputs-here"), plot.x(x), plot.y(y) + 19, { align: "center" });
    g.restore();
  }
  return html`<${Canvas} draw=${draw} label=${t("neuron.inputs-here")} />`;
}
