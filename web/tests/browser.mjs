// As much of a browser as the page's logic needs. Import it before any of the page's scripts.

/** Every socket that has been opened, in order. */
export const sockets = [];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(address) {
    this.address = address;
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
    this.onclose?.();
  }

  /** Delivers a message from the server. */
  receive(message) {
    this.readyState = FakeSocket.OPEN;
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const window = new EventTarget();

/** The history's entries, the current one last. */
export const entries = [];

function replaceState(state, _, hash) {
  entries.splice(-1, 1, hash);
  history.state = state;
  location.hash = hash;
}

function pushState(state, title, hash) {
  entries.push(hash);
  replaceState(state, title, hash);
}

Object.assign(globalThis, {
  self: globalThis,
  preact: await import("preact"),
  preactHooks: await import("preact/hooks"),
  WebSocket: FakeSocket,
  HTMLElement: class {},
  KeyboardEvent: class {},
  document: Object.assign(new EventTarget(), { hidden: false, documentElement: { lang: "en" } }),
  location: new URL("http://lab.test/course/"),
  history: { state: null, pushState, replaceState },
  matchMedia: () => ({ matches: false }),
  addEventListener: window.addEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  // Only the words are fetched, and each stands for itself.
  fetch: async () => Response.json(Object.fromEntries(words.map((id) => [id, id]))),
});

const words = [
  ...["rate", "range", "kept", "lost", "again"].map((name) => `after-edit.${name}`),
  ...["network", "runs", "loss"].map((name) => `after-edit.your-${name}`),
  "page.list-separator",
  ...["page.bad-link", "page.too-much", "page.loss-replaced", "page.algorithm-replaced", "refused", "needs.gradient"],
  ...["gd", "momentum", "perceptron", "hebb"].map((name) => `algorithm.${name}`),
];
await (await import("../static/js/base/words.js")).loadWords();

/** Stops the clock for a test, and returns what moves it on by milliseconds. */
export function stopClock(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e6 });
  t.mock.method(performance, "now", () => Date.now());
  sockets.length = 0;
  return (milliseconds) => t.mock.timers.tick(milliseconds);
}
