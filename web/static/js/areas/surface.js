// The error surface.

/** Whether some run's path lies on the surface, and is no mere shadow. @param {import("../lab/store.js").LabStore} lab */
const exact = ({ plan }) => plan.runs.some((run) => run.exact);

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/surface.css",
  panels: [
    {
      name: "surface",
      label: "surface.title",
      order: 35,
      height: 1.8,
      load: () => import("../surface/panel.js"),
      shown: (lab) => exact(lab) || lab.experiment.surface,
      lead: (lab) => (exact(lab) ? 50 : 5),
    },
  ],
  slots: [
    {
      slot: "output-tools",
      name: "show-surface",
      load: () => import("../surface/offer.js"),
      applies: ({ plan }) => plan.models[0].trained.length > 2 && plan.runs.some((run) => run.onSurface),
    },
  ],
};
