// The error surface.

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
const liesOnIt = (lab) => lab.plan.runs.some((run) => run.exact);

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/surface/style.css",
  panel: {
    name: "surface",
    label: "surface.title",
    load: () => import("./panel.js"),
    height: 1.8,
    shown: (lab) => liesOnIt(lab) || lab.experiment.surface,
    lead: (lab) => (liesOnIt(lab) ? 50 : 5),
  },
  slots: [
    {
      slot: "output-tools",
      name: "show-surface",
      load: () => import("./offer.js"),
      applies: ({ plan }) => plan.models[0].trained.length > 2 && plan.runs.some((run) => run.onSurface),
    },
  ],
};
