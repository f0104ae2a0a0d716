import {
  catalog,
  Field,
  html,
  IconButton,
  NumberBox,
  networkPlan,
  Section,
  Select,
  t,
  useLab,
  withNetwork,
} from "../kit.js";
import { fitNetwork, isThreshold, stepUnits } from "../lab/problem.js";
import { shapeName, weightSymbol } from "../lab/weights.js";
import { Setting } from "./setting.js";

/**
 * @typedef {import("../lab/problem.js").Layer} Layer
 * @typedef {import("../lab/store.js").LabStore} LabStore
 */

const smooth = ["logistic", "tanh", "relu", "linear"];

/** @param {string[]} names @param {string} current */
const activations = (names, current) =>
  [...new Set([...names, current])].map((value) => ({ value, label: t(`activation.${value}`) }));

/** Changes the hidden layers, which makes a new start. @param {LabStore} lab @param {(hidden: Layer[]) => void} change */
const reshape = (lab, change) =>
  lab.edit((draft) => {
    const { network } = withNetwork(draft);
    network.hidden ??= [];
    change(network.hidden);
    fitNetwork(draft, false);
  });

/** @param {{layer: number}} props */
function HiddenLayer({ layer }) {
  const lab = useLab();
  const { network } = lab.plan.document;
  if (!network?.hidden[layer]) return null;
  const { hidden, output } = network;
  const { units, activation } = hidden[layer];
  const label = hidden.length > 1 ? t("page.layer-units", { number: layer + 1 }) : t("page.hidden-units");
  const offered = [...smooth, ...(layer === 0 ? ["gaussian"] : []), ...(isThreshold(output) ? ["step", "sign"] : [])];

  /** @param {number} count */
  const setUnits = (count) =>
    reshape(lab, (layers) => {
      if (count === 0) layers.splice(layer, 1);
      else if (layers[layer]) layers[layer].units = count;
    });

  /** @param {number} by */
  const step = (by) => reshape(lab, (layers) => stepUnits(layers, layer, by, units));

  /** @param {string} next */
  const setActivation = (next) =>
    lab.edit((draft) => {
      withNetwork(draft).network.hidden[layer].activation = next;
      // A gaussian layer's numbers are centres and widths, which mean nothing to another kind.
      if (next === "gaussian" || activation === "gaussian") fitNetwork(draft, false);
    });

  const stepper = html`<span class="stepper">
    <${IconButton} icon="minus" name="fewer" label=${t(units > 1 ? "page.fewer-units" : "page.remove-layer")}
      data-repeat=${units > 1} onClick=${() => step(-1)} />
    <${NumberBox} name="units" label=${label} value=${units} whole min=${0} max=${catalog.limits.units}
      onChange=${setUnits} />
    <${IconButton} icon="plus" name="more-units" label=${t("page.more-units")} disabled=${units >= catalog.limits.units}
      onClick=${() => step(1)} />
  </span>`;
  const choice = {
    name: "activation",
    value: activation,
    options: activations(offered, activation),
    onChange: setActivation,
  };
  if (hidden.length === 1) {
    return html`<div data-layer=${layer}>
      <${Field} label=${label}>${stepper}<//>
      <${Setting} label=${t("page.activation")} ...${choice} />
    </div>`;
  }
  // Several layers take a row each, so that the sidebar still fits.
  return html`<div class="layer-row" data-layer=${layer}>
    <${Field} label=${t("page.layer", { number: layer + 1 })}>
      ${stepper}<${Select} label=${t("page.layer-activation", { number: layer + 1 })} ...${choice} />
    <//>
  </div>`;
}

function Output() {
  const lab = useLab();
  const { output } = lab.plan.document.network ?? {};
  if (!output) return null;
  const forClasses = networkPlan(lab).data.classes;
  // One column of codes, such as 0 and 1, is used as it is, and so cannot feed the two outputs of softmax.
  const { name, classes, stored } = lab.experiment.data ?? {};
  const oneEach = name || classes || stored || networkPlan(lab).models[0].layers.at(-1)?.units !== 1;
  const offered = forClasses
    ? ["logistic", "tanh", "linear", ...(oneEach ? ["softmax"] : []), "step", "sign"]
    : ["linear", "logistic", "tanh"];

  /** @param {string} next */
  const setOutput = (next) =>
    lab.edit((draft) => {
      const { network } = withNetwork(draft);
      network.output = next;
      for (const layer of isThreshold(next) ? [] : (network.hidden ?? [])) {
        if (isThreshold(layer.activation)) layer.activation = layer.activation === "step" ? "logistic" : "tanh";
      }
      // Softmax takes two outputs for two classes, and a threshold output changes which weights train.
      const reshaped = [next, output].includes("softmax") || isThreshold(next) !== isThreshold(output);
      if (reshaped) fitNetwork(draft, false);
    });

  return html`<${Setting} name="output" label=${t("page.output")} value=${output} options=${activations(offered, output)}
    onChange=${setOutput} />`;
}

/** All the weights, or just those on the surface's axes. */
function Trained() {
  const lab = useLab();
  const { document, surface } = lab.plan;
  const { shape, start } = lab.plan.models[0];
  if (!shape || !document.network || isThreshold(document.network.output)) return null;
  const { train } = document.network;
  const some =
    train && train.length < start.length ? train : [surface.x, surface.y].filter((position) => position >= 0);
  if (some.length === 0 || some.length === start.length) return null;
  const names =
    some.length > 3
      ? t("page.some-weights", { count: some.length, all: start.length })
      : some.map((position) => weightSymbol(shape, position)).join(", ");

  /** @param {string} which */
  const setTrained = (which) =>
    lab.edit((draft) => {
      Object.assign(withNetwork(draft).network, { weights: start, train: which === "all" ? undefined : some });
      if (surface.y >= 0) draft.surface = { ...draft.surface, x: surface.x, y: surface.y };
    });

  const options = [
    { value: "all", label: t("page.all-weights", { count: start.length }) },
    { value: "some", label: names },
  ];
  return html`<${Setting} name="trained" label=${t("page.trained")} value=${some === train ? "some" : "all"} options=${options}
    onChange=${setTrained} />`;
}

export function NetworkSection() {
  const lab = useLab();
  const { network, runs } = lab.plan.document;
  if (!network) return null;
  const { hidden } = network;
  const addLayer = () =>
    reshape(lab, (layers) => {
      const last = layers.at(-1);
      layers.push(last && last.activation !== "gaussian" ? { ...last } : { units: 4, activation: "tanh" });
    });
  const own = runs.filter((run) => run.network).length;
  if (own === runs.length) {
    const share = () =>
      lab.edit((draft) => {
        for (const run of draft.runs) run.network = undefined;
      });
    return html`<${Section} title=${t("page.networks")}>
      <p class="muted small">${t("page.all-own-networks")}</p>
      <button type="button" class="link" name="share-network" onClick=${share}>${t("page.share-network")}</button>
    <//>`;
  }
  return html`<${Section} title=${t("page.network", { shape: shapeName(networkPlan(lab).models[0].shape) })}>
    ${hidden.map((_, layer) => html`<${HiddenLayer} key=${layer} layer=${layer} />`)}
    <${Output} />
    <${Trained} />
    ${
      hidden.length < catalog.limits.layers &&
      html`<button type="button" class="link" name="add-layer" onClick=${addLayer}>+ ${t("page.add-layer")}</button>`
    }
    ${own > 0 && html`<p class="muted small">${t("page.own-networks", { count: own })}</p>`}
  <//>`;
}
