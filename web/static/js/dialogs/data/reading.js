import { html, Segmented, Select, t } from "../../kit.js";

/** @param {(string | number)[]} values */
export const choices = (values) => values.map((value) => ({ value, label: `${value}` }));

/** @param {string} word @param {import("../../base/preact.js").Children} control */
const setting = (word, control) =>
  html`<span class="data-setting"><span class="muted">${t(word)}</span>${control}</span>`;

/**
 * Where in its file a table lies: the sheet, and the header rows.
 * @param {{table: Go.table.Table | Go.api.Predictions,
 *   reread: (options: Go.table.Options) => void}} props
 */
export const Place = ({ table: { sheet, sheets = [], header, columns }, reread }) =>
  html`<div class="data-options">
    ${
      sheets.length > 1 &&
      setting(
        "data.sheet",
        html`<${Select} name="sheet" label=${t("data.sheet")} value=${sheet} options=${choices(sheets)}
          onChange=${(/** @type {string} */ chosen) => reread({ sheet: chosen })} />`,
      )
    }
    ${
      Boolean(columns?.length) &&
      setting(
        "data.header",
        html`<${Segmented} name="header" label=${t("data.header")} value=${header} options=${choices([0, 1, 2, 3])}
          onChange=${(/** @type {number} */ chosen) => reread({ header: chosen })} />`,
      )
    }
  </div>`;
