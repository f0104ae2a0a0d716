// The Class page.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/rooms.css",
};
