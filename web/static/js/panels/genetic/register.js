// One generation of a genetic search, and its population on the surface.

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
const evolves = (lab) => lab.plan.runs.some((run) => run.algorithm === "genetic");

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/genetic/style.css",
  panel: {
    name: "genetic",
    label: "genetic.title",
    load: () => import("./panel.js"),
    height: 3,
    applies: evolves,
    shown: (lab) => lab.plan.document.function && lab.plan.runs.every((run) => run.algorithm === "genetic"),
    lead: () => 80,
  },
  slots: [
    {
      slot: "surface-layer",
      name: "population",
      load: () => import("./population.js"),
      applies: (lab) => evolves(lab) || lab.plan.document.runs.some((run) => run.search),
    },
  ],
};
