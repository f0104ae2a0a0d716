// Verdicts, the cost table and the gauges.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/diagnosis.css",
  panels: [
    { name: "cost", label: "cost.title", order: 40, load: () => import("../diagnosis/cost.js") },
    { name: "gauges", label: "gauges.title", order: 50, height: 1.2, load: () => import("../diagnosis/gauges.js") },
  ],
  slots: [
    { slot: "outcome", name: "verdict", load: () => import("../diagnosis/outcome.js") },
    { slot: "unit-mark", name: "stuck-units", load: () => import("../diagnosis/unit-marks.js") },
  ],
};
