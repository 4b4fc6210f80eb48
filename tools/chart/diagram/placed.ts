// A chart whose states and arrows have been given their places.
import type { Box, Point } from './geometry.ts';
import type { Arrow, State } from './model.ts';
import type { Size } from './text.ts';

export interface PlacedState {
  state: State;
  box: Box;
  header: Box;
  depth: number;
  isRegion: boolean;
}

export interface PlacedArrow {
  arrow: Arrow;
  route: Point[];
  label: Box;
  /** It sets out from the inside of its state. */
  isInner?: boolean;
}

export interface Layout extends Size {
  isLarge: boolean;
  /** Parents first. */
  states: PlacedState[];
  arrows: PlacedArrow[];
  /** From each initial mark to its state. */
  starts: Point[][];
}
