// A chart's states and transitions as a list, so that a breakpoint needs no pointer.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Breakpoint } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';
import './breakpoint-picker.css';

interface Props {
  machine: string;
}

function Choices({ machine, onClose }: Props & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [filter, setFilter] = useState('');
  const isOwn = (one: Breakpoint): boolean => one.machine === machine;
  const set = (useLatest('breakpoints')?.breakpoints ?? []).filter(isOwn).flatMap(({ ids }) => ids);
  const choices = (useLatest('possibleBreakpoints')?.breakpoints ?? [])
    .filter(isOwn)
    .filter(({ label }) => label.toLowerCase().includes(filter.trim().toLowerCase()));
  useLayoutEffect(() => dialog.current!.showModal(), []);

  return (
    <dialog ref={dialog} class="breakpoint-picker" aria-labelledby="pause-at" onClose={onClose}>
      <h2 id="pause-at">Breakpoints in {machine}</h2>
      <input
        aria-label="Find a state or an event"
        placeholder="Find a state or an event"
        autocapitalize="off"
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      />
      <ul>
        {choices.map((breakpoint) => (
          <li key={breakpoint.ids[0]}>
            <label>
              <input
                type="checkbox"
                checked={set.includes(breakpoint.ids[0])}
                onChange={({ currentTarget }) =>
                  send({ type: 'breakpoint', breakpoint, on: currentTarget.checked })
                }
              />
              {breakpoint.label}
            </label>
          </li>
        ))}
        {!choices.length && <li class="charts-empty">Nothing has that name.</li>}
      </ul>
      <footer>
        <button type="button" onClick={() => dialog.current!.close()}>
          Done
        </button>
      </footer>
    </dialog>
  );
}

export function BreakpointPicker({ machine }: Props): JSX.Element {
  // The list keeps to its chart while the panel follows the run.
  const [opened, setOpened] = useState<string>();
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpened(machine)}>
        Breakpoints…
      </button>
      {opened !== undefined && <Choices machine={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
