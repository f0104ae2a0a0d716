// One generation of a genetic search, opened up beside its flowchart.
import { html, Panel, runName, t, useLab, useOption, useView } from "../../kit.js";
import { Children, Parents } from "./generation.js";

const stages = ["decode", "select", "cross", "mutate"];

/** The loop, whose boxes choose the stage to look into. @param {{stage: string, onChoose: (stage: string) => void}} props */
function Flowchart({ stage, onChoose }) {
  /** @param {string} name */
  const box = (name) =>
    html`<li><button type="button" name=${name} aria-pressed=${name === stage} onClick=${() => onChoose(name === stage ? "all" : name)}>
      ${t(`genetic.stage.${name}`)}
    </button></li>`;
  return html`<div class="genetic-flow small" role="group" aria-label=${t("genetic.flowchart")}>
    <span class="terminal">${t("genetic.stage.start")}</span>
    <ol>
      ${box("decode")}
      <li><span class="question">${t("genetic.stage.stop")}</span></li>
      ${stages.slice(1).map(box)}
    </ol>
  </div>`;
}

export default function GeneticPanel() {
  const lab = useLab();
  const { runs } = lab.plan;
  const run =
    runs[lab.chosen].algorithm === "genetic" ? lab.chosen : runs.findIndex((one) => one.algorithm === "genetic");
  const [wanted, setStage] = useOption("genetic.stage", "all");
  const { data, error } = useView("generation", { run });
  const stage = stages.includes(wanted) ? wanted : "all";
  const bred = data?.children.length > 0;
  const note = data && [
    bred ? t("genetic.step", { from: data.epoch - 1, to: data.epoch }) : t("genetic.generation", { number: 0 }),
    runs.length > 1 && runName(lab, run),
  ];
  return html`<${Panel} name="genetic" title=${t("genetic.title")} note=${note?.filter(Boolean).join(" · ")}>
    <div class="genetic">
      <div class="genetic-side">
        <${Flowchart} stage=${stage} onChoose=${setStage} />
        ${data && html`<p class="small muted" data-name="rule">${t(data.rules[stage] ?? "genetic.hint")}</p>`}
      </div>
      ${
        data
          ? html`<div class="genetic-tables" tabindex="0" role="group" aria-label=${t("genetic.title")}>
            ${(!bred || !["cross", "mutate"].includes(stage)) && html`<${Parents} run=${run} generation=${data} stage=${stage} />`}
            ${bred && stage !== "decode" && html`<${Children} run=${run} generation=${data} stage=${stage} />`}
            ${!bred && html`<p class="small muted">${t("genetic.first")}</p>`}
            ${data.omitted?.map((/** @type {any} */ message) => html`<p class="small muted">${t(message)}</p>`)}
          </div>`
          : error && html`<p class="notice">${t(error)}</p>`
      }
    </div>
  <//>`;
}
