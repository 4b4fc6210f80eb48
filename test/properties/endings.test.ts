// Once a run is decided, neither a press nor a power cut loses its score. This covers every game on the console.
import { assign, createMachine, sendParent } from 'xstate';
import { withEndingsAnnounced } from '../../machines/endings.ts';
import { entriesOf } from '../../targets/node/save/entries.ts';
import { condensed } from '../support/memory-player.ts';
import { Player } from '../support/player.ts';
import { scoreOf } from '../support/snake-player.ts';
import { hasSkill, lose, playWell } from './skills.ts';
import { GAMES, Witness } from './witness.ts';

const GLANCE_MS = 100;

const replay = (script) => new Player().do(condensed({ script }).script.trim());
const isPlaying = ({ device }) => device.actor.getSnapshot().matches('playing');
const topStates = (actor) => {
  const { value, children } = actor.getSnapshot();
  return [
    typeof value === 'string' ? value : Object.keys(value)[0],
    ...Object.values(children).flatMap(topStates),
  ];
};

/** A lost run's script, up to the last input that changed the game's LCD, or its last score. */
function lostRun(game) {
  const player = new Witness(1).toMenu();
  playWell(player, game, 3);
  lose(player, game);
  const steps = player.script.trim().split('\n');
  const tracer = new Player();
  let lastInput = 0;
  steps.forEach((step, at) => {
    const wasShown = `${tracer.lcd}`;
    const scoreWas = scoreOf(tracer);
    const isTaken = `${tracer.do(step).lcd}` !== wasShown && !step.startsWith('wait');
    const hasScored = scoreOf(tracer) > scoreWas;
    if ((isTaken || hasScored) && isPlaying(tracer)) lastInput = at;
  });
  return `${steps.slice(0, lastInput + 1).join('\n')}\n`;
}

/** The scripts that stop at each moment of the game's last states, which only time ends. */
function lastMoments(script) {
  const player = replay(script);
  let [moments, states] = [[], ''];
  while (isPlaying(player)) {
    const now = `${topStates(player.device.actor.getSnapshot().children.screen)}`;
    if (now !== states) [moments, states] = [[], now];
    moments.push(player.script);
    player.do(`wait ${GLANCE_MS}`);
  }
  return { moments, scores: entriesOf(player.memory) };
}

/** A game that ends straight from play still does so in its last moments. */
const listens = (script) =>
  replay(script).do('left, down').lcd.join() !== replay(script).do('wait 160').lcd.join();

// A game that asks before leaving gets every press, so the console never ends it.
describe.each(GAMES.filter((game) => !game.asksBeforeLeaving))('$name', (game) => {
  test.each(['button.press', 'button.hold'])('keeps a decided run whenever %s comes', (type) => {
    const { moments, scores } = lastMoments(lostRun(game));
    const decided = listens(moments[0]) ? [] : moments;
    if (hasSkill(game)) expect(decided.length).toBeGreaterThan(5);
    for (const script of decided) {
      const player = replay(script);
      player.device.run(() => player.device.actor.send({ type }));
      player.until(() => !isPlaying(player), `wait ${GLANCE_MS}`, 100);
      expect([script, player.lcd[0]]).toEqual([script, 'Game over']);
      expect(entriesOf(player.memory)).toEqual(scores);
    }
  });

  test('has saved a decided run from its first moment', () => {
    const { moments, scores } = lastMoments(lostRun(game));
    if (hasSkill(game)) expect(scores[game.key]).toHaveLength(5);
    for (const script of listens(moments[0]) ? [] : moments)
      expect(entriesOf(replay(script).do('power-cycle').memory)).toEqual(scores);
  });
});

describe("a game's endings", () => {
  const isAnnouncement = ({ type }) => type === sendParent({ type: 'decided' }).type;
  const announcing = (states, more) => {
    const machine = createMachine({
      initial: 'playing',
      states: { ...states, over: { type: 'final' } },
      ...more,
    });
    const { root } = withEndingsAnnounced(machine);
    expect(Object.values(machine.root.states).some(({ entry }) => entry.some(isAnnouncement))).toBe(
      false,
    );
    return Object.keys(root.states).filter((key) => root.states[key].entry.some(isAnnouncement));
  };
  const playing = { on: { 'stick.*': 'missed' } };

  test('are the states from which only time leads to the end', () => {
    const missed = { entry: assign({}), after: { 900: 'fading' } };
    const fading = {
      after: { 100: [{ guard: () => true, target: 'over' }, { target: 'missed' }] },
    };
    expect(announcing({ playing, missed, fading })).toEqual(['missed', 'fading']);
  });

  test('are none that can lead back to play, or that listen', () => {
    expect(
      announcing({
        playing,
        missed: { after: { 900: [{ guard: () => true, target: 'over' }, { target: 'playing' }] } },
      }),
    ).toEqual([]);
    expect(
      announcing({ playing, missed: { after: { 900: 'over' }, on: { 'stick.up': 'playing' } } }),
    ).toEqual([]);
    expect(
      announcing(
        { playing, missed: { after: { 900: 'over' } } },
        { on: { 'button.press': '.playing' } },
      ),
    ).toEqual([]);
    expect(announcing({ playing, missed: {} })).toEqual([]);
  });
});
