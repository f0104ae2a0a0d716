import { useRef, useState } from "../../kit.js";
import { complain, deliver, roomPath } from "./news.js";

/** @typedef {Required<Pick<Go.room.StudentRequest, "poll" | "choice" | "order">> & {arrived?: boolean}} Ballot */

/** A vote is answered at once, so a request that takes longer than this is hanging. */
const patience = 5000;

/**
 * A student's vote. The last tap shows at once and is the one that counts, however the requests fare.
 * @param {import("./news.js").LabStore} lab
 * @param {string} code
 * @param {Partial<Go.room.StudentNews>} news
 */
export function useVote(lab, code, { room, seat }) {
  const [tapped, setTapped] = useState(/** @type {Ballot | null} */ (null));
  const sending = useRef(/** @type {AbortController | null} */ (null));
  const [poll, counted] = [room?.poll?.id ?? 0, seat?.order ?? 0];

  /** @param {number} choice */
  async function choose(choice) {
    sending.current?.abort();
    sending.current = new AbortController();
    const { signal } = sending.current;
    // The clock puts a tap after those from before a reload, or in another tab.
    const ballot = { poll, choice, order: Math.max(Date.now(), counted + 1, (tapped?.order ?? 0) + 1) };
    setTapped(ballot);
    try {
      await deliver(lab, roomPath(code, "/vote"), ballot, { signal, patience });
      if (!signal.aborted) setTapped({ ...ballot, arrived: true });
    } catch (error) {
      if (signal.aborted) return;
      setTapped(null);
      complain(error);
    }
  }
  const ahead = tapped?.poll === poll && tapped.order > counted ? tapped : null;
  return { choice: ahead ? ahead.choice : seat?.choice, waiting: Boolean(ahead && !ahead.arrived), choose };
}
