/** Hands a file to the browser's downloads. */
export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only once the visitor has said where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
