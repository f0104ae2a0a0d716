import { html, Panel, Segmented, t, useLab } from "../../kit.js";
import { useStudy } from "./study.js";
import { Sweep } from "./sweep.js";
import { Trials } from "./trials.js";

/** Many starts, or many settings. */
export default function StudyPanel() {
  const lab = useLab();
  const study = useStudy("study.choice", lab.experiment.study?.kind === "sweep" ? "sweep" : "trials");
  const { kind } = study.choice;
  const kinds = ["trials", "sweep"].map((value) => ({ value, label: t(`study.${value}`) }));
  const tools = html`<${Segmented} name="kind" label=${t("study.title")} value=${kind} options=${kinds}
    onChange=${(/** @type {string} */ next) => study.choose({ kind: next })} />`;
  return html`<${Panel} name="study" title=${t("study.title")} tools=${tools}>
    <${kind === "sweep" ? Sweep : Trials} study=${study} />
  <//>`;
}
