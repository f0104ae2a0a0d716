// One generation of a genetic search, and its population on the surface.
import { findAlgorithm } from "../../base/catalog.js";
import { hasPanel } from "../../lab/parts.js";

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/genetic/style.css",
  panel: {
    name: "genetic",
    label: "genetic.title",
    load: () => import("./panel.js"),
    height: 3,
    shown: (lab) =>
      lab.plan.document.function && lab.plan.runs.every((run) => findAlgorithm(run.algorithm)?.traits.population),
    lead: () => 80,
  },
  slots: [
    {
      slot: "surface-layer",
      name: "population",
      load: () => import("./population.js"),
      applies: (lab) => hasPanel(lab, "genetic") || lab.plan.document.runs.some((run) => run.search),
    },
  ],
};
