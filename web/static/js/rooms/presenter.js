// The bar above the teacher's ordinary lab, which puts that lab on the room's stage.
import { keptRoom } from "../areas/rooms.js";
import { Dialog, html, loadStyle, t, toast, useEffect, useLab, useLayoutEffect, useSignal, useState } from "../kit.js";
import { currentStep } from "../lessons/place.js";
import { Question } from "../lessons/question.js";
import { useStep } from "../lessons/source.js";
import { stages } from "../lessons/text.js";
import { Conduct } from "./conduct.js";
import { Invitation } from "./invitation.js";
import { order, spaced, useMessage } from "./news.js";

/** @typedef {import("./news.js").Room} Room */

loadStyle("static/css/rooms-teacher.css");

export default function Presenter() {
  const lab = useLab();
  const code = keptRoom("teaching");
  const step = useSignal(currentStep);
  const [{ room, presenting, gone }, setNews] = useState(/** @type {import("./news.js").News} */ ({}));
  const [inviting, setInviting] = useState(false);
  const place = JSON.stringify({ ...step, panels: lab.panels, enlarged: lab.enlarged });
  const present = () => lab.send({ type: "present", room: code, place: JSON.parse(place) });
  useMessage(lab, "room", setNews);
  useLayoutEffect(() => {
    if (!step && document.documentElement.dataset.page === "lessons") return;
    // Of several tabs, the one that the teacher is looking at presents.
    const offer = () => document.hidden || present();
    const listening = new AbortController();
    addEventListener("focus", offer, listening);
    document.addEventListener("visibilitychange", offer, listening);
    offer();
    listening.signal.onabort = lab.on("hello", offer);
    return () => listening.abort();
  }, [lab, code, place]);
  const over = gone || room?.ended;
  useEffect(() => {
    if (over) keptRoom("teaching", "");
    if (gone) toast(t("class.lost-room", { reason: gone }));
  }, [over]);

  if (over) return null;
  if (!room) return html`<div class="room-bar room-presenter" />`;
  return html`<div class="room-bar room-presenter" role="group" aria-label=${t("class.controls")}>
    <button type="button" class="room-code" name="invite" title=${t("class.show-code")} onClick=${() => setInviting(true)}>
      ${t("class.room", { code: spaced(code) })}
    </button>
    <span class="room-status muted" data-online=${room.online}>
      ${t(room.activity?.open ? "class.working" : presenting ? "class.following" : "class.following-other", { count: room.online })}
    </span>
    ${step && html`<${Asking} room=${room} step=${step} />`}
    ${room.activity?.open && html`<a class="button" href="class#wall">${t("class.wall")}</a>`}
    <${Conduct} lab=${lab} room=${room} />
    ${
      inviting &&
      html`<${Dialog} wide title=${t("class.join-a-class")} onClose=${() => setInviting(false)}><${Invitation} room=${room} /><//>`
    }
  </div>`;
}

/** Puts the step's question to the room, and shows the tally. @param {{room: Room, step: {lesson: string, step: string, stage: number}}} props */
function Asking({ room: { code, poll, votes, counts }, step: { lesson, step, stage } }) {
  const question = useStep(lesson, step).page?.question;
  const [showing, setShowing] = useState(false);
  if (!question) return null;
  function ask() {
    setShowing(false);
    order(code, { ask: { lesson, step, choices: question?.choices.length } });
  }
  function reveal() {
    setShowing(true);
    order(code, { reveal: true });
  }
  if (!poll)
    return html`<button type="button" class="button primary" name="ask" onClick=${ask}>${t("class.ask")}</button>`;
  return html`<span role="status" data-votes=${votes}>${t("class.votes", { count: votes })}</span>
    <button type="button" class="button ${poll.revealed ? "" : "primary"}" name="reveal" onClick=${reveal}>
      ${t(poll.revealed ? "class.tally" : "class.reveal")}
    </button>
    ${
      showing &&
      counts &&
      html`<${Dialog} class="room-tally" title=${t("class.tally")} onClose=${() => setShowing(false)}
        actions=${html`<button type="button" class="button" name="ask-again" onClick=${ask}>${t("class.ask-again")}</button>
          <button type="button" class="button primary" name="done" onClick=${() => setShowing(false)}>${t("page.close")}</button>`}>
        <${Question} question=${question} counts=${counts} revealed=${stage === stages.explain} />
      <//>`
    }`;
}
