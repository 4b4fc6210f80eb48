import { eachPath } from '../../../tools/compiler/espruino/tree.ts';
import { tokeniseAll } from '../../../tools/compiler/espruino/token-map.ts';
import { checkModule, compileModule } from '../../../tools/compiler/module.ts';
import { Refused } from '../../../tools/compiler/locations/refusals.ts';
import { after } from './espruino/passes.ts';
import { project } from './project.ts';

const ROUTES = {
  compile: ({ entry }) => compileModule(entry),
  check: ({ entry }) => checkModule(entry),
  Rollup: ({ build }) => build(),
};

async function failureOf(files, route = 'compile') {
  const made = project(files);
  const error = await ROUTES[route](made).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refused);
  // Rollup's command line would print either.
  expect([error.stack, error.cause]).toEqual(['', undefined]);
  const locations = error.refusals.map(({ location = '' }) => made.local(location));
  return { message: made.local(error.message), locations: [...new Set(locations)].sort() };
}

const RULES = `interface Bag {
  items: number[];
}

export const watcher = new WeakRef({});

export function describe(bag: Bag): string {
  return bag.items
    .map((item: number) => item + 1)
    .toLocaleString();
}

export const big = () => 10n;
export const bigger = () => 20n;
`;

describe.each(Object.keys(ROUTES))('through %s', (route) => {
  test("a chart's refusal comes together with those of the JavaScript", async () => {
    const { message, locations } = await failureOf(
      {
        'main.ts': `import { createActor, createMachine } from 'xstate';
          import { big } from './rules.ts';
          const machine = createMachine({
            context: { keys: Reflect.ownKeys({}).length },
            entry: () => print(big(), new Proxy({}, {})),
            on: { go: { guard: 'unwritten' } },
          });
          setTimeout(() => createActor(machine).start(), 1);
          export default machine;`.replace(
          'export default machine;',
          route !== 'Rollup' ? '$&' : '',
        ),
        'rules.ts': RULES.replace('new WeakRef({})', '0'),
      },
      route,
    );
    expect(message).toContain('unwritten');
    expect(message).toContain('main.ts:5: Espruino lacks or mistreats the global Proxy');
    expect(locations).toContain('rules.ts:13');
    // That line runs only at build time.
    expect(locations).not.toContain('main.ts:4');
  });

  test('every file that cannot be read is reported', async () => {
    const { message, locations } = await failureOf(
      {
        'main.js': `import { a } from './a.ts'; import { b } from './b.js';
          import { c } from './c.ts'; import d from './d.json';
          import e from './e.txt'; import f from './f.js'; export default [a, b, c, d, e, f];`,
        'a.ts': 'type A = 1;\nexport const a: A = (1;',
        'b.js': '\n\nexport const b = { 1;',
        'c.ts': "type C = 1;\n\n\nimport { x } from './lost.ts';\nexport const c = x;",
        'd.json': '{\n"d": 1, }',
        'e.txt': 'Some plain text',
        'f.js': 'const f = 1;\nmodule.exports = f;',
      },
      route,
    );
    expect(locations).toEqual(['a.ts:2', 'b.js:3', 'c.ts:4', 'd.json:2', 'e.txt:1', 'f.js:2']);
    expect(message).toContain('f.js:2: This file is CommonJS');
    expect(message).toContain('a.ts:2: Expected ")" but found ";", in: export const a: A = (1;');
    expect(message).toContain('c.ts:4: There is no file "./lost.ts" to import.');
  });
});

test("each refusal has its file, its line, the user's own text and a fix", async () => {
  const { message, locations } = await failureOf(
    {
      'main.js': `import * as rules from './rules.ts';
        setInterval(() => print(rules.watcher, rules.describe(load()), rules.big(), rules.bigger()), 9);`,
      'rules.ts': RULES,
    },
    'Rollup',
  );
  expect(locations).toEqual(['rules.ts:10', 'rules.ts:13', 'rules.ts:14', 'rules.ts:5']);
  expect(message).toContain(
    'rules.ts:13: Espruino lacks or mistreats a BigInt, in: export const big = () => 10n;\n' +
      '  Use a number.\nrules.ts:14: ',
  );
});

test("what a pass refuses comes together with the check's refusals and missing packages", async () => {
  const { message, locations } = await failureOf(
    {
      'main.js': `import { readFileSync } from 'node:fs';
        import pad from 'not-installed';
        print\`text\`(pad, readFileSync);
        print(10n);`,
    },
    'Rollup',
  );
  expect(locations).toEqual(['main.js:1', 'main.js:2', 'main.js:3', 'main.js:4']);
  expect(message).toContain('main.js:2: The import of "not-installed" is not in the bundle');
});

test('a route is refused once, by its name', async () => {
  const { message } = await failureOf({
    'main.ts': `import { createMachine } from 'xstate';
      export default createMachine({ initial: 'a', states: { a: {}, b: { id: 'b', route: {} } } });`,
  });
  expect(message.match(/^main\.ts.*/gm)).toEqual([expect.stringContaining('`route` is not')]);
});

test('a missing export is reported at the line of the TypeScript', async () => {
  const { message } = await failureOf({
    'main.ts':
      "type A = 1;\n\n\nimport {\n  big,\n  small } from './rules.ts';\nexport default small(big);",
    'rules.ts': RULES,
  });
  expect(message).toMatch(/^main\.ts:6: rules\.ts does not export "small"\./);
});

test('every missing export is reported, through `export *` too', async () => {
  const { locations } = await failureOf({
    'main.js': `import { a,
      b } from './all.js';
      import c from './all.js';
      export { d } from './a.js';
      export default [a, b, c];`,
    'all.js': "export * from './a.js';\nexport * from './all.js';",
    'a.js': 'export const a = 1; export default 2;',
  });
  expect(locations).toEqual(['main.js:2', 'main.js:3', 'main.js:4']);
});

test('randomness is blamed on the line whose result would be frozen', async () => {
  const { locations } = await failureOf({
    'main.js': `import { assign, createMachine } from 'xstate';
      const child = createMachine({
        context: { fine: Math.random() },
        entry: assign({ frozen: Math.random() }),
      });
      export default createMachine({ invoke: { src: child } });`,
  });
  expect(locations).toEqual(['main.js:4']);
});

test('a check without a build refuses the same, and lets pass what the minifier drops', async () => {
  const machine = (action) => ({
    'main.js': `import { createMachine } from 'xstate';
      const IS_DEBUG = false;
      export default createMachine({
        entry: () => ${action} });`,
  });
  const { message } = await failureOf(machine('print(new WeakMap())'), 'check');
  expect(message).toMatch(/^main\.js:4: Espruino lacks or mistreats the global WeakMap/);
  for (const action of ['print(1)', '[IS_DEBUG && new WeakMap(), print(1)]'])
    await expect(ROUTES.check(project(machine(action)))).resolves.toBeUndefined();
});

test('a pass that breaks is reported at the code that broke it', () => {
  const source = 'print(1);\ndelete a.b;';
  const broken = (tree) =>
    eachPath(
      tree.path,
      (node) => node.type === 'UnaryExpression',
      ({ node }) => node.no.such,
    );
  expect(() => after(source, broken)).toThrow(
    /^a\.js:2: The build cannot handle this code \(.*\), in: delete a\.b\n {2}Write it/,
  );
});

test('what the tokeniser refuses has its line too', async () => {
  const { build, local } = project({ 'main.js': `load();\nprint('${'x'.repeat(70_000)}');` });
  const [{ code, map }] = await build({ sourcemap: 'hidden' });
  expect(() => tokeniseAll([code], { ...map, sources: map.sources.map(local) })).toThrow(
    /^main\.js:2: A string of 70000 bytes/,
  );
});
