// Trials, sweeps and basins.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/study/style.css",
  panel: {
    name: "study",
    label: "study.title",
    load: () => import("./panel.js"),
    height: 1.3,
    shown: (lab) => ["trials", "sweep"].includes(lab.experiment.study?.kind ?? ""),
    lead: () => 80,
  },
  tabs: [
    {
      panel: "surface",
      name: "basins",
      label: "study.basins",
      load: () => import("./basins.js"),
      applies: (lab) => lab.plan.runs.some((run) => run.onSurface),
    },
  ],
};
