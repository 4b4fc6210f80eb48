import { createActor } from 'xstate';
import { createRandom, fractionFrom } from '../../../drivers/random.ts';
import { machinesUnder } from '../../../tools/chart/model.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { explore } from '../../../tools/explorer/explore.ts';

/** A step is the type of an event, or a wait. */
export const subjectOf = (machine, events) => ({
  machines: machinesUnder(machine),
  concerns: () => true,
  patience: () => 86_400_000,
  create(_, inspect) {
    const clock = new VirtualClock();
    let actor;
    const check = () => {
      if (actor.getSnapshot().status === 'error') throw actor.getSnapshot().error;
    };
    return {
      clock,
      powerOn() {
        actor = createActor(machine, { clock, inspect });
        actor.subscribe({ error() {} });
        actor.start();
        check();
      },
      do(step) {
        if (step.startsWith('wait ')) clock.advance(Number(step.slice(5)));
        else actor.send({ type: step });
        check();
      },
      glance: () => (clock.pendingCount ? clock.nextDue - clock.now() : undefined),
      moves: () => events.map((type) => ({ steps: [type] })),
    };
  },
});

export const randomFrom = (seed) => {
  const generator = createRandom(seed);
  return () => fractionFrom(generator);
};

export function explored(machine, events, options = {}) {
  const subject = subjectOf(machine, events);
  const starts = [{ preamble: [], steps: [] }];
  const found = explore(subject, { starts, steps: 3000, random: randomFrom(1), ...options });
  const machines = found.coverage.report();
  return {
    ...found,
    subject,
    machines,
    missed: machines.flatMap(({ missed }) => missed),
    unreachable: machines.flatMap(({ unreachable }) => unreachable),
  };
}
