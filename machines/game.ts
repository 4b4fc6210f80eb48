import type { AnyStateMachine } from 'xstate';
import type { Colour } from '../drivers/colours.ts';
import type { Icon } from '../drivers/hardware.ts';
import type { Option } from './save/options.ts';
import type { Lines } from './text.ts';

/** All that the console knows of a game. The menu, settings, scores and help are made from it. */
export interface Game {
  /** At most 14 characters. */
  name: string;
  /** Built-in games with lower numbers come first in the menu. A config file sets its own order. */
  order?: number;
  /** Two letters under which its scores are saved. Changing them loses the scores. */
  key: string;
  icon: Icon;
  colour: Colour;
  help: Lines;
  /** The length of its high score table. */
  places: number;
  options?: () => Option[];
  /** A long press leaves every game; with this, a short one does too. */
  leavesOnPress?: boolean;
  /** The machine gets the long press, and leaves by finishing with `null`. */
  asksBeforeLeaving?: boolean;
  /**
   * Gets the joystick's events, and finishes with a Result. If it goes on after the run is lost or
   * won, it sends its parent a DecidedEvent then, which saves the score. It then gets every press.
   */
  machine: AnyStateMachine;
}

/** A game's levels, as its host code packed them for the device. */
export interface Levels {
  names: string[];
  packed: string[];
  /** The one that is chosen until the player picks another. */
  initial: number;
  /** Changes with the user's levels, so that a choice saved for other ones does not count. */
  stamp: string;
}

export type { DecidedEvent } from './events.ts';

export interface Result {
  score: number;
  won?: boolean;
  /** Unset for a game of one life. */
  lives?: number;
  /** Takes no place in the high scores. */
  practice?: boolean;
}
