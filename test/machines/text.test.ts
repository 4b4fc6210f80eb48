import { wrap, wrapped } from '../../machines/text.ts';

test.each([
  ['', []],
  ['one two', ['one two']],
  ['exactly 16 chars more', ['exactly 16 chars', 'more']],
  ['seventeen letters', ['seventeen', 'letters']],
  ['gaps            are dropped', ['gaps', 'are dropped']],
  ['abcdefghijklmnopqrs', ['abcdefghijklmnop', 'qrs']],
  ['two\nlines', ['two', 'lines']],
])('%j is wrapped for the LCD', (text, lines) => {
  expect(wrap(text)).toBe(lines.join('\n'));
});

test('a paragraph in the source loses its line breaks and indents', () => {
  expect(wrapped`one
    two`).toBe('one two');
});
