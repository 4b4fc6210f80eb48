// A machine's serial ports, files and resets on the firmware.
import { withScript } from './script.ts';
import { onFirmware } from '../../../../support/firmware.ts';

const COUNT_BOOTS = 'var S=require("Storage");S.writeJSON("boots",(S.readJSON("boots")||0)+1);';

onFirmware('a machine', (image) => {
  const run = (code, play, { parts = {}, ...options } = {}) =>
    withScript({ image, ...options }, code, parts, play);

  test.each(['Serial1', 'Serial2', 'USB'])('has answered on %s when a step ends', (port) =>
    run(
      `LoopbackA.setConsole(true);${port}.setup(9600);
        ${port}.on("data",text=>${port}.write(text.toUpperCase()))`,
      (device) => {
        device.type(port, 'help '.repeat(20));
        expect(device.frame().serial).toEqual({ [port]: 'HELP '.repeat(20) });
        expect(device.frame().ms >= 104).toBe(port !== 'USB');
      },
    ),
  );

  test('gets the answer of a part on a serial port', () => {
    const create = () => ({ reply: (char) => (char === '\n' ? 'OK' : '') });
    run(
      'seen.text="";Serial2.setup(9600);Serial2.on("data",text=>seen.text+=text);Serial2.println("AT")',
      (device) => expect(device.frame().context.text).toBe('OK'),
      { parts: { modem: { part: { create }, bus: 'Serial2' } } },
    );
  });

  test('is heard on USB from the start, after every boot', () => {
    let printed = '';
    const play = (device) => {
      expect(device.takeSerial('USB')).toBe('hello\r\nready\r\n');
      device.powerOn();
      expect(device.takeSerial('USB')).toBe('hello\r\nready\r\n');
    };
    run('print("hello");USB.println("ready")', play, { onText: (text) => (printed += text) });
    expect(printed).toBe('hello\r\nready\r\n'.repeat(2));
  });

  test('has its console on Serial1 on a battery, after a second, and no USB', () =>
    run(
      'print("hello")',
      (device) => {
        expect(device.takeSerial('Serial1')).toBe('');
        device.advance(2000);
        expect(device.takeSerial('Serial1')).toBe('hello\r\n');
        expect(() => device.type('USB', 'a')).toThrow('USB cable is out');
      },
      { usb: false },
    ));

  test('is on time on USB, though it waits without being emulated', () =>
    run('seen.at=[];setInterval(()=>seen.at.push(getTime()),7001)', (device) => {
      const { instructions } = device.board.cpu;
      device.advance(30_000);
      expect(device.board.cpu.instructions - instructions).toBeLessThan(5e6);
      const { at } = device.frame().context;
      expect(Math.abs(at[3] - at[2] - 7.001)).toBeLessThan(0.002);
    }));

  test('shows the files that it wrote, which outlast the power', () =>
    run(`${COUNT_BOOTS}S.open("log","a").write("line\\n".repeat(150))`, (device) => {
      device.powerOn();
      device.send({ type: 'S.write("gone","x");S.erase("gone")' });
      expect(device.frame().files).toEqual({ boots: '2', log: 'line\n'.repeat(300) });
    }));

  test.each([true, false])('goes on after its own watchdog has reset it (USB: %s)', (usb) =>
    run(
      `${COUNT_BOOTS}E.enableWatchdog(1,false);var kicks=setInterval(E.kickWatchdog,300)`,
      (device) => {
        device.advance(3000);
        device.send({ type: 'clearInterval(kicks)' });
        expect(device.frame()).toMatchObject({ files: { boots: '1' } });
        expect(device.frame().ms).toBeLessThan(3050);
        device.advance(2000);
        expect(device.frame().files.boots).toBe('2');
      },
      { usb },
    ),
  );

  test.each(['E.reboot()', 'load()'])('starts again at %s, and its clock runs on', (code) =>
    run(`${COUNT_BOOTS}seen.at=getTime()`, (device) => {
      const { at } = device.frame().context;
      device.advance(5000);
      device.send({ type: `emit({type:'bye'});${code}` });
      expect(device.takeEmitted()).toEqual([{ type: 'bye' }]);
      expect(device.frame().files.boots).toBe('2');
      expect(device.frame().context.at - at).toBeGreaterThan(4);
    }),
  );

  test('fails if it hangs until an automatic watchdog bites', () =>
    run('E.enableWatchdog(0.1)', (device) => {
      device.advance(2000);
      expect(() => device.send({ type: 'for(;;);' })).toThrow('the program hung');
    }));
});
