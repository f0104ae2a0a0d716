// One neuron, with a slider for each of its numbers.

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
function isNeuron(lab) {
  /** @param {LabStore} lab */
  const { shape } = lab.plan.runs[lab.chosen];
  return shape?.layers.length === 1 && shape.layers[0].units === 1 && shape.inputs <= 4;
}

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/neuron/style.css",
  panel: {
    name: "neuron",
    label: "neuron.title",
    load: () => import("./panel.js"),
    height: 3,
    applies: isNeuron,
    lead: () => 80,
  },
  slots: [
    {
      slot: "output-layer",
      name: "neuron-inputs",
      load: () => import("./inputs-mark.js"),
      applies: (lab) => isNeuron(lab) && (lab.panels ?? lab.experiment.view?.panels)?.includes("neuron"),
    },
  ],
};
