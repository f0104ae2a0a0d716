// The user's own data, predictions, sharing and the embedded view.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/data.css",
};
