// Copies the browser libraries, unmodified, from node_modules (run `npm ci` first) to web/static/third_party.
// With --check it only compares, and fails on any difference.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";

const target = "web/static/third_party";
const fonts = readdirSync("node_modules/katex/dist/fonts").filter((name) => name.endsWith(".woff2"));

// Preact's UMD builds, because its hooks module imports a bare name, which would need an import map.
const libraries = {
  preact: ["LICENSE", "dist/preact.umd.js", "hooks/dist/hooks.umd.js"],
  htm: ["LICENSE", "dist/htm.module.js"],
  katex: ["LICENSE", "dist/katex.mjs", "dist/katex.min.css", ...fonts.map((name) => `dist/fonts/${name}`)],
};

// Beside each script, a line that points tsc to the library's own types, so that it checks only our source.
const wanted = new Map([
  ["htm/htm.module.d.ts", 'export { default } from "htm";\n'],
  ["katex/katex.d.mts", 'export { default } from "katex";\n'],
]);

const readJSON = (path) => JSON.parse(readFileSync(path, "utf8"));
const locked = readJSON("package-lock.json").packages;
for (const [library, files] of Object.entries(libraries)) {
  const folder = `node_modules/${library}`;
  if (readJSON(`${folder}/package.json`).version !== locked[folder].version) {
    throw new Error(`${folder} is not the version in package-lock.json; run npm ci`);
  }
  for (const file of files) {
    wanted.set(
      join(library, file.includes("/fonts/") ? "fonts" : "", basename(file)),
      readFileSync(join(folder, file)),
    );
  }
}

if (process.argv.includes("--check")) {
  const present = readdirSync(target, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(target, join(entry.parentPath, entry.name)));
  const same = (name) =>
    present.includes(name) &&
    wanted.has(name) &&
    readFileSync(join(target, name)).equals(Buffer.from(wanted.get(name)));
  const wrong = [...new Set([...present, ...wanted.keys()])].filter((name) => !same(name));
  if (wrong.length > 0) throw new Error(`${target} differs from the lock file (npm run vendor): ${wrong.join(", ")}`);
} else {
  rmSync(target, { recursive: true, force: true });
  for (const [name, content] of wanted) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, name), content);
  }
}
