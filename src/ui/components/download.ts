/** Hands a file to the browser's downloads. */
export function download(fileName: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // The download has its own reference once the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href));
}
