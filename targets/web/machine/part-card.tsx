// One part: its picture, how it is wired, its controls and what it shows.
import './parts.css';
import type { JSX } from 'preact';
import type { PartState } from '../../node/circuit/circuit.ts';
import type { PartView } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';
import { HeldButton } from './held-button.tsx';
import { Oled } from './oled.tsx';
import { PartControl, Toggle } from './part-controls.tsx';
import { Picture } from './pictures.tsx';
import { wiringOf } from './wiring.ts';

interface Props {
  part: PartView;
  state?: PartState;
  /** Nobody knows how a real part's controls stand, so a mirror has none. */
  isMirror: boolean;
}

export const isScreen = ({ kind, name }: PartView): boolean =>
  kind === 'SSD1306' || (kind === 'built-in' && name === 'lcd');

function Readings({ part: { kind, controls }, state }: Omit<Props, 'isMirror'>): JSX.Element {
  const shown = Object.entries(state ?? {}).filter(([key]) => !Object.hasOwn(controls, key));
  return (
    <dl>
      {shown.map(([key, value]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>{kind === 'LED' ? `${value as number} %` : JSON.stringify(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PartCard({ part, state = {}, isMirror }: Props): JSX.Element {
  const { name, kind, entry, controls } = part;
  const set = (control: string, value: number): void =>
    send({ type: 'set', part: name, control, value });
  const propsOf = (key: string): Parameters<typeof PartControl>[0] => ({
    ...{ part: name, name: key, control: controls[key] },
    value: Number(state[key] ?? controls[key].initial),
    onSet: (value) => set(key, value),
  });
  const settable = isMirror ? [] : Object.keys(controls).filter((key) => key !== 'plugged');
  const picture = !isScreen(part) && <Picture part={part} state={state} />;

  return (
    <div class={state.plugged === 0 ? 'part unplugged' : 'part'} role="group" aria-label={name}>
      <header>
        {settable.includes('pressed') && kind === 'button' ? (
          <HeldButton label={`Press ${name}`} onHold={(isHeld) => set('pressed', +isHeld)}>
            {picture}
          </HeldButton>
        ) : (
          picture
        )}
        <div>
          <h3>{name}</h3>
          <p>{[kind, wiringOf(entry)].filter(Boolean).join(' · ')}</p>
        </div>
        {!isMirror && controls.plugged && <Toggle {...propsOf('plugged')} />}
      </header>
      {settable.map((key) => (
        <PartControl key={key} {...propsOf(key)} />
      ))}
      {isScreen(part) ? <Oled part={part} state={state} /> : <Readings part={part} state={state} />}
    </div>
  );
}
