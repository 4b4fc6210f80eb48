// The ways to set one control of a part.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Control } from '../../node/circuit/part-type.ts';
import { useSetting } from './setting.ts';
import { Slider, stepOf } from './slider.tsx';

interface Props {
  part: string;
  name: string;
  control: Control;
  value: number;
  onSet: (value: number) => void;
}

export function Toggle({ part, name, control: { min, max }, value, onSet }: Props): JSX.Element {
  return (
    <button
      class="toggle"
      role="switch"
      aria-label={`${part} ${name}`}
      aria-checked={value === max}
      onClick={() => onSet(value === max ? min : max)}
    >
      {name}
      <i />
    </button>
  );
}

/** By the control and not by its value, or the slider beside it would change length in a drag. */
function digitsOf(control: Control): number {
  const { min, max, initial } = control;
  const step = stepOf(control);
  const samples = [min, max, initial, min + step, max - step];
  return Math.max(...samples.map((sample) => String(+sample.toPrecision(12)).length));
}

function Quantity({ part, name, control, value, onSet }: Props): JSX.Element {
  const { min, max, unit = '' } = control;
  const setting = useSetting(value, onSet);
  /** What has been typed, and not yet entered. */
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [isRefused, setRefused] = useState(false);
  const forget = (): void => (setDraft(undefined), setRefused(false));

  function enter({ valueAsNumber: typed }: HTMLInputElement): void {
    if (!(typed >= min && typed <= max)) return setRefused(true);
    setting.settle(typed);
    forget();
  }

  return (
    <div class="quantity">
      <span>{name}</span>
      <Slider label={`${part} ${name}`} setting={setting} {...control} />
      <input
        type="number"
        aria-label={`${part} ${name}${unit && `, in ${unit}`}`}
        aria-invalid={isRefused}
        min={min}
        max={max}
        step={stepOf(control)}
        value={draft ?? setting.value}
        style={{ '--digits': digitsOf(control) }}
        onInput={({ currentTarget }) => (setDraft(currentTarget.value), setRefused(false))}
        onChange={({ currentTarget }) => enter(currentTarget)}
        onKeyDown={({ key }) => key === 'Escape' && forget()}
        onBlur={forget}
      />
      <span>{unit}</span>
      {isRefused && (
        <p role="alert">
          Give a number from {min} to {max}.
        </p>
      )}
    </div>
  );
}

export function PartControl(props: Props): JSX.Element {
  const { min, max, step } = props.control;
  return step === max - min ? <Toggle {...props} /> : <Quantity {...props} />;
}
