import {
  Canvas,
  formatNumber,
  html,
  Panel,
  replaced,
  Slider,
  subscript,
  t,
  useFrame,
  useLab,
  useOption,
  useRef,
  useView,
} from "../../kit.js";
import { fitRuns } from "../../lab/problem.js";
import { Maths } from "../../ui/maths.js";
import { setWeight } from "../network/edit.js";
import { drawActivation } from "./activation-chart.js";

/** @type {Record<string, string>} */
const formulas = {
  step: "1 (net ≥ 0), 0 (net < 0)",
  sign: "1 (net ≥ 0), −1 (net < 0)",
  logistic: "1 / (1 + exp(−net))",
  tanh: "tanh(net)",
  linear: "net",
  relu: "max(0, net)",
  gaussian: "exp(−net² / 2)",
};

/** @param {number} value */
const factor = (value) => (value < 0 ? `(−${formatNumber(-value)})` : formatNumber(value));

/** @param {{inputs: number[], onInputs: (inputs: number[]) => void}} props */
function Sliders({ inputs, onInputs }) {
  const lab = useLab();
  const run = lab.chosen;
  const frame = useFrame().runs[run];
  // At the start, the edit that is on its way is newer than the frame.
  const written = (lab.experiment.runs[run]?.network ?? lab.experiment.network)?.weights;
  const weights = lab.epoch === 0 && written?.length === inputs.length + 1 ? written : (frame.answer ?? frame.weights);

  /** @param {number} position @param {number} value */
  function move(position, value) {
    if (lab.playing) lab.pause();
    setWeight(lab, run, position, value);
  }

  const weighty = { min: -5, max: 5, step: 0.1, digits: 3, limits: [-1000, 1000], disabled: !lab.allows("start") };
  return html`<div class="neuron-sliders">
    ${inputs.map(
      (
        x,
        i,
      ) => html`<${Slider} name="x${i + 1}" label=${t("neuron.input", { symbol: `x${subscript(i + 1)}` })} value=${x}
          min=${-2} max=${2} step=${0.1} limits=${weighty.limits} onChange=${(/** @type {number} */ value) => onInputs(replaced(inputs, i, value))} />
        <${Slider} name="w${i + 1}" label=${t("neuron.weight", { symbol: `w${subscript(i + 1)}` })} value=${weights[i]} ...${weighty}
          onChange=${(/** @type {number} */ value) => move(i, value)} />`,
    )}
    <${Slider} name="threshold" label=${t("neuron.threshold")} title=${t("neuron.threshold-is")} value=${0 - weights[inputs.length]}
      ...${weighty} onChange=${(/** @type {number} */ value) => move(inputs.length, 0 - value)} />
  </div>`;
}

/** @param {{state: Record<string, any>, activation: string}} props */
function Working({ state, activation }) {
  /** @type {number[]} */
  const inputs = state.inputs;
  const [output, slope] = state.answers[activation];
  const symbols = inputs.map((_, i) => `w${subscript(i + 1)}x${subscript(i + 1)}`).join(" + ");
  const numbers = inputs.map((x, i) => `${factor(state.weights[i])} × ${factor(x)}`).join(" + ");
  return html`<div class="neuron-working">
    <p><${Maths} text=${`net = ${symbols} − θ = ${numbers} − ${factor(state.threshold)} = `} /><b data-name="net">${formatNumber(state.net, 4)}</b></p>
    <p><i class="swatch value" /><${Maths} text=${`f(net) = ${formulas[activation]} = `} /><b data-name="output">${formatNumber(output, 4)}</b></p>
    <p><i class="swatch slope" />${t("neuron.slope")} = <b data-name="slope">${slope === null ? t("neuron.no-slope") : formatNumber(slope, 4)}</b></p>
  </div>`;
}

export default function NeuronPanel() {
  const lab = useLab();
  const run = lab.chosen;
  const { shape, start } = lab.plan.runs[run];
  const [given, setInputs] = useOption("neuron.inputs", /** @type {number[]} */ ([]));
  const [tried, setTried] = useOption("neuron.activation", "");
  const inputs = Array.from({ length: shape.inputs }, (_, i) => given[i] ?? 1);
  const { data: state, error } = useView("neuron", { run, inputs });
  const curves = useView("neuron.activations", { reach: state?.reach ?? 5 }).data;
  const plot = useRef(/** @type {import("../../chart/axes.js").Plot | null} */ (null));
  const own = shape.layers[0].activation;
  const activation = tried in formulas ? tried : own;

  /** @param {string} name */
  function choose(name) {
    if (name === "gaussian" || !lab.allows("network")) return setTried(name === own ? "" : name);
    lab.edit((draft) => {
      Object.assign(draft.runs[run].network ?? draft.network, { output: name, weights: start });
      if (draft.view?.options) draft.view.options["neuron.activation"] = undefined;
      fitRuns(draft);
    });
  }

  /** @param {import("./activation-chart.js").Graph} graph @param {boolean} bare */
  function chart(graph, bare) {
    const [output, slope] = state.answers[graph.name];
    const subject = { nets: curves.nets, graph, net: state.net, answer: [output, slope] };
    const said = {
      net: formatNumber(state.net),
      output: formatNumber(output),
      slope: slope === null ? t("neuron.no-slope") : formatNumber(slope),
    };
    /** @type {import("../../chart/canvas.js").Draw} */
    function draw(g, width, height) {
      const drawn = drawActivation(g, width, height, subject, bare);
      if (!bare) plot.current = drawn;
    }
    /** @param {number} x */
    function hover(x) {
      const i = curves.nets.findIndex((/** @type {number} */ net) => net >= (plot.current?.x.invert(x) ?? 0));
      return (
        i >= 0 &&
        `net = ${formatNumber(curves.nets[i])}\nf = ${formatNumber(graph.values[i])}\nf′ = ${formatNumber(graph.slopes[i])}`
      );
    }
    return html`<${Canvas} class=${bare ? "" : "neuron-chart"} draw=${draw} deps=${[graph, state]} hover=${bare ? undefined : hover}
      label=${t("neuron.about", { activation: t(`activation.${graph.name}`), ...said })} />`;
  }

  /** @type {import("./activation-chart.js").Graph[]} */
  const graphs = (state && curves?.graphs) ?? [];
  const shown = graphs.find(({ name }) => name === activation);
  return html`<${Panel} name="neuron" title=${t("neuron.title")}>
    <div class="course neuron">
      <${Sliders} inputs=${inputs} onInputs=${setInputs} />
      ${error && html`<p class="notice">${t(error)}</p>`}
      ${shown && html`<${Working} state=${state} activation=${activation} />${chart(shown, false)}`}
      <div class="neuron-gallery" role="group" aria-label=${t("neuron.activation")}>
        ${graphs.map(
          (
            graph,
          ) => html`<button type="button" class="small" key=${graph.name} name=${graph.name} aria-pressed=${graph === shown}
            aria-label=${t(`activation.${graph.name}`)} onClick=${() => choose(graph.name)}>${chart(graph, true)}${t(`activation.${graph.name}`).replace(/ \(.*/, "")}</button>`,
        )}
      </div>
      ${activation !== own && html`<p class="muted small">${t("neuron.only-drawn", { activation: t(`activation.${own}`) })}</p>`}
    </div>
  <//>`;
}
