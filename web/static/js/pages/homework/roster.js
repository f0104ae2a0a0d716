// The teacher's class list, which this browser keeps for giving and marking homework.
import { takeHome } from "../../base/api.js";
import { Encodings } from "../../dialogs/data/reading.js";
import { fetchJSON, html, t, useSignal, useState } from "../../kit.js";
import { keep, kept, stored } from "../../lab/kept-homework.js";
import { explain, FileButton, Trouble, useAnswer } from "../../ui/requests.js";
import { listRooms, roomPath, spaced } from "../class/news.js";

/** @returns {{file?: string, students?: Go.roster.Student[]}} */
export function useRoster() {
  useSignal(stored);
  return kept("", "roster");
}

/** Offers the roster of the latest room that has one. @param {{onTrouble: (trouble: string) => void}} props */
function RoomRoster({ onTrouble }) {
  const room = useAnswer(listRooms, []).answer?.rooms?.find(({ listed }) => listed > 0);
  if (!room) return null;
  const named = { code: spaced(room.code), count: room.listed };
  const take = () =>
    fetchJSON(roomPath(room.code, "/roster")).then(
      (/** @type {Go.server.LoadedRoster} */ loaded) => {
        const students = loaded.students.map(({ number, name }) => ({ number, name }));
        keep({ file: t("class.room", named), students }, "", "roster");
        onTrouble("");
      },
      (error) => onTrouble(explain(error)),
    );
  return html`<button type="button" class="button" name="room-roster" onClick=${take}>${t("class.reuse-roster", named)}</button>`;
}

export function Roster() {
  const { file, students } = useRoster();
  const [{ trouble, choices }, setState] = useState({ trouble: "", choices: /** @type {unknown} */ (null) });
  /** @param {File} chosen @param {string} [encoding] */
  async function read(chosen, encoding) {
    try {
      const options = new URLSearchParams({ options: JSON.stringify({ encoding }) });
      /** @type {Go.api.RosterReading} */
      const { students, problem, readings } = await fetchJSON(`api/marking/roster?${options}`, {
        method: "POST",
        body: chosen,
      });
      if (students) keep({ file: chosen.name, students }, "", "roster");
      if (!readings || problem?.id !== "table.encoding")
        return setState({ trouble: problem ? t(problem) : "", choices: null });
      const choices = html`<${Encodings} readings=${readings} onChoose=${(/** @type {string} */ other) => read(chosen, other)} />`;
      setState({ trouble: t(readings.length > 0 ? "data.which-encoding" : "data.no-encoding"), choices });
    } catch (error) {
      setState({ trouble: explain(error), choices: null });
    }
  }
  return html`<div class="homework-row" data-name="roster">
      <${FileButton} name="homework-roster" label=${t("homework.loadRoster")} onFile=${read} />
      <span class="muted">${students ? t("homework.roster", { file, count: students.length }) : t("homework.rosterHelp")}</span>
      ${students && html`<button type="button" class="link" name="drop-roster" onClick=${() => keep({}, "", "roster")}>${t("homework.remove")}</button>`}
      ${!students && !takeHome && html`<${RoomRoster} onTrouble=${(/** @type {string} */ trouble) => setState({ trouble, choices: null })} />`}
    </div>
    ${trouble && html`<${Trouble}>${trouble}<//>${choices}`}`;
}
