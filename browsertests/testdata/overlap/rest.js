// Tells when the page has all that it asked its lab for.

async function pageModule(name) {
  const path = `static/js/${name}`;
  return import((await globalThis.takeHome?.address(path)) ?? new URL(path, location.href));
}

const pageLab = async () => (await pageModule("layout/lab.js")).currentLab.value;

/** The views that are watched on the latest socket, by their IDs. */
let watches = { socket: null, views: new Map() };

const sendOnSocket = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const message = JSON.parse(text);
  if (watches.socket !== this) watches = { socket: this, views: new Map() };
  if (message.type === "watch") watches.views.set(message.id, message);
  if (message.type === "unwatch") watches.views.delete(message.id);
  sendOnSocket.call(this, text);
};

function hasEveryView(lab) {
  if (watches.socket?.readyState !== WebSocket.OPEN) return true;
  return [...watches.views.values()].every(({ view, options }) => {
    let done = false;
    lab.views.watch(view, options, ({ final, error }) => (done = final || error))();
    return done;
  });
}

let pageChanges = 0;
new MutationObserver(() => pageChanges++).observe(document, { subtree: true, childList: true, attributes: true });

/** What the page still waits for, or "" once nothing is on its way and a whole frame has changed nothing. */
async function awaited() {
  const lab = await pageLab();
  await new Promise(requestAnimationFrame);
  const before = pageChanges;
  await new Promise(requestAnimationFrame);
  const reasons = {
    "the lab": lab && (!lab.plan || lab.frame.busy || lab.accepted !== lab.experiment),
    "a view": lab && !hasEveryView(lab),
    "a part": document.querySelector("[aria-busy=true], .place:empty, [data-name=connecting], .tex:not(:has(.katex))"),
    "the fonts": document.fonts.status !== "loaded",
    "a change": pageChanges !== before,
  };
  return Object.keys(reasons).find((reason) => reasons[reason]) ?? "";
}

/** Pauses the lab at an epoch, or at its last if that comes first. */
async function pauseAt(epoch) {
  const lab = await pageLab();
  await lab.load(lab.experiment, { playing: false, epoch: Math.min(epoch, lab.frame.last) });
}
