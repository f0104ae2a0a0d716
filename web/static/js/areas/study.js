// Trials, basins and sweeps.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/study.css",
};
