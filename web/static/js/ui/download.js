/** A file that the server holds for a while. @typedef {{name: string, type: string, address: string}} Download */

/** Saves a file from its address, as any link would: web views such as WeChat's cannot save a blob. @param {Download} file */
export function download({ address, name }) {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}
