import { icon } from '../../machines/icon.ts';

test('an icon is a byte a row, with the left LED in the top bit', () => {
  expect(icon(['\n  #.......\n  ......##'])).toBe('\x80\x03');
});

test.each(['#######', '#########', '...x....'])('the row "%s" is refused', (row) => {
  expect(() => icon([row])).toThrow(`An icon's row is eight # or . but found "${row}".`);
});
