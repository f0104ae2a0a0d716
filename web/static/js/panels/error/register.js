// The error curves.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/error/style.css",
  panel: {
    name: "error",
    label: "error.title",
    load: () => import("./panel.js"),
    height: 1.45,
    shown: () => true,
    lead: () => 10,
  },
};
