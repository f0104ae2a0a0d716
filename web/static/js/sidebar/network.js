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
import { listed } from "../lab/describe.js";
import { fitNetwork, isThreshold, stepUnits } from "../lab/problem.js";
import { editRun } from "../lab/runs.js";
import { shapeName, weightSymbol } from "../lab/weights.js";
import { FoldedSection } from "./section.js";
import { Setting } from "./setting.js";

/**
 * @typedef {import("../lab/problem.js").Layer} Layer
 * @typedef {import("../lab/store.js").LabStore} LabStore
 */

const smooth = ["logistic", "tanh", "relu", "linear"];

/** @param {string[]} names @param {string} current */
const activations = (names, current) =>
  [...new Set([...names, current])].map((value) => ({ value, label: t(`activation.${value}`) }));

/**
 * Changes the experiment's network, or a run's own.
 * @param {LabStore} lab
 * @param {number | undefined} run
 * @param {(network: Go.experiment.Network) => unknown} change returns whether the weights' positions lose their meaning
 * @param {import("../lab/job.js").EditOptions} [options]
 */
export function editNetwork(lab, run, change, options) {
  /** @param {Go.experiment.Network} network */
  const apply = (network) => change(Object.assign(network, { hidden: network.hidden ?? [] }));
  if (run === undefined)
    return lab.edit((draft) => apply(withNetwork(draft).network) && fitNetwork(draft, false), options);
  return editRun(
    lab,
    run,
    ({ network }) => network && apply(network) && Object.assign(network, { weights: undefined, train: undefined }),
    options,
  );
}

/** Changes the hidden layers, which makes a new start. @param {LabStore} lab @param {number | undefined} run @param {(hidden: Layer[]) => void} change */
const reshape = (lab, run, change) =>
  editNetwork(lab, run, ({ hidden }) => {
    change(hidden);
    return true;
  });

/** The layers of the experiment's network or of a run's, the output last. @param {LabStore} lab @param {number} [run] */
const layersOf = ({ plan }, run) => (run === undefined ? plan.models[0] : plan.runs[run])?.layers ?? [];

/** The way to choose the hidden units, where rows are held out to judge a network by. @param {{run?: number}} props */
function ChooseUnits({ run }) {
  const lab = useLab();
  const { data, document } = networkPlan(lab);
  if (data.counts[1] + data.counts[2] === 0) return null;
  const sharing = document.runs[lab.chosen]?.network ? document.runs.findIndex(({ network }) => !network) : lab.chosen;
  return html` <button type="button" class="link" name="choose-units" title=${t("units.title")}
    onClick=${() => lab.open("units", { run: run ?? sharing })}>${t("page.choose-units")}</button>`;
}

/** @param {{layer: number, run?: number, brief?: boolean}} props `brief` leaves out a lone layer's activation */
function HiddenLayer({ layer, run, brief }) {
  const lab = useLab();
  const hidden = layersOf(lab, run).slice(0, -1);
  if (!hidden[layer]) return null;
  const output = layersOf(lab, run)[hidden.length].activation;
  const { units, activation } = hidden[layer];
  const label = hidden.length > 1 ? t("page.layer-units", { number: layer + 1 }) : t("page.hidden-units");
  const offered = [...smooth, ...(layer === 0 ? ["gaussian"] : []), ...(isThreshold(output) ? ["step", "sign"] : [])];

  /** @param {number} count */
  const setUnits = (count) =>
    reshape(lab, run, (layers) => {
      if (count === 0) layers.splice(layer, 1);
      else if (layers[layer]) layers[layer].units = count;
    });

  /** @param {number} by */
  const step = (by) => reshape(lab, run, (layers) => stepUnits(layers, layer, by, units));

  /** @param {string} next */
  const setActivation = (next) =>
    editNetwork(lab, run, (network) => {
      network.hidden[layer].activation = next;
      // A gaussian layer's numbers are centres and widths, which mean nothing to another kind.
      return next === "gaussian" || activation === "gaussian";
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
      <${Field} label=${html`${label}<${ChooseUnits} run=${run} />`}>${stepper}<//>
      ${!brief && html`<${Setting} label=${t("page.activation")} ...${choice} />`}
    </div>`;
  }
  // Several layers take a row each, so that the sidebar still fits.
  return html`<div class="layer-row" data-layer=${layer}>
    <${Field} label=${t("page.layer", { number: layer + 1 })}>
      ${stepper}<${Select} label=${t("page.layer-activation", { number: layer + 1 })} ...${choice} />
    <//>
  </div>`;
}

/** @param {{run?: number}} props `run` is one with a network of its own */
export const HiddenLayers = ({ run }) =>
  layersOf(useLab(), run)
    .slice(0, -1)
    .map((_, layer) => html`<${HiddenLayer} key=${layer} layer=${layer} run=${run} />`);

/** @param {{run?: number}} props */
export function AddLayer({ run }) {
  const lab = useLab();
  if (layersOf(lab, run).length > catalog.limits.layers) return null;
  const add = () =>
    reshape(lab, run, (layers) => {
      const last = layers.at(-1);
      layers.push(last && last.activation !== "gaussian" ? { ...last } : { units: 4, activation: "tanh" });
    });
  return html`<button type="button" class="link" name="add-layer" onClick=${add}>+ ${t("page.add-layer")}</button>`;
}

/** @param {{run?: number}} props */
export function Output({ run }) {
  const lab = useLab();
  const last = layersOf(lab, run).at(-1);
  if (!last) return null;
  const output = last.activation;
  const forClasses = networkPlan(lab).data.classes;
  // One column of codes, such as 0 and 1, is used as it is, and so cannot feed the two outputs of softmax.
  const { name, classes, stored } = lab.experiment.data ?? {};
  const oneEach = name || classes || stored || last.units !== 1;
  const offered = forClasses
    ? ["logistic", "tanh", "linear", ...(oneEach ? ["softmax"] : []), "step", "sign"]
    : ["linear", "logistic", "tanh"];

  /** @param {string} next */
  const setOutput = (next) =>
    editNetwork(lab, run, (network) => {
      network.output = next;
      for (const layer of isThreshold(next) ? [] : network.hidden) {
        if (isThreshold(layer.activation)) layer.activation = layer.activation === "step" ? "logistic" : "tanh";
      }
      // Softmax takes two outputs for two classes, and a threshold output changes which weights train.
      return [next, output].includes("softmax") || isThreshold(next) !== isThreshold(output);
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
  const { shape, start, trained } = networkPlan(lab).models[0];
  const hidden = shape.layers.map(({ activation }) => t(`activation.${activation}`));
  const output = t("page.with-output", { activation: hidden.pop() });
  const values = listed([
    [...new Set(hidden)].join("/"),
    output,
    trained.length < start.length && t("page.with-trained", { count: trained.length, all: start.length }),
  ]);
  // Several layers would take three controls each, and the heading has their sizes.
  const brief = [html`<${AddLayer} />`, html`<${HiddenLayer} layer=${0} brief />`][hidden.length];
  return html`<${FoldedSection} name="network" title=${t("page.network", { shape: shapeName(shape) })} values=${values} brief=${brief}>
    <${HiddenLayers} />
    <${Output} />
    <${Trained} />
    <${AddLayer} />
    ${own > 0 && html`<p class="muted small">${t("page.own-networks", { count: own })}</p>`}
  <//>`;
}
