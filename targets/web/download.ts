export function download(name: string, contents: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
