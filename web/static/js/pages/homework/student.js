// The page of a copy that was given as homework.
import { fetchJSON, html, language, t, useLayoutEffect, useSignal, useState } from "../../kit.js";
import { keep, kept, stored } from "../../lab/kept-homework.js";
import { Trouble, useAnswer } from "../../ui/requests.js";
import { linkTo, place } from "../lessons/place.js";
import { Prose, readyToSet } from "../lessons/prose.js";
import { HandIn, StepList } from "./hand-in.js";
import { Step, stepPath } from "./step.js";

/** @typedef {import("./work.js").Student} Student */

/** @param {{error: string}} props */
const Waiting = ({ error }) => html`<p class="notice" role="status">${error || t("lessons.loading")}</p>`;

/** @param {{contents: Go.homework.Contents, onStudent: (student: Student) => void}} props */
function SignIn({ contents, onStudent }) {
  /** @param {any} event */
  function submit(event) {
    event.preventDefault();
    const typed = new FormData(event.target);
    const number = `${typed.get("student")}`.normalize("NFKC").replace(/\s/g, "");
    onStudent({ lesson: contents.lesson, number, name: `${typed.get("name")}`.trim() });
  }
  /** @param {string} name @param {number} length */
  const box = (name, length) =>
    html`<label>${t(`homework.${name}`)}<input type="text" name=${name} required pattern=".*\\S.*" maxlength=${length} autocomplete="off" /></label>`;
  return html`<form onSubmit=${submit}>
    ${box("student", 40)}${box("name", 80)}
    ${contents.steps.some((step) => step.variation) && html`<p class="muted">${t("homework.varies")}</p>`}
    <button class="button primary" name="begin">${t("homework.begin")}</button>
  </form>`;
}

/** @param {{contents: Go.homework.Contents, index: number, student: Student, onHandIn: () => void}} props */
function FetchedStep(props) {
  const path = stepPath(props.contents.steps[props.index], props.student);
  const { answer, error } = useAnswer(() => fetchJSON(path).then(readyToSet), []);
  return answer ? html`<${Step} ...${props} page=${answer} />` : html`<${Waiting} error=${error} />`;
}

/** @param {{contents: Go.homework.Contents}} props */
function Homework({ contents }) {
  const { lesson, steps, title } = contents;
  const at = useSignal(place);
  const [student, setStudent] = useState(/** @type {() => Student} */ (() => kept(lesson)));
  const [handing, setHanding] = useState(false);
  const { all } = useSignal(stored);
  useLayoutEffect(() => {
    document.title = `${title} · BP Lab`;
  }, []);
  /** @param {Student} next */
  function become(next) {
    keep(next, lesson);
    setStudent(next);
    location.assign(linkTo({ lesson, step: next.number ? steps[0].id : undefined }));
  }
  const index = student.number && at.lesson === lesson ? steps.findIndex(({ id }) => id === at.step) : -1;
  const handIn = () => setHanding(true);
  const cover = html`<div class="homework-card">
    <p class="muted">${t("homework.title")}</p>
    <h2>${title}</h2>
    <${Prose} html=${contents.summary} />
    ${
      student.number
        ? html`<p class="homework-student">
            <b>${student.number} ${student.name}</b>
            <button type="button" class="link" name="other-student" onClick=${() => become({ lesson, number: "", name: "" })}>${t("homework.notYou")}</button>
          </p>
          <${StepList} steps=${steps} student=${student} />
          <p class="muted">${t("homework.kept")}</p>
          <button type="button" class="button primary" name="hand-in" onClick=${handIn}>${t("homework.handIn")}</button>`
        : html`<${SignIn} contents=${contents} onStudent=${become} />`
    }
  </div>`;
  return html`${!all && html`<${Trouble}>${t("homework.notKept")}<//>`}
    ${index < 0 ? cover : html`<${FetchedStep} key=${index} contents=${contents} index=${index} student=${student} onHandIn=${handIn} />`}
    ${handing && html`<${HandIn} title=${title} steps=${steps} student=${student} onClose=${() => setHanding(false)} />`}`;
}

export default function HomeworkPage() {
  const { answer, error } = useAnswer(() => fetchJSON(`api/homework?lang=${language}`).then(readyToSet), []);
  return answer ? html`<${Homework} contents=${answer} />` : html`<${Waiting} error=${error} />`;
}
