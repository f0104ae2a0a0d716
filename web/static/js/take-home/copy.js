// Writes another copy from this one's parts, as server/pack/file.go does.

/** @param {Uint8Array} bytes */
export function toDigits(bytes) {
  const unsafe = [0, 13, 60];
  const count = Math.ceil((8 * bytes.length) / 7);
  /** @param {number} i */
  function digit(i) {
    const at = (7 * i) >> 3;
    return ((((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0)) >> (9 - ((7 * i) % 8))) & 127;
  }
  const text = new Uint8Array(count + 1);
  let end = 0;
  for (; end < count; end++) {
    text[end] = digit(end);
    const place = unsafe.indexOf(text[end]);
    if (place < 0) continue;
    const code = 128 * (2 + place) + digit(end + 1);
    text[end++] = 0xc0 | (code >> 6); // its two bytes in UTF-8
    text[end] = 0x80 | (code & 63);
  }
  return text.subarray(0, end);
}

/** @param {BlobPart} content @returns {Promise<string>} */
const toBase64 = (content) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([content]));
  });

/** @param {Record<string, BlobPart>} files */
const encoded = async (files) =>
  Object.fromEntries(
    await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await toBase64(file)])),
  );

/**
 * @param {import("./loader.js").Loaded} loaded
 * @param {import("./storage.js").Tables} tables
 * @param {Go.server.CopyOrder} order
 * @param {string} lecture the text of the order's lesson, if that was made in this browser
 */
export async function writeCopy({ contents, page, packed }, tables, { open, table, lesson, lessons }, lecture) {
  const rows = table && (await tables.find(table));
  /** @type {import("./loader.js").Contents} */
  const next = lessons
    ? { open, lessons: await encoded(lessons) }
    : { open, lessons: contents.lessons, own: contents.own };
  if (lecture) next.own = { ...next.own, ...(await encoded({ [`${lesson}.md`]: lecture })) };
  if (rows) next.tables = await encoded({ [table]: rows });
  /** @type {BlobPart[]} */
  const html = [page.shell];
  for (const name of ["page", "full", "maths", "help", "notices", ...(next.lessons ? [] : ["course"])]) {
    const bytes = new Uint8Array(await (await packed(name)).arrayBuffer());
    html.push(
      `<script type="text/plain" id="part-${name}" data-size="${bytes.length}">`,
      toDigits(bytes),
      "</script>\n",
    );
  }
  html.push(
    `<script type="application/json" id="contents">${JSON.stringify(next).replaceAll("<", "\\u003c")}</script>\n`,
  );
  return new Blob(html, { type: "text/html" });
}
