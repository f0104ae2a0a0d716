// The list of problems and tools.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/dialogs/gallery/style.css",
  dialog: { name: "gallery", load: () => import("./dialog.js") },
};
