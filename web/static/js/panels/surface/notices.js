// What a reader of the surface must be told.
import { html, t, useLab } from "../../kit.js";
import { axesOf } from "./paths.js";
import { editNetworks } from "./start.js";

/** Says that paths are shadows, with the way to put them on the surface, and which runs are left off. @param {{shadows?: boolean}} props */
export function Notices({ shadows = true }) {
  const lab = useLab();
  const { surface, models } = lab.plan;
  const axes = axesOf(lab.plan);
  const leftOff = surface.leftOff.map((run) => run + 1);
  const curable = lab.allows("network") && models[0].trained.some((position) => !axes.includes(position));
  const trainAxes = () =>
    editNetworks(lab, (network) => Object.assign(network, { weights: models[0].start, train: axes }));
  return html`${
    shadows &&
    surface.shadows &&
    html`<p class="surface-note" data-name="shadows">
      ${t("surface.shadows")}${" "}
      ${curable && html`<button type="button" name="train-axes" onClick=${trainAxes}>${t(axes.length > 1 ? "surface.trainTwo" : "surface.trainOne")}</button>`}
      ${" "}${surface.tabs.includes("plane") && html`<button type="button" name="to-plane" onClick=${() => lab.setOption("surface.tab", "plane")}>${t("surface.toPlane")}</button>`}
    </p>`
  }
  ${leftOff.length > 0 && html`<p class="surface-note" data-name="left-off">${t("surface.leftOff", { runs: leftOff.join(", ") })}</p>`}`;
}
