// One neuron, the perceptron and Hebb's rule, and one BP step by hand.

/** @typedef {import("./index.js").LabStore} LabStore */

/** @param {LabStore} lab */
const chosen = (lab) => lab.plan.runs[lab.chosen];

/** @param {LabStore} lab */
function isNeuron(lab) {
  const { shape } = chosen(lab);
  return shape?.layers.length === 1 && shape.layers[0].units === 1 && shape.inputs <= 4;
}

/** @param {LabStore} lab */
function learnsBySample(lab) {
  const { data } = lab.plan;
  if (!["perceptron", "hebb"].includes(chosen(lab).algorithm) || data.classes?.length !== 2) return false;
  const numeric = data.columns.every((/** @type {any} */ column) => !column.categories);
  return numeric && [2, 3].includes(data.columns.length) && data.counts[0] <= 500 && !data.parts;
}

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/course.css",
  slots: [
    {
      slot: "output-layer",
      name: "neuron-inputs",
      load: () => import("../course/neuron-inputs.js"),
      applies: (lab) => isNeuron(lab) && (lab.panels ?? lab.experiment.view?.panels)?.includes("neuron"),
    },
  ],
  panels: [
    {
      name: "neuron",
      label: "neuron.title",
      order: 70,
      height: 3,
      load: () => import("../course/neuron.js"),
      applies: isNeuron,
      lead: () => 80,
    },
    {
      name: "perceptron",
      label: "perceptron.title",
      order: 71,
      height: 3,
      load: () => import("../course/perceptron.js"),
      applies: learnsBySample,
      shown: learnsBySample,
      lead: () => 80,
    },
    {
      name: "walkthrough",
      label: "walkthrough.title",
      order: 72,
      height: 3,
      load: () => import("../course/walkthrough.js"),
      // It stays when a network outgrows it, to say why.
      applies: (lab) =>
        lab.plan.data && (chosen(lab).start.length <= 120 || lab.experiment.view?.panels?.includes("walkthrough")),
      lead: () => 80,
    },
  ],
};
