/** What Espruino throws when its hardware does not answer in time. */
export class InternalError extends Error {
  override name = 'InternalError';
}

/** The program sees the board's own words. The user gets the advice too, if nothing handles it. */
export class TerseError extends Error {
  #advice: string;

  constructor(message: string, advice: string) {
    super(message);
    this.#advice = ` (${advice})`;
  }

  explain(): void {
    this.message += this.#advice;
    this.#advice = '';
  }
}

/** Espruino looks at BTN whenever the chip starts. */
export const NOT_STARTED =
  'Espruino did not start the program, because BTN was down as the power came on. Put "pin BTN 0" before the power-cycle.';

export class RestartSkipped extends Error {
  constructor() {
    super(
      'The board restarted while BTN was down, so Espruino did not start the program again. Restart once BTN is up, or with load().',
    );
  }
}
