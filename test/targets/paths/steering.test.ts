// Faults that random play would not meet, and that only coming nearer step by step leads to.
import { saying, tested } from '../../support/tested.ts';

/** Each has a count that never repeats, so that no proof can go through its states instead. */
const NOISE = `ping: { actions: assign({ pings: ({ context }) => context.pings + 1 }) }`;

test('a rule that breaks after many rounds of several events', async () => {
  const { failures } = await tested(`
    export default createMachine({
      context: { rounds: 0, pings: 0 },
      initial: 'empty',
      on: { ${NOISE}, rinse: { target: '.empty', actions: assign({ rounds: 0 }) } },
      states: {
        empty: { on: { load: 'loaded' } },
        loaded: { on: { brew: 'brewing', eject: 'empty' } },
        brewing: { after: { 3000: { target: 'empty', actions: assign({ rounds: ({ context }) => context.rounds + 1 }) } } },
      },
    });
    export const rules = { 'it is rinsed in time': ({ state }) => state.context.rounds <= 120 };`);
  expect(failures).toEqual(saying('it is rinsed in time'));
});

test('a throw behind a comparison in a helper, after all transitions are taken', async () => {
  const { failures } = await tested(`
    const next = (level) => { if (level > 400) throw new Error('overflow'); return level + 1; };
    export default createMachine({
      context: { level: 0, pings: 0 },
      on: {
        ${NOISE},
        fill: { actions: assign({ level: ({ context }) => next(context.level) }) },
        drain: { actions: assign({ level: 0 }) },
      },
    });`);
  expect(failures).toEqual(saying('overflow'));
});

test('a response that is put off again and again, just before its timer', async () => {
  const { failures } = await tested(`
    export default createMachine({
      context: { pings: 0 },
      initial: 'off',
      on: { ${NOISE} },
      states: {
        off: { on: { motion: 'on' } },
        on: { after: { 1000: 'off' }, on: { motion: { target: 'on', reenter: true }, stop: 'off' } },
      },
    });
    export const rules = {
      'the lamp rests': { whenever: ({ state }) => state.matches('on'), then: ({ state }) => state.matches('off'), within: 60_000 },
    };`);
  expect(failures).toEqual(saying('the lamp rests'));
});
