import type { JSX } from 'preact';
import type { Control } from '../../node/circuit/part-type.ts';
import type { Setting } from './setting.ts';

interface Props extends Omit<Control, 'initial'> {
  label: string;
  setting: Setting;
}

/** Without a step of its own, a control has from 100 to 1,000 round ones. */
export const stepOf = ({ min, max, step }: Omit<Control, 'initial'>): number =>
  step ?? Number(`1e${Math.floor(Math.log10(max - min || 1)) - 2}`);

export function Slider({ label, setting, ...control }: Props): JSX.Element {
  const { min, max, unit } = control;
  const { value, move, settle } = setting;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={unit && `${value} ${unit}`}
      min={min}
      max={max}
      step={stepOf(control)}
      value={value}
      style={{ '--share': `${(100 * (value - min)) / (max - min || 1)}%` }}
      onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
      // A key that is held gives a `change` at each repeat, so that is not the end of a move.
      onPointerUp={() => settle()}
      onKeyUp={() => settle()}
    />
  );
}
