import { formatCount, html, t } from "../../kit.js";
import { nameOf } from "./news.js";

/**
 * The leaderboard. With `onPick`, each name is a button.
 * @param {{board: Go.room.Placing[], own?: number, onPick?: (number: number) => void}} props
 */
export function Board({ board, own, onPick }) {
  if (board.length === 0) return html`<p class="muted room-board">${t("class.no-solvers")}</p>`;
  /** @param {Go.room.Placing} row */
  function name(row) {
    const text = html`<bdi>${nameOf(row)}</bdi>`;
    if (!onPick) return row.number === own ? html`<b>${text} ${t("class.you")}</b>` : text;
    return html`<button type="button" title=${t("class.show-entry")} onClick=${() => onPick(row.number)}>${text}</button>`;
  }
  return html`<table class="table room-board" aria-label=${t("class.board")}>
    <tr>${["rank", "student", "epochs"].map((column) => html`<th scope="col">${t(`class.column.${column}`)}</th>`)}</tr>
    ${board.map(
      (row) =>
        html`<tr key=${row.number} data-student=${row.number}><td>${row.rank}</td><td>${name(row)}</td><td>${formatCount(row.epochs)}</td></tr>`,
    )}
  </table>`;
}
