/** The timer functions that the drivers shared by every target need. */
export interface Timers {
  setTimeout: (callback: () => void, ms: number) => number;
  setInterval: (callback: () => void, ms: number) => number;
  /** Cancels either kind. Espruino reuses ids and throws on undefined, so pass only a live one. */
  clearTimeout: (id: number) => void;
}
