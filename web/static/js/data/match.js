import { Field, html, Select, t, useState } from "../kit.js";
import { choices } from "./reading.js";

/** @typedef {{column: string, by: string}} Match */

/**
 * Which of a file's columns feeds each input. It is folded away only where all the names agree.
 * @param {{inputs: import("./prediction.js").Input[], columns: string[], matches: Match[],
 *   onChange: (columns: string[]) => void}} props
 */
export function Matches({ inputs, columns, matches, onChange }) {
  const [opened, setOpened] = useState(false);
  // A spectrum has hundreds of inputs and as many columns, so only the list in use is filled.
  const [inUse, setInUse] = useState(-1);
  const ways = new Set(matches.map(({ by }) => by));
  const way = ["", "position", "choice", "name"].find((by) => ways.has(by)) || "none";

  /** @param {Match} match @param {number} i */
  function field({ column }, i) {
    const name = t(inputs[i].name);
    const offered = columns.length <= 30 || i === inUse ? columns : columns.filter((other) => other === column);
    /** @param {string} chosen */
    const choose = (chosen) => onChange(matches.map((match, j) => (j === i ? chosen : match.column)));
    return html`<${Field} label=${name}>
      <${Select} name="column-${i}" label=${t("data.column-for", { name })} value=${column} onChange=${choose}
        options=${[...(column ? [] : [{ value: "", label: t("data.choose-column") }]), ...choices(offered)]}
        onFocus=${() => setInUse(i)} onPointerDown=${() => setInUse(i)} />
    <//>`;
  }

  const fields = () => html`<div class="data-inputs">${matches.slice(0, inputs.length).map(field)}</div>`;
  if (way === "name") {
    return html`<details class="fold" data-name="matches" onToggle=${(/** @type {any} */ event) => setOpened(event.target.open)}>
      <summary>${t("data.matched.name")}</summary>${opened && fields()}
    </details>`;
  }
  return html`<div data-name="matches">
    <p class=${way === "choice" ? "" : "data-gaps warn"} role="status">${t(`data.matched.${way}`)}</p>${fields()}
  </div>`;
}
