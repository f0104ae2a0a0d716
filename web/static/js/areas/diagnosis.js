// Verdicts, the cost table and the gauges.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/diagnosis.css",
};
