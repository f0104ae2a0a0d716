// The perceptron and Hebb's rule, sample by sample.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/perceptron/style.css",
  panel: {
    name: "perceptron",
    label: "perceptron.title",
    load: () => import("./panel.js"),
    height: 3,
    shown: () => true,
    lead: () => 80,
  },
};
