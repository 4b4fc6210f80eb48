// All that the page has for real boards until it is asked: the buttons that fetch the rest.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notify, useLatest } from '../connection.ts';
import type { DialogProps } from './dialog.tsx';

const NOT_LOADED = 'That part of the page did not load. Reload the page, and try again.';

interface Module {
  draw: (props: DialogProps) => void;
}

export function BoardButtons(): JSX.Element {
  const offers = useLatest('offers');
  const [opened, setOpened] = useState<(Module & DialogProps['asked']) | undefined>(undefined);
  useLayoutEffect(() => opened?.draw({ files: offers!.files, asked: opened }), [offers, opened]);

  const open = (board: DialogProps['asked']['board']): void =>
    void import(new URL(offers!.script, location.href).href).then(
      ({ draw }: Module) => setOpened({ draw, board }),
      () => notify('error', NOT_LOADED),
    );

  return (
    <>
      {offers?.files.banglejs2 && (
        <button class="button for-wide" onClick={() => open('banglejs2')}>
          Bangle.js app
        </button>
      )}
      {offers?.files.pico && (
        <button class="button" aria-label="Put this on my Pico" onClick={() => open('pico')}>
          <span>
            <span class="for-wide">Put this on my </span>Pico
          </span>
        </button>
      )}
    </>
  );
}
