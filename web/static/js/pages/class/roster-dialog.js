// The dialog in which a teacher loads a room's roster, and sees who is absent.
import { Encodings } from "../../dialogs/data/reading.js";
import { Dialog, fetchJSON, html, t, useEffect, useState } from "../../kit.js";
import { kept } from "../../lab/kept-homework.js";
import { explain, FileButton, Trouble, useAnswer } from "../../ui/requests.js";
import { listRooms, roomPath, spaced } from "./news.js";

/** @param {Go.roster.Student[]} students */
function asTable(students) {
  const rows = [["Student number", "Name"], ...students.map(({ number, name }) => [number, name])];
  return new Blob(rows.map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`)}\n`));
}

/** @param {{room: Go.room.TeacherState, onClose: () => void}} props */
export default function RosterDialog({ room: { code, roster }, onClose }) {
  const path = roomPath(code, "/roster");
  /** @type {{answer: Go.server.LoadedRoster | null}} */
  const { answer } = useAnswer(() => fetchJSON(path), [roster]);
  const earlier = useAnswer(listRooms, []).answer?.rooms?.find((other) => other.listed > 0 && other.code !== code);
  /** @type {Go.roster.Student[] | undefined} */
  const forHomework = kept("", "roster").students;
  const [{ file, readings, error }, setTrouble] = useState(
    /** @type {{file?: Blob, readings?: Go.table.Reading[], error?: string}} */ ({}),
  );

  /** @param {string} method @param {Blob} [body] @param {Record<string, string>} [query] */
  const change = (method, body, query) =>
    fetchJSON(`${path}?${new URLSearchParams(query)}`, { method, body }).then(
      (/** @type {Go.server.LoadedRoster} */ loaded) => setTrouble({ file: body, readings: loaded.readings }),
      (failure) => setTrouble({ error: explain(failure) }),
    );
  useEffect(() => {
    const listening = new AbortController();
    /** @param {DataTransfer | null} given @param {Event} event */
    function receive(given, event) {
      event.preventDefault();
      const text = given?.getData("text/plain"); // cells that are copied also come as a picture
      const body = text && event.type === "paste" ? new Blob([text]) : given?.files[0];
      if (body) change("POST", body);
    }
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => receive(event.dataTransfer, event), listening);
    addEventListener("paste", (event) => receive(event.clipboardData, event), listening);
    return () => listening.abort();
  }, []);

  const students = answer?.students ?? [];
  return html`<${Dialog} class="room-roster-dialog" title=${t("class.roster-title")} onClose=${onClose}
    actions=${html`${roster && html`<button type="button" class="link" name="drop-roster" onClick=${() => change("DELETE")}>${t("class.drop-roster")}</button>`}
      ${
        !roster &&
        earlier &&
        html`<button type="button" class="button" name="reuse-roster" onClick=${() => change("POST", undefined, { from: earlier.code })}>
          ${t("class.reuse-roster", { code: spaced(earlier.code), count: earlier.listed })}</button>`
      }
      ${
        !roster &&
        forHomework &&
        html`<button type="button" class="button" name="homework-roster" onClick=${() => change("POST", asTable(forHomework))}>
          ${t("class.homework-roster", { count: forHomework.length })}</button>`
      }
      <${FileButton} name="roster" primary=${!roster} label=${t(roster ? "class.replace-roster" : "class.choose-roster")}
        onFile=${(/** @type {File} */ chosen) => change("POST", chosen)} />`}>
    <p class="muted">${t("class.roster-help")}</p>
    ${error && html`<${Trouble}>${error}<//>`}
    ${
      readings &&
      html`<${Trouble}>${t("data.which-encoding")}<//>
        <${Encodings} readings=${readings} onChoose=${(/** @type {string} */ encoding) => change("POST", file, { encoding })} />`
    }
    ${
      roster &&
      html`<p role="status"><b>${t("class.roster-count", { ...roster })}</b></p>
        <table class="table">
          <tr>${["student-number", "name", "attendance"].map((name) => html`<th scope="col">${t(`class.${name}`)}</th>`)}</tr>
          ${students.map(
            ({ number, name, seat }) => html`<tr key=${number}><td>${number}</td><td><bdi>${name}</bdi></td>
              <td class=${seat ? "" : "muted"}>${seat ? t("class.number", { number: seat }) : t("room.absent")}</td></tr>`,
          )}
        </table>`
    }
  <//>`;
}
