// One BP step by hand.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/walkthrough/style.css",
  panel: {
    name: "walkthrough",
    label: "walkthrough.title",
    load: () => import("./panel.js"),
    height: 3,
    lead: () => 80,
  },
};
