// The first script of a take-home copy, which stands in its HTML and so can import nothing. It unpacks the page's
// files and gives each an address of its own, since a page opened from a file may fetch none.

/**
 * @typedef {Record<string, string>} Files bytes in base64, by name
 * @typedef {{open?: string, lessons?: Files, own?: Files, tables?: Files,
 *   parts?: Record<string, {file: string, size: number}>}} Contents only a site has `parts`
 * @typedef {{version: string, shell: string, styles: string[], scripts: string[], files: Record<string, string>}} Page
 * @typedef {{contents: Contents, page: Page, address: (path: string) => string, packed: typeof packed,
 *   unpack: typeof unpack, early: Map<string, Promise<ArrayBuffer>>}} Loaded
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Contents} */
let contents;

const fetching = { count: 0, bytes: 0, done: 0 };

function showProgress() {
  element("loading").hidden = fetching.count === 0;
  const bar = /** @type {HTMLProgressElement} */ (element("loading").lastElementChild);
  if (fetching.done < fetching.bytes) bar.value = fetching.done / fetching.bytes;
  else bar.removeAttribute("value");
}

/** Shows the progress bar during some work. @template T @param {() => Promise<T>} work */
async function whileLoading(work) {
  fetching.count++;
  showProgress();
  try {
    return await work();
  } finally {
    if (--fetching.count === 0) Object.assign(fetching, { bytes: 0, done: 0 });
    showProgress();
  }
}

/** Reads digits of 7 bits: see server/pack/file.go. @param {HTMLElement} part */
function fromDigits(part) {
  const text = part.textContent ?? "";
  const unsafe = [0, 13, 60];
  const bytes = new Uint8Array(Number(part.dataset.size));
  for (let from = 0, to = 0, bits = 0, count = 0; from < text.length; from++) {
    const code = text.charCodeAt(from);
    if (code > 127) {
      bits = (bits << 7) | unsafe[(code >> 7) - 2];
      count += 7;
    }
    bits = (bits << 7) | (code & 127);
    for (count += 7; count >= 8; count -= 8) bytes[to++] = bits >> (count - 8);
  }
  return bytes;
}

/** A part as it is stored, in gzip. @param {string} name @returns {Promise<Response>} */
async function packed(name) {
  if (!contents.parts) return new Response(fromDigits(element(`part-${name}`)));
  const { file, size } = contents.parts[name];
  return whileLoading(async () => {
    fetching.bytes += size;
    const response = await fetch(file);
    if (!response.ok || !response.body) throw new TypeError(`${file}: ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      fetching.done += piece.value.length;
      showProgress();
    }
    return new Response(new Blob(pieces));
  });
}

/** @param {string} name */
async function unpack(name) {
  return new Response((await packed(name)).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @type {Record<string, string>} */
const types = { js: "text/javascript", mjs: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** What gives a file its address, having put the addresses of others in place of their names. @param {Page["files"]} files */
function addresses(files) {
  /** @type {Map<string, string>} */
  const made = new Map();
  /** @param {string} path @returns {string} */
  function address(path) {
    const text = files[path];
    if (text === undefined || text.startsWith("data:")) return text ?? "data:,";
    if (made.has(path)) return made.get(path) ?? "";
    /** @param {string} relative */
    const beside = (relative) => new URL(relative, `file:///${path}`).pathname.slice(1);
    const type = types[path.slice(path.lastIndexOf(".") + 1)];
    let linked = text;
    if (type === types.css)
      linked = text.replace(/url\("?([\w./-]+)"?\)/g, (_, other) => `url("${address(beside(other))}")`);
    if (type === types.js)
      linked = `${text
        .replace(/\b(from|import) ?"(\.[\w./-]+)"/g, (_, word, other) => `${word} "${address(beside(other))}"`)
        .replace(
          /\bimport\("(\.[\w./-]+)"\)/g,
          (_, other) => `self.takeHome.address("${beside(other)}").then((address) => import(address))`,
        )}
//# sourceURL=${path}`;
    made.set(path, URL.createObjectURL(new Blob([linked], { type: `${type};charset=utf-8` })));
    return address(path);
  }
  return address;
}

export async function load() {
  contents = JSON.parse(element("contents").textContent ?? "");
  const first = unpack("page");
  // The engine takes the longest, so it comes while the page is being set up.
  const engine = contents.parts ? "lab" : "full";
  const early = new Map([[engine, unpack(engine)]]);
  const [page] = await Promise.all([
    first.then((bytes) => new Response(bytes).json()),
    ...(contents.parts ? early.values() : []),
  ]);
  const address = addresses(/** @type {Page} */ (page).files);
  const { start } = await import(address("static/js/take-home/start.js"));
  await start({ contents, page, address, packed, unpack, early });
}

if (element("old-browser").hidden)
  whileLoading(load).catch((error) => {
    console.error(error);
    const asFile = location.protocol === "file:";
    element(!contents?.parts ? "incomplete" : asFile ? "site-as-file" : "unreachable").hidden = false;
  });
