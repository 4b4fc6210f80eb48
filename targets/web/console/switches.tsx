// The slide switches on the case. Each shows what the server says, not what was last asked for.
import type { JSX } from 'preact';
import type { Command, ConsoleView } from '../../node/session/protocol.ts';
import { send, useLatest } from '../connection.ts';

interface Props {
  label: string;
  title?: string;
  isOnIn: (view: ConsoleView) => boolean;
  commandFor: (on: boolean) => Command;
}

function Switch({ label, title, isOnIn, commandFor }: Props): JSX.Element {
  const view = useLatest('console');
  const isOn = !!view && isOnIn(view);
  const flip = (): void => send(commandFor(!isOn));
  return (
    <button
      class="switch"
      role="switch"
      title={title}
      aria-checked={isOn}
      onClick={flip}
      // A browser makes no click of a touch while another finger is down, as on the red button.
      onPointerUp={({ pointerType }) => pointerType === 'touch' && flip()}
      onTouchEnd={(event) => event.preventDefault()}
    >
      <span class="slider" />
      {label}
    </button>
  );
}

export const PowerSwitch = (): JSX.Element => (
  <Switch
    label="Power"
    isOnIn={({ powered }) => powered}
    commandFor={(on) => ({ type: 'power', on })}
  />
);

export const MatrixSwitch = (): JSX.Element => (
  <Switch
    label="RGB colour"
    title="Swap the single-colour matrix for the RGB one. The run goes on."
    isOnIn={({ matrix }) => matrix === 'ws2812'}
    commandFor={(on) => ({ type: 'matrix', kind: on ? 'ws2812' : 'max7219' })}
  />
);
