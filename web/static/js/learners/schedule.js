// A run's stages, on its card.
import { catalog, html, IconButton, NumberBox, Select, Slider, t, useLab } from "../kit.js";
import { baseOf, dropUnused, setStages, stagesOf, switchesParts, wholeSet, withReplay } from "./stages.js";

/**
 * @typedef {import("./stages.js").Part} Part
 * @typedef {import("./stages.js").Stage} Stage
 */

const mostStages = 6;

/** @param {{run: number}} props */
export default function Schedule({ run }) {
  const lab = useLab();
  const { document, runs } = lab.plan;
  /** @type {Part[]} */
  const parts = document.data?.parts;
  if (!parts || !runs[run]) return null;
  const stages = stagesOf(document.runs[run]);
  const disabled = !lab.allows("params") && !lab.allows("stages");
  const choices = [
    ...parts.filter((part) => baseOf(parts, part.name) === part).map(({ name }) => ({ value: name, label: name })),
    { value: wholeSet, label: t("stages.all") },
  ];
  const later = stages.slice(1).flatMap((stage) => parts.find(({ name }) => name === stage.part) ?? []);
  const replay = later.at(-1)?.replay ?? 0;

  /** Sets the stages, with a share of replay in each but the first. @param {Stage[]} next */
  const set = (next, share = replay) =>
    lab.edit((draft) => {
      const replayed = next.map(({ epoch, part }, i) => ({
        epoch,
        part: i ? withReplay(draft.data.parts, part, share) : part,
      }));
      setStages(draft.runs[run], replayed);
      dropUnused(draft);
    });

  function addStage() {
    const { epoch, part } = stages[stages.length - 1];
    const next = choices[(choices.findIndex(({ value }) => value === baseOf(parts, part)?.name) + 1) % choices.length];
    const halfway = Math.max(epoch + 1, Math.ceil((epoch + runs[run].stop.epochs) / 2));
    set([
      ...stages,
      { epoch: lab.epoch > epoch && lab.epoch < runs[run].stop.epochs ? lab.epoch : halfway, part: next.value },
    ]);
  }

  /** @param {Stage} stage @param {number} i */
  const controls = (stage, i) => html`<span class="stage-step">
    <span class="muted">${t(i ? "stages.then" : "stages.first")}</span>
    ${
      i > 0 &&
      html`<${NumberBox} name="stage-epoch" label=${t("stages.epoch", { number: i + 1 })} value=${stage.epoch} whole digits=${7} disabled=${disabled}
        min=${stages[i - 1].epoch + 1} max=${(stages[i + 1]?.epoch ?? catalog.limits.epochs) - 1}
        onChange=${(/** @type {number} */ epoch) => set(stages.with(i, { ...stage, epoch }))} />`
    }
    <${Select} name="stage-${i}" label=${t("stages.part", { number: i + 1 })} value=${baseOf(parts, stage.part)?.name ?? wholeSet}
      options=${choices} disabled=${disabled} onChange=${(/** @type {string} */ part) => set(stages.with(i, { ...stage, part }))} />
  </span>`;

  const adds = !disabled && switchesParts(document.runs[run]) && stages.length < mostStages;
  return html`<div class="schedule">
      ${stages.map(controls)}
      ${!disabled && stages.length > 1 && html`<${IconButton} icon="minus" name="drop-stage" label=${t("stages.drop")} onClick=${() => set(stages.slice(0, -1))} />`}
      ${adds && html`<${IconButton} icon="plus" name="add-stage" label=${t("stages.add")} onClick=${addStage} />`}
    </div>
    ${
      later.length > 0 &&
      html`<div class="params">
        <${Slider} name="replay" label=${t("stages.replay")} title=${t("stages.replay-about")} value=${Math.round(replay * 100)} whole
          min=${0} max=${100} step=${5} limits=${[0, 100]} disabled=${disabled} onChange=${(/** @type {number} */ percent) => set(stages, percent / 100)} />
      </div>`
    }`;
}
