// What each run learned, and the network diagram.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/outputs.css",
};
