// Games with one key, as two projects may have, never save over each other.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { createStore, SPARE_FILE } from '../../../drivers/save/store.ts';
import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { FlashMemory, saveFlashOf, spareFileOf } from '../../../targets/node/flash-memory.ts';
import { writePreamble } from '../../../targets/node/scenario/write-preamble.ts';
import { entriesOf } from '../../../targets/node/save/entries.ts';
import { readImage } from '../../../targets/node/save/files.ts';
import { imageOf } from '../../../targets/node/save/image.ts';
import { consoleSite, siteFiles } from '../../../targets/web/site/build.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';
import { StandIn } from '../pico/flasher/stand-in.ts';

const gameScoring = (score) => `import { icon, RED, saveValue } from 'statecade';
import { createMachine } from 'xstate';
export default {
  name: 'Chase', key: 'ch', colour: RED, help: 'Wait', places: 1,
  icon: icon\`${'........ '.repeat(8)}\`,
  machine: createMachine({
    id: 'chase', initial: 'on', output: { score: ${score} },
    states: { on: { entry: () => saveValue(${score}), after: { 100: 'over' } }, over: { type: 'final' } },
  }),
};`;

const projectIn = (folder, score) => ({
  [`${folder}/statecade.config.json`]: { games: ['./src/game.ts'] },
  [`${folder}/src/game.ts`]: gameScoring(score),
});

let at;
beforeEach(() => {
  at = folderWith({
    ...projectIn('a/game', 3),
    ...projectIn('b/game', 7),
    'play.txt': 'press\npress\npress\nwait 1000\n',
  });
  makeSave('all.save', {});
});

function makeSave(name, entries) {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const [key, value] of Object.entries({ nm: 'ZOE', ...entries })) store.set(key, value);
  writeFileSync(at(name), imageOf(memory));
}

const memoryIn = (name) => new FlashMemory(readImage(at(name)));
const edit = (name, from, to) =>
  writeFileSync(at(name), readFileSync(at(name), 'utf8').replace(from, to));
const setupOf = (project) => loadSetup({ config: at(`${project}/statecade.config.json`) });

async function run(project, ...args) {
  const { status, stdout, stderr } = await statecade(args, { cwd: at(project) });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const play = (project, save = 'all.save', ...flags) =>
  run(project, 'run', at('play.txt'), '--save', at(save), ...flags);

async function scoresOf(project, save = 'all.save') {
  const { scores } = JSON.parse(await run(project, 'save', 'show', '--save', at(save)));
  return Object.values(scores)[0].map(({ score }) => score);
}

const bothScores = async (save) => [await scoresOf('a/game', save), await scoresOf('b/game', save)];

test.each(['node', 'pico'])(
  'on %s, two projects keep their own scores and values in one save',
  async (target) => {
    await play('a/game', 'all.save', '--target', target);
    await play('b/game', 'all.save', '--target', target);
    expect(await bothScores()).toEqual([[3], [7]]);
    expect(Object.values(entriesOf(memoryIn('all.save')))).toEqual(
      expect.arrayContaining(['n3', 'n7']),
    );
  },
);

test('scores from before games had ids open in either project, and outlast the other’s play', async () => {
  makeSave('all.save', { ch: 'OLD\x05\x00' });
  expect(await bothScores()).toEqual([[5], [5]]);
  await play('b/game');
  expect(await bothScores()).toEqual([[5], [7]]);
});

test('two games of one project, in two configs, are told apart', async () => {
  writeFileSync(at('a/game/src/other.ts'), gameScoring(9));
  writeFileSync(at('a/game/other.json'), '{ "games": ["./src/other.ts"] }');
  await play('a/game');
  await play('a/game', 'all.save', '--config', 'other.json');
  expect(await scoresOf('a/game')).toEqual([3]);
});

test('scores follow a project that is moved, and a game that is edited and renamed', async () => {
  await play('a/game');
  renameSync(at('a/game'), at('hunt'));
  renameSync(at('hunt/src/game.ts'), at('hunt/hunt.ts'));
  edit('hunt/statecade.config.json', 'src/game', 'hunt');
  edit('hunt/hunt.ts', /hase/g, 'atch');
  edit('hunt/hunt.ts', 'score: 3', 'score: 2');
  await play('hunt');
  renameSync(at('b/game'), at('a/game'));
  await play('a/game');
  expect([await scoresOf('hunt'), await scoresOf('a/game')]).toEqual([[3], [7]]);
});

test('a copy of a project is the same game until it gets another name', async () => {
  await play('a/game');
  rmSync(at('b/game'), { recursive: true });
  cpSync(at('a/game'), at('b/game'), { recursive: true });
  await play('b/game');
  expect(await bothScores()).toEqual([[3], [3]]);
  writeFileSync(at('b/game/src/game.ts'), gameScoring(7).replace('Chase', 'Hunt'));
  await play('b/game');
  expect(await bothScores()).toEqual([[3], [7]]);
});

test('clones of a repository agree on an id that nobody committed', async () => {
  const urls = {
    'a/game': 'git@example.invalid:zoe/game.git',
    'b/game': 'https://example.invalid/zoe/game',
  };
  for (const [project, url] of Object.entries(urls)) {
    execFileSync('git', ['init', '-q'], { cwd: at(project) });
    execFileSync('git', ['config', 'remote.origin.url', url], { cwd: at(project) });
  }
  const { ownKeys } = await setupOf('a/game');
  expect(ownKeys).toMatch(/^ ch\.(\w{5}) ch_\.\1$/);
  expect((await setupOf('b/game')).ownKeys).toBe(ownKeys);
});

test('a run that keeps nothing writes no id, and a spoilt list of ids is left as it is', async () => {
  const ids = at('a/game/statecade.ids.json');
  await run('a/game', 'run', at('play.txt'));
  expect(existsSync(ids)).toBe(false);
  writeFileSync(ids, '<<<<<<<');
  await expect(setupOf('a/game')).rejects.toThrow('Restore it');
  expect(readFileSync(ids, 'utf8')).toBe('<<<<<<<');
});

test('a downloaded run names plain keys, so it replays in any copy of the game', async () => {
  await play('a/game');
  await play('b/game');
  const steps = writePreamble(await setupOf('a/game'), 1, memoryIn('all.save'));
  expect(steps.filter((step) => step.startsWith('save ch')).sort()).toEqual([
    'save ch "ZOE\\u0003\\u0000"',
    'save ch_ "n3"',
  ]);
});

test('a site saves under its own game’s id', async () => {
  const setup = await setupOf('a/game');
  const [, worker] = [...(await siteFiles(consoleSite(setup)))].find(([name]) =>
    name.startsWith('worker'),
  );
  expect(worker).toContain(`ownKeys:"${setup.ownKeys}"`);
});

test('pull and push keep the scores of a game that the copy does not have', async () => {
  const board = await new StandIn().listen();
  const copy = (way, save) => run('', 'save', way, '--port', board.port, '--save', at(save));
  board.files.set(SPARE_FILE, Buffer.from(spareFileOf(new FlashMemory())));
  makeSave('b.save', { zz: 'OLD\x05\x00' });
  await play('a/game');
  await play('b/game', 'b.save');
  try {
    await copy('push', 'b.save');
    await copy('push', 'all.save');
    await copy('pull', 'board.save');
    board.files.set(SPARE_FILE, Buffer.from(spareFileOf(new FlashMemory())));
    await copy('push', 'all.save');
    await copy('pull', 'b.save');
  } finally {
    board.server.close();
  }
  for (const save of ['board.save', 'b.save']) {
    expect(await bothScores(save)).toEqual([[3], [7]]);
    expect(entriesOf(memoryIn(save)).zz).toBe('OLD\x05\x00');
  }
});
