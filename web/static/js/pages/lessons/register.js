// The Lessons page.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/pages/lessons/style.css",
  page: { name: "lessons", label: "lessons.title", load: () => import("./page.js") },
};
