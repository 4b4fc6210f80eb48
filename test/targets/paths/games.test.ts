import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../../targets/node/node-device.ts';
import { playScenario } from '../../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../../targets/node/setup.ts';
import { compare, sideBySide } from '../../../targets/paths/compare.ts';
import { gameStarts, gameSubject } from '../../../targets/paths/game-subject.ts';
import { explore } from '../../../tools/explorer/explore.ts';
import { shrinkFailure } from '../../../tools/explorer/shrink.ts';
import { builtFiles, picoAfter } from '../../support/pico.ts';
import { randomFrom } from '../../tools/explorer/support.ts';

/** The last brick takes luck, so this gives the first of a few searches that wins, or else the last. */
function search(setup, id, seed = 1) {
  const found = explore(gameSubject(setup, id), {
    starts: gameStarts(setup, id, seed),
    steps: 30_000,
    random: randomFrom(seed),
  });
  const isWon = !found.coverage.report()[0].missed.includes('state breakout.won');
  return isWon || seed === 6 ? found : search(setup, id, seed + 1);
}

test('play clears the wall of a Breakout, by a path that replays', async () => {
  const setup = await loadSetup({ config: 'test/projects/breakout/statecade.config.json' });
  const { coverage, paths, failures, deadEnds } = search(setup, setup.games[0], 2);
  expect([...failures, ...deadEnds]).toEqual([]);
  const machines = coverage.report();
  expect(machines.map(({ id }) => id)).toEqual(['breakout', 'capsule']);
  expect(machines.flatMap(({ missed }) => missed)).not.toContain('state breakout.won');

  const screens = paths.flatMap(({ preamble, steps }) => {
    const device = createNodeDevice({
      setup,
      seed: +preamble[0].slice(5),
      memory: new FlashMemory(),
    });
    return playScenario(device, steps.map((step) => `${step}\nshow\n`).join('')).map(({ lcd }) =>
      lcd[0].trim(),
    );
  });
  expect(screens).toContain('Cleared!');
});

test('a game starts with each other value of its options and of the difficulty', () => {
  const lasts = gameStarts(defaultSetup(), 'simon', 7).map(({ preamble }) => preamble.at(-1));
  expect(lasts).toEqual(
    expect.arrayContaining(['save ss "\\u0000"', 'save df "\\u0000"', 'save df "\\u0002"']),
  );
});

test('a Pico that has another seed differs, and the path shrinks to the way into the game', async () => {
  const setup = defaultSetup();
  const files = await builtFiles(setup);
  const twins = sideBySide(gameSubject(setup, 'snake'), () => picoAfter(['seed 99'], files, setup));
  const steps = ['up', 'press', 'wait 100', 'press', 'down', 'up', 'press', 'left', 'wait 900'];
  const { failures } = compare(twins, [{ preamble: ['seed 1'], steps }]);
  expect(failures[0].error.message).toContain('differs from XState in "matrix"');
  expect(shrinkFailure(twins, failures[0]).path.steps).toEqual(['press', 'press', 'press']);
});
