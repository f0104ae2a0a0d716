// Links, files and frames.

/** @type {import("../../lab/parts.js").Registration} */
export default {
  style: "static/js/dialogs/share/style.css",
  dialog: { name: "share", action: "data.share", load: () => import("./dialog.js") },
};
