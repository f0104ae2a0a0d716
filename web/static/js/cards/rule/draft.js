// The text in a rule's editor, which may be ahead of the rule that is running.
import { tabStorage } from "../../base/api.js";
import { t, useEffect, useLab, useLayoutEffect, useRef, useState } from "../../kit.js";
import { rewrite, unsent } from "../../lab/rewrite-run.js";
import { explain } from "../../ui/requests.js";

/**
 * @typedef {import("../../lab/types.js").Params} Params
 * @typedef {{text: string, message: string, line?: number, column?: number}} Trouble why `text` is not running
 */

/** How long typing must pause before the text is tried, in milliseconds. */
const pause = 450;

/** @param {string} text @param {Go.words.Message} refusal @returns {Trouble} */
function troubleOf(text, refusal) {
  if (refusal.id !== "rule.mistake") return { text, message: t(refusal) };
  const { line, column } = refusal.args ?? {};
  return { text, message: t("editor.rule.at", refusal.screen?.args), line: Number(line), column: Number(column) };
}

/** @param {number} run */
export function useDraft(run) {
  const lab = useLab();
  const { rule: running = "", params } = lab.plan.document.runs[run];
  // Text that is not running is in no link, so the tab keeps it under the rule that it was typed over.
  const key = `bplab.rule.${location.pathname}.${lab.plan.runs[run].style}.${running}`;
  const kept = () => (lab.allows("rule") ? tabStorage((storage) => storage.getItem(key)) : null) ?? running;
  const [text, setText] = useState(kept);
  const [trouble, setTrouble] = useState(/** @type {Trouble | null} */ (null));
  const [attempt, setAttempt] = useState(0);
  const now = useRef({ key, sent: new Set(), values: {}, chosen: {} }).current;
  // A name that is deleted and typed again gets its value back.
  Object.assign(now.values, params);

  /** @param {string} next */
  const keep = (next) =>
    tabStorage((storage) => (next === running ? storage.removeItem(key) : storage.setItem(key, next)));

  // The running rule changes because this text has got through, or else from outside, as by Back.
  useEffect(() => {
    if (key === now.key) return;
    if (now.sent.delete(running)) {
      tabStorage((storage) => storage.removeItem(now.key));
      keep(text);
    } else setText(kept());
    now.key = key;
  }, [key]);

  useLayoutEffect(() => {
    if (text === running) now.sent = new Set(key === now.key ? [] : [running]);
    if (text === running || !lab.allows("rule")) return;
    let wanted = true;
    async function send() {
      clearTimeout(timer);
      now.sent.add(text);
      const found = await rewrite(lab, run, text, { ...now.values, ...now.chosen }, () => wanted).then(
        (refusal) => refusal && troubleOf(text, refusal),
        (error) => ({ text, message: explain(error) }),
      );
      if (wanted) setTrouble(found);
      return found?.message;
    }
    const [timer, editor] = [setTimeout(send, pause), { lab, send }];
    unsent.add(editor);
    return () => {
      wanted = false;
      clearTimeout(timer);
      unsent.delete(editor);
    };
  }, [text, running, attempt, lab.connected]);

  /** @param {string} next @param {Params} [chosen] values that come with it */
  function write(next, chosen = {}) {
    now.chosen = chosen;
    setText(next);
    keep(next);
  }
  return { text, running, write, trouble: text === running ? null : trouble, retry: () => setAttempt(attempt + 1) };
}
