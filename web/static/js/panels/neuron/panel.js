// The server decides every number and text here (engine/analysis/explain/neuron); this file lays them out.

import { barePlot, circle } from "../../chart/paths.js";
import { drawLine } from "../../chart/shapes.js";
import {
  Canvas,
  clipTo,
  colour,
  drawAxes,
  drawLabel,
  formatNumber,
  html,
  networkPlan,
  notePlot,
  Panel,
  replaced,
  Slider,
  subscript,
  t,
  textWidth,
  useFrame,
  useLab,
  useOption,
  useRef,
  useView,
  withNetwork,
} from "../../kit.js";
import { shownWeights } from "../../lab/weights.js";
import { Maths } from "../../ui/maths.js";
import { setWeight } from "../network/edit.js";

/**
 * @typedef {import("../../chart/axes.js").Plot} Plot
 * @typedef {{graph: Go.neuron.Graph, net: Go.neuron.Value, answer: Go.neuron.Answer, small?: boolean}} ChartProps
 *   `small` leaves out the axes and the numbers
 */

/** @param {CanvasRenderingContext2D} g @param {Plot} plot @param {ChartProps} props */
function drawCurves(g, plot, { graph, net, answer, small }) {
  /** @param {Go.neuron.Line} points @param {string} ink @param {number} width @param {number[]} [dash] */
  function line({ x, y }, ink, width, dash = []) {
    const points = x.map((across, i) => [plot.x(across), plot.y(y[i])]);
    drawLine(g, points, colour(ink), width, dash);
  }
  /** @param {Go.neuron.Value} value @param {string} ink @param {number} radius */
  function dot(value, ink, radius) {
    g.fillStyle = colour(ink);
    g.fill(circle(plot.x(net.number), plot.y(value.number), radius));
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

/** An activation, its slope, and the present net input on both. @param {ChartProps} props */
function ActivationChart(props) {
  const { graph, net, answer, small } = props;
  const drawn = useRef(/** @type {Plot | null} */ (null));

  /** @type {import("../../chart/canvas.js").Draw} */
  function draw(g, width, height) {
    const x = { min: graph.x[0], max: graph.x[1], label: t("neuron.net") };
    const y = { min: graph.y[0], max: graph.y[1], label: "f(net)", grid: true };
    if (small) return drawCurves(g, notePlot(g, barePlot(width, height, x, y)), props);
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

/** @param {{inputs: number[], onInputs: (inputs: number[]) => void}} props */
function Sliders({ inputs, onInputs }) {
  const lab = useLab();
  const run = lab.chosen;
  const frame = useFrame();
  // At the start, the edit that is on its way is newer than the frame.
  const written = (lab.experiment.runs[run]?.network ?? lab.experiment.network)?.weights;
  const weights = lab.epoch === 0 && written?.length === inputs.length + 1 ? written : shownWeights(frame, run);

  /** @param {number} position @param {number} value */
  function move(position, value) {
    if (lab.playing) lab.pause();
    setWeight(lab, run, position, value);
  }

  const limits = [-1000, 1000];
  const weightRange = { min: -5, max: 5, step: 0.1, digits: 3, limits, disabled: !lab.allows("start") };
  /** @param {number} x @param {number} i */
  const pair = (x, i) =>
    html`<${Slider} name="x${i + 1}" label=${t("neuron.input", { symbol: `x${subscript(i + 1)}` })} value=${x}
        min=${-2} max=${2} step=${0.1} limits=${limits} onChange=${(/** @type {number} */ value) => onInputs(replaced(inputs, i, value))} />
      <${Slider} name="w${i + 1}" label=${t("neuron.weight", { symbol: `w${subscript(i + 1)}` })} value=${weights[i]} ...${weightRange}
        onChange=${(/** @type {number} */ value) => move(i, value)} />`;
  return html`<div class="neuron-sliders">
    ${inputs.map(pair)}
    <${Slider} name="threshold" label=${t("neuron.threshold")} title=${t("neuron.threshold-is")} value=${0 - weights[inputs.length]}
      ...${weightRange} onChange=${(/** @type {number} */ value) => move(inputs.length, 0 - value)} />
  </div>`;
}

/** @param {{neuron: Go.neuron.Neuron, graphs: Go.neuron.Graph[], onChoose: (activation: string) => void}} props */
function Answers({ neuron: { sum, net, answers, chosen, note }, graphs, onChoose }) {
  const { formula, output, slope } = answers[chosen];
  /** @param {Go.neuron.Answer} answer @param {number} i */
  function button(answer, i) {
    const name = t(`activation.${answer.activation}`);
    return html`<button type="button" class="small" name=${answer.activation} aria-pressed=${i === chosen} aria-label=${name}
      onClick=${() => onChoose(answer.activation)}>
      <${ActivationChart} small graph=${graphs[i]} net=${net} answer=${answer} />${name.replace(/ \(.*/, "")}
    </button>`;
  }
  return html`<div class="neuron-working">
      <p><${Maths} text=${`${sum} = `} /><b data-name="net">${net.text}</b></p>
      <p><i class="explain-swatch value" /><${Maths} text=${`f(net) = ${formula} = `} /><b data-name="output">${output.text}</b></p>
      <p><i class="explain-swatch slope" />${t("neuron.slope")} = <b data-name="slope">${slope?.text ?? t("neuron.no-slope")}</b></p>
    </div>
    <${ActivationChart} graph=${graphs[chosen]} net=${net} answer=${answers[chosen]} />
    <div class="neuron-gallery" role="group" aria-label=${t("neuron.activation")}>${answers.map(button)}</div>
    ${note && html`<p class="muted small">${t(note)}</p>`}`;
}

export default function NeuronPanel() {
  const lab = useLab();
  const run = lab.chosen;
  const { shape, start } = networkPlan(lab).runs[run];
  const [given, setInputs] = useOption("neuron.inputs", /** @type {number[]} */ ([]));
  const [tried, setTried] = useOption("neuron.activation", "");
  const inputs = Array.from({ length: shape.inputs }, (_, i) => given[i] ?? 1);
  const { data: neuron, error } = useView("neuron", { run, inputs, activation: tried });
  const graphs = useView("neuron.activations", { reach: neuron?.reach }).data;

  /** Makes it the network's activation where that is allowed, and otherwise only draws it. @param {string} activation */
  function choose(activation) {
    if (activation === "gaussian" || !lab.allows("network")) {
      return setTried(activation === shape.layers[0].activation ? "" : activation);
    }
    lab.edit((draft) => {
      Object.assign(draft.runs[run].network ?? withNetwork(draft).network, { output: activation, weights: start });
      if (draft.view?.options) draft.view.options["neuron.activation"] = undefined;
    });
  }

  return html`<${Panel} name="neuron" title=${t("neuron.title")}>
    <div class="explain neuron">
      <${Sliders} inputs=${inputs} onInputs=${setInputs} />
      ${error && html`<p class="notice">${t(error)}</p>`}
      ${neuron && graphs && html`<${Answers} neuron=${neuron} graphs=${graphs} onChoose=${choose} />`}
    </div>
  <//>`;
}

/** Marks the neuron's present inputs on its decision boundary. @param {{kind: string, plot: Plot}} props */
export function InputsMark({ kind, plot }) {
  const lab = useLab();
  const [x = 1, y = 1] = lab.option("neuron.inputs") ?? [];
  // The sliders are in the network's units, which are the picture's only where nothing is scaled.
  if (kind !== "boundary" || networkPlan(lab).document.data.scale !== "none") return null;
  /** @param {CanvasRenderingContext2D} g */
  function draw(g) {
    clipTo(g, plot);
    Object.assign(g, { strokeStyle: colour("ink"), lineWidth: 2 });
    g.stroke(new Path2D(`M${plot.x(x) - 9} ${plot.y(y)}h18m-9-9v18`));
    g.restore();
    const [across, down] = [plot.x(x), plot.y(y)];
    if (across < plot.left || across > plot.right || down < plot.top || down > plot.bottom) return;
    const label = t("neuron.inputs-here");
    const half = textWidth(label, 600) / 2;
    if (plot.width < 2.5 * half) return;
    const middle = Math.min(Math.max(across, plot.left + half), plot.right - half);
    drawLabel(g, label, middle, down + (down + 28 > plot.bottom ? -19 : 19), { align: "center" });
  }
  return html`<${Canvas} draw=${draw} label=${t("neuron.inputs-here")} />`;
}
