import { levelOf, LEVEL, openSession } from './support.ts';
import { writeFileSync } from 'node:fs';
import { loadSetup } from '../../../../targets/cli/load-setup.ts';
import { createProgram } from '../../../../targets/cli/program.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { StandInMemory } from '../../../../targets/node/session/stand-in-memory.ts';
import { LONGEST_RUN_MS } from '../../../../targets/node/session/console-harness.ts';
import { statecade } from '../../../support/command.ts';
import { useFolder } from '../support.ts';

const inFolder = useFolder();
const RGB = { type: 'matrix', kind: 'ws2812' };
const SINGLE = { type: 'matrix', kind: 'max7219' };

test('a game goes on in colour, and comes back as it was', () => {
  const { session, frame, wait, startGame } = openSession();
  startGame(3);
  wait(1000);
  const before = frame();
  session.obey(RGB);
  expect(frame()).toMatchObject({ ms: before.ms, lcd: before.lcd, actors: before.actors });
  expect(frame().matrix.join('')).toMatch(/[roygbpw]/);
  expect([session.view.matrix, session.playback.isReplay]).toEqual(['ws2812', false]);
  session.obey(SINGLE);
  expect(frame()).toEqual(before);
});

test('a swap writes nothing, and later play is saved as if there had been none', () => {
  const [swapped, plain] = [openSession({ seed: 1 }), openSession({ seed: 1 })];
  for (const { tap } of [swapped, plain]) tap('up', 'press', 'power-cycle');
  const program = jest.spyOn(swapped.memory, 'program');
  for (const command of [RGB, SINGLE, RGB]) swapped.session.obey(command);
  expect(program).not.toHaveBeenCalled();
  for (const { tap } of [swapped, plain]) tap('up', 'press');
  expect(swapped.memory.equals(plain.memory)).toBe(true);
  swapped.session.obey({ type: 'restart' });
  expect(swapped.frame().lcd[0]).toContain('CAA');
});

test('the past keeps its future, and a console that is off stays off', () => {
  const { session, memory, tap, wait, seek } = openSession();
  wait(1000);
  seek(100);
  session.obey({ type: 'power', on: false });
  session.obey(RGB);
  expect(session.playback).toMatchObject({ isPast: true, ms: 100, toMs: 1000 });
  expect(session.view.powered).toBe(false);
  const saved = memory.copy();
  tap('power-cycle', 'up', 'press');
  expect(memory.equals(saved)).toBe(true);
});

test('the matrix outlasts a seek and a new timeline', () => {
  const { session, wait, seek } = openSession();
  wait(500);
  session.obey(RGB);
  seek(100);
  expect(JSON.parse(session.display).rgb).toBeDefined();
  session.playLevel(levelOf(LEVEL), 'hole.json');
  expect(JSON.parse(session.display).rgb).toBeDefined();
});

test('a run that has outgrown its timeline is kept, and says why it cannot be swapped', () => {
  const { session } = openSession();
  session.onNotice = jest.fn();
  session.timeline.inputLog.reach(LONGEST_RUN_MS + 1);
  session.timeline.inputLog.endMs = 0;
  session.obey(RGB);
  expect(session.view.matrix).toBe('max7219');
  expect(session.onNotice.mock.calls[0][0].text).toMatch(/Switch off and on/);
});

test('a stand-in passes erasures on, but never takes over a save that differs', () => {
  const [save, same, other] = [new FlashMemory(), new StandInMemory(), new StandInMemory()];
  expect(same.handOverTo(save)).toBe(true);
  same.program(save.bytes.length - 1, Uint8Array.of(0));
  expect(other.handOverTo(save)).toBe(false);
  same.eraseSector();
  expect([save.bytes.at(-1), same.bytes.at(-1)]).toEqual([0xff, 0xff]);
});

test('a downloaded run replays in colour with the command in its first line', async () => {
  const { session, frame, wait, startGame } = openSession();
  startGame(3);
  session.obey(RGB);
  wait(1000);
  const input = session.scenario();
  const options = /statecade run FILE (.*)/.exec(input)[1].split(' ');
  const { stdout, stderr } = await statecade(['run', '-', ...options], { input });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(frame());
});

test('--matrix wins over the config', async () => {
  const config = inFolder('rgb.json');
  writeFileSync(config, '{ "matrix": { "kind": "ws2812" } }');
  expect((await loadSetup({ config })).matrix).toBe('ws2812');
  expect((await loadSetup({ config, matrix: 'max7219' })).matrix).toBe('max7219');
});

test.each(['sim', 'play'])('%s names the matrices when given another', (command) => {
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const parse = () => createProgram().parse([command, '--matrix', 'rgb'], { from: 'user' });
  expect(parse).toThrow('max7219, ws2812');
  write.mockRestore();
});
