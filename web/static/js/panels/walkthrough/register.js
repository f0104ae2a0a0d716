// One BP step by hand.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/walkthrough/style.css",
  panel: {
    name: "walkthrough",
    label: "walkthrough.title",
    load: () => import("./panel.js"),
    height: 3,
    // It stays when a network outgrows it, to say why.
    applies: (lab) =>
      lab.plan.data &&
      (lab.plan.runs[lab.chosen].start.length <= 120 || lab.experiment.view?.panels?.includes("walkthrough")),
    lead: () => 80,
  },
};
