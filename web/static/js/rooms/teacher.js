// The teacher's Class page: the list of rooms, or the desk of one.
import { keptRoom } from "../areas/rooms.js";
import { postJSON } from "../data/requests.js";
import { fetchJSON, html, language, t, useState } from "../kit.js";
import { lastFragment, opening } from "../lab/address.js";
import { Desk } from "./desk.js";
import { complain, roomPath, spaced } from "./news.js";

/** @typedef {{code: string, opened: string, ended: boolean, students: number, entries: number}} Summary */

/** What the teacher last had in the lab, which a new room shows until they go back there. */
function lastExperiment() {
  const kept = new URLSearchParams(lastFragment().slice(1)).get("experiment");
  return kept ? JSON.parse(kept) : opening().experiment;
}

/** @param {{rooms: Summary[]}} props */
export default function Teacher(props) {
  const [rooms, setRooms] = useState(props.rooms);
  const [code, setCode] = useState(() => rooms.find((room) => room.code === keptRoom("teaching"))?.code ?? "");
  /** @param {string} next */
  function go(next) {
    history.replaceState(null, "", location.pathname + location.search);
    keptRoom("teaching", next);
    setCode(next);
    if (!next) fetchJSON("api/rooms").then((answer) => setRooms(answer.rooms ?? []), complain);
  }
  const open = () => postJSON("api/rooms", { experiment: lastExperiment() }).then((room) => go(room.code), complain);
  function signOut() {
    keptRoom("teaching", "");
    fetchJSON("teacher", { method: "DELETE" }).then(() => location.reload(), complain);
  }
  if (code) return html`<${Desk} key=${code} code=${code} onLeave=${() => go("")} />`;

  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  /** @param {Summary} room */
  const row = (room) => html`<tr key=${room.code} data-room=${room.code}>
    <td><button type="button" class="room-code" onClick=${() => go(room.code)}>${spaced(room.code)}</button></td>
    <td>${when.format(new Date(room.opened))}</td>
    <td>${room.students}</td>
    <td><span class="badge ${room.ended ? "" : "good"}">${t(room.ended ? "class.is-ended" : "class.is-open")}</span></td>
    <td>${room.entries > 0 && html`<a href=${roomPath(room.code, "/results.csv")} download>CSV</a>`}</td>
  </tr>`;
  return html`<div class="room-card room-list">
    <h2>${t("class.teach")}</h2>
    <p class="muted">${t("class.teach-help")}</p>
    <button type="button" class="button primary" name="open-room" onClick=${open}>${t("class.open")}</button>
    ${
      rooms.length > 0 &&
      html`<table class="table">
        <tr>${["room", "opened", "students", "state", "results"].map((name) => html`<th scope="col">${t(`class.column.${name}`)}</th>`)}</tr>
        ${rooms.map(row)}
      </table>`
    }
    <button type="button" class="link small" name="sign-out" onClick=${signOut}>${t("class.sign-out")}</button>
  </div>`;
}
