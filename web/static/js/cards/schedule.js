// A run's stages, on its card.
import { catalog, html, NumberBox, replaced, Select, Slider, t, useLab } from "../kit.js";
import { editRun } from "../lab/runs.js";
import { baseOf, replayOf, reschedule, stagesOf, wholeSet } from "../lab/stages.js";

/** @typedef {import("../lab/stages.js").Stage} Stage */

/** @param {{run: number}} props */
export default function Schedule({ run }) {
  const lab = useLab();
  const { document, runs } = lab.plan;
  const parts = document.data?.parts;
  if (!parts || !runs[run]) return null;
  const stages = stagesOf(document.runs[run]);
  const disabled = !lab.allows("params") && !lab.allows("stages");
  const choices = [
    ...parts.filter((part) => baseOf(parts, part.name) === part).map(({ name }) => ({ value: name, label: name })),
    { value: wholeSet, label: t("stages.all") },
  ];
  const replay = replayOf(parts, stages);

  /** @param {Stage[]} next */
  const set = (next, share = replay) => editRun(lab, run, (entry, draft) => reschedule(draft, entry, next, share));

  /** @param {Stage} stage @param {number} i */
  const controls = (stage, i) => html`<span class="stage-step">
    <span class="muted">${t(i ? "stages.then" : "stages.first")}</span>
    ${
      i > 0 &&
      html`<${NumberBox} name="stage-epoch" label=${t("stages.epoch", { number: i + 1 })} value=${stage.epoch} whole digits=${7} disabled=${disabled}
        min=${stages[i - 1].epoch + 1} max=${(stages[i + 1]?.epoch ?? catalog.limits.epochs) - 1}
        onChange=${(/** @type {number} */ epoch) => set(replaced(stages, i, { ...stage, epoch }))} />`
    }
    <${Select} name="stage-${i}" label=${t("stages.part", { number: i + 1 })} value=${baseOf(parts, stage.part)?.name ?? wholeSet}
      options=${choices} disabled=${disabled} onChange=${(/** @type {string} */ part) => set(replaced(stages, i, { ...stage, part }))} />
  </span>`;

  return html`<div class="schedule">${stages.map(controls)}</div>
    ${
      stages.slice(1).some(({ part }) => part !== wholeSet) &&
      html`<div class="params">
        <${Slider} name="replay" label=${t("stages.replay")} title=${t("stages.replay-about")} value=${Math.round(replay * 100)} whole
          min=${0} max=${100} step=${5} limits=${[0, 100]} disabled=${disabled} onChange=${(/** @type {number} */ percent) => set(stages, percent / 100)} />
      </div>`
    }`;
}
