// The teacher's buttons for handing an experiment out, pausing everyone and calling them back.
import { html, t, useState } from "../../kit.js";
import { useStep } from "../lessons/source.js";
import { HandOut } from "./hand-out.js";
import { order } from "./news.js";

/** @param {{lab: import("./news.js").LabStore, room: Go.room.TeacherState, onBegun?: () => void}} props `lab` holds the experiment to hand out */
export function ActivityButtons({ lab, room, onBegun }) {
  const [kind, setKind] = useState("");
  const { code, activity, poll, place } = room;
  const { data: page } = useStep(place.lesson, place.step ?? "");
  /** @param {string} name @param {() => void} action */
  const button = (name, action, tone = "") =>
    html`<button type="button" key=${name} class="button ${tone}" name=${name} onClick=${action}>${t(`class.${name}`)}</button>`;
  if (activity?.open) {
    return [
      poll
        ? button("resume", () => order(code, { asking: false }), poll.revealed ? "primary" : "")
        : button(activity.paused ? "go-on" : "pause-all", () => order(code, { paused: !activity.paused })),
      button("call-back", () => order(code, { working: false }), poll ? "" : "primary"),
    ];
  }
  return html`${lab.plan && ["explore", "challenge"].map((name) => button(name, () => setKind(name)))}
    ${
      kind &&
      html`<${HandOut} lab=${lab} code=${code} page=${page} challenge=${kind === "challenge"} onBegun=${onBegun} onClose=${() => setKind("")} />`
    }`;
}
