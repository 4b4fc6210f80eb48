// The parts of random machines that spawn, wait, enqueue and look at other actors.

/** `src` of the actors below. */
export const LOGICS = ['slow', 'quick', 'tally'];

export const ACTORS = `
    slow: fromPromise(async ({ input, signal }) => {
      signal.addEventListener('abort', () => log('aborted', input));
      await new Promise((resolve) => setTimeout(resolve, 12));
      if (input === 2) throw new Error('broken');
      return [input, signal.aborted];
    }),
    quick: fromPromise(({ input, emit }) => {
      emit({ type: 'quick' });
      return input === 3 ? Promise.reject(new Error('refused')) : Promise.resolve(input);
    }),
    tally: fromTransition((count, event) => (log('tally', event.type), count + 1), ({ input }) => input),`;

/** Each function makes one action. `parts` has the makers that the plainer actions use. */
export function actorActions({ pick, oneIn, roll }, parts) {
  const { name, label, event, anyEvent, options, src, children, isChild, stateTest } = parts;
  const id = () => `'kid${roll(2)}'`;
  const systemId = () => `'${name}s${roll(2)}'`;
  const spawning = () =>
    `{ id: ${id()}, input: ${roll(4)}${oneIn(4) ? ', syncSnapshot: true' : ''}${oneIn(6) ? `, systemId: ${systemId()}` : ''} }`;
  const delayed = () => (oneIn(4) ? `, ${options()}` : '');
  const enqueued = () =>
    pick([
      () => `enqueue('count')`,
      () => `enqueue({ type: 'say', params: context.y })`,
      () => `enqueue(({ context }) => log(${label()}, context.x))`,
      () => `enqueue.assign({ y: (context.x + 1) % 5 })`,
      () => `enqueue.assign(({ context }) => ({ x: context.y }))`,
      () => `enqueue.raise(${event()}${delayed()})`,
      () => `enqueue.cancel('id${roll(2)}')`,
      () => `enqueue.emit(${event()})`,
      () => `enqueue.spawnChild(${src()}, ${spawning()})`,
      () => `enqueue.stopChild(${id()})`,
      () => `enqueue(logs(${label()}))`,
      () => (isChild ? `enqueue.sendParent(${event()})` : `enqueue('unimplemented')`),
      () =>
        children.length ? `enqueue.sendTo('${pick(children)}', ${event()})` : `enqueue('count')`,
    ])();
  const test = () =>
    pick([
      "check('isEven')",
      "check({ type: 'isBelow', params: 2 })",
      "check(not('isEven'))",
      'context.y > 1',
      `check(${stateTest()})`,
      `check(or(['isEven', ${stateTest()}]))`,
    ]);
  const target = () =>
    pick([
      '({ context }) => context.ref',
      '({ self }) => self',
      `({ system }) => system.get(${systemId()})`,
      children.length ? `() => '${pick(children)}'` : '() => undefined',
    ]);

  return [
    () => `emit(${anyEvent()})`,
    () =>
      `logs(${pick([label(), '({ context }) => context.x', `({ event }) => event.n, ${label()}`])})`,
    () =>
      `enqueueActions(({ context, enqueue, check }) => { if (${test()}) ${enqueued()}; ${enqueued()}; })`,
    () => `enqueueActions(({ context, enqueue }) => { ${enqueued()}; ${enqueued()}; })`,
    () => `spawnChild(${src()}, ${spawning()})`,
    () => `assign({ ref: ({ spawn }) => spawn(${src()}, ${spawning()}) })`,
    () => `stopChild(${pick([id(), '({ context }) => context.ref'])})`,
    () => `sendTo(${target()}, ${anyEvent()}${delayed()})`,
    () => `({ self }) => burn() && self.send(${event()})`,
    () => `({ system }) => log(${label()}, Object.keys(system.getAll()).sort())`,
    () =>
      oneIn(3)
        ? `({ self, context }) => log(${label()}, self.getSnapshot(), context.ref?.getSnapshot())`
        : `'count'`,
    () =>
      oneIn(6) ? `({ event }) => assertEvent(event, ['a', 'b', 'k.*', 'xstate.*'])` : `'count'`,
  ];
}
