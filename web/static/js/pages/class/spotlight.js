import { html, t, useSignal } from "../../kit.js";
import { fragmentOf } from "../../lab/address.js";
import { Lab, useNewLab } from "../../layout/lab.js";
import { nameOf, socketIn } from "./news.js";

/**
 * One student's lab as they work in it, or their best entry, on the teacher's screen.
 * @param {{code: string, student: Go.room.Student, best?: boolean, onClose: () => void}} props
 */
export function Spotlight({ code, student, best, onClose }) {
  const address = socketIn(code, "spotlight", { student: `${student.number}`, ...(best && { best: "" }) });
  const lab = useNewLab({ address, following: true });
  useSignal(lab.changed);
  const { experiment, speed, mode } = lab;
  const asOwn = fragmentOf({ experiment, epoch: 0, playing: true, speed, mode });
  return html`<div class="room-lab room-spotlight">
    <${Lab} lab=${lab}>
      <div class="room-bar">
        <b class="room-status">${t(best ? "class.entry-of" : "class.lab-of", { name: nameOf(student) })}</b>
        <a class="button" name="take-over" href="./#${asOwn}">${t("class.take-over")}</a>
        <button type="button" class="button primary" name="back" onClick=${onClose}>${t("class.back")}</button>
      </div>
    <//>
  </div>`;
}
