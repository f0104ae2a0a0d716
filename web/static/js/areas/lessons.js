// The Lessons page.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/lessons.css",
};
