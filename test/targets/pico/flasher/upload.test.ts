import { SPARE_FILE } from '../../../../drivers/save/store.ts';
import { upload } from '../../../../targets/cli/commands/upload.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { withBoard } from '../../../../targets/pico/flasher/connect.ts';
import { blocksOf } from '../../../docs/tutorial.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';
import { overPort } from '../soak/flashing.ts';
import { StandIn } from './stand-in.ts';

const MODULE = `/*${'\xe9'.repeat(1200)}*/exports.createActor=function(o){global.given=o;return{start(){}}}`;

let board;
let file;
const send = (options) => upload(file, { port: board.port, ...options });
const contents = () => Object.fromEntries([...board.files].map(([name, it]) => [name, `${it}`]));

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  file = folderWith({ 'lamp.js': MODULE })('lamp.js');
  board = await new StandIn().listen();
  board.files.set('.bootcde', Buffer.from('theirs()')).set(SPARE_FILE, Buffer.from('SAVE'));
});
afterEach(() => board.server.close());

test('a compiled module goes up as it is, beside the board’s program', async () => {
  await send();
  expect(contents()).toEqual({ '.bootcde': 'theirs()', [SPARE_FILE]: 'SAVE', lamp: MODULE });
});

test('--start replaces another program only with consent, and its own without', async () => {
  await expect(send({ start: true })).rejects.toThrow('holds .bootcde, which is left as it is');
  expect(Object.keys(contents())).toEqual(['.bootcde', SPARE_FILE]);
  await send({ start: true, yes: true });
  await send({ input: { name: '"*/\n' } });
  expect(board.globals.given).toEqual({ input: { name: '"*/\n' } });
  expect(contents()[SPARE_FILE]).toBe('SAVE');
});

test("only --start frees the console's modules", async () => {
  board.files.set('statecade-snake', Buffer.from('play()'));
  await send();
  expect(Object.keys(contents())).toContain('statecade-snake');
  await send({ start: true, yes: true });
  expect(Object.keys(contents())).toEqual([SPARE_FILE, 'lamp', '.bootcde']);
});

test('an upload that is cut off at any line is finished by the next', async () => {
  board.files.delete('.bootcde');
  for (let lines = 0, isWhole = false; !isWhole; lines++) {
    board.linesLeft = lines;
    isWhole = await send({ start: true }).then(
      () => true,
      () => false,
    );
    board.linesLeft = Infinity;
    await send({ start: true });
    expect([contents().lamp, board.globals.given]).toEqual([MODULE, {}]);
  }
});

test.each([
  [{ name: "it's" }, 'A module cannot be called'],
  [{ name: SPARE_FILE }, 'A module cannot be called'],
  [{ name: 'statecade-snake' }, 'A module cannot be called'],
  [{ name: 'Storage' }, 'The firmware has a module called Storage'],
  [{ name: 'big' }, 'holds big, which is left as it is'],
  [{}, 'and the board has 1044 free, so nothing was changed'],
])('with %j it refuses, and changes nothing', async (options, message) => {
  board.env.MODULES = 'Flash,Storage';
  board.files.set('big', Buffer.alloc(48_000));
  const before = contents();
  await expect(send(options)).rejects.toThrow(message);
  expect(contents()).toEqual(before);
});

/** From the port's register, since reading the pin would make it an input. */
const B3_OUTPUT = 'peek32(0x40020414)>>3&1';

onFirmware('the tutorial’s thermostat', (image) =>
  test('is compiled, uploaded and started, and switches its heater', async () => {
    const [{ path, text }] = blocksOf('docs/own-machine.md');
    const pico = new FirmwareBoard({ image, wiring: defaultSetup() });
    pico.powerOn();
    const file = folderWith({ [path]: text })(path);
    await overPort(pico, (options) => upload(file, { ...options, start: true }));
    // The console's joystick is on A5, and at rest it reads as 115 °C.
    const heatsFor = (target) =>
      overPort(pico, (options) =>
        withBoard(options, (repl) =>
          repl.ask(`(actor.send({type:"aim",target:${target}}),${B3_OUTPUT})`),
        ),
      );
    expect([await heatsFor(300), await heatsFor(-60)]).toEqual([1, 0]);
  }, 600_000),
);
