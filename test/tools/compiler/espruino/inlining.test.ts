import { testPrograms } from './same-as-node.ts';

/** Two calls, with values that the minifier cannot work out. */
const looping = (call: string): string =>
  `function run(list) { 'inline'; var out = []; for (var at = 0; at < list.length; at++) { var item = list[at]; out.push(String(${call})); } return out.join(); }
  print(run(JSON.parse('[1, 0]')), run(JSON.parse('[2]')));`;

testPrograms('functions that are written out in their caller', {
  'a variable that a branch sets starts empty at each call': [
    `function prize(won) { if (won) { var coins = won * 5; } return coins; } ${looping('prize(item)')}`,
    '5,undefined 10',
  ],
  'so does one that is read before it is set': [
    `function before(n) { var old = kept; var kept = n; return old; } ${looping('before(item)')}`,
    'undefined,undefined undefined',
  ],
  'so does one whose value mentions itself': [
    `function sum(n) { var all = (all || 0) + n + 1; return all; } ${looping('sum(item)')}`,
    '2,1 3',
  ],
  '`arguments` are those of the function': [
    `function first(n) { return arguments[0]; } ${looping('first(item)')}`,
    '1,0 2',
  ],
  'an argument keeps its value when a later one changes the variable': [
    `const pair = (a, b) => a + ':' + b; function step(n) { return pair(n, (n += 1)); } ${looping('step(item)')}`,
    '1:2,0:1 2:3',
  ],
  'a function may call itself by a name of its own': [
    `const depth = function down(n) { return n ? down(n - 1) + 1 : 0; }; ${looping('depth(item)')}`,
    '1,0 2',
  ],
  'two functions may call each other': [
    `var left = 0; function ping() { return left-- > 0 ? pong() : 'ping'; } function pong() { return left-- > 0 ? ping() : 'pong'; }
    ${looping('(left = item, ping())')}`,
    'pong,ping ping',
  ],
  'a method that is returned is called without its object': [
    `const box = { owns() { return this === box; } }; const pick = () => box.owns; ${looping('pick()()')}`,
    'false,false false',
  ],
  'the left of a sum is read before the function changes it': [
    `var total = 1; function grow(n) { total += n; return n; } ${looping('total + grow(item)')}`,
    '2,2 4',
  ],
});
