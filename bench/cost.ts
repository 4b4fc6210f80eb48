/** Instructions, and the emulated board's time for them and for any waits. */
export interface Cost {
  instructions: number;
  ms: number;
}

export const between = (from: Cost, to: Cost): Cost => ({
  instructions: to.instructions - from.instructions,
  ms: to.ms - from.ms,
});

const ranked = (costs: Cost[]): Cost[] => costs.toSorted((a, b) => a.instructions - b.instructions);

export const median = (costs: Cost[]): Cost => ranked(costs)[costs.length >> 1];

export const slowest = (costs: Cost[]): Cost => ranked(costs)[costs.length - 1];
