// One neuron, with a slider for each of its numbers.
import { hasPanel } from "../../lab/parts.js";

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/neuron/style.css",
  panel: {
    name: "neuron",
    label: "neuron.title",
    load: () => import("./panel.js"),
    height: 3,
    lead: () => 80,
  },
  slots: [
    {
      slot: "output-layer",
      name: "neuron-inputs",
      load: () => import("./inputs-mark.js"),
      applies: (lab) => hasPanel(lab, "neuron") && (lab.panels ?? lab.experiment.view?.panels)?.includes("neuron"),
    },
  ],
};
