// The pins that a machine has used. An input is the user's to set, unless a part or a real board does.
import type { JSX } from 'preact';
import type { PinState } from '../../node/espruino/pins.ts';
import type { PartView } from '../../node/session/protocol.ts';
import { send } from '../connection.ts';
import { useSetting } from './setting.ts';
import { Slider } from './slider.tsx';
import { pinsOf } from './wiring.ts';

function Control({ name, isAnalog, value }: PinState): JSX.Element {
  const set = (level: number): void => send({ type: 'pin', name, value: level });
  const setting = useSetting(value, set);
  if (isAnalog) return <Slider label={name} min={0} max={1} step={0.005} setting={setting} />;
  const isHigh = value >= 0.5;
  return (
    <button
      class="button"
      role="switch"
      aria-label={name}
      aria-checked={isHigh}
      onClick={() => set(+!isHigh)}
    >
      {isHigh ? 'High' : 'Low'}
    </button>
  );
}

const Strip = ({ name, colours }: { name: string; colours: string[] }): JSX.Element => (
  <span class="strip" role="img" aria-label={`${colours.length} LEDs on ${name}`}>
    {colours.map((colour, index) => (
      <i key={index} title={`${index}: ${colour}`} style={{ backgroundColor: colour }} />
    ))}
  </span>
);

interface Props {
  pins: PinState[];
  parts: PartView[];
  isMirror: boolean;
}

export function Pins({ pins, parts, isMirror }: Props): JSX.Element | null {
  if (!pins.length) return null;

  function stateOf(pin: PinState): JSX.Element {
    if (pin.colours) return <Strip name={pin.name} colours={pin.colours} />;
    const owners = parts.filter(({ entry }) => pinsOf(entry).includes(pin.name));
    return (
      <>
        {pin.role === 'input' && !owners.length && !isMirror ? (
          <Control {...pin} />
        ) : (
          <span class="level">
            <span class="lamp" style={{ '--level': pin.value }} />
            {owners.map(({ name }) => name).join(', ')}
          </span>
        )}
        <output>{pin.isAnalog ? Number(pin.value).toFixed(3) : pin.value}</output>
      </>
    );
  }

  return (
    <section aria-label="Pins">
      <h2>Pins</h2>
      {pins.map((pin) => (
        <div class="pin" key={pin.name} data-pin={pin.name}>
          <b>{pin.name}</b>
          <span>{pin.role}</span>
          {stateOf(pin)}
        </div>
      ))}
    </section>
  );
}
