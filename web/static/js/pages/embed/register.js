// The lab for a frame in another page.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/pages/embed/style.css",
  page: { name: "embed", bare: true, load: () => import("./page.js") },
};
