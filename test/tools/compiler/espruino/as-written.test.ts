// Each case is the body of a function. The firmware confirms which of them differ from Node.
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../targets/pico/board/firmware/console.ts';
import { writeStorage } from '../../../../targets/pico/board/firmware/storage.ts';
import { refusalsAsWritten } from '../../../../tools/compiler/espruino/check/as-written.ts';
import { onFirmware } from '../../../support/firmware.ts';

const REFUSED = [
  ['var { a } = { a: 1 }; return a', 'destructuring'],
  ['return ((a = 1) => a)()', 'a default value'],
  ['return Math.max(...[1, 2])', 'spread'],
  ['var a; return a?.b', 'optional chaining'],
  ['return 2 ** 3', 'the ** operator'],
  ['return typeof (async () => 1)()', 'async'],
  ['class A { #a = 1 } return 1', 'a private member'],
  ['class A { static { A.a = 1 } } return A.a', 'a static block'],
  ['class A { delete() {} } return 1', 'a method named by a keyword'],
  ['switch (2) { default: break; case 2: return 2 }', 'a case after default'],
  ['return /a?b/.test("b")', 'a? in a regular expression'],
  ['return /\\d{2}/.test("12")', '\\d{2} in a regular expression'],
  ['return /(ab)+c/.test("ababc")', '(ab)+ in a regular expression'],
  ['return /\\bb/.test("a b")', '\\b in a regular expression'],
  ['return f(); function f() { return 1 }', 'a use before the declaration'],
  ['var all = []; for (let i = 0; i < 2; i++) all.push(() => i); return all[0]()', 'a closure'],
  ['var all = [1]; all.length = 0; return all', "an array's length"],
  ['var it = { all: [1] }; it.all.length = 0; return it', "an array's length"],
  ['return new Map().size', 'the global Map'],
  ['return Math.trunc(1.5)', 'Math.trunc'],
  ['return Array.from("ab")', 'Array.from'],
  ['return ((all) => all.at(-1))([1])', 'the method at'],
  ['return [1].lastIndexOf(1)', 'the method lastIndexOf'],
  ['return "a b c".split(" ", 2)', 'a limit for split'],
];

const TAKEN = [
  'return `a${Math.round(1.4)}`',
  'class A { f() { return 1 } } class B extends A { x = 2; f() { return super.f() + this.x } } return new B().f()',
  'return { delete() { return 1 } }.delete()',
  'return [3, 1, 2].sort((a, b) => a - b)',
  'return /^a+[0-9]*(b)$/.test("aa1b")',
  'function f() { return g() } function g() { return 1 } return f()',
  'for (var i = 0; i < 2; i++) { if (i) return last; var last = 5 }',
  'return ((text) => text.lastIndexOf("a"))("aba")',
  'var bus = JSON.parse("{}"); bus["sea" + "rch"] = () => 1; return bus.search()',
  'var cut = Math.trunc || ((x) => x | 0); return cut(1.5)',
  'return typeof Map === "undefined" ? 0 : new Map().size',
  'var packet = { length: 4 }; packet.length = 0; return packet',
  'return Math.PI > 4 ? NRF.getBattery() : 1',
];

const moduleOf = (body) => `exports.run = function () {\n${body}\n};`;

test.each(REFUSED)('refuses %s', (body, construct) => {
  const [first] = refusalsAsWritten(moduleOf(body), 'modules/A.js');
  expect(first).toMatchObject({
    location: 'modules/A.js:2',
    problem: expect.stringContaining(construct),
  });
});

test.each(TAKEN)('takes %s', (body) => {
  expect(refusalsAsWritten(moduleOf(body), 'modules/A.js')).toEqual([]);
});

onFirmware('modules as they are written', (image) => {
  test('Espruino differs from Node on just those that are refused', () => {
    const refused = REFUSED.map(([body]) => body);
    const bodies = [...refused, ...TAKEN];
    const board = new FirmwareBoard({ image, usb: true });
    const files = bodies.map((body, at) => ({
      name: `m${at}`,
      bytes: Buffer.from(moduleOf(body)),
    }));
    writeStorage(board.flash, files);
    try {
      board.powerOn();
      board.run(1500);
      const differing = bodies.filter((body, at) => {
        const tried = `(()=>{try{return ""+JSON.stringify(require("m${at}").run())}catch(e){return "threw"}})()`;
        return ask(board, tried) !== `${JSON.stringify(new Function(body)())}`;
      });
      expect(differing).toEqual(refused);
    } finally {
      board.close();
    }
  });
});
