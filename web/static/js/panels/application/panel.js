// A trained network at work on the problem that its data came from.
import { html, Panel, runName, t, useLab } from "../../kit.js";
import { RunEpoch } from "../../lab/answer-epoch.js";
import { Edges } from "./edges.js";
import { Motor } from "./motor.js";
import { Tracking } from "./tracking.js";

export default function ApplicationPanel() {
  const lab = useLab();
  const problem = lab.plan.document.data?.name ?? "";
  const body = { plant: Tracking, "plant-inverse": Tracking, faults: Motor, edges: Edges }[problem];
  if (!body) return null;
  const note = body !== Tracking && lab.plan.runs.length > 1 && runName(lab, lab.chosen);
  return html`<${Panel} name="application" title=${t(`application.title.${problem}`)} note=${note}
    tools=${body !== Tracking && html`<${RunEpoch} run=${lab.chosen} />`}>
    <${body} key=${problem} problem=${problem} />
  <//>`;
}
