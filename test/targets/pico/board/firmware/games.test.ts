import { defaultSetup } from '../../../../../targets/node/setup.ts';
import { playAllGames } from '../../soak/games.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { builtFiles, rgbSetup } from '../../../../support/pico.ts';

onFirmware('the five games', (image) => {
  test.each([defaultSetup(), rgbSetup()])('are played to game over on a $matrix', async (setup) => {
    const run = playAllGames({ image, usb: true }, setup, await builtFiles(setup));

    expect(run.messages).toBe('');
    expect(run.scores).toMatchObject({ Snake: 3, Simon: 2, 'Color Memory': 2 });
    expect(run.saved).toMatchObject({ sn: 'AAA\x03\0', si: 'AAA\x02\0', cm: 'AAA\x02\0' });
  });
});
