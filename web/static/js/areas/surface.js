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
      height: 2,
      load: () => import("../surface/panel.js"),
      shown: () => true,
      lead: (lab) => (exact(lab) ? 50 : 5),
    },
  ],
};
