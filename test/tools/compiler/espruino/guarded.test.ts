import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { testPrograms } from './same-as-node.ts';

const FORMS = {
  'a conditional': `return typeof screen === 'object' ? screen.width : 0;`,
  'and and or': `return (typeof screen !== 'undefined' && screen.width) || +!(typeof screen == 'undefined' || screen.off);`,
  'if and else': `if (typeof screen === 'undefined') n = 0; else n = screen.width; return n;`,
  'an early return': `if (n > 5 || typeof screen !== 'function') return 0; return screen(n);`,
  'a throw': `try { if (!(typeof screen < 'u')) throw 0; return screen.width; } catch (zero) { return zero; }`,
  'a continue': `for (const key of ['a']) { if (typeof screen === 'undefined') continue; screen[key] = n; } return 0;`,
  'a constant': `const isThere = typeof screen !== 'undefined'; if (isThere && n) screen.clear(); return isThere ? screen.width : 0;`,
  'a function that asks': `const isThere = () => typeof screen !== 'undefined'; return isThere() ? screen.width : 0;`,
  'a function that uses': `function wide() { return screen.width; } return typeof screen !== 'undefined' ? wide() + wide() : 0;`,
  'a switch': `switch (typeof screen) { case 'function': return screen(); case 'undefined': return 0; default: return screen.width; }`,
  'a check of another global': `return typeof screen !== 'undefined' ? navigator.width : 0;`,
};

testPrograms('a missing global behind a typeof check', {
  'in each form': [
    Object.values(FORMS)
      .map((body) => `print([1, 2].map((n) => { ${body} }).join(''));`)
      .join('\n'),
    Object.values(FORMS).fill('00').join(' | '),
  ],
  'across an await': [
    `async function draw() { if (typeof screen !== 'undefined') { await screen.ready; screen.clear(); } return 'none'; }
    draw().then(print);`,
    'none',
  ],
});

test.each([
  `print(typeof screen === 'undefined' ? screen.width : 0);`,
  `if (typeof screen !== 'undefined') print(1); print(screen.width);`,
  `if (typeof screen !== 'undefined' || getTime()) print(screen.width);`,
  `if (typeof print !== 'undefined') print(screen.width);`,
  `setTimeout(() => { if (typeof screen === 'undefined' && getTime()) return; print(screen.width); }, 1);`,
  `let has = typeof screen !== 'undefined'; setTimeout(() => (has = true), 1); setTimeout(() => has && screen.clear(), 2);`,
  `function wide() { print(screen.width); } if (typeof screen !== 'undefined') wide(); setTimeout(wide, 1);`,
  `switch (typeof screen) { case 'undefined': print(1); case 'object': print(screen.width); }`,
])('a check that does not guard the use is no excuse: %s', (source) => {
  expect(() => toEspruino(source)).toThrow('the global screen');
});
