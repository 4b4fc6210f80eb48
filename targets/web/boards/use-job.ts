// Runs one job at a time, and keeps what it has said and asked.
import { useState } from 'preact/hooks';
import { UserError } from '../../../tools/errors/user-error.ts';
import { OptionError, type User } from '../../pico/flasher/host.ts';
import { listen } from '../listen.ts';

interface Watcher extends Required<User> {
  onStep: (step: string) => void;
  onProgress: (share: number) => void;
}

export type Job = (watcher: Watcher) => Promise<string>;

interface Line {
  kind: 'news' | 'warning' | 'done' | 'problem';
  text: string;
}

export interface JobState {
  /** The part of the dialog that started it. */
  section?: string;
  isBusy: boolean;
  lines: Line[];
  step?: string;
  share?: number;
  question?: { text: string; answer: (isAgreed: boolean) => void };
}

function describe(error: unknown): string {
  if (error instanceof OptionError) return error.problem;
  return error instanceof UserError ? error.message : `The page failed: ${String(error)}`;
}

export function useJob(): [JobState, (section: string, job: Job) => void] {
  const [state, setState] = useState<JobState>({ isBusy: false, lines: [] });
  const change = (part: Partial<JobState>): void => setState((old) => ({ ...old, ...part }));
  const say = (kind: Line['kind'], text: string): void =>
    setState((old) => ({ ...old, lines: [...old.lines, { kind, text }] }));

  const watcher: Watcher = {
    onStep: (step) => change({ step }),
    onProgress: (share) => change({ share }),
    onNews: (text) => say('news', text),
    onWarning: (text) => say('warning', text),
    agrees: (text) =>
      new Promise<boolean>((answer) => change({ question: { text, answer } })).finally(() =>
        change({ question: undefined }),
      ),
  };

  async function run(section: string, job: Job): Promise<void> {
    setState({ section, isBusy: true, lines: [] });
    const stopGuarding = listen({ beforeunload: (event) => event.preventDefault() });
    try {
      say('done', await job(watcher));
    } catch (error) {
      say('problem', describe(error));
    }
    stopGuarding();
    change({ isBusy: false, step: undefined, share: undefined });
  }

  return [state, (section, job) => void (state.isBusy || run(section, job))];
}
