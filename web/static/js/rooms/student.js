// A student in a room: the teacher's lab, or their own copy of it.
import { formatCount, formatNumber, html, Menu, t, toast, useLayoutEffect, useSignal, useState } from "../kit.js";
import { Lab, useNewLab } from "../lab/lab.js";
import { playsAtOnce } from "../lab/problem.js";
import { useStep } from "../lessons/source.js";
import { StepText, stages } from "../lessons/text.js";
import { Board } from "./board.js";
import { complain, deliver, roomPath, socketIn, spaced, useMessage } from "./news.js";

/**
 * @typedef {import("./news.js").LabStore} LabStore
 * @typedef {import("./news.js").Task} Task
 * @typedef {{lab: LabStore, room: import("./news.js").Room, seat: import("./news.js").Seat}} Seated
 */

/** @param {{code: string, onLeave: () => void}} props */
export function Student({ code, onLeave }) {
  const [{ room, seat, gone }, setNews] = useState(/** @type {import("./news.js").News} */ ({}));
  const [task, setTask] = useState(/** @type {Task | null} */ (null));
  const own = room?.activity?.open && task?.id === room.activity.id ? task : null;
  const lab = useNewLab(
    own
      ? {
          address: socketIn(code, "worker", { activity: own.id }),
          ...(own.draft ?? { experiment: own.experiment }),
          speed: own.speed,
          playing: playsAtOnce(),
          controls: room?.activity?.controls,
        }
      : { address: socketIn(code, "follower"), following: true },
    [own?.id],
  );
  useMessage(lab, "room", (news) => {
    if (news.gone) lab.close();
    setNews(news);
  });
  useMessage(lab, "task", setTask);
  useLayoutEffect(() => void scrollTo(0, 0), [lab]);

  if (gone) {
    return html`<div class="room-card" data-mode="gone">
      <h2 role="status">${t(gone)}</h2>
      <div class="row">
        <a class="button primary" href="./">${t("class.to-lab")}</a>
        <button type="button" class="button" name="leave" onClick=${onLeave}>${t("class.another")}</button>
      </div>
    </div>`;
  }
  if (!room || !seat) return html`<p class="notice" role="status">${t("page.connecting")}</p>`;
  const mode = !own ? "follow" : room.activity?.challenge ? "challenge" : "explore";
  const paused = own && room.activity?.paused;
  return html`<div class="room-student" data-mode=${mode} data-paused=${Boolean(paused)}>
    <div class="room-bar">
      <span role="status" class="badge ${paused ? "warn" : own ? "good" : ""}">${t(`class.mode.${paused ? "paused" : mode}`)}</span>
      <span class="room-me muted">
        <span class="room-wide">${t("class.room", { code: spaced(code) })} · </span>${t("class.number", { number: seat.number })} <bdi>${seat.name}</bdi>
      </span>
      ${
        own &&
        html`<button type="button" class="link" name="start-over" disabled=${paused}
          onClick=${() => lab.load(own.experiment, { epoch: 0, playing: playsAtOnce() })}>${t("class.start-over")}</button>`
      }
      ${mode === "challenge" && html`<${Entering} key=${own?.id} lab=${lab} room=${room} seat=${seat} />`}
      ${mode === "follow" && room.solvers > 0 && html`<${Standing} room=${room} seat=${seat} />`}
    </div>
    ${own ? html`<${Lab} lab=${lab} />` : html`<${Following} lab=${lab} room=${room} seat=${seat} />`}
  </div>`;
}

/** The student's place, which opens the leaderboard. @param {Omit<Seated, "lab">} props */
function Standing({ room, seat }) {
  const { rank, epochs = 0 } = seat;
  const label = rank ? t("class.standing", { rank, epochs: formatCount(epochs), count: epochs }) : t("class.board");
  return html`<${Menu} name="board" label=${label}><${Board} board=${room.board} own=${seat.number} /><//>`;
}

/** The challenge in a line, and the button that enters what is on screen. @param {Seated} props */
function Entering({ lab, room, seat }) {
  useSignal(lab.changed);
  const [sending, setSending] = useState(false);
  async function enter() {
    setSending(true);
    try {
      const entry = { activity: room.activity?.id, experiment: lab.experiment };
      const { solved, epochs } = await deliver(lab, roomPath(room.code, "/entries"), entry);
      toast(t(solved ? "class.entered" : "class.entered-short", { epochs: formatCount(epochs), count: epochs }));
    } catch (error) {
      complain(error);
    }
    setSending(false);
  }
  const { runs, stop } = lab.plan?.document ?? {};
  return html`<div class="room-entering">
    <div>
      <div>${runs && t("class.goal", { goal: formatNumber((runs[0].stop ?? stop).goal) })}</div>
      <${Standing} room=${room} seat=${seat} />
    </div>
    <button type="button" class="button primary" name="enter" disabled=${sending || room.activity?.paused} onClick=${enter}>
      ${t(sending ? "class.sending" : "class.enter")}
    </button>
  </div>`;
}

/** The teacher's lab, beside the text of the lesson's step if there is one. @param {Seated} props */
function Following({ lab, room: { code, place, poll, counts }, seat }) {
  useSignal(lab.changed);
  const { page, error, retry } = useStep(place.lesson, place.step ?? "");
  // A phone that lost the Wi-Fi for a moment must still get the question.
  useLayoutEffect(() => {
    if (!error) return;
    const timer = setInterval(retry, 2000);
    return () => clearInterval(timer);
  }, [error]);
  useLayoutEffect(
    () => lab.update({ panels: place.panels, enlarged: place.enlarged ?? "" }),
    [lab, `${place.panels}`, place.enlarged],
  );
  const voting = poll && !poll.revealed;
  // On a phone only one of the two is in view: the text until the run starts, and then the picture.
  const reading = voting || (place.stage === stages.predict && !lab.playing && lab.epoch <= (page?.epoch ?? 0));
  useLayoutEffect(() => void scrollTo(0, 0), [reading, place.step]);
  useLayoutEffect(() => {
    if (voting) document.querySelector(".question")?.scrollIntoView({ block: "nearest" });
  }, [voting, page]);
  /** @param {number} choice */
  const vote = (choice) => deliver(lab, roomPath(code, "/vote"), { poll: poll?.id, choice }).catch(complain);

  return html`<div class=${place.lesson ? "room-lesson" : "room-lab"} data-reading=${Boolean(reading)} data-stage=${place.stage}>
    ${
      page &&
      html`<article class="room-text">
        <${StepText} page=${page} stage=${place.stage} choice=${seat.choice} counts=${counts} onChoose=${voting ? vote : undefined} />
        <p class="muted" role="status">${voting && t(seat.choice === undefined ? "class.vote-now" : "class.voted")}</p>
      </article>`
    }
    <div key="lab" class="room-lab"><${Lab} lab=${lab} /></div>
  </div>`;
}
