import { clamp, html, Segmented, Select, Slider, useLab } from "../../kit.js";

/** @param {any} a @param {any} b @returns {boolean} */
const same = (a, b) =>
  a && b && typeof a === "object" ? Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key])) : a === b;

/** @param {{setting: Go.lesson.Setting}} props */
function Control({ setting }) {
  const lab = useLab();
  const { keys, label, choices, names = [], min, max, log, whole } = setting;
  /** @param {any} root @param {string[]} path */
  const reach = (root, path) => path.reduce((node, key) => node?.[key], root);
  // An experiment leaves out a field that stands at 0 or false.
  const value = reach(lab.experiment, keys) ?? (choices?.includes(false) ? false : 0);
  /** @param {any} next */
  const set = (next) => lab.edit((draft) => (reach(draft, keys.slice(0, -1))[keys[keys.length - 1]] = next));
  const shared = { name: keys.join("."), label, disabled: lab.readOnly };
  if (!choices) {
    return html`<${Slider} ...${shared} value=${value} min=${min} max=${max} log=${log} whole=${whole} digits=${6}
      limits=${[min, max]} onChange=${(/** @type {number} */ next) => set(clamp(next, min, max))} />`;
  }
  const chosen = choices.findIndex((choice) => same(choice, value));
  return html`<div class="row">
    <span>${label}</span>
    <${choices.length > 5 ? Select : Segmented} ...${shared} value=${chosen}
      options=${names.map((name, i) => ({ value: i, label: name }))} onChange=${(/** @type {number} */ i) => set(choices[i])} />
  </div>`;
}

/** A step's own controls, each for one field of the experiment. It goes inside a Lab. @param {{settings?: Go.lesson.Setting[]}} props */
export const Settings = ({ settings }) =>
  settings &&
  html`<div class="lesson-settings">${settings.map((setting) => html`<${Control} setting=${setting} />`)}</div>`;
