// The teacher's page for one room: the invitation, the wall, and who is here.

import {
  Checkbox,
  Dialog,
  fetchJSON,
  html,
  Lazy,
  language,
  Menu,
  Segmented,
  t,
  useSignal,
  useState,
} from "../../kit.js";
import { lastFragment } from "../../lab/address.js";
import { useNewLab } from "../../layout/lab.js";
import { ActivityButtons } from "./activity-buttons.js";
import { Invitation } from "./invitation.js";
import { taught, teach } from "./kept-room.js";
import { complain, nameOf, order, roomPath, socketIn, spaced, statusOf, useMessage } from "./news.js";
import { QuickQuestion } from "./quick-question.js";
import { Requests } from "./requests.js";
import { Roster } from "./roster.js";
import { Spotlight } from "./spotlight.js";
import { Wall } from "./wall.js";

const rosterDialog = { load: () => import("./roster-dialog.js"), style: "static/js/dialogs/dialogs.css" };

/** @typedef {{name: string, args?: Record<string, string>, action: () => unknown}} Question what the teacher must confirm */

/** @param {{code: string, onLeave: () => void}} props */
export function Desk({ code, onLeave }) {
  const broadcast = useNewLab({ address: socketIn(code, "desk"), following: true });
  useSignal(broadcast.changed);
  const followsLab = useSignal(taught) === code;
  const [{ room, students = [] }, setNews] = useState(/** @type {Partial<Go.room.TeacherNews>} */ ({}));
  const [task, setTask] = useState(/** @type {Go.room.TaskNews | null} */ (null));
  const [wanted, setWanted] = useState(location.hash.slice(1));
  const [picked, setPicked] = useState(/** @type {{number: number, best?: boolean} | null} */ (null));
  const [pointed, setPointed] = useState(0);
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));
  const [listing, setListing] = useState(false);
  useMessage(broadcast, "room", (news) => (news.gone ? onLeave() : setNews(news)));
  useMessage(broadcast, "task", setTask);
  if (!room) return html`<p class="notice" role="status">${t("page.connecting")}</p>`;

  const tab = wanted === "join" || wanted === "wall" ? wanted : room.activity?.open || room.ended ? "wall" : "join";
  /** @param {string} next */
  function show(next) {
    history.replaceState(null, "", `#${next}`);
    setWanted(next);
    setPicked(null);
  }
  const subject = students.find(({ number }) => number === picked?.number);
  /** @param {Go.room.Student} student */
  const remove = (student) =>
    setQuestion({
      name: "remove",
      args: { name: nameOf(student) },
      action: () => order(code, { remove: student.number }),
    });
  const onPick = task ? (/** @type {number} */ number, best = false) => setPicked({ number, best }) : undefined;

  function body() {
    if (subject)
      return html`<${Spotlight} key=${picked} code=${code} student=${subject} best=${picked?.best} onClose=${() => setPicked(null)} />`;
    return html`<div class="room-desk">
      ${
        tab === "join"
          ? html`<section class="room-box room-join"><${Invitation} room=${room} />
              <a class="button primary" name="teach" href="./${lastFragment()}" onClick=${() => teach(code)}>${t("class.start-teaching")}</a></section>`
          : task
            ? html`<${Wall} key=${task.id} room=${room} task=${task} students=${students} pointed=${pointed} onPick=${onPick} />`
            : html`<section class="room-box"><p class="notice">${t("class.wall-empty")}</p></section>`
      }
      <${Roster} room=${room} students=${students} onPick=${onPick} onPoint=${setPointed} onRemove=${remove} onList=${() => setListing(true)} />
    </div>`;
  }

  return html`<div class="room-bar room-top" role="group" aria-label=${t("class.controls")}>
      <b>${t("class.room", { code: spaced(code) })}</b>
      <${Segmented} name="desk" label=${t("class.title")} value=${subject ? "" : tab} onChange=${show}
        options=${["join", "wall"].map((value) => ({ value, label: t(`class.tab.${value}`) }))} />
      <span class="room-status muted" role="status" data-online=${room.online}>
        ${t(!broadcast.connected ? "page.reconnecting" : room.ended ? "room.ended" : statusOf(room), { count: room.online })}
      </span>
      ${
        !followsLab &&
        !room.ended &&
        html`<button type="button" class="button primary" name="teach-here" onClick=${() => teach(code)}>${t("class.teach-here")}</button>`
      }
      <${Requests} room=${room} />
      <${Checkbox} name="names" label=${t("class.names")} value=${room.names} onChange=${(/** @type {boolean} */ names) => order(code, { names })} />
      ${!room.ended && html`<${QuickQuestion} room=${room} />`}
      ${!room.ended && html`<${ActivityButtons} lab=${broadcast} room=${room} onBegun=${() => show("wall")} />`}
      <${RoomMenu} room=${room} onAsk=${setQuestion} onLeave=${onLeave} />
    </div>
    ${body()}
    ${listing && html`<${Lazy} dialog part=${rosterDialog} room=${room} onClose=${() => setListing(false)} />`}
    ${question && html`<${Confirm} ...${question} onClose=${() => setQuestion(null)} />`}`;
}

/** @param {{room: Go.room.TeacherState, onAsk: (question: Question) => void, onLeave: () => void}} props */
function RoomMenu({ room: { code, locked, ended, activity, entries }, onAsk, onLeave }) {
  const results = roomPath(code, "/results.csv");
  const actions = {
    "send-back": !ended && activity && !activity.open && (() => order(code, { working: true })),
    [locked ? "unlock" : "lock"]: !ended && (() => order(code, { locked: !locked })),
    "students-xlsx": () => location.assign(roomPath(code, `/students.xlsx?lang=${language}`)),
    "students-csv": () => location.assign(roomPath(code, `/students.csv?lang=${language}`)),
    results: entries && (() => location.assign(results)),
    "all-entries": entries && (() => location.assign(`${results}?all`)),
    rooms: onLeave,
    reopen: ended && (() => order(code, { ended: false }).then((done) => done && teach(code))),
    end: !ended && (() => onAsk({ name: "end", action: () => order(code, { ended: true }) })),
    delete: () =>
      onAsk({ name: "delete", action: () => fetchJSON(roomPath(code), { method: "DELETE" }).catch(complain) }),
  };
  const items = Object.entries(actions).flatMap(([name, onSelect]) =>
    onSelect ? [{ name, label: t(`class.${name}`), onSelect }] : [],
  );
  return html`<${Menu} name="room-menu" label=${t("class.more")} items=${items} />`;
}

/** @param {Question & {onClose: () => void}} props */
function Confirm({ name, args, action, onClose }) {
  function confirm() {
    onClose();
    action();
  }
  return html`<${Dialog} title=${t(`class.${name}`, args)} onClose=${onClose}
    actions=${html`<button type="button" class="button" onClick=${onClose}>${t("class.cancel")}</button>
      <button type="button" class="button primary" name="confirm" onClick=${confirm}>${t(`class.${name}`, args)}</button>`}>
    <p>${t(`class.${name}-warning`)}</p>
  <//>`;
}
