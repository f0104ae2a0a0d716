// Lessons as the server gives them; server/lesson/page.go describes the fields.
import { fetchWithin } from "../../base/api.js";
import { fetchJSON, language, t, useEffect, useState } from "../../kit.js";

/**
 * @typedef {{id: string, title: string, question?: boolean, exercise?: boolean}} StepEntry
 * @typedef {{id: string, number?: number, title: string, summary: string, minutes?: number, unit?: string,
 *   paths?: number[], steps: StepEntry[]}} Lesson
 * @typedef {{file: string, line: number, message: import("../../base/words.js").Message}} Mistake
 * @typedef {{prompt: string, choices: string[], answer: number}} Question
 * @typedef {{keys: string[], label: string, choices?: any[], names: string[], min: number, max: number,
 *   log?: boolean, whole?: boolean}} Setting
 * @typedef {{lesson: string, step: string, title: string, opening: string, question?: Question, try?: string,
 *   exercise?: {prompt: string, hint?: string, asksNumber?: boolean}, explain?: string,
 *   experiment: import("../../lab/types.js").Experiment, shown?: import("../../lab/types.js").Experiment,
 *   settings?: Setting[], later?: string[],
 *   epoch: number, speed: number, playing: boolean, still?: boolean, withheld?: boolean}} Page
 * @typedef {{passed: boolean, result?: string}} Mark
 */

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} path */
const inLanguage = (path) => `${path}${path.includes("?") ? "&" : "?"}lang=${language}`;

/** @param {string} path */
function fetchOnce(path) {
  const answer =
    fetched.get(path) ??
    fetchJSON(inLanguage(path)).then((data) =>
      data.withheld ? Promise.reject(new Error(t("class.step-withheld"))) : data,
    );
  fetched.set(path, answer);
  answer.catch(() => fetched.delete(path));
  return answer;
}

/** @param {string | null} path @returns {{data?: any, error?: string, retry: () => void}} */
export function useFetched(path) {
  const [answer, setAnswer] = useState({ path: "" });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    /** @param {object} outcome */
    const settle = (outcome) => wanted && setAnswer({ path, ...outcome });
    fetchOnce(path).then(
      (data) => settle({ data }),
      (error) => settle({ error: error.message }),
    );
    return () => (wanted = false);
  }, [path, tries]);
  return { ...(answer.path === path ? answer : {}), retry: () => setTries((count) => count + 1) };
}

/**
 * For a phone in class, which may lose the Wi-Fi for a moment: asks until it has an answer, and keeps the last meanwhile.
 * @param {string | null} path
 * @param {unknown} [version] asks again when it changes
 * @returns {any}
 */
export function useInsisted(path, version) {
  const [data, setData] = useState(undefined);
  useEffect(() => {
    if (!path) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    /** @returns {unknown} */
    const ask = () =>
      signal.aborted ||
      fetchWithin(8000, inLanguage(path), { signal }).then(
        (answer) => signal.aborted || setData(answer),
        () => setTimeout(ask, 1500),
      );
    ask();
    return () => wanted.abort();
  }, [path, version]);
  return data;
}

/** @param {string} lesson @param {string} step */
const stepPath = (lesson, step) => `api/lessons/${encodeURIComponent(lesson)}/${encodeURIComponent(step)}`;

/** @returns {{lessons?: Lesson[], mistakes?: Mistake[], error?: string, retry: () => void}} */
export function useCourse() {
  const { data, ...rest } = useFetched("api/lessons");
  return { ...data, ...rest };
}

/**
 * One step of a lesson, in the reader's language. Without a lesson it asks for nothing.
 * @param {string | null | undefined} lesson
 * @param {string} step
 * @returns {{page?: Page, error?: string, retry: () => void}}
 */
export function useStep(lesson, step) {
  const { data, ...rest } = useFetched(lesson ? stepPath(lesson, step) : null);
  return { page: data, ...rest };
}

/**
 * As much of a step as a room has been shown. It has the answer and the explanation only once it is no longer `withheld`.
 * @param {string} code
 * @param {{lesson?: string, step?: string, stage: number}} place
 * @returns {Page | undefined}
 */
export function useShownStep(code, { lesson, step = "", stage }) {
  const page = useInsisted(lesson ? `${stepPath(lesson, step)}?room=${code}` : null, stage);
  return lesson && page?.lesson === lesson && page.step === step ? page : undefined;
}

/** Has the server work a step's figures out before they are wanted. @param {string} lesson @param {string} step */
export const prefetchStep = (lesson, step) => void fetchOnce(stepPath(lesson, step));

/** @param {Page} page @param {{experiment: object, entry?: number}} attempt @returns {Promise<Mark>} */
export const checkAttempt = (page, attempt) =>
  fetchJSON(`${stepPath(page.lesson, page.step)}/check?lang=${language}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(attempt),
  });
