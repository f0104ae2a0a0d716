// RBF networks, genetic search, typed formulas, stages and applications.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/learners.css",
};
