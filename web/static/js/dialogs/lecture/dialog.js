import { pageAddress } from "../../base/api.js";
import { Checkbox, Dialog, html, Select, t, toast, useLab, useRef, useState } from "../../kit.js";
import { Edits, newKey, sceneOf } from "../../lab/lecture-edits.js";
import { editorAddress, latestLecture, listLectures, newLecture } from "../../lab/lectures.js";
import { explain, Trouble, useAnswer } from "../../ui/requests.js";

/**
 * Appends the lab, or the built-in step that it stands in, to a lecture.
 * @param {{onClose: () => void, use?: string, untouched?: boolean, title?: string}} props `use` is that step, as lesson/step
 */
export default function LectureDialog({ onClose, use, untouched, title: given }) {
  const lab = useLab();
  // Nobody chose the epoch that a playing lab happens to be at.
  const [scene] = useState(() => ({ ...sceneOf(lab), ...(lab.playing && { epoch: 0 }) }));
  const [tries, setTries] = useState(0);
  const { answer, error } = useAnswer(listLectures, [tries]);
  const lectures = answer?.lectures ?? [];
  const [chosen, setChosen] = useState(() => latestLecture());
  const id = chosen === "" ? "" : ((lectures.find((lecture) => lecture.id === chosen) ?? lectures[0])?.id ?? "");
  const [whole, setWhole] = useState(Boolean(use && untouched));
  const [typed, setTyped] = useState({ name: "", title: given ?? "", text: "" });
  const [trouble, setTrouble] = useState("");
  const busy = useRef(false);

  /** @param {boolean} thenEdit */
  async function add(thenEdit) {
    if (busy.current) return;
    busy.current = true;
    try {
      const edits = id ? await Edits.open(id) : new Edits(await newLecture({ title: typed.name.trim() }));
      const step = newKey();
      const controls = lab.experiment.view?.controls ?? ["params"];
      const usual = whole ? "" : t("editor.step", { number: edits.lecture.steps.length + 1 });
      const title = whole && typed.title === given ? "" : typed.title.trim() || usual;
      edits.make({
        kind: "add",
        step,
        fields: { title, text: typed.text, ...(whole ? { use } : { ...scene, controls }) },
      });
      latestLecture(edits.id);
      await edits.save().catch(() => {}); // the step then waits in the browser
      const { steps, title: lecture } = edits.lecture;
      if (steps.at(-1)?.key === step) {
        onClose();
        if (thenEdit) location.assign(pageAddress(editorAddress(edits.id, step)));
        else toast(t(edits.pending ? "editor.added-later" : "editor.added", { number: steps.length, lecture }));
      } else {
        setTrouble((edits.saved.notices ?? []).map((notice) => t(notice)).join(" "));
        setChosen(edits.id);
        setTries(tries + 1);
      }
    } catch (failure) {
      setTrouble(explain(failure));
    }
    busy.current = false;
  }

  /** @param {keyof typeof typed} name */
  const box = (name) => ({
    name,
    value: typed[name],
    onInput: (/** @type {any} */ event) => setTyped({ ...typed, [name]: event.target.value }),
  });
  const options = [...lectures.map(({ id, title }) => ({ value: id, label: title || t("lecture.untitled") }))];
  const actions = html`<button type="button" class="button" name="add-and-edit" onClick=${() => add(true)}>${t("editor.add-and-edit")}</button>
    <button type="button" class="button primary" name="add" onClick=${() => add(false)}>${t("editor.add")}</button>`;
  if (!answer && !error) return null;
  return html`<${Dialog} title=${t("editor.add-to-lecture")} class="lecture-dialog" onClose=${onClose} actions=${answer && actions}>
    <label>${t("editor.lecture")}
      <${Select} name="lecture" label=${t("editor.lecture")} value=${id} onChange=${setChosen}
        options=${[...options, { value: "", label: t("editor.new") }]} />
    </label>
    ${!id && html`<label>${t("editor.lecture-title")}<input type="text" placeholder=${t("lecture.untitled")} ...${box("name")} /></label>`}
    <label>${t("editor.title")}<input type="text" autofocus ...${box("title")} /></label>
    <label>${t("editor.caption")}<textarea rows="4" ...${box("text")} /></label>
    ${use && html`<${Checkbox} name="whole" label=${t("editor.whole-step")} value=${whole} onChange=${setWhole} />`}
    <p class="muted">${whole ? t("editor.adds-step") : t("editor.adds-lab", { epoch: scene.epoch })}</p>
    ${(error || trouble) && html`<${Trouble}>${error || trouble}<//>`}
  <//>`;
}
