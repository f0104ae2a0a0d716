// The teacher's Class page: the list of rooms, or the desk of one.

import { fetchJSON, html, language, t, useSignal, useState } from "../../kit.js";
import { lastFragment, opening } from "../../lab/address.js";
import { PageSlot } from "../../lab/slot.js";
import { postJSON } from "../../ui/requests.js";
import { Desk } from "./desk.js";
import { taught, teach } from "./kept-room.js";
import { complain, listRooms, roomPath, spaced, useRepeat } from "./news.js";
import { Storage } from "./storage.js";

/** What the teacher last had in the lab, which a new room shows until they go back there. */
function lastExperiment() {
  const kept = new URLSearchParams(lastFragment().slice(1)).get("experiment");
  return kept ? JSON.parse(kept) : opening().experiment;
}

/** The desk that the address names, where "" is the list; or else that of the room being taught. @param {Go.room.Summary[]} rooms */
function firstDesk(rooms) {
  const named = new URLSearchParams(location.search).get("desk");
  return (
    rooms.find(({ code, ended }) => (named === null ? code === taught.value && !ended : code === named))?.code ?? ""
  );
}

/** @param {{rooms: Go.room.Summary[]}} props */
export default function Teacher(props) {
  const [rooms, setRooms] = useState(props.rooms);
  const [code, setCode] = useState(() => firstDesk(rooms));
  const [busy, setBusy] = useState(false);
  const followed = useSignal(taught);

  // The rights may have been given up in another tab.
  const refresh = () => listRooms().then((listing) => (listing.rooms ? setRooms(listing.rooms) : location.reload()));
  useRepeat(code ? null : () => refresh().catch(() => {}), 3000);
  /** @param {string} next */
  function go(next) {
    const query = new URLSearchParams(location.search);
    query.set("desk", next);
    history.replaceState(null, "", `?${query}`);
    setCode(next);
    if (!next) refresh().catch(complain);
  }
  /** A look at one room does not take the lab from another that is open. @param {Go.room.Summary} room */
  function visit(room) {
    if (!room.ended && !rooms.some((other) => other.code === followed && !other.ended)) teach(room.code);
    go(room.code);
  }
  async function open() {
    setBusy(true);
    try {
      /** @type {Go.room.Summary} */
      const room = await postJSON("api/rooms", { experiment: lastExperiment() });
      teach(room.code);
      go(room.code);
    } catch (error) {
      complain(error);
    }
    setBusy(false);
  }
  function signOut() {
    fetchJSON("teacher", { method: "DELETE" }).then(() => {
      teach("");
      location.reload();
    }, complain);
  }
  if (code) return html`<${Desk} key=${code} code=${code} onLeave=${() => go("")} />`;

  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  /** @param {Go.room.Summary} room */
  const row = (room) => html`<tr key=${room.code} data-room=${room.code}>
    <td><button type="button" class="room-code" onClick=${() => visit(room)}>${spaced(room.code)}</button></td>
    <td>${when.format(new Date(room.opened))}</td>
    <td>${room.students}</td>
    <td><span class="badge ${room.ended ? "" : "good"}">${t(room.ended ? "class.is-ended" : room.code === followed ? "class.is-taught" : "class.is-open")}</span></td>
    <td>${room.students + room.listed > 0 && ["xlsx", "csv"].map((kind) => html`<a href=${roomPath(room.code, `/students.${kind}?lang=${language}`)} download>${kind === "csv" ? "CSV" : kind}</a> `)}</td>
  </tr>`;
  return html`<div class="room-card room-list">
    <h2>${t("class.teach")}</h2>
    <p class="muted">${t("class.teach-help")}</p>
    <button type="button" class="button primary" name="open-room" disabled=${busy} onClick=${open}>${t("class.open")}</button>
    ${
      rooms.length > 0 &&
      html`<div class="room-table"><table class="table">
        <tr>${["room", "opened", "students", "state", "results"].map((name) => html`<th scope="col">${t(`class.column.${name}`)}</th>`)}</tr>
        ${rooms.map(row)}
      </table></div>`
    }
    <${PageSlot} name="class-teacher">
      <${Storage} />
      <button type="button" class="link small" name="sign-out" onClick=${signOut}>${t("class.sign-out")}</button>
    <//>
  </div>`;
}
