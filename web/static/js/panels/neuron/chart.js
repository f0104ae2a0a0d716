import { Canvas, clipTo, colour, drawAxes, drawLabel, formatNumber, html, scale, t, useRef } from "../../kit.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{graph: Go.neuron.Graph, net: Go.neuron.Value, answer: Go.neuron.Answer, small?: boolean}} Props
 *   `small` leaves out the axes and the numbers
 */

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {Props} props */
function drawCurves(g, plot, { graph, net, answer, small }) {
  /** @param {Go.neuron.Line} points @param {string} ink @param {number} width @param {number[]} [dash] */
  function line({ x, y }, ink, width, dash = []) {
    Object.assign(g, { strokeStyle: colour(ink), lineWidth: width, lineJoin: "round" });
    g.setLineDash(dash);
    g.beginPath();
    for (const i of x.keys()) g.lineTo(plot.x(x[i]), plot.y(y[i]));
    g.stroke();
  }
  /** @param {Go.neuron.Value} value @param {string} ink @param {number} radius */
  function dot(value, ink, radius) {
    g.beginPath();
    g.arc(plot.x(net.number), plot.y(value.number), radius, 0, 2 * Math.PI);
    g.fillStyle = colour(ink);
    g.fill();
  }

  clipTo(g, plot);
  line({ x: graph.x, y: [0, 0] }, "edge", 1);
  line({ x: [0, 0], y: graph.y }, "edge", 1);
  for (const side of graph.slopes) line(side, "run-1", small ? 1.2 : 2, small ? [2, 2] : [5, 3]);
  for (const side of graph.values) line(side, "class-0", small ? 1.6 : 2.6);
  if (!small) line({ x: [net.number, net.number], y: graph.y }, "muted", 1, [2, 3]);
  if (!small && answer.tangent) line(answer.tangent, "ink", 1);
  if (answer.slope) dot(answer.slope, "run-1", small ? 2 : 4);
  dot(answer.output, "ink", small ? 3 : 5.5);
  g.restore();
}

/** The numbers at the first point of a graph from this net input on. @param {Go.neuron.Graph} graph @param {number} net */
function readAt({ values, slopes }, net) {
  const side = net < 0 ? 0 : 1;
  const i = values[side].x.findIndex((x) => x >= net);
  const [x, f, slope] = [values[side].x, values[side].y, slopes[side].y].map((list) => formatNumber(list[i]));
  return i >= 0 && `net = ${x}\nf = ${f}\nf′ = ${slope}`;
}

/** An activation, its slope, and the present net input on both. @param {Props} props */
export function ActivationChart(props) {
  const { graph, net, answer, small } = props;
  const drawn = useRef(/** @type {Plot | null} */ (null));

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const x = { min: graph.x[0], max: graph.x[1], label: t("neuron.net") };
    const y = { min: graph.y[0], max: graph.y[1], label: "f(net)", grid: true };
    if (small) {
      const box = { left: 0, top: 0, right: width, bottom: height, width, height };
      return drawCurves(g, { ...box, x: scale(x, 0, width), y: scale(y, height, 0) }, props);
    }
    const plot = drawAxes(g, width, height, { x, y });
    drawCurves(g, plot, props);
    const [shift, align] = /** @type {[number, CanvasTextAlign]} */ (net.number > 0 ? [-6, "right"] : [6, "left"]);
    drawLabel(g, `net = ${net.text}`, plot.x(net.number) + shift, plot.bottom - 8, { align, weight: 400 });
    drawn.current = plot;
  }

  /** @param {number} x */
  const hover = (x) => drawn.current && readAt(graph, drawn.current.x.invert(x));
  const label = t("neuron.about", {
    activation: t(`activation.${answer.activation}`),
    net: net.text,
    output: answer.output.text,
    slope: answer.slope?.text ?? t("neuron.no-slope"),
  });
  return html`<${Canvas} class=${small ? "" : "neuron-chart"} draw=${draw} deps=${[graph, answer]} hover=${hover} label=${label} />`;
}
