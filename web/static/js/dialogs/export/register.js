// Figures and reports to download.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/dialogs/export/style.css",
  dialog: { name: "export", action: "export.title", load: () => import("./dialog.js") },
};
