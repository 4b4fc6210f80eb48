import { parseLine, parseScenario, playScenario } from '../../../targets/node/scenario/index.ts';

/** A device that only notes what is done to it. */
function trace(text, lcd = ['Welcome to      ', '  snake  #1     ']) {
  const calls = [];
  const device = {
    powerOn: () => calls.push('boot'),
    setStick: (x, y) => calls.push(`${x},${y}`),
    setButton: (pressed) => calls.push(pressed ? 'down' : 'up'),
    advance: (ms) => calls.push(ms),
    frame: () => ({ ms: 0, lcd, matrix: Array(8).fill('........') }),
  };
  playScenario(device, text);
  return calls.join(' ');
}

test.each([
  ['up', '0.5,0 40 0.5,0.5 40'],
  ['left', '0,0.5 40 0.5,0.5 40'],
  ['press', 'down 40 up 40'],
  ['hold', 'down 1000 up 40'],
  ['push right 700', '1,0.5 700 0.5,0.5'],
  ['wait 250', '250'],
  ['stick .37 1', '0.37,1'],
  ['button down\npower-cycle\nbutton up', 'down boot up'],
])('%j works the device as documented', (text, calls) => {
  expect(trace(text)).toBe(`boot ${calls}`);
});

test.each([
  'PUSH Down 1500',
  '\tpush\tdown\u00a01500ms  ',
  'push down 1500 MS#why',
  'push down 1.5s',
])('%j is the same step', (text) =>
  expect(parseLine(text)).toMatchObject({ type: 'push', ms: 1500 }),
);

test('blank lines and comments count as lines, with any line ending', () => {
  expect(parseScenario('# title\r\n\r\nup\r  # note\nshow').map(({ line }) => line)).toEqual([
    3, 5,
  ]);
});

test.each([
  ['jump', '"jump" is not a step'],
  ['constructor', '"constructor" is not a step'],
  ['\x9b2J\u202e', '"\\u009b2J\\u202e" is not a step'],
  ['up 3', 'up stands alone'],
  ['wait', 'wait needs a time'],
  ['wait -5', 'not "-5"'],
  ['wait 1.5', 'not "1.5"'],
  ['wait 86400001', 'at most 86400000 ms'],
  ['push 500', 'push needs a direction'],
  ['push up', 'push needs a time'],
  ['stick 0 2', 'from 0 to 1'],
  ['button', 'down or up'],
  ['expect #1', 'in quotes if it holds a #'],
])('%j is refused with its line and the valid steps, before anything runs', (text, problem) => {
  const powerOn = jest.fn();
  const play = () => playScenario({ powerOn }, `up\n${text}`);
  expect(play).toThrow(problem);
  expect(play).toThrow(/^line 2: .*\nThe valid steps are:.*power-cycle/s);
  expect(powerOn).not.toHaveBeenCalled();
});

test.each([
  'come to',
  'Welcome to snake',
  'snake # why',
  '"snake  #1"',
  '“#1” # why',
  'to \t snake',
])('expect %s passes', (text) => expect(() => trace(`expect ${text}`)).not.toThrow());

test.each(['Goodbye', '"#2"', '"snake #1"', 'tosnake'])(
  'expect %s fails, with the screen',
  (text) => {
    expect(() => trace(`\nexpect ${text}`)).toThrow(/^line 2: expected .*\|Welcome to {6}\|/s);
  },
);

test('a failed expect says when only the capitals differ', () => {
  expect(() => trace('expect WELCOME')).toThrow('Only the capitals');
});
