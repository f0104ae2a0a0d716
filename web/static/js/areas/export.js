// Figures and reports to download.

/** @type {import("./index.js").Area} */
export default {
  style: "static/css/export.css",
  dialogs: [{ name: "export", action: "export.title", load: () => import("../export/dialog.js") }],
};
