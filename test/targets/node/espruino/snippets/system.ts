/** Counts boots in Storage, and does this on the first alone. */
const onFirstBoot = (code) => `var S = require("Storage"), count = (S.readJSON("boots") || 0) + 1;
  S.writeJSON("boots", count); see(count); if (count == 1) { ${code} }`;

export const SYSTEM = {
  arithmetic: {
    code: `see(E.clip(5, 0, 3), E.sum("ab"), E.sum(new Int8Array([-1, 3])), E.variance([1, 3], 2),
      E.convolve([1, 2], [3, 4], 1), E.reverseByte(0x1c1), E.CRC32("hello"), thrown(() => E.sum(5)),
      Math.clip(-1, 0, 1), Math.wrap(-1, 5), Math.randInt(1), E.lookupNoCase({ Ab: 1 }, "aB", true))`,
    gives: [3, 195, 2, 2, 10, 0x83, 907060870, 'Error', 0, -1, 0, 'Ab'],
  },
  colours: {
    code: `see([0.1, 0.2, 0.4, 0.6, 0.7, -0.1].map((hue) => E.HSBtoRGB(hue, 0.8, 0.9, true)),
      E.HSBtoRGB(0, 1, 1), E.HSBtoRGB(0, 1, 1, 16), E.HSBtoRGB(0.5, 0, 0.5))`,
    gives: [
      // prettier-ignore
      [[229, 156, 45], [192, 229, 45], [45, 229, 119], [45, 119, 229], [82, 45, 229], [229, 45, 156]],
      ...[0xff, 0xf800, 0x7f7f7f],
    ],
  },
  conversions: {
    code: `see(E.toString(65, "B", [67, { data: 68, count: 2 }], { callback: () => 69 }),
      E.toUint8Array([1.9, true, -1], "a"), thrown(() => E.toUint8Array([null])),
      E.toArrayBuffer("ab").length, E.toJS({ a: "x", b: [1] }), btoa([1, 2, 3]), atob(btoa("\\xe9")))`,
    gives: ['ABCDDE', [1, 1, 255, 97], 'TypeError', 2, '{a:"x",b:[1]}', 'AQID', 'é'],
  },
  mapInPlace: {
    code: `[[undefined, 4], [[9, 8, 7, 6], -2], [(value, at) => value + at, 0]].forEach((how) => {
      var to = new Uint8Array(4); E.mapInPlace(new Uint8Array([0x1b, 0x40]), to, how[0], how[1]); see(to) })`,
    gives: [
      [1, 11, 4, 0],
      [6, 7, 8, 9],
      [0x1b, 0x41, 0, 0],
    ],
  },
  'an ArrayBuffer has a length and bytes': {
    code: `var buffer = new ArrayBuffer(3); buffer[1] = 5;
      see(buffer.length, buffer[1], new Uint8Array(buffer), buffer instanceof ArrayBuffer)`,
    gives: [3, 5, [0, 5, 0], true],
  },
  'a member of `global` is a global': {
    code: `see(typeof kept); global.kept = 1; kept++; see(global.kept, global.B3, process.env.BOARD)`,
    steps: 'power-cycle',
    gives: ['undefined', 2, 'B3', 'PICO_R1_3'],
  },
  'listeners run once the program is idle': {
    code: `var drop = () => see("dropped");
      E.on("a", see); E.on("a", drop); E.prependListener("a", () => see("first")); E.removeListener("a", drop);
      E.emit("a", 1, 2); E.on("b", drop); E.removeAllListeners("b"); E.emit("b");
      see(thrown(() => E.emit("c", 1, 2, 3, 4, 5)) , thrown(() => E.on("a")))`,
    steps: 'wait 20',
    gives: ['TypeError', 'TypeError', 'first', 1, 2],
  },
  'init follows the boot code': {
    atBoot: `global.order = []; E.on("init", () => order.push("init")); order.push("code")`,
    code: `see(order)`,
    gives: [['code', 'init']],
  },
  'an interval can be changed': {
    code: `var ticks = 0, id = setInterval(() => ticks++, 1000);
      changeInterval(id, 100); setTimeout(() => { clearInterval(id); see(ticks) }, 350);
      see(thrown(() => changeInterval(999, 5)), thrown(() => clearTimeout(undefined)), thrown(() => clearTimeout(999)))`,
    steps: 'wait 500',
    gives: ['Error', 'Error', null, 3],
  },
  'clearInterval() clears every timer, but no pulse': {
    code: `setTimeout(see, 50, "late"); setInterval(see, 50, "tick"); digitalPulse(B3, 1, 50);
      clearInterval(); setTimeout(see, 60, "kept")`,
    steps: 'wait 200\nexpect pin B3 0',
    gives: ['kept'],
  },
  'the time can be set, and waited for': {
    code: `setTimeout(() => see(Math.round(getTime() - 1.7e9), new Date().toISOString().slice(0, 16)), 1000);
      setTime(1.7e9); var end = getTime() + 0.05; while (getTime() < end); see("waited")`,
    steps: 'wait 1100',
    gives: ['waited', 1, '2023-11-14T22:13'],
  },
  'the power comes on in the year 2000': {
    code: `see(new Date().toISOString().slice(0, 18), Math.floor(getTime() / 10))`,
    gives: ['2000-01-01T00:00:0', 94668480],
  },
  'dates are in UTC': {
    code: `var date = new Date(2024, 6, 1, 12, 30); see(date.getTime(), date.getTimezoneOffset());
      date.setHours(23); see(date.toISOString(), date.getDay(), Date.parse("2024-01-02T03:04:05"), new Date(0).getHours())`,
    gives: [1719837000000, 0, '2024-07-01T23:30:00.000Z', 1, 1704164645000, 0],
  },
  'the watchdog waits a quarter longer than it is told': {
    code: onFirstBoot('E.enableWatchdog(1, false); B3.set()'),
    steps: 'wait 1200\nexpect pin B3 1\nwait 2000',
    gives: [2],
  },
  'the watchdog is kicked by hand': {
    code: onFirstBoot('E.enableWatchdog(0.2, false); setInterval(E.kickWatchdog, 200)'),
    steps: 'wait 2000',
    gives: [1],
  },
  'the watchdog is kicked by Espruino, and has limits': {
    code: onFirstBoot('see(thrown(() => E.enableWatchdog(27))); E.enableWatchdog(0.5)'),
    steps: 'wait 2000',
    gives: [1, 'Error'],
  },
  'an I2C chip that does not answer keeps the watchdog from its kick': {
    code: onFirstBoot(
      'E.enableWatchdog(1); I2C1.setup(); setTimeout(thrown, 50, () => I2C1.writeTo(5, 1))',
    ),
    steps: 'wait 3500',
    gives: [2],
  },
  'a watchdog with time enough outlasts that': {
    code: onFirstBoot('E.enableWatchdog(2); I2C1.setup(); see(thrown(() => I2C1.writeTo(5, 1)))'),
    steps: 'wait 3500',
    gives: [1, 'InternalError'],
  },
  'the watchdog outlasts load': {
    code: onFirstBoot('E.enableWatchdog(2, false); load()') + '; if (count == 2) B3.set()',
    steps: 'wait 1700\nexpect pin B3 1\nwait 3000',
    gives: [3],
  },
  'load starts the program even while BTN is down': {
    code: onFirstBoot('setWatch(() => load(), BTN)'),
    steps: 'pin BTN 1\nwait 2200',
    gives: [2],
  },
  'on a battery the console waits, and then takes Serial1': {
    atBoot: 'see(E.getConsole())',
    code: 'see(E.getConsole(), USB.isConnected()); print("hello")',
    steps: 'battery\nwait 100\nexpect serial Serial1 "hello"',
    gives: ['Limbo', 'Serial1', false],
  },
  'on a battery Serial1 is free once the console is on USB': {
    atBoot: 'USB.setConsole(); Serial1.on("data", see)',
    code: 'see(E.getConsole())',
    steps: 'battery\ntype Serial1 "a"\nwait 100',
    gives: ['USB', 'a'],
  },
  'nothing follows a reboot': {
    code: onFirstBoot('setTimeout(() => { E.reboot(); S.write("after", "x") }, 100)'),
    steps: 'wait 2200',
    gives: [2],
    files: { boots: '2' },
  },
  'load starts the program again, once it is idle': {
    code: onFirstBoot('setTimeout(() => { load(); S.write("after", "x") }, 100)'),
    steps: 'wait 2200',
    gives: [2],
    files: { boots: '2', after: 'x' },
  },
};
