import fc from 'fast-check';
import { statecade } from '../support/command.ts';
import { check, PARAMETERS, scenarioOf } from './check.ts';
import { play, sessions } from './sessions.ts';
import { hasSkill, leave } from './skills.ts';
import { GAMES, Witness } from './witness.ts';

const runs = () => fc.sample(sessions, PARAMETERS).map(play);

test.each([
  ['nothing crashes', 'crash'],
  ['the menu can be reached from wherever play stops', 'menu'],
  ['the LCD holds only characters that it can show', 'lcd'],
  ['no tone or timer outlives its screen', 'leftovers'],
  ['sound off is silent', 'silence'],
  ['the score tables stay sorted', 'scores'],
])('%s', (_, property) => {
  check(({ breaches }) => breaches[property]);
});

test('the menu can be reached from every state that play passed through', () => {
  const shortest = new Map();
  for (const { seed, states } of runs()) {
    for (const [state, script] of states) {
      if (!(shortest.get(state)?.script.length < script.length))
        shortest.set(state, { seed, script });
    }
  }
  expect(shortest.size).toBeGreaterThan(30);
  for (const { seed, script } of shortest.values()) {
    const player = new Witness(seed).do(script.trim().replaceAll('\n', ','));
    if (!leave(player)) throw new Error(scenarioOf(seed, player.breaches.menu));
  }
});

test('random play scores in every game that it has a skill for, and plays each with the sound on and off', () => {
  const sights = new Set(runs().flatMap((run) => [...run.sights]));
  const wanted = GAMES.filter(hasSkill).flatMap(({ machine }) =>
    ['on the table', 'sounding', 'muted'].map((sight) => `${machine.id} ${sight}`),
  );
  expect([...wanted, 'a table of different scores'].filter((one) => !sights.has(one))).toEqual([]);
});

test('a failure shrinks, and prints as a scenario that `statecade run` replays', async () => {
  const showsScores = ({ states }) => {
    const found = [...states].find(([state]) => state.includes('highScores'));
    return found && { problem: 'The scores\nwere shown', script: found[1] };
  };
  let input;
  try {
    check(showsScores);
  } catch (error) {
    input = error.message;
  }
  expect(input).toMatch(/^# The scores\n# were shown\n#.*\nseed 0\n/);
  expect(input.split('\n').length).toBeLessThan(16);
  const { status, stdout } = await statecade(['run', '-'], { input });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).actors.console.value).toBe('highScores');
});
