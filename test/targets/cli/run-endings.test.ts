import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { createStore } from '../../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { imageOf } from '../../../targets/node/save/image.ts';
import { useFolder } from '../node/support.ts';
import { onFirmware } from '../../support/firmware.ts';
import { BIN, converse, statecade } from './support.ts';

const inFolder = useFolder();
let child;
afterEach(() => child?.kill('SIGKILL'));

function start(scenario, ...args) {
  writeFileSync(inFolder('game.txt'), scenario);
  child = spawn(process.execPath, [BIN, 'run', 'game.txt', ...args], { cwd: inFolder() });
  return once(child, 'close');
}

async function expectToStop(signal, steps, ...args) {
  const ended = start(`show\n${steps}`, '--save', 'a.save', ...args);
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await ended).toEqual([null, signal]);
  expect(readdirSync(inFolder())).toEqual(['a.save', 'game.txt']);
}

test('SIGTERM stops a run of many short steps, and its lock goes', () =>
  expectToStop('SIGTERM', 'up\n'.repeat(500_000)));

test('Ctrl-C stops one long wait', () => expectToStop('SIGINT', 'wait 86400000'));

onFirmware('a long wait', () => {
  test('Ctrl-C stops it', () => expectToStop('SIGINT', 'wait 86400000', '--target', 'firmware'));
});

test.each([
  ['AAA', 0],
  ['ZZZ', 1],
])('with the reader gone, expect %s still gives exit code %i', async (text, status) => {
  const ended = start(`show\nshow\nexpect ${text}`);
  child.stdout.destroy();
  expect(await ended).toEqual([status, null]);
});

test('so does an expect on standard input', async () => {
  const talk = converse();
  talk.child.stdout.destroy();
  talk.child.stdin.end('show\nshow\nexpect ZZZ\n');
  expect(await talk.ended).toEqual({ status: 1, stderr: expect.stringContaining('line 3') });
});

test('endless input ends once nobody reads', async () => {
  const talk = converse();
  child = talk.child;
  child.stdout.destroy();
  const endless = new Readable({ read: () => endless.push('show\n'.repeat(1000)) });
  endless.pipe(child.stdin).on('error', () => {});
  expect(await talk.ended).toEqual({ status: 0, stderr: expect.stringContaining('not played') });
});

test('a damaged save is reported and copied, and the run goes on', () => {
  const memory = new FlashMemory();
  createStore(saveFlashOf(memory)).set('nm', 'ZOE');
  memory.bytes[SECTOR_START] ^= 2;
  writeFileSync(inFolder('a.save'), imageOf(memory));
  const options = { cwd: inFolder(), input: 'expect ZOE' };
  expect(statecade(['run', '-', '--save', 'a.save'], options)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^warning: a.save was damaged.*a.save.damaged-1.\n$/),
  });
});
