import { takeHome } from "../base/api.js";
import { Decoder } from "./compact.js";

// The server sends something at least every 15 s.
const silenceLimit = 40000;
const missedBeat = 20000;
const openingLimit = 10000;

/** @typedef {Go.live.Hello | import("./patch.js").FramePatch | Go.live.Refused | Go.live.Suggestion | Go.live.Closing} Received */

/** A WebSocket that opens again by itself whenever it is lost. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #delay = 0;
  /** When the attempt began, or the server was last heard. Timers stand still while a phone sleeps, but the date does not. */
  #heard = 0;
  #listening = new AbortController();

  /**
   * @param {string} address relative to the page
   * @param {{text: (message: Received) => void, lost: () => void,
   *   view: (header: Go.live.ViewHeader, pictures: import("./compact.js").Picture[]) => void}} handlers
   */
  constructor(address, handlers) {
    const url = new URL(address, location.href);
    url.searchParams.set("compact", "1");
    this.address = url.href.replace(/^http/, "ws");
    this.handlers = handlers;
    this.#open();
    const hurry = () => this.#hurry();
    addEventListener("online", hurry, this.#listening);
    document.addEventListener("visibilitychange", hurry, this.#listening);
  }

  /** Sends a message, or drops it while there is no connection. @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  /** The network or the user is back, so an attempt that hangs, or a connection gone silent, is not waited for. */
  #hurry() {
    const allowed = this.#socket?.readyState === WebSocket.OPEN ? missedBeat : 1000;
    if (document.hidden || (this.#socket && Date.now() - this.#heard < allowed)) return;
    this.#drop();
    this.handlers.lost();
    this.#open();
  }

  #open() {
    this.#heard = Date.now();
    this.#socket = takeHome?.socket(this.address) ?? new WebSocket(this.address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onclose = () => this.#retry();
    const decoder = new Decoder();
    this.#socket.onmessage = ({ data }) => {
      this.#heard = Date.now();
      this.#after(silenceLimit, () => this.#retry());
      const read = typeof data === "string" ? null : decoder.read(data);
      if (read?.header) this.handlers.view(read.header, read.pictures);
      /** @type {Received | undefined} */
      const message = read ? read.frame : JSON.parse(data);
      if (!message) return;
      if (message.type === "frame") this.#delay = 0;
      if (message.type === "closing") this.#delay = message.retry * 1000;
      this.handlers.text(message);
    };
    this.#after(openingLimit, () => this.#retry());
  }

  #retry() {
    this.#drop();
    // The jitter keeps a whole class from coming back in the same instant.
    this.#after(this.#delay * (1 + Math.random() / 2), () => this.#open());
    this.#delay = Math.min(2000, this.#delay * 1.5 + 200);
    this.handlers.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    Object.assign(socket, { onclose: null, onmessage: null });
    // Also while it is connecting: a browser makes one attempt at a time for each server, and queues the others.
    socket.close();
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
