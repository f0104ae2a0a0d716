// The Class page's part for homework: drop the hand-ins, and get the marks.
import { tabStorage } from "../../base/api.js";
import { html, Select, t, useLayoutEffect, useState } from "../../kit.js";
import { explain, postJSON, Trouble, useAnswer } from "../../ui/requests.js";
import { useCourse } from "../lessons/source.js";
import { droppedFiles, likeliest, markAll, markingPath, readFiles } from "./collect.js";
import { Give } from "./give.js";
import { Marks } from "./marks.js";
import { Roster, useRoster } from "./roster.js";

/** @type {Go.homework.Collection} */
const nothing = { handIns: [], unread: [] };
const keptAs = "homework.hand-ins";

/** The hand-ins read so far, which last until the tab closes. */
function useCollection() {
  const [found, setFound] = useState(
    /** @type {() => Go.homework.Collection} */ (
      () => tabStorage((tab) => JSON.parse(tab.getItem(keptAs) ?? "")) ?? nothing
    ),
  );
  const [reading, setReading] = useState(0);
  useLayoutEffect(() => {
    tabStorage((tab) => tab.removeItem(keptAs)); // in case the new ones do not fit
    tabStorage((tab) => tab.setItem(keptAs, JSON.stringify(found)));
  }, [found]);
  /** @param {import("./collect.js").Named[] | Promise<import("./collect.js").Named[]>} files */
  async function add(files) {
    setReading((count) => count + 1);
    const more = await Promise.resolve(files).then(readFiles, (error) => ({
      handIns: [],
      unread: [{ file: "", why: { id: "plain", args: { text: explain(error) } } }],
    }));
    /** A file that is dropped again is no second hand-in. @template T @param {T[]} before @param {T[]} added */
    const joined = (before, added) => [
      ...new Map([...before, ...added].map((item) => [JSON.stringify(item), item])).values(),
    ];
    setFound((now) => ({ handIns: joined(now.handIns, more.handIns), unread: joined(now.unread, more.unread) }));
    setReading((count) => count - 1);
  }
  return { ...found, reading: reading > 0, add, clear: () => setFound(nothing) };
}

/** Takes files dropped anywhere on the page, and text pasted there. @param {{add: ReturnType<typeof useCollection>["add"]}} props */
function DropZone({ add }) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {DragEvent} event */
    const hasFiles = (event) => event.dataTransfer?.types.includes("Files") && !document.querySelector("dialog[open]");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), options);
    addEventListener(
      "drop",
      (event) => {
        if (!event.dataTransfer || !hasFiles(event)) return;
        event.preventDefault();
        add(droppedFiles(event.dataTransfer));
      },
      options,
    );
    return () => listening.abort();
  }, []);
  /** @param {any} event */
  function chosen({ target }) {
    add([...target.files].map((file) => ({ name: file.name, file })));
    target.value = "";
  }
  /** @param {any} event */
  function pasted({ target, inputType }) {
    if (inputType === "insertText" && !target.value.includes("}")) return;
    if (target.value.trim()) add([{ name: t("homework.pasted"), file: new Blob([target.value]) }]);
    target.value = "";
  }
  return html`<div class="homework-drop">
    <p>${t("homework.drop")}</p>
    <button type="button" class="button primary" onClick=${(/** @type {any} */ event) => event.currentTarget.nextElementSibling.click()}>${t("homework.choose")}</button>
    <input type="file" name="hand-ins" multiple hidden onChange=${chosen} />
    <textarea name="pasted" rows="1" aria-label=${t("homework.paste")} placeholder=${t("homework.paste")} onInput=${pasted} />
  </div>`;
}

/** @param {{children?: unknown}} props what follows it on the page, and would be pushed down if it came first */
export default function Marking({ children }) {
  const { handIns, unread, reading, add, clear } = useCollection();
  const { students: roster } = useRoster();
  const course = useCourse();
  const lessons = course.data?.lessons ?? [];
  const [chosen, setChosen] = useState("");
  const [done, setDone] = useState(0);
  const likely = likeliest(lessons, handIns);
  const lesson = chosen || (likely ?? lessons[0])?.id;
  const markable = handIns.length > 0 && (chosen || likely);
  const { answer, error, busy } = useAnswer(
    async (signal) => {
      if (!markable) return null;
      const asked = { marked: await markAll(lesson, handIns, signal, setDone), roster };
      return signal.aborted ? null : { asked, marks: await postJSON(markingPath(lesson, "marks"), asked) };
    },
    [lesson, Boolean(markable), handIns, JSON.stringify(roster)],
  );
  if (lessons.length === 0) return course.data || course.error ? children : null;
  const count = { count: done, students: handIns.length };
  return html`<section class="homework-marking">
    <h2>${t("homework.title")}</h2>
    <div class="homework-row">
      <${Select} name="homework-lesson" label=${t("homework.lesson")} value=${lesson} onChange=${setChosen}
        options=${lessons.map(({ id, title }) => ({ value: id, label: title }))} />
      <${Give} lecture=${lesson} />
    </div>
    <${Roster} />
    <${DropZone} add=${add} />
    <div role="status">${(reading || (busy && markable)) && html`<p class="muted">${reading ? t("homework.reading") : t("homework.marking", count)}</p>`}</div>
    ${handIns.length > 0 && !markable && html`<${Trouble}>${t("homework.noSuchLesson", { lesson: handIns[0].lesson })}<//>`}
    ${error && html`<${Trouble}>${error}<//>`}
    ${answer && !busy && html`<${Marks} lesson=${lesson} handIns=${handIns} ...${answer} />`}
    ${
      unread.length > 0 &&
      html`<details class="fold" data-name="unread" open=${unread.length <= 5}>
        <summary>${t("homework.unread", { count: unread.length })}</summary>
        <ul>${unread.slice(0, 500).map(({ file, why }) => html`<li><b>${file}</b> ${t(why)}</li>`)}</ul>
      </details>`
    }
    ${handIns.length + unread.length > 0 && html`<button type="button" class="link" name="clear-hand-ins" onClick=${clear}>${t("homework.clear")}</button>`}
  </section>
  ${children}`;
}
