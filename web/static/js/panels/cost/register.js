// What each run has cost.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/cost/style.css",
  panel: {
    name: "cost",
    label: "cost.title",
    load: () => import("./panel.js"),
  },
};
