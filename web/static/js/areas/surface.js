// The error surface.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/surface.css",
};
