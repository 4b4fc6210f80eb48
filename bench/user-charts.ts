// The source of charts like those that users write, for Statecade and for @xstate/fsm.

/** Each event has guards and actions of its own. The guards hold, so that every event is taken. */
const EVENTS = {
  next: {
    target: (state: number): number => state + 1,
    guards: ['context.count >= 0', 'context.level < 1000'],
    updates: ['count: context.count + 1', 'level: context.level + 1'],
  },
  back: {
    target: (state: number): number => state - 1,
    guards: ['context.level >= 0', 'context.count !== -1'],
    updates: ['count: context.count >> 1', 'level: context.count & 7'],
  },
  skip: {
    target: (state: number): number => state * 7 + 3,
    guards: ['context.count < 5000', 'context.level !== -1'],
    updates: ['count: context.level * 2', 'level: context.level ^ 1'],
  },
};

export const EVENT_TYPES = Object.keys(EVENTS);

/**
 * How the states differ beside their targets: not at all, in which guards and actions they pair,
 * also in each guard's limit, or also in each guard's code.
 */
export type Variety = 'alike' | 'mixed' | 'limits' | 'unique';

/** The argument of `createMachine`, whose states have three events each. */
export function userChart(size: number, variety: Variety, isForFsm = false): string {
  const [guardKey, args] = isForFsm ? ['cond', 'context'] : ['guard', '{ context }'];
  const states = Array.from({ length: size }, (_, state) => {
    const on = Object.entries(EVENTS).map(([type, { target, guards, updates }], event) => {
      const turn = variety === 'alike' ? 0 : state + event;
      const guard = {
        alike: guards[0],
        mixed: guards[turn % 2],
        limits: `context.level < ${1000 * (event + 1) + state}`,
        unique: `context.count !== -${state + 1}.5`,
      }[variety];
      const [key, value] = updates[(turn >> 1) % 2].split(': ');
      return `${type}: {
        target: 's${(target(state) + size) % size}',
        ${guardKey}: (${args}) => ${guard},
        actions: assign({ ${key}: (${args}) => ${value} }),
      }`;
    });
    // On Espruino, @xstate/fsm needs both lists.
    return `s${state}: { entry: [() => { entered.times++; }], exit: [], on: { ${on.join()} } }`;
  });
  return `{ context: { count: 0, level: 0 }, initial: 's0', states: { ${states.join()} } }`;
}

const CHILD = `import { setup } from 'xstate';
const child = createMachine({
  initial: 'off',
  states: { off: { on: { toggle: 'on' } }, on: { on: { toggle: 'off' } } },
});`;

/** Statements that define `machine`, with this many children of two states. */
export const FAMILIES: Record<string, (count: number) => string> = {
  invoked: (count) => `${CHILD}
    const invoke = Array.from({ length: ${count} }, (_, at) => ({ id: 'c' + at, src: 'child' }));
    const machine = setup({ actors: { child } }).createMachine({ invoke });`,
  spawned: (count) => `${CHILD}
    const machine = setup({ actors: { child } }).createMachine({
      context: ({ spawn }) => ({ children: Array.from({ length: ${count} }, () => spawn('child')) }),
    });`,
};
