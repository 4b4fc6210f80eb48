const BAR_CELLS = 30;

export function drawUploadProgress(share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  process.stderr.write(`\rUploading [${bar}] ${Math.round(100 * share)} %${share < 1 ? '' : '\n'}`);
}
