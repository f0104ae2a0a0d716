// The server decides every number and text here (engine/analysis/explain/neuron); this file lays them out.
import {
  html,
  networkPlan,
  Panel,
  replaced,
  Slider,
  subscript,
  t,
  useFrame,
  useLab,
  useOption,
  useView,
  withNetwork,
} from "../../kit.js";
import { shownWeights } from "../../lab/weights.js";
import { Maths } from "../../ui/maths.js";
import { setWeight } from "../network/edit.js";
import { ActivationChart } from "./chart.js";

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
