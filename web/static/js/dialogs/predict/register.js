// Predictions for new inputs.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/dialogs/predict/style.css",
  dialog: { name: "predict", load: () => import("./dialog.js") },
};
