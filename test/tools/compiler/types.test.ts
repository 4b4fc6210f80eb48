// Where types let an operation stay bare, and that the answers follow the source.
import { writeFileSync } from 'node:fs';
import MagicString from 'magic-string';
import { bundleModule } from '../../../tools/compiler/module.ts';
import { espruino } from '../../../tools/compiler/plugins.ts';
import { progress } from '../../../tools/compiler/progress.ts';
import { folderWith } from '../../support/project.ts';
import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { printedOn } from './espruino/run.ts';
import { project } from './project.ts';

const DECLARATIONS = `type Index = number & { readonly isIndex?: true };
  enum Way { Up, Down }
  interface Point { x: number; y: number }`;

/** Parameters, an expression of them, and whether it needs no help. */
const CASES = [
  ['a: number, b: number', 'a * b', true],
  ['a: any, b: number', 'a * b', false],
  ['a: string | number', '(a as number) * 2', true],
  ['a: unknown', '+(a as any)', false],
  ['a: string, b: string', 'a < b', true],
  ['a: Point, b: Point', '(a.x - b.x) * -(<number>a.y)', true],
  ['a: Point', '{ a.x = a.x >> 1; a.y = a.y * 3; }', true],
  ['a: Point', '{ a.x++; --a.y; a.x *= a.y; }', true],
  ['a: Point, b: number', '{ if (b) a.x *= b; for (;;) a.y = a.y * b; }', true],
  ['a: Point, b: Point', 'a === b', true],
  ['a: Uint8Array, b: Uint8Array', 'a === b', false],
  ['a: Date, b: Date', 'a !== b', false],
  ['a: number[], b: number', 'a[b]', true],
  ['a: Uint8Array, b: number', 'a[b]', false],
  ['a: string, b: number', 'a[b]', false],
  ['a: ArrayLike<number>, b: number', 'a[b]', false],
  ['a: Uint8Array, b: Index', 'a[b * 8 + b]', true],
  ['a: Uint8Array, b: Index', 'a[b - 1]', false],
  ['a: Uint8Array, b: Way', 'a[b]', true],
  ['a: Uint8Array, b: number', 'a[b & 63]', true],
  ['a: Uint8Array', 'a[a[0]]', false],
  ['a: Uint8Array', '{ for (let i = 0; i < 8; i++) a[i] = i; }', true],
  ['a: string', '{ for (let i = a.length - 1; i >= 0; i--) global.out = a[i]; }', true],
  ['a: string', '{ for (let i = a.length - 1; i >= -1; i--) global.out = a[i]; }', false],
  ['a: any', '{ for (let i = 0; i < a.length; i++) global.out = a[i]; }', true],
  ['a: Record<string, number>, b: string', 'a[b]', false],
  ['a: Point, b: keyof Point', 'a[b]', true],
  ['a: Record<string, number>, b: "on" | "off"', 'a[b]', false],
  ['a: T[], b: T', 'a[0] === b', false],
  ['a: ArrayBuffer, b: ArrayBuffer', 'a === b', false],
  // Espruino's own types, in a project that has no tsconfig.json.
  ['a: Espruino.Edge', 'a.time * 2', true],
  ['a: Espruino.Edge', 'a.lastTime * 2', false],
  ['a: Graphics, b: number', 'a.buffer[b]', false],
];

let built;
beforeAll(async () => {
  const functions = CASES.map(([params, body], at) => `global.f${at} = <T>(${params}) => ${body};`);
  const { build } = project({ 'main.ts': [DECLARATIONS, ...functions].join('\n') });
  [{ code: built }] = await build({}, [espruino()]);
});

test.each(CASES.map((it, at) => [...it, at]))('(%s) => %s is bare: %s', (_, __, isBare, at) => {
  const [code] = built.slice(built.indexOf(`global.f${at}=`) + 1).split('global.f');
  expect(/\b(?!for)\w+\(|typeof|16777215/.test(code)).toBe(!isBare);
});

test('a field that is worked out from itself is changed in place', () => {
  expect(built).toMatch(/\.x>>=1.*\.y\*=3/);
});

const machineWith = (types, actions) => `import { assign, setup } from 'xstate';
  ${types}
  export default setup({ types: {} as { context: { out: unknown }; events: Events } }).createMachine({
    context: { out: 0 },
    on: { ${actions} },
  });`;
/** Only the conversion of text has this. */
const CONVERTS = '.trim()';

test.each([
  ['another operand', (text, at) => text.appendLeft(at, 'c * ')],
  ['another operator', (text, at) => text.update(at - 2, at - 1, '/')],
  ['code with no map', (text, at) => text.update(at, at + 1, 'c'), null],
])('an operation that a plugin gives %s has no types', async (name, change, map = 'mapped') => {
  const { build } = project({ 'main.ts': 'global.f = (a: number, b: number, c) => a * b;' });
  function transform(code) {
    const text = change(new MagicString(code), code.lastIndexOf('b;'));
    return { code: text.toString(), map: map ? text.generateMap({ hires: true }) : undefined };
  }
  expect((await build({}, [{ name, transform }, espruino()]))[0].code).toContain(CONVERTS);
});

test('actions that look alike keep their own types', async () => {
  const double = '{ actions: assign({ out: ({ event }) => event.value * 2 }) }';
  const events = `type Events = { type: 'a'; value: number } | { type: 'b'; value: any };`;
  const path = folderWith({
    'one.ts': machineWith(events, `a: ${double}`),
    'both.ts': machineWith(events, `a: ${double}, b: ${double}`),
  });
  expect((await bundleModule(path('one.ts'))).code).not.toContain(CONVERTS);
  expect((await bundleModule(path('both.ts'))).code).toContain(CONVERTS);
});

test('answers are kept for each file, until a type that it imports changes', async () => {
  const events = (value) => `export type Events = { type: 'a'; value: ${value} };`;
  const path = folderWith({
    'events.ts': events('number'),
    'other.js': 'export const FACTOR = 2;',
    'pump.ts': machineWith(
      `import type { Events } from './events.ts'; import { FACTOR } from './other.js';`,
      'a: { actions: assign({ out: ({ event }) => event.value * FACTOR }) }',
    ),
  });
  jest.replaceProperty(process, 'env', { ...process.env, STATECADE_CACHE: path('cache') });
  const steps = [];
  const note = (step) => steps.push(step);
  progress.subscribe(note);
  async function build() {
    steps.length = 0;
    const { code } = await bundleModule(path('pump.ts'));
    return { asked: steps.includes('reading the types'), converts: code.includes(CONVERTS) };
  }
  expect(await build()).toEqual({ asked: true, converts: false });
  writeFileSync(path('events.ts'), events('any'));
  expect(await build()).toEqual({ asked: true, converts: true });
  steps.length = 0;
  await bundleModule(path('pump.ts'), { lean: true });
  progress.unsubscribe(note);
  expect(steps).toEqual(expect.arrayContaining(['compiling the charts']));
  expect(steps).not.toContain('reading the types');
  jest.restoreAllMocks();
});

onEachInterpreter('types', (interpreter) => {
  test('a clamped array from outside the build is known by its type', async () => {
    const source = 'global.fill = (a: Uint8ClampedArray, b: number) => a.fill(b).join();';
    const [{ code }] = await project({ 'main.js': "import './a.ts';", 'a.ts': source }).build({}, [
      espruino(),
    ]);
    const calls =
      "[Infinity, 1.7].forEach((it) => print(fill(new Uint8ClampedArray(2), it)));print('END');";
    expect(await printedOn(interpreter, code + calls)).toEqual(['255,255', '2,2']);
  });

  test.each([
    [
      'empty slots',
      'global.use = (a: number[]) => JSON.stringify([a.slice(0).map(() => 1), a.concat([3]), a.map(() => 1)]);',
      'var given = [1]; given[2] = 2; print(use(given));',
      '[[1,null,1],[1,null,2,3],[1,null,1]]',
    ],
    [
      'no type, and is clamped',
      'global.use = (a: any, b: number) => (a.fill(b), (a[0] = b + 1), a.join());',
      'print(use(new Uint8ClampedArray(2), 1.7));',
      '3,2',
    ],
  ])('an array from outside the build may have %s', async (_, source, call, line) => {
    const [{ code }] = await project({ 'main.js': "import './a.ts';", 'a.ts': source }).build({}, [
      espruino(),
    ]);
    expect(await printedOn(interpreter, `${code}${call}print('END');`)).toEqual([line]);
  });
});
