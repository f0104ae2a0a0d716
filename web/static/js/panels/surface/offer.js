import { html, t, useLab } from "../../kit.js";
import { useMore } from "../../lab/folds.js";
import { shownPanels } from "../../lab/panels.js";

/** Gives the large place to the principal plane. @param {import("../../lab/store.js").LabStore} lab */
function showPlane(lab) {
  const options = lab.experiment.view?.options;
  lab.update({ enlarged: "" });
  lab.show({ lead: "surface", options: { ...options, "surface.tab": "plane" } });
}

/** Where all weights train, the surface is not shown unasked; this leads to it. */
export default function SurfaceOffer() {
  const lab = useLab();
  if (useMore().bare || !lab.allows("panels") || lab.panels || shownPanels(lab).some(({ name }) => name === "surface"))
    return null;
  return html`<button type="button" class="link" name="show-surface" onClick=${() => showPlane(lab)}>${t("surface.title")}</button>`;
}
