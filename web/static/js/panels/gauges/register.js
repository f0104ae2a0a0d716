// The gradient by layer, and the number that an algorithm adapts.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/gauges/style.css",
  panel: {
    name: "gauges",
    label: "gauges.title",
    load: () => import("./panel.js"),
    height: 1.2,
  },
};
