import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { entriesOf } from '../../targets/node/save/entries.ts';
import { readSave } from '../../targets/pico/flasher/board-save.ts';
import { withBoard } from '../../targets/pico/flasher/connect.ts';
import { flashBoard } from '../../targets/pico/flasher/flash.ts';
import { builtFiles } from '../support/pico.ts';

const binary = process.env.ESPRUINO_BIN && resolve(process.env.ESPRUINO_BIN);
if (!binary)
  process.stderr.write('Skipped flashing the Linux interpreter: ESPRUINO_BIN is not set.\n');

/** Linux has no Pico's pins. `press()` works the button. */
const PINS = `
  var level = 1, edge, Pin = function () {}, analogRead = () => 0.5, digitalRead = () => level;
  var pinMode = () => {}, digitalWrite = pinMode, analogWrite = pinMode, shiftOut = pinMode;
  var setWatch = (callback) => (edge = callback), press = (down) => edge((level = 1 - down));
  global.USB = { setConsole: pinMode };`;

/** Powers the interpreter on for the length of `work`, with its console on loopback. */
async function powered(folder, work) {
  const child = spawn(binary, [], { cwd: folder });
  const server = createServer((socket) => {
    child.stdout.removeAllListeners('data').on('data', (data) => socket.write(data));
    socket.on('data', (data) => child.stdin.write(data)).on('error', () => {});
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    return await work({ port: `tcp://127.0.0.1:${server.address().port}`, anyBoard: true });
  } finally {
    child.kill('SIGKILL');
    server.close();
  }
}

(binary ? test : test.skip)(
  'the real interpreter is flashed, boots from Storage, and keeps its save',
  async () => {
    const folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'real-'));
    writeFileSync(
      join(folder, 'pins.js'),
      `require('Storage').write('.boot0', ${JSON.stringify(PINS)});`,
    );
    spawnSync(binary, ['pins.js'], { cwd: folder, timeout: 20_000, killSignal: 'SIGKILL' });
    const [program] = await builtFiles();
    const flash = (board) =>
      flashBoard({ ...board, program, backupFolder: folder, onProgress() {} });
    const saved = async (repl) => entriesOf((await readSave(repl)).memory);

    const version = await powered(folder, flash);

    await powered(folder, (board) =>
      withBoard(board, async (repl) => {
        expect(await repl.ask('global.statecade')).toBe(version);
        expect((await saved(repl)).nm).toBeUndefined();
        for (const down of [1, 0]) {
          await repl.ask(`press(${down})`);
          await new Promise((later) => setTimeout(later, 200));
        }
        expect((await saved(repl)).nm).toBe('AAA');
      }),
    );

    await powered(folder, async (board) => {
      expect(await flash(board)).toBe(version);
      expect((await withBoard(board, saved)).nm).toBe('AAA');
    });
  },
);
