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
