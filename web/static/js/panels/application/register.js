// A trained network at work on its problem.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/application/style.css",
  panel: {
    name: "application",
    label: "application.title",
    load: () => import("./panel.js"),
    height: 2.5,
    shown: () => true,
    lead: () => 80,
  },
};
