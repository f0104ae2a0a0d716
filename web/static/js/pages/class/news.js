// What passes between a page and its room; docs/rooms-protocol.md describes it.
import { fetchWithin } from "../../base/api.js";
import { t, toast, useEffect, useLayoutEffect, useRef } from "../../kit.js";
import { explain, postJSON } from "../../ui/requests.js";

/**
 * @typedef {import("../../lab/store.js").LabStore} LabStore
 * @typedef {import("../../lab/types.js").Experiment} Experiment
 * @typedef {{id: number, challenge: boolean, controls: string[], open: boolean, paused: boolean}} Activity
 * @typedef {{id: number, lesson: string, step: string, revealed: boolean}} Poll
 * @typedef {{rank: number, number: number, name?: string, epochs: number}} Placing
 * @typedef {{lesson?: string, step?: string, stage: number, panels?: string[], enlarged?: string}} Place
 * @typedef {{code: string, place: Place, activity?: Activity, poll?: Poll, counts?: number[], board: Placing[],
 *   teacherAway?: boolean, solvers: number, parked?: Poll, votes?: number, online?: number, entries?: number, locked?: boolean, ended?: boolean,
 *   names?: boolean, reached?: boolean}} Room those after `solvers` only reach the teacher
 * @typedef {{number: number, name: string, choice?: number, order?: number, rank?: number, epochs?: number}} Seat
 * @typedef {{number: number, name?: string, online: boolean}} Student
 * @typedef {{room?: Room, seat?: Seat, students?: Student[], presenting?: boolean, gone?: import("../../base/words.js").Message}} News
 * @typedef {{id: number, experiment: Experiment, speed: number, still?: boolean, settings?: import("../lessons/source.js").Setting[],
 *   draft?: {experiment: Experiment, epoch: number}}} Task
 */

/** @param {string} code */
export const roomPath = (code, rest = "") => `api/rooms/${encodeURIComponent(code)}${rest}`;

/** The address of a socket in a room. @param {string} room @param {string} as @param {Record<string, any>} [more] */
export const socketIn = (room, as, more) => `ws?${new URLSearchParams({ room, as, ...more })}`;

/** Listens to one type of message on a lab's socket. @param {LabStore} lab @param {string} type @param {(message: any) => void} listener */
export const useMessage = (lab, type, listener) => useLayoutEffect(() => lab.on(type, listener), [lab]);

/** Shows a failure to the user. @param {unknown} error */
export const complain = (error) => toast(explain(error), "error");

/** Gives a teacher's order, and resolves to whether it was carried out. @param {string} code @param {object} what */
export const order = (code, what) =>
  postJSON(roomPath(code, "/orders"), what).then(
    () => true,
    (error) => Boolean(complain(error)),
  );

/**
 * Posts what must not be lost to a dropped connection or a restart: it tries until the server answers.
 * @param {LabStore} lab whose socket tells whether the server is there
 * @param {string} path
 * @param {object} body
 * @param {{patience: number, signal?: AbortSignal}} options `patience` is how long each try may take
 */
export async function deliver(lab, path, body, { patience, signal }) {
  while (!signal?.aborted) {
    try {
      return await fetchWithin(patience, path, { method: "POST", body: JSON.stringify(body), signal });
    } catch (/** @type {any} */ error) {
      if (lab.connected && error.cause) throw error;
      await new Promise((again) => setTimeout(again, 500 + 1000 * Math.random()));
    }
  }
}

/** Asks to come into a room. A typed code may be kept waiting for 15 s. @param {string} code */
export const knockAt = (code, invitation = "") =>
  fetchWithin(20_000, roomPath(code, "/knock"), { method: "POST", body: JSON.stringify({ invitation }) });

/** Whether a knock that failed may work later: the teacher opens the room, or the network comes back. @param {any} error */
export const mayOpen = ({ cause }) => !cause || ["room.ended", "room.locked"].includes(cause.id);

/** Does something again and again while the page is in view. @param {(() => unknown) | null} action @param {number} milliseconds */
export function useRepeat(action, milliseconds) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (!action) return;
    const timer = setInterval(() => document.hidden || latest.current?.(), milliseconds);
    return () => clearInterval(timer);
  }, [Boolean(action), milliseconds]);
}

/** The catalogue's entry that tells the teacher what the students are doing. @param {Room} room */
export function statusOf({ activity, poll }) {
  if (!activity?.open) return "class.following";
  if (!poll) return "class.working";
  return activity.challenge ? "class.challenge-waits" : "class.copies-wait";
}

/** A code in two halves, to be read from the back row. @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** A student's name if the teacher shows names, and else their number. @param {{number: number, name?: string}} student */
export const nameOf = ({ number, name }) => name ?? t("class.number", { number });
