import { FirmwareConsole } from '../../../../../targets/pico/board/firmware/console-device.ts';
import { defaultSetup } from '../../../../../targets/node/setup.ts';
import { markedBuild, mash, stepJitter } from '../../soak/inputs.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { builtFiles } from '../../../../support/pico.ts';
import { Player } from '../../../../support/player.ts';

onFirmware('the joystick', (image) => {
  let build;
  beforeAll(async () => (build = await markedBuild()));

  test.each([false, true])('loses no press and no flick, however busy (USB: %s)', (usb) => {
    const taken = mash({ image, usb, cycles: 3 }, build, { presses: 40, flicks: 40 });
    expect(taken).toMatchObject({ presses: 40, flicks: 40, text: '' });
  });

  test("keeps Snake's steps within 20 ms of their time on a battery", () => {
    expect(stepJitter({ image }, build, 40)).toBeLessThan(20);
  });

  test('takes a press that comes and goes while a game is being set up', async () => {
    const device = new FirmwareConsole({
      image,
      wiring: defaultSetup(),
      files: await builtFiles(),
    });
    const player = new Player({ device }).toMenu().do('right');
    for (const ms of [60, 100, 60, 2000]) {
      device.setButton(!device.board.breadboard.thumbs.pressed);
      device.board.run(ms);
    }
    expect(player.lcd[0]).toBe('→Start game');
    device.close();
  });

  test('follows the stick at once after work that outlasts its ring of samples', async () => {
    const device = new FirmwareConsole({
      image,
      wiring: defaultSetup(),
      files: await builtFiles(),
      usb: true,
    });
    const player = new Player({ device });
    device.board.type('\x10for(var end=getTime()+1.5;getTime()<end;);\n');
    expect(player.do('wait 2500, up').lcd[0]).toBe('Your name: BAA');
    device.close();
  });

  test.each(['AT\r', 'AT+CGMI=?\r', '~\0x\xf0~\r'])(
    'goes on after %j on the port',
    async (text) => {
      const files = await builtFiles();
      const device = new FirmwareConsole({ image, wiring: defaultSetup(), files, usb: true });
      const player = new Player({ device });
      device.board.type(text);
      expect(player.do('wait 300, up').lcd[0]).toBe('Your name: BAA');
      device.close();
    },
  );
});
