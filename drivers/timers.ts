/** The timer functions that the drivers shared by every target need. */
export interface Timers {
  setTimeout: (callback: () => void, ms: number) => number;
  setInterval: (callback: () => void, ms: number) => number;
  /** Cancels either kind. Espruino cancels every timer if the id is undefined, so check first. */
  clearTimeout: (id: number) => void;
}
