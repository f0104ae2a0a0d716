// The Lessons page.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/lessons.css",
  pages: [{ name: "lessons", label: "lessons.title", load: () => import("../lessons/page.js") }],
};
