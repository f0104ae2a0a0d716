import { html, t } from "../../kit.js";
import { keys } from "../../ui/keys.js";

/** @type {Record<string, string>} */
const caps = { ArrowRight: "→", ArrowLeft: "←", Escape: "Esc", PageDown: "Page Down", PageUp: "Page Up" };

/** @param {string} key */
const cap = (key) => html`<kbd>${key === " " ? t("help.space") : (caps[key] ?? key)}</kbd>`;

export const Keys = () => html`<h1>${t("help.keys")}</h1>
  <div class="help-keys">
    ${Object.entries(keys).map(
      ([place, actions]) => html`<section>
        <h2>${t(`help.keys.${place}`)}</h2>
        <dl>
          ${Object.entries(actions).map(
            ([action, bound]) => html`<div>
              <dt>${t(`help.keys.${place}.${action}`)}</dt>
              <dd>${bound.length > 2 ? [cap(bound[0]), "–", cap(bound[bound.length - 1])] : bound.map(cap)}</dd>
            </div>`,
          )}
        </dl>
      </section>`,
    )}
  </div>
  <p class="muted">${t("help.keys-note")}</p>`;
