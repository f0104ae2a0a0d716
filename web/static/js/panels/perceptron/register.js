// The perceptron and Hebb's rule, sample by sample.

/** @typedef {import("../../lab/store.js").LabStore} LabStore */

/** @param {LabStore} lab */
function learnsBySample(lab) {
  const { data, runs } = lab.plan;
  if (!["perceptron", "hebb"].includes(runs[lab.chosen].algorithm) || data.classes?.length !== 2) return false;
  const numeric = data.columns.every((/** @type {any} */ column) => !column.categories);
  return numeric && [2, 3].includes(data.columns.length) && data.counts[0] <= 500 && !data.parts;
}

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/panels/perceptron/style.css",
  panel: {
    name: "perceptron",
    label: "perceptron.title",
    load: () => import("./panel.js"),
    height: 3,
    applies: learnsBySample,
    shown: () => true,
    lead: () => 80,
  },
};
