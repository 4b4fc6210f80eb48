import { levelOf, LEVEL, openSession } from './support.ts';
import { createPicoDevice } from '../../../../targets/pico/board/virtual/index.ts';
import { configure } from '../../../../targets/node/config/configure.ts';
import {
  isPreamble,
  parseScenario,
  perform,
  playScenario,
} from '../../../../targets/node/scenario/index.ts';
import { readPreamble } from '../../../../targets/node/scenario/preamble.ts';
import { statecade } from '../../../support/command.ts';
import { newDevice } from '../support.ts';
import { builtFiles, visible } from '../../../support/pico.ts';

test('a run with a save and a level replays, on both targets', async () => {
  const { session, frame, tap, wait, seek } = openSession();
  tap('up', 'press');
  session.playLevel(levelOf(LEVEL), 'hole.json');
  wait(5000);
  seek(frame().ms - 900);
  session.obey({ type: 'pause', paused: false });
  tap('down');
  wait(500);

  const input = session.scenario();
  expect(input).toMatch(/^seed \d+$.*^save nm "BAA"$.*^level \{.*^expect .*^show$/ms);
  const { stdout, stderr } = await statecade(['run', '-'], { input });
  expect(stderr).toBe('');
  expect({ ...JSON.parse(stdout), actors: null }).toEqual({ ...frame(), actors: null });

  const steps = parseScenario(input);
  const start = readPreamble(steps.filter(isPreamble), configure({}));
  const pico = createPicoDevice({ ...start, files: await builtFiles(start.setup) });
  pico.powerOn();
  for (const step of steps) if (!isPreamble(step)) perform(pico, step);
  expect(visible(pico.frame())).toBe(visible(frame()));
});

test("the command line's seed wins", async () => {
  const moves = 'press\nwait 9000\npress\nwait 4000\nshow';
  const { stdout } = await statecade(['run', '-', '--seed', '2'], { input: `seed 1\n${moves}` });
  const withSeed = (seed) =>
    JSON.parse(JSON.stringify(playScenario(newDevice({ seed }), moves)[0]));
  expect(JSON.parse(stdout)).toEqual(withSeed(2));
  expect(JSON.parse(stdout)).not.toEqual(withSeed(1));
});

test.each([
  ['up\nseed 1', /line 2: seed sets the device up/],
  ['seed 4294967296', /seed needs a whole number/],
  ['save nm BOB', /save needs a key and a JSON string/],
  ['save nm "♥"', /save holds at most/],
  ['level maze.json', /level needs a level file's JSON/],
])('%j is refused', (text, message) => {
  expect(() => parseScenario(text)).toThrow(message);
});
