// Tabs of the static site, each with its session, on a storage whose writes the test delivers.
import { configure } from '../../../targets/node/config/configure.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { BrowserSave } from '../../../targets/web/site/browser-save.ts';
import { layoutOf } from '../../../targets/web/site/build.ts';
import { SiteSession } from '../../../targets/web/site/site-session.ts';
import { folderWith } from '../../support/project.ts';

/** Each push up is a point. A push down ends the run, and a press then finishes. */
const GAME = `import { assign, createMachine, sendParent } from 'xstate';
import { RED } from 'statecade';
export default { name: 'Count', key: 'co', icon: '12345678', colour: RED, help: 'None', places: 3,
  machine: createMachine({ id: 'count', context: { score: 0 }, output: ({ context }) => context,
    initial: 'on', states: {
      on: { on: { 'stick.up': { actions: assign({ score: ({ context }) => context.score + 1 }) }, 'stick.down': 'lost' } },
      lost: { entry: sendParent({ type: 'decided' }), on: { 'button.press': 'over' } },
      over: { type: 'final' } } }) };`;

const table = (...rows) =>
  rows.map((row) => row.slice(0, 3) + String.fromCharCode(row.slice(3), 0)).join('');

let plainSetup;
beforeAll(async () => {
  const path = folderWith({ 'game.ts': GAME })('game.ts');
  plainSetup = configure({ games: [path, 'snake'] }, { [path]: await bundleProgram(path) });
});
afterEach(() => jest.restoreAllMocks());

/** As in Chromium, each tab has its own copy of the storage, which hears of other tabs' writes later. */
function browserWith(save, setup = plainSetup) {
  const stored = new Map(
    save ? [['save', typeof save === 'string' ? save : JSON.stringify(save)]] : [],
  );
  const layout = layoutOf(setup);
  const tabs = [];
  const browser = {
    stored,
    isFull: false,
    get save() {
      const entries = JSON.parse(stored.get('save'));
      delete entries['#'];
      return entries;
    },
    deliver() {
      const isBehind = ({ copy }) => copy.get('save') !== stored.get('save');
      for (let tab; (tab = tabs.find(isBehind));) tab.hear();
    },
    open() {
      const [copy, warnings] = [new Map(stored), []];
      const storage = {
        getItem: (key) => copy.get(key) ?? null,
        setItem(key, text) {
          if (browser.isFull) throw new Error('Quota exceeded');
          for (const map of [copy, stored]) map.set(key, text);
        },
      };
      const own = new BrowserSave(
        () => storage,
        'save',
        layout,
        (text) => warnings.push(text),
      );
      const session = new SiteSession({ setup, layout, seed: 1 }, own.sync(), (change) => {
        session.shared = own.sync(change);
      });
      const tab = {
        ...{ copy, warnings, session },
        get lcd() {
          return JSON.parse(session.display).frame.lcd.join();
        },
        hear() {
          copy.set('save', stored.get('save'));
          session.shared = own.sync();
          session.update(0);
        },
        tap(controls) {
          for (const control of controls.split(' ')) {
            session.obey({ type: 'tap', control });
            session.update(0);
          }
          return tab;
        },
        lose: (score) => tab.tap(`press ${'up '.repeat(score)}down`),
        /** To the second game-over screen. */
        finish() {
          tab.tap('press');
          for (let count = 0; count < 3; count++) session.update(250);
          return tab.tap('press');
        },
        play: (score) => tab.lose(score).finish().tap('press'),
        reset: () => tab.tap('down press up right right press press up'),
      };
      tabs.push(tab);
      // Each tab takes the next name: AAA, BAA and so on.
      return tab.tap(`${tabs.length > 1 ? 'up ' : ''}press press`);
    },
  };
  return browser;
}

function twoTabs(...args) {
  const browser = browserWith(...args);
  const tabs = [browser.open(), browser.open()];
  browser.deliver();
  return [browser, ...tabs];
}

test('scores from both tabs are kept, each once, and the older stays ahead on a tie', () => {
  const [browser, a, b] = twoTabs({ co: table('OLD2') });
  for (const [tab, score] of [
    [b, 2],
    [a, 5],
    [a, 1],
  ]) {
    tab.play(score);
    browser.deliver();
  }
  expect(browser.save.co).toBe(table('AAA5', 'OLD2', 'BAA2'));
  expect([...a.warnings, ...b.warnings]).toEqual([]);
});

test('two runs with one name and one score are two rows', () => {
  const [browser, a, b] = twoTabs();
  a.play(2);
  b.tap('power-cycle down press press').play(2);
  browser.deliver();
  expect(browser.save.co).toBe(table('AAA2', 'AAA2'));
});

test('tabs that save at the same moment, each over the other, lose nothing', () => {
  const [browser, a, b] = twoTabs();
  a.play(3).tap('right');
  b.play(4);
  expect(browser.save.co).toBe(table('BAA4'));
  browser.deliver();
  expect(browser.save).toEqual({ nm: 'BAA', gm: 'sn', co: table('BAA4', 'AAA3') });
});

test('the newest setting wins, and a tab writes none that it did not change', () => {
  const [browser, a, b] = twoTabs();
  b.tap('down press down left');
  browser.deliver();
  a.tap('down press down right');
  browser.deliver();
  b.tap('down right');
  expect(browser.save).toEqual({ nm: 'BAA', df: '\x02', ct: '\x06' });
});

test('a tab compares its run with the scores of the others', () => {
  const [browser, a, b] = twoTabs();
  a.play(5);
  browser.deliver();
  expect(b.lose(2).finish().tap('down down down').lcd).toMatch('Record is 5');
  expect(b.session.scenario()).toMatch("# Another tab's scores came in here");
  // The replay on another matrix comes to the same save, so it goes on saving.
  b.session.obey({ type: 'matrix', kind: 'ws2812' });
  expect(b.session.playback.isReplay).toBe(false);
});

test('scores that come while a run is being saved wait for it', () => {
  const [browser, a, b] = twoTabs();
  b.lose(2);
  browser.deliver();
  a.play(5);
  browser.deliver();
  b.finish().tap('press');
  browser.deliver();
  expect(browser.save.co).toBe(table('AAA5', 'BAA2'));
  expect(b.tap('down down press').lcd).toMatch(/AAA +5/);
});

test('scores that are reset stay away, and leave room in the other tab', () => {
  const [browser, a, b] = twoTabs({ co: table('OLD9', 'OLD8', 'OLD7'), sn: table('OLD1') });
  b.play(10);
  browser.deliver();
  a.reset();
  browser.deliver();
  b.play(1);
  browser.deliver();
  expect(browser.save).toEqual({ nm: 'BAA', co: table('BAA1') });
});

test('a reset spares a score that its tab had yet to hear of', () => {
  const [browser, a, b] = twoTabs({ co: table('OLD9') });
  b.play(1);
  a.reset();
  browser.deliver();
  expect(browser.save.co).toBe(table('BAA1'));
});

test('a change is not added again once the save has stopped listing it', () => {
  const [browser, a, b] = twoTabs();
  a.play(3);
  browser.deliver();
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  b.play(4);
  browser.deliver();
  expect(browser.save.co).toBe(table('BAA4', 'AAA3'));
  expect(JSON.parse(browser.stored.get('save'))['#'].split(' ')).toHaveLength(1);
});

test('a save of the first release opens whole, and keeps what this site does not know', () => {
  const save = { nm: 'AAA', df: '\0', co: table('OLD10'), zz: 'other', 'co.other': table('ZOE1') };
  const browser = browserWith(save);
  const tab = browser.open().play(1);
  expect(browser.save).toEqual({ ...save, co: table('OLD10', 'AAA1') });
  expect(tab.tap('down down press').lcd).toMatch(/OLD +10/);
});

test('a game with keys of its own takes over the plain table once', () => {
  const setup = { ...plainSetup, ownKeys: ' co.k3f9a co_.k3f9a' };
  const [browser, a, b] = twoTabs({ co: table('OLD1') }, setup);
  a.play(2);
  b.play(3);
  browser.deliver();
  expect(browser.save).toEqual({
    nm: 'BAA',
    co: table('OLD1'),
    'co.k3f9a': table('BAA3', 'AAA2', 'OLD1'),
  });
});

test('a full storage is reported, and the scores are stored once it has room', () => {
  const browser = browserWith();
  const tab = browser.open();
  browser.isFull = true;
  tab.play(2);
  expect(tab.warnings).toEqual([expect.stringMatching('does not let the page store')]);
  browser.isFull = false;
  tab.play(1);
  expect(browser.save.co).toBe(table('AAA2', 'AAA1'));
});

test('each save that cannot be read is set aside under a key of its own', () => {
  const browser = browserWith('{"nm":');
  expect(browser.open().warnings[0]).toMatch('could not be read');
  browser.stored.set('save', '["ZOE"]');
  browser.open();
  expect([...browser.stored].slice(1)).toEqual([
    ['save damaged', '{"nm":'],
    ['save damaged 2', '["ZOE"]'],
  ]);
});
