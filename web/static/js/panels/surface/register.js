// The error surface.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/surface/style.css",
  panel: {
    name: "surface",
    label: "surface.title",
    load: () => import("./panel.js"),
    height: 1.8,
    shown: (lab) => lab.plan.surface.exact || lab.experiment.surface,
    lead: (lab) => (lab.plan.surface.exact ? 50 : 5),
  },
  slots: [
    {
      slot: "output-tools",
      name: "show-surface",
      load: () => import("./offer.js"),
      applies: ({ plan }) => plan.surface.tabs.includes("plane") && plan.runs.some((run) => run.onSurface),
    },
  ],
};
