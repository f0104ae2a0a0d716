// What fills the server's store, for the teacher to delete part of it.

import { Dialog, fetchJSON, formatCount, html, language, t, useState } from "../../kit.js";
import { Trouble, useAnswer } from "../../ui/requests.js";
import { complain } from "./news.js";

/** @typedef {"tables" | "links"} Kind */

/** @type {Kind[]} */
const kinds = ["tables", "links"];
const groups = ["teachers", "unknown", "students"];

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${formatCount(Math.round(bytes / 2 ** 20))} MB`;

/** @param {Go.store.Amount} amount */
const amountText = ({ count, bytes }) => `${formatCount(count)} · ${size(bytes)}`;

/** @param {Go.store.Share} share */
const ownerName = ({ owner }) =>
  groups.includes(owner) || owner === "several"
    ? t(`storage.owner.${owner}`)
    : t("storage.owner.browser", { mark: owner.slice(0, 4) });

export function Storage() {
  const [deletions, setDeletions] = useState(0);
  const [chosen, setChosen] = useState(/** @type {{share: Go.store.Share, kind: Kind} | null} */ (null));
  /** @type {{answer: Go.store.Usage | null, error: string}} */
  const { answer, error } = useAnswer((signal) => fetchJSON("api/store", { signal }), [deletions]);
  if (!answer) return error && html`<${Trouble}>${error}<//>`;
  const { sharedBytes, roomsBytes, limits, shares, damage } = answer;

  /** @param {{share: Go.store.Share, kind: Kind}} what */
  function remove({ share, kind }) {
    setChosen(null);
    fetchJSON(`api/store/${kind}/${share.owner}`, { method: "DELETE" }).then(
      () => setDeletions((count) => count + 1),
      complain,
    );
  }
  const when = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });
  /** @param {Go.store.Share} share @param {Kind} kind */
  const cell = (share, kind) =>
    html`<td>${
      share[kind].count > 0 &&
      html`${amountText(share[kind])}${" "}
        <button type="button" class="link" name="delete-${kind}" onClick=${() => setChosen({ share, kind })}>${t("storage.delete")}</button>`
    }</td>`;
  /** @param {Go.store.Share} share */
  const row = (share) => html`<tr key=${share.owner} data-owner=${share.owner}>
    <th scope="row" class=${groups.includes(share.owner) ? "" : "storage-part"}>${ownerName(share)}
      ${share.last && html`<br /><span class="muted small" title=${t("storage.last")}>${when.format(new Date(share.last))}</span>`}</th>
    ${kinds.map((kind) => cell(share, kind))}
  </tr>`;
  const used = {
    used: size(sharedBytes),
    limit: size(limits.shared),
    reserve: size(limits.reserve),
    rooms: size(roomsBytes),
    roomsLimit: size(limits.rooms),
  };
  return html`${damage && html`<${Trouble}>${t(damage)}<//>`}
    <details class="fold storage" open=${sharedBytes > 0.8 * limits.shared || undefined}>
      <summary>${t("storage.title")}</summary>
      <p class="muted small">${t("storage.used", used)}</p>
      ${
        shares.length > 0 &&
        html`<table class="table">
          <tr>${["owner", ...kinds].map((name) => html`<th scope="col">${t(`storage.${name}`)}</th>`)}</tr>
          ${shares.map(row)}
        </table>`
      }
    </details>
    ${
      chosen &&
      html`<${Dialog} title=${t(`storage.delete.${chosen.kind}`)} onClose=${() => setChosen(null)}
        actions=${html`<button type="button" class="button primary" name="really-delete" onClick=${() => remove(chosen)}>${t("storage.delete")}</button>`}>
        <p><b>${ownerName(chosen.share)}</b> · ${amountText(chosen.share[chosen.kind])}</p>
        <p>${t(`storage.warn.${chosen.kind}`)}</p>
      <//>`
    }`;
}
