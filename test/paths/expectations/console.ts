import { games } from '../catalogue.ts';
import { UNSEEN } from '../kit.ts';
import { BACKLIGHT, BRIGHTNESS, CONTRAST } from '../saved.ts';

const ENTRIES = ['game', 'settings', 'highScores', 'howToPlay', 'about'];

function play(it) {
  it.startedAt = it.now();
  it.isDecided = it.isClaimed = false;
  it.tableBefore = it.saved.table(it.saved.game);
  return it.saved.game.machine;
}

function open(it) {
  it.entry = it.child.entry;
  return it.entry ? ENTRIES[it.entry] : play(it);
}

function save({ saved, tableBefore }, score) {
  const { game, name } = saved;
  const ahead = tableBefore.filter((entry) => entry.score >= score).length;
  const table = score ? tableBefore.toSpliced(ahead, 0, { name, score }) : tableBefore;
  saved.setTable(game, table.slice(0, game.places));
}

function decide(it, { score }) {
  if (!it.isDecided) save(it, score);
  it.isDecided = true;
}

function finish(it) {
  it.result = it.child.result;
  save(it, it.result && !it.result.practice ? it.result.score : 0);
  return it.result ? 'gameOver' : 'menu';
}

/** No tune outlives its screen. */
const screen = (on) => ({ enter: ({ sound }) => sound.stop(), on });

const leaves = (it, input) => !it.isDecided && !(it.isClaimed && input === 'press');

const playing = ({ leavesOn }) =>
  screen({
    done: finish,
    decided: decide,
    claim: (it, { isClaimed }) => (it.isClaimed = isClaimed),
    ...Object.fromEntries(leavesOn.map((input) => [input, (it) => leaves(it, input) && 'menu'])),
  });

export const expectation = {
  machine: 'console',
  begin({ saved, context }) {
    if (context.boot.buttonHeld) {
      for (const option of [CONTRAST, BACKLIGHT, BRIGHTNESS]) saved.choose(option, option.initial);
    }
    const { fault, buttonHeld, stickHeld } = context.boot;
    return {
      entry: 0,
      firstState: fault ? 'fault' : buttonHeld && stickHeld ? 'selfTest' : 'naming',
    };
  },
  get states() {
    return {
      naming: screen({ done: 'greeting' }),
      selfTest: screen({ done: 'naming' }),
      fault: screen({ done: 'menu' }),
      greeting: screen({ done: 'menu' }),
      menu: screen({ done: open }),
      settings: screen({ done: 'menu' }),
      highScores: screen({ done: 'menu' }),
      howToPlay: screen({ done: 'menu' }),
      about: screen({ done: 'menu' }),
      ...Object.fromEntries(games.map((game) => [game.machine, playing(game)])),
      gameOver: screen({ done: (it) => (it.child.again ? play(it) : 'menu') }),
      booting: UNSEEN,
      opening: UNSEEN,
      loading: UNSEEN,
    };
  },
  tours: {
    'restores the display': (player) =>
      player
        .set('LCD contrast', '1')
        .set('LCD brightness', '8')
        .set('Matrix bright.', '2')
        .do('button down, power-cycle, button up, wait 40'),
    'keeps quiet': (player) => player.set('Sound', 'Off').do('down, power-cycle, press').linger(),
  },
};
