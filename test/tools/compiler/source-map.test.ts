import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { inOwnWords } from '../../../targets/pico/board/errors.ts';
import { FirmwareConsole } from '../../../targets/pico/board/firmware/console-device.ts';
import { createPicoDevice } from '../../../targets/pico/board/virtual/index.ts';
import { tokeniseAll } from '../../../tools/compiler/espruino/token-map.ts';
import { Lines } from '../../../tools/compiler/locations/lines.ts';
import { parseModule } from '../../../tools/compiler/espruino/tree.ts';
import { makeMap } from '../../../tools/compiler/locations/make-map.ts';
import { print } from '../../../tools/compiler/espruino/print.ts';
import { charts, espruino, translateError } from '../../../tools/compiler/plugins.ts';
import { onFirmware } from '../../support/firmware.ts';
import { built } from '../../support/pico.ts';
import { WIRING } from '../../targets/pico/board/virtual/programs.ts';
import { onEachInterpreter } from '../../targets/pico/interpreter/available.ts';
import { textFile } from '../../targets/pico/interpreter/interpreter.ts';
import { project } from './project.ts';

const RULES = `export interface Player {
  stats?: { lives: number };
}

export function livesOf({ stats }: Player, bonus = 2): number {
  return stats!.lives + bonus;
}

export const celebrate = (cheer?: (text: string) => void): void => {
  for (const text of ['one\\ntwo', 'three'])
    cheer!(
      text,
    );
};

export class Wallet {
  spend(coins: number): void {
    if (coins > 10) throw new Error(\`"a" has only 10, not \${coins}\`);
  }
}
`;

const MAIN = `import { celebrate, livesOf, Wallet } from './rules.ts';

const works = [{ lives: 3, wallet: new Wallet() }, { stats: { lives: 1 } }];
global['cases'] = [
  (n = 0) => livesOf(works[n]) + livesOf(works[n + 1]),
  (loud = false) => [celebrate(loud ? isNaN : undefined), celebrate(isNaN)].length,
  (n = 0) => works[n].wallet.spend(11),
];
setTimeout(() => global['cases'][global['chosen'] ?? 0](), 5);
`;

/** For each case: the name in its message, and its first two frames. */
const EXPECTED = [
  ['lives', 'at livesOf (rules.ts:6)', 'main.ts:5'],
  ['cheer', 'at celebrate (rules.ts:11)', 'main.ts:6'],
  ['"a" has only 10', 'at spend (rules.ts:18)', 'main.ts:7'],
];

const game = project({ 'main.ts': MAIN, 'rules.ts': RULES });
let plain, tokenised;
function tokeniseWithMap(code, textMap) {
  const { files, map } = tokeniseAll([code], textMap);
  return { bytes: files[0], map };
}

beforeAll(async () => {
  const [{ code, map }] = await game.build({ sourcemap: 'hidden' });
  plain = { code, map, bytes: Buffer.from(code) };
  tokenised = tokeniseWithMap(code, { ...map, file: '.bootcde' });
});

function expectCase(index, translated) {
  const [message, first, , second] = game.local(translated).split('\n');
  const [name, ...frames] = EXPECTED[index];
  expect([message, first, second]).toEqual(
    [name, ...frames].map((it) => expect.stringContaining(it)),
  );
}

test.each([0, 1, 2])("V8's error %i gets the user's names and lines", (index) => {
  const global = {};
  runInNewContext(plain.code, { global, setTimeout() {} }, 'out.js');
  expect(plain.code).not.toMatch(/lives|cheer|spend/);
  expect.assertions(2);
  try {
    global.cases[index]();
  } catch ({ stack }) {
    expectCase(index, translateError(stack, plain.map));
  }
});

onEachInterpreter('translated errors', ({ boot }) => {
  const DRIVER = `require('out'); clearTimeout();
    cases.forEach((run) => { try { run(); } catch (e) { print('@', btoa(e + '\\n' + e.stack)); } });
    print('done');`;

  test.each(['plain', 'tokenised'])('from %s code', async (form) => {
    const { bytes, map } = form === 'plain' ? plain : tokenised;
    const lines = await boot([{ name: 'out', bytes }, textFile('.bootcde', DRIVER)], /done/);
    const reports = lines.flatMap((line) => /@ (\S+)$/.exec(line)?.[1] ?? []).map(atob);
    expect(reports).toHaveLength(3);
    reports.forEach((report, index) => expectCase(index, translateError(report, map, 'out')));
  });
});

test('an error in a helper that the build added is at the line that needs it', async () => {
  const { build, local } = project({
    'main.js':
      'global.all = (items) => {\n  global.calls++;\n  if (global.calls) return [...items];\n};',
  });
  const [{ code, map }] = await build({ sourcemap: 'hidden' }, [espruino()]);
  const global = { calls: 0 };
  runInNewContext(code, { global }, 'out.js');
  const { stack } = await Promise.resolve()
    .then(global.all)
    .catch((error) => error);
  expect(local(translateError(stack, map))).toMatch(/^ {4}at all \(main\.js:3\)$/m);
});

test('library code that was inlined takes the place of its statement', () => {
  const { program } = parseModule('print([].slice.call(a))');
  program.body[0].loc = { filename: 'a.js', start: { line: 4 } };
  const { code, origins } = print(program);
  const map = makeMap(code, origins, new Map());
  expect(translateError(`    at a:1:${code.indexOf('call')}`, map, 'a')).toBe('    at a.js:4');
});

test('the virtual board reports an error in the same way', () => {
  const files = [{ name: '.bootcde', bytes: tokenised.bytes }];
  const device = createPicoDevice({ files, setup: WIRING, memory: new FlashMemory() });
  device.powerOn();
  expect.assertions(1);
  try {
    device.advance(10);
  } catch (error) {
    expectCase(0, inOwnWords(error, { files, map: tokenised.map }).message);
  }
});

onFirmware('an uncaught error', (image) => {
  test('is heard with no USB, and the program still gets it', () => {
    const handler = textFile(
      '.boot1',
      'process.on("uncaughtException",()=>poke16(0xe0000000,7));E.enableWatchdog(9)',
    );
    const files = [handler, { name: '.bootcde', bytes: tokenised.bytes }];
    const [reports, marks] = [[], []];
    const device = new FirmwareConsole({
      image,
      wiring: WIRING,
      files,
      onError: (it) => reports.push(it),
    });
    device.board.on('trace', (value, offset) => offset || marks.push(value));
    device.powerOn();
    device.advance(500);
    device.close();
    expect([reports.length, marks]).toEqual([1, [7]]);
    expectCase(0, translateError(reports[0], tokenised.map));
  });
});

onEachInterpreter("an error after the letters of the Web IDE's line of modules", ({ boot }) =>
  test.each(['plain', 'tokenised'])('is translated, from %s code', async (form) => {
    const { build, local } = project({
      'main.js': `global.words = ['Modules', '.add', 'Cached'];
        global.first = (a) => a.b.c;
        global.lines = 'one\\ntwo';
        global.second = (a) => a.b.c + 1;`,
    });
    const [built] = await build({ sourcemap: 'hidden' }, [espruino()]);
    const { bytes, map } =
      form === 'plain'
        ? { ...built, bytes: Buffer.from(built.code) }
        : tokeniseWithMap(built.code, built.map);
    const driver = `require('out');
      [first, second].forEach((run) => { try { run({}); } catch (e) { print('@', btoa(e.stack)); } });
      print('done');`;
    const lines = await boot([{ name: 'out', bytes }, textFile('.bootcde', driver)], /done/);
    const stacks = lines.flatMap((line) => /@ (\S+)$/.exec(line)?.[1] ?? []).map(atob);
    const locations = stacks.map(
      (it) => /main\.js:\d/.exec(local(translateError(it, map, 'out')))?.[0],
    );
    expect(locations).toEqual(['main.js:2', 'main.js:4']);
  }),
);

describe('a text', () => {
  const shortLives = () => /\.(\w+)\+/.exec(plain.code);

  test("in 2v26's form is translated too", () => {
    const { 1: name, index } = shortLives();
    const text = `Uncaught Error: Can't read property '${name}' of undefined
 at line 1 col ${index + 1} in out\nreturn a.${name}+b\n        ^\nin function called from system`;
    expect(game.local(translateError(text, plain.map)).split('\n')).toEqual([
      "Uncaught Error: Can't read property 'lives' of undefined",
      '    at livesOf (rules.ts:6)',
      '      return stats!.lives + bonus;',
      'in function called from system',
    ]);
  });

  test('that puts the error on line 0 is translated too', () => {
    const text = `    at out:0:${shortLives().index + 1}`;
    expect(game.local(translateError(text, plain.map))).toMatch('at livesOf (rules.ts:6)');
  });

  test('with no stack still gets its property names', () => {
    expect(translateError(`Can't read property '${shortLives()[1]}' of null`, plain.map)).toContain(
      "'lives'",
    );
  });

  test('about other code is left as it is', () => {
    const text = `log\nError: Can't read property '${shortLives()[1]}' of null\n    at f (other:1:9)\nx.y\n ^\n>`;
    expect(translateError(text, plain.map)).toBe(text);
  });
});

describe('the Rollup plugins', () => {
  const positionOf = (code, text) => new Lines(code).positionOf(code.lastIndexOf(text));
  const lamp = project({
    'main.ts': `import { createActor, createMachine } from 'xstate';
      type Unused = 1;
      const machine = createMachine({ entry: () => print(1) }); createActor(machine).start();
      setInterval(() => {
        digitalPulse(LED1, 1, 5);
      }, 9);`,
  });

  test('write a map that other tools can read, as a file or inline', async () => {
    const [{ code }, { source }] = await lamp.build({ sourcemap: true });
    const map = new TraceMap(source, resolve(lamp.folder, 'out.js.map'));
    expect(originalPositionFor(map, positionOf(code, 'digitalPulse('))).toMatchObject({
      source: lamp.entry,
      line: 5,
    });
    const [inline] = await lamp.build({ sourcemap: 'inline' });
    expect(JSON.parse(atob(inline.code.split('base64,')[1]))).toEqual(JSON.parse(source));
  });

  test('give a map for the charts alone', async () => {
    const [{ code, map }] = await lamp.build({ sourcemap: true }, [charts()]);
    expect(originalPositionFor(new TraceMap(map), positionOf(code, 'digitalPulse')).line).toBe(5);
  });

  test('build the same bytes with a map and without one', async () => {
    const [{ code }] = await game.build();
    expect(plain.code).toBe(code);
  });

  test('give no map unless one is asked for', async () => {
    const plain = project({ 'main.js': 'print(1);' });
    for (const plugin of [charts(), espruino()]) {
      const output = await plain.build({}, [plugin]);
      expect(output).toMatchObject([{ code: 'print(1);\n', map: null, sourcemapFileName: null }]);
    }
  });
});

test("the console's map leads from its bytes to its source", async () => {
  const { files, map } = await built();
  const text = Buffer.from(files[0].bytes).toString('latin1');
  const { line, column } = new Lines(text).positionOf(text.indexOf('clearWatch'));
  expect(translateError(`    at .bootcde:${line}:${column + 1}`, map)).toMatch(
    /^ {4}at targets\/pico\/device\/main\.ts:\d+\n +clearWatch\(\);$/,
  );
});

test("it leads from a game's module to its source too", async () => {
  const { files, map } = await built();
  const { name, bytes } = files.find((file) => file.name === 'statecade-jormungandr');
  const text = Buffer.from(bytes).toString('latin1');
  const { line, column } = new Lines(text).positionOf(text.indexOf('toUint8Array'));
  expect(translateError(`    at ${name}:${line}:${column + 1}`, map)).toMatch(
    /\(targets\/pico\/device\/words\.ts:\d+\)\n.*\.toUint8Array\(/,
  );
});
