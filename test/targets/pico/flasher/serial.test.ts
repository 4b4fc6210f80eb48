// The real serialport package, over a pseudo-terminal that socat joins to the mock board.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sealed } from '../../../../targets/pico/build/seal.ts';
import { withBoard } from '../../../../targets/pico/flasher/connect.ts';
import { flashBoard } from '../../../../targets/pico/flasher/flash.ts';
import { folderAt } from '../../../../targets/pico/flasher/node/folder.ts';
import { portAt } from '../../../../targets/pico/flasher/node/port.ts';
import { describeUnless } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';
import { statecade } from '../../cli/support.ts';
import { buildOf, StandIn } from './stand-in.ts';

describeUnless(
  spawnSync('socat', ['-V']).error && 'socat is not installed',
  'a serial port',
  () => {
    let board, socat, port;

    beforeEach(async () => {
      board = await new StandIn().listen();
      port = folderWith({})('tty');
      socat = spawn('socat', [`pty,rawer,link=${port}`, `${board.port.replace('//', '')},nodelay`]);
      while (!existsSync(port) && socat.exitCode === null) await sleep(10);
    });
    afterEach(() => {
      socat.kill();
      board.server.close();
    });

    test('carries a flash, with every value of a byte', async () => {
      const files = buildOf(String.fromCharCode(...Array(256).keys()).repeat(8));
      const options = {
        port: portAt(port),
        files,
        backups: folderAt(folderWith({})()),
        onProgress() {},
      };
      expect(await flashBoard(options)).toMatch('1.2.3');
      expect(board.files.get('.bootcde')).toEqual(Buffer.from(sealed(files[0]).bytes));
    });

    test('says that it is in use, or that the board is gone', () =>
      withBoard({ port: portAt(port) }, async (repl) => {
        await expect(withBoard({ port: portAt(port) }, jest.fn())).rejects.toThrow('is in use');
        socat.kill();
        await once(socat, 'close');
        await expect(repl.ask('1')).rejects.toThrow('disconnected');
      }));
  },
);

test('a port that is not there is named', () =>
  expect(withBoard({ port: portAt(folderWith({})('tty')) }, jest.fn())).rejects.toThrow(
    'no board at',
  ));

test('a binding that will not load gets its own advice', () => {
  const path = folderWith({
    'no-binding.cjs': `const { dlopen } = process;
      process.dlopen = (module, file) => {
        if (file.includes('serialport')) throw new Error('invalid ELF header');
        return dlopen(module, file);
      };`,
  });
  const env = { ...process.env, NODE_OPTIONS: `--require ${path('no-binding.cjs')}` };
  expect(statecade(['save', 'show', '--port', path('tty')], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/invalid ELF header.*npm rebuild/),
  });
});
