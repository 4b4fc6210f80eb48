// What `upload` and `compile` do about the modules that a machine requires, and about room.
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { statecade } from '../../../support/command.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';
import { StandIn } from './stand-in.ts';

const machineWith = (before) => `import { createMachine } from 'xstate';
  ${before}
  export default createMachine({});`;
const filler = (bytes) => `exports="${'x'.repeat(bytes)}"`;

let board, path, env;
const command = (...args) => statecade(args, { cwd: path(), env });
const upload = (...args) => command('upload', ...args, '--port', board.port);
const names = () => [...board.files.keys()].sort();

beforeEach(async () => {
  env = { STATECADE_FIRMWARE: '' };
  path = folderWith({
    'pump.js': machineWith('require("Flow"); require("Storage");'),
    'fan.js': machineWith('require("Fan");'),
    'modules/Flow.js': `/* ${'A long manual. '.repeat(5000)} */\nexports.sum = require('Sum');`,
    'modules/Sum.js': 'exports.n = 1',
    'modules/Fan.js': filler(30_000),
  });
  board = await new StandIn().listen();
  board.env.SERIAL = randomUUID();
});
afterEach(() => board.server.close());

test('modules go up without their comments, before what needs them, and only once', async () => {
  expect((await upload('pump.js')).stdout).toMatch(/Flow is on the board and checked: 28 bytes/);
  expect(board.work).toEqual(['Flow', 'Sum', 'pump']);
  writeFileSync(path('modules/Sum.js'), 'exports.n = 2');
  await upload('pump.js');
  expect(board.work.slice(3)).toEqual(['Sum', 'pump']);
});

test('a compiled file takes its modules too', async () => {
  await command('compile', 'pump.js', '-o', 'dist/pump.js');
  await upload('dist/pump.js');
  expect(names()).toEqual(['Flow', 'Sum', 'pump']);
});

test('all that are missing are named before anything is written', async () => {
  writeFileSync(path('modules/Flow.js'), 'require("Valve"); require("Meter")');
  const { status, stderr } = await upload('pump.js');
  expect(stderr).toMatch(/statecade get Valve\n.*statecade get Meter/);
  expect([status, board.work]).toEqual([1, []]);
});

test.each([
  ['in Storage', () => board.files.set('Sum', Buffer.from('theirs'))],
  ['built in', () => (board.env.MODULES = 'Storage,Sum')],
])('one that the board has %s is not missing', async (_, provide) => {
  rmSync(path('modules/Sum.js'));
  provide();
  expect((await upload('pump.js')).status).toBe(0);
  expect(board.work).toEqual(['Flow', 'pump']);
});

test("the board's own copy of a module is replaced only with consent", async () => {
  board.files.set('Sum', Buffer.from('theirs'));
  expect((await upload('pump.js')).stderr).toContain('holds Sum, which upload did not write');
  expect(board.work).toEqual([]);
  expect((await upload('pump.js', '--yes')).stdout).toContain('A copy of Sum is in');
});

test('a module that reads back wrongly keeps the machine off the board, until a second try', async () => {
  board.spoils = 'Fan';
  expect((await upload('fan.js')).stderr).toContain('Fan did not read back');
  expect(names()).not.toContain('fan');
  board.spoils = undefined;
  expect((await upload('fan.js', '--yes')).status).toBe(0);
  expect(names()).toEqual(['Fan', 'fan']);
});

test('an upload that is cut within a module is finished by the next', async () => {
  board.linesLeft = 40;
  expect((await upload('fan.js')).status).toBe(1);
  expect(names()).toEqual(['Fan']);
  board.linesLeft = Infinity;
  expect((await upload('fan.js')).status).toBe(0);
  expect(names()).toEqual(['Fan', 'fan']);
});

test('a module is offered for removal only with the machine that requires it', async () => {
  await upload('fan.js');
  writeFileSync(path('modules/Sum.js'), filler(30_000));
  expect((await upload('pump.js')).stderr).toContain('holds fan, Fan from an earlier upload');
  board.files.set('.bootcde', Buffer.from('require("fan")'));
  expect((await upload('pump.js', '--yes')).stderr).toContain('These take the room: Fan');
});

test('a machine cannot take the name of its module', async () => {
  expect((await upload('fan.js', '--name', 'Fan')).stderr).toContain('Give --name another name');
});

test('what cannot fit Storage with its modules is neither written nor sent', async () => {
  writeFileSync(path('modules/Fan.js'), filler(49_000));
  const over = /and the module Fan \(49,0\d\d\) are [\d,]+ over the Pico's 49,152 bytes/;
  expect((await upload('fan.js')).stderr).toMatch(over);
  expect((await command('compile', 'fan.js', '-o', 'out.js')).stderr).toMatch(over);
  expect([board.work, existsSync(path('out.js'))]).toEqual([[], false]);
  expect((await command('compile', 'fan.js', '-o', 'out.js', '--any-board')).status).toBe(0);
});

onFirmware('the check of RAM', () => {
  const compile = (before) => {
    env = {};
    writeFileSync(path('a.js'), machineWith(before));
    return command('compile', 'a.js', '-o', 'out.js');
  };

  test('gives the variables of one that fits', async () => {
    expect((await compile('require("Flow");')).stdout).toMatch(/\d+ of 5,100 variables/);
  });

  test.each([
    'global.all = []; for (let n = 0; n < 4000; n++) global.all.push({ n });',
    'global.all = new Uint8Array(70000);',
  ])('refuses %s', async (code) => {
    expect((await compile(code)).stderr).toContain('does not run on the Pico');
    expect((await upload('a.js')).stderr).toContain('does not run on the Pico');
    expect([board.work, existsSync(path('out.js'))]).toEqual([[], false]);
  });

  test('is only left out for one that needs other hardware', async () => {
    const result = await compile('if (!digitalRead(B3)) throw new Error("no jumper");');
    expect(result).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not checked.*no jumper/),
    });
    expect((await upload('a.js')).status).toBe(0);
  });
});
