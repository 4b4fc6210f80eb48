/** Follows a bus that the program makes by setting pins, and answers for the chips on it. */
export interface Decoder {
  /** The board now drives one of its pins to this level, or has let go of it. */
  onDriven(pin: string, level: number | undefined): void;
  /** The level at which a chip or the bus's pull-up holds a pin, if one does. */
  levelOn(pin: string): number | undefined;
}
