import { progress } from '../../tools/compiler/progress.ts';

const CLEAR_LINE = '\r\x1b[K';

/** On a terminal, a build shows its step on a line that it clears afterwards. */
export function showBuildProgress(): void {
  if (!process.stderr.isTTY) return;
  progress.subscribe((step) =>
    process.stderr.write(CLEAR_LINE + (step ? `Building: ${step as string}…` : '')),
  );
}
