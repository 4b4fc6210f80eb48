import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { backUp, readSaveFile, restore, type SaveFile } from './jobs.ts';
import type { Job } from './use-job.ts';

interface Props {
  isBusy: boolean;
  run: (job: Job) => void;
}

/** Restoring takes a second click, since a browser opens only one chooser for each. */
export function SaveButtons({ isBusy, run }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<SaveFile | undefined>(undefined);

  function read(): void {
    const [file] = input.current!.files!;
    input.current!.value = '';
    if (!file) return;
    setChosen(undefined);
    run(async () => {
      setChosen(await readSaveFile(file));
      return `${file.name} is ready to be restored.`;
    });
  }

  return (
    <div class="row">
      <button class="button" disabled={isBusy} onClick={() => run(backUp)}>
        Back up to a file
      </button>
      <button class="button" disabled={isBusy} onClick={() => input.current!.click()}>
        Restore from a file…
      </button>
      <input ref={input} type="file" hidden onChange={read} />
      {chosen && (
        <button class="button primary" disabled={isBusy} onClick={() => run(restore(chosen))}>
          Restore {chosen.name}
        </button>
      )}
    </div>
  );
}
