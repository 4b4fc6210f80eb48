import fc from 'fast-check';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { outside, Sandbox } from '../../../tools/debugger/sandbox.ts';

function newSandbox() {
  const clock = new VirtualClock();
  const sandbox = new Sandbox(clock, () => 0.25);
  return { sandbox, advance: (ms) => sandbox.run(() => clock.advance(ms)) };
}

test('time and randomness are simulated while a sandbox runs, and at no other moment', () => {
  const { sandbox, advance } = newSandbox();
  const real = [setTimeout, Promise, Date, Math.random];
  advance(1500);
  sandbox.run(() => {
    expect([Date.now(), +new Date(), +new Date(7), Math.random()]).toEqual([1500, 1500, 7, 0.25]);
    expect(new Date()).toBeInstanceOf(real[2]);
    expect(outside(() => [setTimeout, Promise, Date, Math.random])).toEqual(real);
  });
  expect(() => sandbox.run(() => JSON.parse('{'))).toThrow();
  expect([setTimeout, Promise, Date, Math.random]).toEqual(real);
});

test('timers fire on the clock, with their arguments, and a handler runs before the next timer', () => {
  const { sandbox, advance } = newSandbox();
  const seen = [];
  const note = (what) => seen.push(`${what} ${Date.now()}`);
  sandbox.run(() => {
    const interval = setInterval(note, 100, 'tick');
    new Promise((resolve) => setTimeout(resolve, 150)).then(() => note('settled'));
    setTimeout(note, 150, 'next');
    setTimeout(() => clearInterval(interval), 250);
    clearTimeout(undefined);
  });
  advance(1000);
  expect(seen).toEqual(['tick 100', 'settled 150', 'next 150', 'tick 200']);
});

test('a rejection is thrown only if nothing handles it by the end of the turn', () => {
  const { sandbox } = newSandbox();
  expect(() => sandbox.run(() => Promise.reject(new Error('lost')))).toThrow('lost');
  sandbox.run(() => {
    const failed = Promise.reject(new Error('heard'));
    Promise.resolve().then(() => failed.catch(() => {}));
  });
});

test('promises run their handlers in the order of native ones', async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.tuple(fc.constantFrom('resolve', 'reject', 'thenable'), fc.nat(9)),
      fc.tuple(fc.constantFrom('then', 'catch', 'finally'), tie('tree'), tie('tree')),
      fc.tuple(fc.constantFrom('all', 'race', 'allSettled', 'any'), tie('tree'), tie('tree')),
    ),
  }));
  function promiseOf([kind, first, second], log) {
    if (kind === 'thenable') return Promise.resolve({ then: (fulfil) => fulfil(first) });
    if (typeof first === 'number') return Promise[kind](first);
    if (kind in Promise) return Promise[kind]([promiseOf(first, log), promiseOf(second, log)]);
    return promiseOf(first, log)[kind](
      (value) => (log.push([kind, value]), promiseOf(second, log)),
    );
  }
  function start(trees, log) {
    const settle = (promise, at) =>
      promise.then(
        (value) => log.push([at, 'gave', value]),
        (reason) => log.push([at, 'failed', reason.errors ?? reason]),
      );
    return Promise.all(trees.map((each) => promiseOf(each, log)).map(settle));
  }
  const property = fc.asyncProperty(fc.array(tree, { minLength: 2 }), async (trees) => {
    const [native, simulated] = [[], []];
    await start(trees, native);
    newSandbox().sandbox.run(() => void start(trees, simulated));
    expect(JSON.stringify(simulated.slice(0, native.length))).toBe(JSON.stringify(native));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
