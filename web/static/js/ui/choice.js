import { html } from "../base/preact.js";

/**
 * @template T
 * @typedef {{label: string, value: T, onChange: (value: T) => void, disabled?: boolean, name?: string, class?: string,
 *   options: {value: T, label: string, title?: string, group?: string}[]}} ChoiceProps
 */

/**
 * A drop-down list. Values may be of any type; options that name a `group` are gathered under it.
 * @template T
 * @param {ChoiceProps<T>} props
 */
export function Select({ label, value, options, onChange, ...rest }) {
  /** @param {string | undefined} group */
  const items = (group) =>
    options.filter((o) => o.group === group).map((o) => html`<option value=${`${o.value}`}>${o.label}</option>`);
  /** @param {any} event */
  function choose(event) {
    const option = options.find((o) => `${o.value}` === event.target.value);
    if (option) onChange(option.value);
  }
  return html`<select aria-label=${label} value=${`${value}`} onChange=${choose} ...${rest}>
    ${[...new Set(options.map((o) => o.group))].map((group) =>
      group ? html`<optgroup label=${group}>${items(group)}</optgroup>` : items(group),
    )}
  </select>`;
}

/**
 * A row of buttons of which one is pressed.
 * @template T
 * @param {ChoiceProps<T>} props
 */
export const Segmented = ({ label, value, options, onChange, disabled, name }) =>
  html`<div class="segmented" role="group" aria-label=${label} data-name=${name}>
    ${options.map(
      (o) => html`<button type="button" aria-pressed=${o.value === value} data-value=${`${o.value}`} title=${o.title}
        disabled=${disabled} onClick=${() => onChange(o.value)}>${o.label}</button>`,
    )}
  </div>`;

/** @param {{label: string, value: boolean, onChange: (value: boolean) => void, disabled?: boolean, name?: string}} props */
export const Checkbox = ({ label, value, onChange, ...rest }) =>
  html`<label class="checkbox">
    <input type="checkbox" checked=${value} onChange=${() => onChange(!value)} ...${rest} />${label}
  </label>`;

/** A name on the left and its control on the right. @param {{label: string, children: import("../base/preact.js").Children}} props */
export const Field = ({ label, children }) => html`<div class="field"><span>${label}</span>${children}</div>`;

/** A titled part of the sidebar. @param {{title: string, children: import("../base/preact.js").Children}} props */
export const Section = ({ title, children }) => html`<section class="section"><h2>${title}</h2>${children}</section>`;

/** What a newcomer does not need, folded away. @param {{title: string, name?: string, children: import("../base/preact.js").Children}} props */
export const Fold = ({ title, name, children }) =>
  html`<details class="fold" data-name=${name}><summary>${title}</summary>${children}</details>`;
