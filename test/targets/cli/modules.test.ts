// Espruino's modules, as a user's commands meet them.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { readModule } from '../../../targets/node/program/module-text.ts';
import { Reloader } from '../../../targets/node/server/watch.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { until } from './support.ts';

const machineThat = (expression, rest = '') => `import { assign, createMachine } from 'xstate';
export default createMachine({ context: {}, on: {
  go: { actions: assign({ got: () => ${expression} }) },
} });
${rest}`;

const SCALE = `/* Weighs things.
   var scale = require("Manual"); */
var sum = require("Sum"); // require("Other")
var hint = 'require("Text")';
exports.weigh = function (n) {
  calls = (typeof calls == "number" ? calls : 0) + 1;
  if (n < 0) throw new Error("too light");
  return sum(n, calls);
};`;
const MODULES = {
  'modules/Scale.js': SCALE,
  'modules/Sum.js': 'exports = function (a, b) { return a + b }',
};
const STAND_IN = `export const parts = {
  scale: { module: 'Scale', part: { create: () => ({ exports: { weigh: () => 99 } }) } },
};`;

async function run(files, target, steps = 'send go\nshow') {
  const args = ['run', '-', '--machine', 'src/a.js', '--target', target];
  const result = await statecade(args, { cwd: folderWith(files)(), input: `${steps}\n` });
  const frames = result.stdout.split('\n').filter(Boolean);
  return { ...result, got: frames.map((line) => JSON.parse(line).context.got) };
}

function onEveryTarget(target) {
  test('a module and the one that it requires run, and keep their variables until a power cut', async () => {
    const files = { ...MODULES, 'src/a.js': machineThat('require("Scale").weigh(10)') };
    const steps = 'send go\nshow\nsend go\nshow\npower-cycle\nsend go\nshow';
    expect(await run(files, target, steps)).toMatchObject({ status: 0, got: [11, 12, 11] });
    expect('calls' in globalThis).toBe(false);
  });

  test('exports, module.exports and this are one thing, and a module loads once', async () => {
    const files = {
      'modules/A.js': 'module.exports = { n: 1 }; exports.n++',
      'modules/B.js': 'var exports = { n: 3 }; module.exports.n++ // the end',
      'modules/C.js': '"use strict"; this.n = 0; loose = 5; exports.n += loose',
      'src/a.js': machineThat('[require("A").n, require("B").n, require("C").n++, require("C").n]'),
    };
    expect((await run(files, target)).got).toEqual([[2, 4, 5, 6]]);
  });

  test('an error has the line in the module, and the line that called it', async () => {
    const files = { ...MODULES, 'src/a.js': machineThat('require("Scale").weigh(-1)') };
    const { status, stderr } = await run(files, target);
    expect(status).toBe(1);
    expect(stderr).toMatch(/too light/);
    expect(stderr).toMatch(/modules\/Scale\.js:7\b[^]*src\/a\.js:3\b/);
  });
}

test('the build refuses what Espruino lacks in a module that another requires', async () => {
  const files = {
    ...MODULES,
    'modules/Sum.js': '// Adds.\n\nexports = (...all) =>\n  Math.trunc(all[0] + all[1]);',
    'src/a.js': machineThat('require("Scale").weigh(10)'),
  };
  const { status, stderr } = await run(files, 'pico');
  expect(status).toBe(1);
  expect(stderr).toMatch(/modules\/Sum\.js:3: .*rest element[^]*Sum\.js:4: .*Math\.trunc/);
});

describe.each(['node', 'pico'])('on the %s target', (target) => {
  onEveryTarget(target);

  test('no catch hides a missing module', async () => {
    const attempt = '{ try { return require("Scale") } catch { return 0 } }';
    const { status, stderr } = await run({ 'src/a.js': machineThat(attempt) }, target);
    expect(status).toBe(1);
    expect(stderr).toContain('no module "Scale" in modules/');
    expect(stderr).toContain('statecade get Scale');
    expect(stderr).toContain('src/a.js:3');
  });

  test('a stand-in comes before the file', async () => {
    const files = { ...MODULES, 'src/a.js': machineThat('require("Scale").weigh(1)', STAND_IN) };
    expect((await run(files, target)).got).toEqual([99]);
  });
});

onFirmware('modules', () => {
  onEveryTarget('firmware');

  test('a module with only a stand-in cannot run there', async () => {
    const files = { 'src/a.js': machineThat('require("Scale").weigh(1)', STAND_IN) };
    expect((await run(files, 'firmware')).stderr).toMatch(/only a stand-in.*statecade get Scale/);
  });
});

test('the nearest folder wins, and in it the minified file', async () => {
  const files = {
    'modules/A.min.js': 'exports="far"',
    'src/modules/A.js': 'exports="near"',
    'modules/B.js': 'exports="plain"',
    'modules/B.min.js': 'exports="minified"',
    'src/a.js': machineThat('[require("A"), require(`B`), require("B.js")]'),
  };
  expect((await run(files, 'node')).got).toEqual([['near', 'minified', 'plain']]);
});

test.each([
  ['"node:fs"', {}, 'none of the modules of Node'],
  ['"path"', {}, 'none of the modules of Node'],
  ['"pad"', { 'node_modules/pad/package.json': {} }, 'Use import'],
  ['"../secret"', { 'secret.js': 'exports=1' }, 'Use import'],
  ['"https://example.invalid/A.js"', {}, 'Put it in modules/'],
  ['"constructor"', {}, 'statecade get constructor'],
  ['["A"].join()', { 'modules/A.js': '' }, 'no require has that name in quotes'],
  ['"A"', { 'modules/A.js': '\n\nexports = {;' }, 'modules/A.js:3: Unexpected token'],
  ['"A"', { 'modules/A.js': 'require("B")', 'modules/B.js': 'require("A")' }, 'load: A, B, A'],
])('require(%s) says what is wrong', async (name, files, message) => {
  const result = await run({ ...files, 'src/a.js': machineThat(`require(${name})`) }, 'node');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('a module loses its comments and blank space, and nothing else', () => {
  const text =
    '\ufeff/* a\r\n b */ var a = 1 + +2, b = 3 - -a // c\r\n' +
    'var s = "/* d */  // e", t = ` f ${ a }\n g`, r = 4 / /h  i/.x /* j */ in b\n' +
    'return_ = 1 .toFixed ( )  /* k\n*/ ++a\n';
  expect(readModule(Buffer.from(text), 'A.js')[0].code).toBe(
    '\nvar a=1 + +2,b=3 - -a\n' +
      'var s="/* d */  // e",t=` f ${a}\n g`,r=4 / /h  i/.x in b\n' +
      'return_=1 .toFixed()\n++a',
  );
});

test('build writes the modules beside the machine, and needs them all', async () => {
  const path = folderWith({ ...MODULES, 'a.js': machineThat('require("Scale").weigh(1)') });
  const build = (cwd) => statecade(['build', 'a.js', '--out', 'out'], { cwd });
  expect((await build(path())).status).toBe(0);
  expect(readdirSync(path('out'))).toEqual(['.bootcde', 'Scale', 'Sum', 'a']);
  expect(readFileSync(path('out/Sum'), 'utf8')).toBe('exports=function(a,b){return a + b}');

  const bare = folderWith({ 'a.js': machineThat('require("Scale").weigh(1)') });
  expect((await build(bare())).stderr).toContain('statecade get Scale');
  expect(existsSync(bare('out'))).toBe(false);
});

test('charts and compile need no module', async () => {
  const cwd = folderWith({
    'a.js': `const scale = require('Scale').connect(I2C1);\n${machineThat('scale.weigh(1)')}`,
  })();
  expect((await statecade(['charts', 'a.js'], { cwd })).status).toBe(0);
  expect(await statecade(['compile', 'a.js', '-o', 'b.js'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*statecade get Scale/),
  });
});

test('the simulator sees a module come, in a new folder, and then change', async () => {
  const path = folderWith({ 'a.js': machineThat('require("Scale")') });
  let code;
  async function load() {
    const { modules, files } = await bundleProgram(path('a.js'));
    code = modules.Scale.code;
    return { files, hasFailed: false, isBlind: false };
  }
  const problems = [];
  const reloader = new Reloader(load, (problem) => problems.push(problem));
  await reloader.follow(await load(), Date.now());
  try {
    mkdirSync(path('modules'));
    for (const text of ['exports=1', 'exports=2']) {
      writeFileSync(path('modules/Scale.js'), text);
      await until(() => code === text);
    }
  } finally {
    await reloader.close();
  }
  expect(problems).toEqual([]);
});
