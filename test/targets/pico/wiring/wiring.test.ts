import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DEFAULT_PINS } from '../../../../drivers/espruino/wiring.ts';
import { checkPins } from '../../../../targets/pico/wiring/check.ts';
import { partsOf } from '../../../../targets/pico/wiring/parts.ts';
import { drawWiring } from '../../../../targets/pico/wiring/picture.ts';
import { pinTable } from '../../../../targets/pico/wiring/table.ts';
import { withSeal } from '../../../../tools/output/seal.ts';
import { statecade } from '../../../support/command.ts';
import { useFolder } from '../../node/support.ts';

const inFolder = useFolder();
const mapOf = (pins, matrix = 'max7219') => ({ pins: { ...DEFAULT_PINS, ...pins }, matrix });

function withConfig(config, ...args) {
  writeFileSync(inFolder('statecade.config.json'), JSON.stringify(config));
  return statecade(args, { cwd: inFolder(), input: 'show\n' });
}

test.each([
  [{}],
  [{ matrixLoad: 'A4' }],
  [{ lcdContrast: 'B8', lcdBacklight: 'B9' }],
  [{ buzzer: 'A2' }],
  [{ buzzer: 'B13', matrixLoad: 'A5' }, 'ws2812'],
])('%j is accepted', (...row) => {
  expect(() => checkPins(mapOf(...row))).not.toThrow();
});

test.each([
  [{ joystickX: 'B8' }, 'max7219', /B8, which has no ADC.*\n.*one of A0, A1, A2, A3, A4, A5\./],
  [{ buzzer: 'A4' }, 'max7219', /no timer.*\n.*buzzer to one of A2, A8, A10, B8, B9\./],
  [
    { buzzer: 'A0' },
    'max7219',
    /lcdBacklight \(B10\) and buzzer \(A0\) share timer 2.*frequencies/,
  ],
  [{ buzzer: 'A7', lcdE: 'A8' }, 'max7219', /lcdContrast \(B1\) and buzzer \(A7\) share timer 3/],
  [{ lcdContrast: 'A1', lcdBacklight: 'B3', joystickButton: 'B1' }, 'max7219', /2, channel 2/],
  [{ lcdE: 'B14' }, 'max7219', /lcdE and lcdRs are both on B14.*\n.*Move lcdE to one of A0/],
  [{ lcdRs: 'B15' }, 'ws2812', /lcdRs and matrixDin are both on B15/],
  [{ matrixDin: 'B13' }, 'ws2812', /not an SPI MOSI pin.*\n.*Move matrixDin to B15\./],
  [{ matrixDin: 'B13', buzzer: 'B15' }, 'ws2812', /Free one of A7, B5, B15 for matrixDin/],
  [{ lcdE: 'C1' }, 'max7219', /C1, which the Pico lacks/],
])('%j with a %s is refused, with the cause and the fix', (pins, matrix, message) => {
  expect(() => checkPins(mapOf(pins, matrix))).toThrow(message);
});

test('the build refuses an impossible map and writes nothing', async () => {
  const result = await withConfig({ pins: { buzzer: 'A4' } }, 'build');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('has no timer') });
  expect(readdirSync(inFolder())).toEqual(['statecade.config.json']);
});

test("wiring prints and draws the config's own pins", async () => {
  const config = { pins: { buzzer: 'B9' }, matrix: { kind: 'ws2812' } };
  const { status, stdout } = await withConfig(config, 'wiring', '--out', 'new/mine.svg');
  expect(status).toBe(0);
  expect(stdout).toMatch(/B9 +\| buzzer/);
  expect(stdout).not.toContain('matrixClk');
  expect(readFileSync(inFolder('new/mine.svg'), 'utf8')).toContain('WS2812');
});

test('the guide has the output of `statecade wiring --out docs/images/wiring.svg`', () => {
  const parts = partsOf(mapOf({}));
  expect(readFileSync('docs/hardware.md', 'utf8')).toContain(`\n\n${pinTable(parts)}\n\n`);
  expect(readFileSync('docs/images/wiring.svg', 'utf8')).toBe(
    withSeal('wiring.svg', drawWiring(parts)),
  );
});

test.each(['max7219', 'ws2812'])('with a %s, power pins have the names on the board', (matrix) => {
  const parts = partsOf(mapOf({}, matrix));
  const [table, picture] = [pinTable(parts), drawWiring(parts)];
  expect(table).toMatch(/2 VDD +\| VCC /);
  expect(picture).toContain('>Bat<');
  expect(table + picture).not.toMatch(/VBAT|BAT_IN/);
});
