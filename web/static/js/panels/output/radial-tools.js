import { Checkbox, html, networkPlan, replaced, t, useLab, useOption } from "../../kit.js";
import { addRun, algorithmsFor } from "../../lab/runs.js";

const farZoom = 4;

/** Switches for the picture of a radial basis network. @param {{kind: string}} props */
export default function RadialTools({ kind }) {
  const lab = useLab();
  const [units, setUnits] = useOption("rbf.units", true);
  const [zoom, setZoom] = useOption("output.zoom", 1);
  const { document, runs, data, output } = networkPlan(lab);
  if (kind in output.defaultSets) return null;
  const alone = runs.every((run) => run.shape.layers[0].activation === "gaussian");

  function addRival() {
    const { hidden, output } = document.runs[lab.chosen].network ?? document.network;
    const network = { hidden: replaced(hidden, 0, { units: hidden[0].units, activation: "tanh" }), output };
    const able = algorithmsFor(lab, lab.chosen).filter(({ needs }) => !needs.radial);
    // One that needs no rate makes a fair rival on any problem.
    const { name } = able.find(({ traits, suggested }) => traits.tunesItself && !suggested) ?? able[0];
    addRun(lab, { algorithm: name, network, label: `tanh · ${t(`algorithm.${name}`)}` });
  }
  return html`${
    // With features, a centre has coordinates that the picture lacks.
    data.inputNames.length === data.columns.length &&
    html`<${Checkbox} name="radial-units" label=${t("rbf.units")} value=${units} onChange=${setUnits} />`
  }
    ${
      !lab.option("output.window") &&
      html`<${Checkbox} name="far" label=${t("rbf.far")} value=${zoom > 1} onChange=${(/** @type {boolean} */ on) => setZoom(on ? farZoom : 1)} />`
    }
    ${alone && lab.allows("runs") && html`<button type="button" class="link" name="add-sigmoid" onClick=${addRival}>+ ${t("rbf.rival")}</button>`}`;
}
