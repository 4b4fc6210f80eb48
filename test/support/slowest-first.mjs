// With no earlier run to go by, Jest starts the largest files first. These are short but slow, and
// one that started last would leave the other core idle.
import Sequencer from '@jest/test-sequencer';

const SLOW = /(add-a-game|checkout-game|own-device|rgb-console|without-jit)\.test\.ts$/;

export default class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
}
