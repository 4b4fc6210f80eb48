// What the tape records.
import type { DirectionName } from '../stick.ts';

export type StickInput = DirectionName | 'centre';
export type Input = StickInput | 'button down' | 'button up' | 'power-cycle';

export const INPUTS: Input[] = [
  'centre',
  'up',
  'right',
  'down',
  'left',
  'button down',
  'button up',
  'power-cycle',
];
