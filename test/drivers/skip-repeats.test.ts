import { skipRepeats } from '../../drivers/espruino/skip-repeats.ts';

test('the LCD is written unless it already shows both rows', () => {
  const written = [];
  const note = (...given) => written.push(given.join());
  const lcd = { show: note, print: note };
  skipRepeats(lcd);
  for (const rows of ['|', '|', 'a|', 'a|b', 'a|b', 'ab|']) lcd.show(...rows.split('|'));
  lcd.print(0, 0, 'x');
  lcd.show('ab', '');
  expect(written).toEqual([',', 'a,', 'a,b', 'ab,', '0,0,x', 'ab,']);
});
