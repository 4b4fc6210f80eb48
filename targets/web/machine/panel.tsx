// What stands in the handheld's place when one machine is run on its own.
import './panel.css';
import type { JSX } from 'preact';
import type { MachineView, PartView, View } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';
import { Events } from './events.tsx';
import { Files } from './files.tsx';
import { JsonForm } from '../json-form.tsx';
import { isScreen, PartCard } from './part-card.tsx';
import { Pins } from './pins.tsx';
import { Terminal } from './terminal.tsx';

export function MachinePanel({ view }: { view: MachineView & View }): JSX.Element {
  const { isMirror = false } = view;
  const { pins = [], parts = {}, serial = {}, files = {} } = useLatest('pins') ?? {};
  const screens = view.parts.filter(isScreen);
  const others = view.parts.filter((part) => !isScreen(part));
  // It goes by the view alone, so that no control moves from under the hand as the run goes on.
  const isWide = screens.length > 0 || view.ports.length > 0;

  const cardOf = (part: PartView): JSX.Element => (
    <PartCard key={part.name} part={part} state={parts[part.name]} isMirror={isMirror} />
  );

  return (
    <section class={isWide ? 'machine wide' : 'machine'} aria-label="Machine">
      <div class="screens">{screens.map(cardOf)}</div>
      <div class="inputs">
        {others.length > 0 && (
          <section aria-label="Parts">
            <h2>Parts</h2>
            {others.map(cardOf)}
          </section>
        )}
        {!isMirror && <Events events={view.events} />}
        <Pins pins={pins} parts={view.parts} isMirror={isMirror} />
        <section hidden={isMirror} aria-label="Start">
          <h2>Start</h2>
          <JsonForm
            label="The machine's input"
            initial={view.input}
            placeholder="input, as JSON"
            onSubmit={(input) => send({ type: 'input', input })}
          >
            <button class="button" title="Start a new timeline, with Storage empty">
              Restart
            </button>
          </JsonForm>
        </section>
      </div>
      <div class="texts">
        <Terminal named={view.ports} serial={serial} isMirror={isMirror} />
        <Files files={files} />
      </div>
    </section>
  );
}
