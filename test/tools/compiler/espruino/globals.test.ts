import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { project } from '../project.ts';

test("Espruino's own globals need no declaration", () => {
  expect(toEspruino('new OneWire(B3).reset(HIGH)')).toBe('new OneWire(B3).reset(HIGH);');
});

test('an unknown global is refused, with the way to declare it', () => {
  expect(() => toEspruino('lcd.clear()')).toThrow('/* global lcd */');
});

test('a comment or an option declares one', () => {
  expect(toEspruino('/* global lcd, led: writable */ led = lcd')).toBe('led=lcd;');
  expect(toEspruino('lcd.clear()', { globals: ['lcd'] })).toBe('lcd.clear();');
});

test('TypeScript declares them, in any file of the bundle', async () => {
  const [{ code }] = await project({
    'main.ts': `import './board.ts';
      declare const lcd: { show(text: string): void };
      declare function beep(): string;
      declare class Sensor {}
      lcd.show(beep() + new Sensor() + fan + relay);`,
    'board.ts': '/* global relay */\ndeclare global { var fan: number }\nexport {};',
  }).build();
  expect(code).toContain('lcd.show(beep()+new Sensor+fan+relay)');
});
