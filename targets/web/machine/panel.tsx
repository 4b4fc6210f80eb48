// What stands in the handheld's place when one machine is run on its own.
import './panel.css';
import type { JSX } from 'preact';
import type { MachineView, View } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';
import { Events } from './events.tsx';
import { JsonForm } from './json-form.tsx';
import { Pins } from './pins.tsx';

export const MachinePanel = ({ view }: { view: MachineView & View }): JSX.Element => (
  <section class="machine" aria-label="Machine">
    {!view.isMirror && <Events events={view.events} />}
    <Pins isMirror={view.isMirror} />
    <section hidden={view.isMirror} aria-label="Start">
      <h2>Start</h2>
      <JsonForm
        label="The machine's input"
        initial={view.input}
        placeholder="input, as JSON"
        onSubmit={(input) => send({ type: 'input', input })}
      >
        <button class="button">Restart</button>
      </JsonForm>
    </section>
  </section>
);
