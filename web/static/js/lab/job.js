import { Signal } from "../base/signal.js";
import { withAllWords } from "../base/words.js";
import { toast } from "../ui/toast.js";
import { patchFrame } from "./patch.js";
import { joinPlan } from "./plan.js";
import { Socket } from "./socket.js";
import { questionsOf, takeAnswers } from "./suggestion.js";
import { Views } from "./views.js";

/**
 * @typedef {import("./types.js").Experiment} Experiment
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {import("../base/words.js").Message} Message
 * @typedef {{epoch?: number, playing?: boolean, speed?: number}} Playhead
 * @typedef {(refused: Experiment, refusal: Message) => Experiment | null} Mend gives what to try instead, if anything
 * @typedef {Playhead & {quiet?: boolean, slid?: boolean, mend?: Mend}} EditOptions with `quiet`, the caller explains a
 *   refusal itself; `slid` marks a slider's move
 * @typedef {{seq: number, experiment: Experiment, playhead: Playhead, quiet?: boolean, slid?: boolean, mend?: Mend,
 *   waiting: ((refusal: Message | null) => void)[]}} Proposal an experiment that the server has not answered yet
 * @typedef {Playhead & {experiment?: Experiment, address?: string, following?: boolean}} JobOptions
 */

const [restMs, longestUnshownMs] = [60, 400];

/** The browser's side of one job on the server: the experiment, and the plan and frames that come back. */
export class Job {
  /** Fires on every change but a new frame. */
  changed = new Signal(null);
  frames = new Signal(
    /** @type {Frame} */ ({
      epoch: 0,
      last: 0,
      speed: 0,
      playing: false,
      ended: false,
      busy: false,
      held: false,
      runs: [],
    }),
  );
  views = new Views((message) => this.send(message));
  /** Null until the first frame; nothing inside a Lab renders before that. @type {import("./types.js").Plan} */
  plan = /** @type {any} */ (null);
  /** The experiment that is running; `experiment` may be a moment ahead of it. @type {Experiment | null} */
  accepted = null;
  connected = false;
  /** Why nothing is running, if the server said so. @type {Message | null} */
  trouble = null;
  /** Whether an experiment that is to play from epoch 0 waits for `release`. */
  holdsRaces = false;

  /** The server is paused meanwhile, though the page shows the race as playing. */
  #holding = false;
  #socket;
  #events = new EventTarget();
  #seq = 0;
  #maxMessage = Number.POSITIVE_INFINITY;
  /** What this connection has been sent. @type {Partial<Frame>} */
  #held = {};
  /** @type {Proposal | null} */
  #sent = null;
  /** @type {Proposal | null} */
  #queued = null;
  /** @type {Set<string[]>} */
  #extras = new Set();
  #extrasSent = "";
  /** A slider's moves that `changed` has yet to fire for. @type {{since: number, timer?: number} | null} */
  #unshown = null;

  /** @param {JobOptions} options */
  constructor({
    experiment = { version: 1, runs: [] },
    epoch = 0,
    playing = false,
    speed = 60,
    address = "ws",
    following,
  }) {
    this.experiment = experiment;
    this.playing = playing;
    this.speed = speed;
    this.following = Boolean(following);
    this.frame.epoch = epoch;
    this.#socket = new Socket(address, {
      text: (message) => {
        if (message.type === "refused") withAllWords(() => this.#receive(message));
        else this.#receive(message);
      },
      view: (header, pictures) => this.views.receive(header, pictures),
      lost: () => this.update({ connected: false }),
    });
    document.addEventListener("visibilitychange", this.#tellVisibility);
  }

  get frame() {
    return this.frames.value;
  }

  get epoch() {
    return this.frame.epoch;
  }

  get #unanswered() {
    return [this.#sent, this.#queued].filter((proposal) => proposal !== null);
  }

  /** The experiment to keep on leaving: the running one, with any slider's move that is on its way. Other edits may yet be refused. */
  get toKeep() {
    return this.accepted && this.#unanswered.at(-1)?.slid ? this.experiment : this.accepted;
  }

  /** Sets fields and renders again. @param {object} fields */
  update(fields) {
    Object.assign(this, fields);
    this.changed.notify();
  }

  /**
   * Replaces the experiment. One is sent at a time, so a dragged slider goes as fast as the server can follow.
   * @param {Experiment} experiment
   * @param {EditOptions} [options]
   * @returns {Promise<Message | null>} the refusal, after which the experiment is what it was; or null
   */
  propose(experiment, { quiet, slid, mend, ...playhead } = {}) {
    return new Promise((answer) => {
      const { waiting = [], playhead: earlier = {} } = this.#queued ?? {};
      this.#queued = {
        seq: 0,
        experiment,
        quiet,
        slid: slid && this.#unanswered.every((proposal) => proposal.slid),
        // It is built on those before it, and may be refused for what they changed.
        mend: mend ?? this.#queued?.mend ?? this.#sent?.mend,
        playhead: { ...earlier, ...playhead },
        waiting: [...waiting, answer],
      };
      this.update({ experiment });
      this.#flush();
    });
  }

  /** Sends any message of the protocol. @param {object} message */
  send(message) {
    if (this.connected) this.#socket.send(JSON.stringify(message));
  }

  /** Moves the playhead, after any experiment that is still waiting to be sent. @param {Playhead} playhead @param {object} message */
  command(playhead, message) {
    const { epoch, ...fields } = playhead;
    if ("playing" in fields) this.#holding = false;
    const unsent = this.#queued ?? (this.#sent && questionsOf(this.#sent.experiment).length > 0 && this.#sent);
    if (unsent) Object.assign(unsent.playhead, playhead);
    else this.send(message);
    this.update(fields);
  }

  /** Whether a race has been accepted, and waits for `release`. */
  get atStart() {
    return this.#holding && !this.#sent && !this.#queued;
  }

  release() {
    if (this.#holding) this.command({ playing: true }, { type: "play" });
  }

  /** Listens for a type of server message. @param {string} type @param {(message: any) => void} listener */
  on(type, listener) {
    /** @param {any} event */
    const pass = (event) => listener(event.detail);
    this.#events.addEventListener(type, pass);
    return () => this.#events.removeEventListener(type, pass);
  }

  /** @param {string[]} extras @returns {() => void} what ends the wish */
  wantExtras(extras) {
    this.#extras.add(extras);
    this.#tellExtras();
    return () => {
      this.#extras.delete(extras);
      this.#tellExtras();
    };
  }

  close() {
    clearTimeout(this.#unshown?.timer);
    document.removeEventListener("visibilitychange", this.#tellVisibility);
    this.#socket.close();
  }

  #tellVisibility = () => this.send({ type: "visibility", visible: !document.hidden });

  #tellExtras() {
    const extras = [...new Set([...this.#extras].flat())].sort();
    if (extras.join() !== this.#extrasSent) this.send({ type: "extras", extras });
    this.#extrasSent = extras.join();
  }

  #flush() {
    if (this.#sent || !this.#queued || !this.connected) return;
    const proposal = { ...this.#queued, seq: ++this.#seq };
    this.#sent = proposal;
    this.#queued = null;
    const { epoch, playing } = proposal.playhead;
    if (playing !== undefined) {
      this.#holding = this.holdsRaces && playing && epoch === 0;
      if (this.#holding || this.#held.playing === false) this.playing = playing; // no frame may come to say so
    }
    const runs = questionsOf(proposal.experiment);
    const text = JSON.stringify({
      ...(runs.length > 0 ? { type: "suggest", runs } : { type: "set" }),
      seq: proposal.seq,
      experiment: proposal.experiment,
      ...proposal.playhead,
      ...(this.#holding && { playing: false }),
    });
    if (new TextEncoder().encode(text).length > this.#maxMessage) this.#settle({ id: "page.too-much" });
    else this.#socket.send(text);
  }

  /** @param {Message | null} refusal */
  #settle(refusal) {
    const proposal = this.#sent;
    if (!proposal) return;
    this.#sent = null;
    const mended = refusal && !this.#queued && proposal.mend?.(proposal.experiment, refusal);
    if (mended) {
      this.#queued = { ...proposal, experiment: mended };
      this.experiment = mended;
    } else {
      if (refusal) this.#withdraw(proposal, refusal);
      for (const answer of proposal.waiting) answer(refusal);
    }
    if (proposal.slid && !refusal) this.#notifyAtRest();
    else this.changed.notify();
    this.#flush();
  }

  /** What follows the frames and views shows a slider's move. The rest of the page hardly changes, and would delay its paint. */
  #notifyAtRest() {
    const { since, timer } = this.#unshown ?? { since: performance.now() };
    clearTimeout(timer);
    const show = () => {
      this.#unshown = null;
      this.changed.notify();
    };
    this.#unshown = { since, timer: setTimeout(show, Math.min(restMs, since + longestUnshownMs - performance.now())) };
  }

  /** Sends the experiment again with the settings that were due. @param {Go.live.Suggestion} suggestion */
  #revise({ seq, runs }) {
    const [proposal, later] = [this.#sent, this.#queued];
    if (proposal?.seq !== seq) return;
    this.#sent = null;
    // A later edit asks for itself.
    this.#queued = later
      ? {
          ...later,
          playhead: { ...proposal.playhead, ...later.playhead },
          waiting: [...proposal.waiting, ...later.waiting],
        }
      : { ...proposal, experiment: takeAnswers(structuredClone(proposal.experiment), runs) };
    this.experiment = this.#queued.experiment;
    this.#flush();
  }

  /** Goes back to the experiment that was running. @param {Proposal} proposal @param {Message} refusal */
  #withdraw(proposal, refusal) {
    const { accepted, epoch, playing, speed } = this;
    const idle = !this.#held.plan;
    if (proposal.playhead.playing !== undefined) {
      this.#holding = false;
      this.playing = this.#held.playing ?? playing;
    }
    if (this.#queued) {
      // A later edit has overtaken it, and needs no message but its playhead.
      this.#queued.playhead = { ...proposal.playhead, ...this.#queued.playhead };
    } else if (!accepted || (idle && accepted === proposal.experiment)) {
      this.trouble = refusal;
      // Memory comes free again, and nothing else would ask a second time.
      const retry = () => this.trouble === refusal && this.propose(proposal.experiment, proposal.playhead);
      if (refusal.id === "memory.short") setTimeout(retry, 5000);
    } else {
      this.experiment = accepted;
      if (!proposal.quiet) toast(refusal, "error");
      if (idle) this.propose(accepted, { epoch, playing, speed }); // a new connection has nothing to go back to
    }
  }

  /** The server keeps nothing between connections, so each is told everything again. @param {Go.live.Hello} hello */
  #greet({ maxMessage }) {
    this.#maxMessage = maxMessage;
    this.#held = {};
    this.#extrasSent = "";
    this.update({ connected: true });
    if (document.hidden) this.#tellVisibility();
    this.#tellExtras();
    if (!this.following) {
      const unanswered = this.#unanswered;
      const { epoch, playing, speed, experiment } = this;
      const playhead = Object.assign({ epoch, playing, speed }, ...unanswered.map((proposal) => proposal.playhead));
      const waiting = unanswered.flatMap((proposal) => proposal.waiting);
      this.#queued = { seq: 0, experiment, playhead, waiting, mend: unanswered.at(-1)?.mend };
      this.#sent = null;
      this.#flush();
    }
    this.views.renew();
  }

  /** @param {import("./patch.js").FramePatch} patch */
  #apply(patch) {
    const { plan, experiment } = patch;
    this.#held = patchFrame(this.#held, patch);
    const held = /** @type {Frame} */ (this.#held);
    if (!held.plan || !held.runs) return;
    if (experiment) Object.assign(this, { experiment, accepted: experiment });
    const moved =
      ["playing", "speed", "held"].some((member) => member in patch) || this.trouble !== (held.failed ?? null);
    if ("playing" in patch) this.playing = held.playing || this.#holding;
    if ("speed" in patch) this.speed = held.speed;
    const answered = this.#sent && (held.seq ?? 0) >= this.#sent.seq ? this.#sent : null;
    if (plan || experiment || answered)
      this.plan = joinPlan(held.plan, answered?.experiment ?? this.accepted ?? this.experiment);
    this.trouble = held.failed ?? null;
    // Whoever hears of this frame must not take its playhead for that of the experiment before.
    if (answered) this.accepted = answered.experiment;
    this.frames.set(held);
    if (answered) this.#settle(null);
    else if (plan || experiment || moved) this.changed.notify();
  }

  /** @param {import("./socket.js").Received} message */
  #receive(message) {
    if (message.type === "hello") this.#greet(message);
    if (message.type === "frame") this.#apply(message);
    if (message.type === "suggestion") this.#revise(message);
    if (message.type === "closing") this.update({ trouble: message.message });
    if (message.type === "refused" && message.seq === this.#sent?.seq && this.#sent) this.#settle(message.message);
    else if (message.type === "refused") toast(message.message, "error");
    this.#events.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  }
}
