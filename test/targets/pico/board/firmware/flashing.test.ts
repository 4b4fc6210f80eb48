import { flashPlayFlash } from '../../soak/flashing.ts';
import { cutErase, cutSaves } from '../../soak/power-cuts.ts';
import { CHANGES, cutChange } from '../../soak/storage-cuts.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { builtFiles, rgbSetup } from '../../../../support/pico.ts';

onFirmware('flashing and saving', (image) => {
  test('a second flash keeps the scores, and neither it nor a push leaves the WS2812s dead', async () => {
    const setup = rgbSetup();
    const run = await flashPlayFlash({ image }, setup, await builtFiles(setup));

    expect(run.played.sj).toBe(`AAA${String.fromCharCode(run.score & 255, run.score >> 8)}`);
    expect(run.kept).toEqual(run.played);
    expect(run.pushed).toBe('Your name: ZOE');
    expect(run.pictures[0]).toMatch(/g/);
    expect(run.pictures).toEqual(Array(3).fill(run.pictures[0]));
  });

  test('a power cut in a save leaves the old save or the new', async () => {
    expect(cutSaves({ image }, await builtFiles(), 4)).toEqual({ cuts: 4, faults: [], erases: 0 });
  });

  test('a power cut while the sector is renewed loses nothing', async () => {
    expect(cutErase({ image }, await builtFiles(), 4)).toEqual({ cuts: 4, faults: [], erases: 1 });
  });

  test.each(CHANGES)('after a cut in $title, the next run has every file whole', async (change) => {
    expect(await cutChange({ image }, change, 2)).toMatchObject({ cuts: 2, faults: [] });
  });
});
