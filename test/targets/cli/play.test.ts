import { readdirSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { useFolder } from '../node/support.ts';
import { BIN } from './support.ts';

const inFolder = useFolder();
const UP = '\x1b[A';
const running = new Set();
afterEach(() => running.forEach((pty) => pty.kill()));

/** Starts `play` on a pseudo-terminal, with a terminal emulator to read the screen from. */
function play(env = {}, args = []) {
  const size = { cols: 80, rows: 24 };
  const terminal = new Terminal({ ...size, allowProposedApi: true });
  const home = inFolder();
  const pty = spawn(process.execPath, [BIN, 'play', ...args], {
    ...size,
    name: 'xterm-256color',
    env: { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, ...env },
  });
  let output = '';
  running.add(pty);
  pty.onData((text) => {
    output += text;
    terminal.write(text);
  });
  const screen = () =>
    Array.from({ length: terminal.rows }, (_, row) =>
      terminal.buffer.active.getLine(row).translateToString(),
    ).join('\n');

  return {
    pty,
    output: () => output,
    shows: (text) =>
      new Promise((resolve, reject) => {
        const check = () => screen().includes(text) && resolve();
        terminal.onWriteParsed(check);
        pty.onExit(() => reject(new Error(`It ended without showing "${text}":\n${screen()}`)));
        check();
      }),
    resize(columns, rows) {
      terminal.resize(columns, rows);
      pty.resize(columns, rows);
    },
    ended: new Promise((resolve) =>
      pty.onExit((exit) => {
        running.delete(pty);
        terminal.write('', () => {
          const showsCursor = output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l');
          resolve({ ...exit, restored: showsCursor && terminal.buffer.active.type === 'normal' });
        });
      }),
    ),
  };
}

test('a player names themselves, resizes, quits, and finds the name again', async () => {
  const first = play();
  await first.shows('AAA');
  first.pty.write(`${UP}${UP}dW\r  `);
  await first.shows('Score');
  first.pty.write('h');
  await first.shows('Start game');
  first.resize(18, 4);
  await first.shows('window larger');
  first.resize(30, 12);
  await first.shows('Start game');
  first.pty.write('q');
  await first.shows('are you sure');
  first.pty.write('np');
  await first.shows('CBA');
  first.pty.write('qy');
  expect(await first.ended).toMatchObject({ exitCode: 0, restored: true });
  expect(first.output()).toContain('[38;');

  const second = play({ NO_COLOR: '1' });
  await second.shows('CBA');
  second.pty.write('\x03');
  expect(await second.ended).toMatchObject({ exitCode: 130, restored: true });
  expect(second.output()).not.toContain('[38;');
});

test('--matrix ws2812 shows hues, as letters where the terminal has no colour', async () => {
  const { pty, shows, ended } = play({ NO_COLOR: '1' }, ['--matrix', 'ws2812']);
  await shows('W W W W');
  pty.write('\x03');
  await ended;
});

const testWithSignals = process.platform === 'win32' ? test.skip : test;

testWithSignals('a signal leaves the terminal as it was, and no lock', async () => {
  const { pty, shows, ended } = play();
  await shows('AAA');
  pty.kill('SIGTERM');
  expect(await ended).toMatchObject({ signal: 15, restored: true });
  expect(readdirSync(inFolder(), { recursive: true }).join()).toMatch(/statecade\.save$/);
});
