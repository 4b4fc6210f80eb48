// With no earlier run to go by, Jest could start a slow suite last, and leave a core idle.
import sequencer from '@jest/test-sequencer';

const SLOW = /add-a-game|checkout-game|[\\/]web[\\/]|paths\.test|own-games|newest-wins/;

export default class extends (sequencer.default ?? sequencer) {
  async sort(tests) {
    return (await super.sort(tests)).toSorted((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
}
