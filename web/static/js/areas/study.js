// Trials, basins and sweeps.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/study.css",
  panels: [
    {
      name: "study",
      label: "study.title",
      order: 60,
      height: 1.3,
      load: () => import("../study/panel.js"),
      shown: (lab) => ["trials", "sweep"].includes(lab.experiment.study?.kind),
      lead: () => 80,
    },
  ],
  tabs: [
    {
      panel: "surface",
      name: "basins",
      label: "study.basins",
      load: () => import("../study/basins.js"),
      applies: (lab) => lab.plan.runs.some((run) => run.onSurface),
    },
  ],
};
