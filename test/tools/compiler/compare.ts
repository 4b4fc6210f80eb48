// Runs one machine twice, under real XState and compiled, and records all that can be observed.
import * as xstate from 'xstate';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { compileCharts } from '../../../tools/compiler/index.ts';

const IMPORTS = `and, assign, cancel, createActor, createMachine, emit, enqueueActions, forwardTo,
  fromCallback, fromPromise, not, or, raise, sendParent, sendTo, setup, spawnChild, stateIn`;

/** How many times `burn()` is true in one step: a guard that stops a random chart looping. */
export const FUEL = 12;

/** `source` defines `machine`, and may call `log` and `burn`. */
export const moduleOf = (source) =>
  `import { ${IMPORTS} } from 'xstate';\n${source}\nconst make = (options) => createActor(machine, options);\nexport { make };`;

export const compile = (source) => compileCharts(moduleOf(source));

/** The order of a state value's keys means nothing. */
const sorted = (value) =>
  typeof value === 'string'
    ? value
    : Object.fromEntries(
        Object.keys(value)
          .sort()
          .map((key) => [key, sorted(value[key])]),
      );

/** A step is an event, an event's type, a wait in milliseconds, or null for `stop`. */
export function observe(code, steps, { input, tags = [], states = [], onNodes = () => {} } = {}) {
  const clock = new VirtualClock();
  const trace = [];
  let fuel = FUEL;
  const log = (...values) => void trace.push(JSON.stringify([clock.now(), ...values]));
  const body = code
    .replace(/import \{([^}]*)\} from 'xstate';/, 'const {$1} = xstate;')
    .replace(/export \{[^}]*\};/, 'return make;');
  const globals = {
    xstate,
    log,
    burn: () => fuel-- > 0,
    Date: clock,
    setTimeout: clock.setTimeout,
    clearTimeout: clock.clearTimeout,
  };
  const actor = new Function(...Object.keys(globals), body)(...Object.values(globals))({
    input,
    ...(code.includes("from 'xstate'") && { clock, inspect: ({ snapshot }) => snapshot?._nodes && onNodes(snapshot._nodes) }),
  });

  const describe = (snapshot) =>
    snapshot.status === 'error'
      ? ['error', snapshot.error.message?.split(' ')[0]]
      : [
          snapshot.status,
          sorted(snapshot.value),
          snapshot.context,
          snapshot.output,
          tags.filter((tag) => snapshot.hasTag(tag)),
          states.filter((state) => snapshot.matches(state)),
        ];
  log('created', ...describe(actor.getSnapshot()));
  actor.subscribe({
    next: (snapshot) => log('next', ...describe(snapshot)),
    error: () => log('failed'),
    complete: () => log('complete'),
  });
  actor.start();
  for (const step of steps) {
    fuel = FUEL;
    if (step === null) actor.stop();
    else if (typeof step === 'number') clock.advance(step);
    else actor.send(typeof step === 'string' ? { type: step } : step);
    log('after', step, ...describe(actor.getSnapshot()));
  }
  log('timers', clock.pendingCount);
  return trace;
}

/** Returns the trace, for a test to check that the run did what it meant to. */
export function expectSameAsXstate(source, steps, options) {
  const expected = observe(moduleOf(source), steps, options);
  expect(observe(compile(source), steps, options)).toEqual(expected);
  return expected.join('\n');
}
