import { html, useRef, useState } from "../base/preact.js";
import { t } from "../base/words.js";
import { formatCount } from "../chart/format.js";
import { useMore } from "../lab/folds.js";
import { useFrame, useLab } from "../lab/hooks.js";
import { goTo, isRunning, speeds, togglePlay } from "../lab/keys.js";
import { Segmented, Select } from "../ui/choice.js";
import { IconButton } from "../ui/icon.js";
import { Lazy } from "../ui/lazy.js";
import { Menu } from "../ui/menu.js";
import { NumberBox } from "../ui/number-box.js";

const viewMenu = { load: () => import("./view-menu.js") };

function Playhead() {
  const lab = useLab();
  const { epoch, last, busy } = useFrame();
  const [dragged, setDragged] = useState(/** @type {number | null} */ (null));
  const disabled = lab.readOnly;
  const running = isRunning(lab);
  const at = dragged ?? epoch;
  /** @param {any} event */
  function scrub(event) {
    setDragged(event.target.valueAsNumber);
    goTo(lab, event.target.valueAsNumber);
  }
  return html`<div class="playhead" data-epoch=${epoch} data-running=${running} aria-busy=${Boolean(busy)}>
    <${IconButton} icon="reset" name="reset" label=${t("page.reset")} disabled=${disabled} onClick=${() => goTo(lab, 0)} />
    <${IconButton} icon=${running ? "pause" : "play"} name="play" class="play" disabled=${disabled}
      label=${t(running ? "page.pause" : "page.play")} onClick=${() => togglePlay(lab)} />
    <${IconButton} icon="step" name="step" label=${t("page.step")} disabled=${disabled} onClick=${() => lab.step()} />
    <span class="epoch" onPointerDown=${() => running && !disabled && lab.pause()} style=${{ "--digits": Math.max(3, `${last}`.length) }}>
      <span class="muted">${t(busy ? "page.computing" : "page.epoch")}</span>
      <${NumberBox} name="epoch" label=${t("page.epoch")} value=${epoch} whole min=${0} max=${last} digits=${7}
        disabled=${disabled} onChange=${(/** @type {number} */ to) => goTo(lab, to)} />
    </span>
    <input type="range" name="timeline" aria-label=${t("page.timeline")} min="0" max=${last} value=${at} disabled=${disabled}
      style=${{ "--filled": at / (last || 1) }} onInput=${scrub} onChange=${() => setDragged(null)}
      onPointerUp=${() => setDragged(null)} />
  </div>`;
}

/** Play, the timeline, the speed, how sliders act, and the way to more controls. */
export function Transport() {
  const lab = useLab();
  const { open, toggle } = useMore();
  // Steering is never hidden, and its switch does not go from under the pointer that turns it off.
  const steered = useRef(false);
  steered.current = lab.mode === "steer" || (steered.current && !open);
  const offered = [...new Set([...speeds, lab.speed])].sort((a, b) => (a || 1e9) - (b || 1e9));
  const modes = ["redraw", "steer"].map((value) => ({
    value,
    label: t(`page.${value}`),
    title: t(`page.${value}-help`),
  }));
  /** @param {number} speed */
  const speedName = (speed) =>
    speed ? t("page.speed-of", { count: speed, speed: formatCount(speed) }) : t("page.flat-out");
  return html`<div class="transport" role="group" aria-label=${t("page.transport")}>
    <${Playhead} />
    <${Select} name="speed" label=${t("page.speed")} value=${lab.speed} disabled=${lab.readOnly}
      options=${offered.map((value) => ({ value, label: speedName(value) }))}
      onChange=${(/** @type {number} */ speed) => lab.setSpeed(speed)} />
    ${
      lab.allows("mode") &&
      (open || steered.current) &&
      html`<span class="mode">
        <span class="muted">${t("page.sliders")}</span>
        <${Segmented} name="mode" label=${t("page.sliders")} value=${lab.mode} options=${modes}
          onChange=${(/** @type {string} */ mode) => lab.update({ mode })} />
      </span>`
    }
    ${
      toggle &&
      html`<button type="button" class="link" name="more-controls" aria-pressed=${open} title=${t("folds.more-help")}
        onClick=${toggle}>${t("folds.more")}</button>`
    }
    ${lab.allows("panels") && html`<${Menu} part=${viewMenu} name="view" label=${t("page.view")}><${Lazy} part=${viewMenu} /><//>`}
  </div>`;
}
