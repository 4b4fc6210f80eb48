import type { Notice } from './protocol.ts';
import type { Run } from './run.ts';

const TIMELINE_FULL =
  'The timeline is full, so play from here on is not recorded. Switch off and on to start a new one.';

/** What is wrong at present. `saveProblem` says why a write to the user's save failed. */
export function* troublesOf({ failure, recording }: Run, saveProblem?: string): Generator<Notice> {
  if (failure !== undefined) {
    const text =
      `A machine failed: ${failure}\nDownload the run to report it. ` +
      'To go on, drag the timeline back, or switch off and on.';
    yield { type: 'notice', level: 'error', text };
  }
  if (saveProblem) yield { type: 'notice', level: 'warning', text: saveProblem };
  if (recording.tape.isFull) yield { type: 'notice', level: 'warning', text: TIMELINE_FULL };
}
