import { parseEmulator } from '../../../targets/banglejs2/board/emulator/file.ts';
import { EmulatedWatch } from '../../../targets/banglejs2/board/emulator/watch.ts';
import { SCREEN } from '../../../targets/banglejs2/board/watch.ts';
import { onWatchEmulator, emulator } from './emulator.ts';

function running(code, options = {}) {
  const files = [{ name: 'a.app.js', bytes: Buffer.from(code) }];
  const watch = new EmulatedWatch(emulator(), { files, ...options });
  watch.powerOn();
  watch.load('a.app.js');
  return watch;
}

describe("a file that is not the watch's emulator", () => {
  const SIGNS = '// jsSendTouchEvent jsGfxGetPtr hwFlashRead lcdMemLCD_flip\n';
  const boot = (text) => new EmulatedWatch(parseEmulator(Buffer.from(text), 'x.js')).powerOn();

  test.each([
    ['another script', 'throw 1', /^x\.js is not .* Bangle\.js 2\. Run "statecade get firmware/],
    ['half of one', `${SIGNS}function f() {`, /or not all of it \(SyntaxError/],
    ['one that does not start', SIGNS, /or not one that we can start\./],
  ])('is refused: %s', (_, text, message) => {
    expect(() => boot(text)).toThrow(message);
  });

  test("is given nothing of Node's", () => {
    const look = 'throw [typeof process, typeof require, typeof fetch, typeof setTimeout]';
    expect(() => boot(SIGNS + look)).toThrow('(undefined,undefined,undefined,undefined)');
  });
});

onWatchEmulator('a watch', () => {
  test('runs timers on our clock, up to the last millisecond', () => {
    const watch = running('var at=[];setInterval(()=>at.push(Date.now()),250)');
    watch.advance(749);
    expect(watch.evaluate('at')).toEqual([250, 500]);
    watch.advance(1);
    expect(watch.evaluate('at')).toEqual([250, 500, 750]);
  });

  test('lets time pass for code that waits for it', () => {
    expect(running('var t=Date.now()+3;while(Date.now()<t);').ms).toBe(3);
  });

  test('repeats a run from its seed', () => {
    const [a, b, c] = [0, 0, 1].map((seed) =>
      running('0', { seed }).evaluate('[Math.random(),E.hwRand()]'),
    );
    expect(a).toEqual(b);
    expect(a[0]).not.toBe(c[0]);
    expect(a[1]).not.toBe(c[1]);
  });

  test('shows pixels in colour, and hears text and the motor', () => {
    let printed = '';
    const code = 'g.clear().setPixel(3,2,"#f00").setPixel(4,2,"#00f");print("hi");Bangle.buzz(40)';
    const watch = running(code, { onText: (text) => (printed += text) });
    expect([...watch.pixels().subarray(2 * SCREEN + 2, 2 * SCREEN + 5)]).toEqual([7, 1, 4]);
    expect(printed).toBe('hi\r\n');
    expect(watch.takeBuzzes()).toEqual([{ at: 0, ms: 40, strength: 1 }]);
  });

  test('takes touches and the button, unless it is locked', () => {
    const watch = running(`var seen=[];
      Bangle.on("swipe",(x,y)=>seen.push("swipe "+x+" "+y));
      Bangle.on("touch",(_,e)=>seen.push("touch "+e.x));
      Bangle.on("lock",on=>seen.push("lock "+on));
      setWatch(()=>seen.push("button"),BTN,{repeat:true,edge:"rising"})`);
    const work = () => {
      watch.touch(9, 9, false, 'left');
      watch.touch(20, 9, false, 'tap');
      for (const pressed of [true, false]) {
        watch.setButton(pressed);
        watch.advance(200);
      }
      return watch.evaluate('seen.splice(0)');
    };
    expect(work()).toEqual(['swipe -1 0', 'touch 20', 'button']);
    watch.setLocked(true);
    expect(work()).toEqual(['lock true', 'lock false']);
  });

  test('keeps Storage through a power cut, and nothing else', () => {
    const watch = running('var kept=1;require("Storage").write("b","saved")');
    watch.powerOn();
    expect(watch.evaluate('[typeof kept,require("Storage").read("b")]')).toEqual([
      'undefined',
      'saved',
    ]);
    expect(watch.files().map(({ name }) => name)).toEqual(['a.app.js', 'b']);
  });

  test("can start with the firmware's own apps", () => {
    const watch = running('Bangle.loadWidgets()', { factory: true });
    expect(watch.evaluate('Object.keys(WIDGETS)')).toContain('lock');
  });

  test.each([
    ['an error', '\nnull.x', /Can't read property 'x' of null[^]*a\.app\.js:2/],
    ['a loop', `${'//'.padEnd(99)}\nfor(;;){${'a=1;'.repeat(30)}}`, /to rest[^]*a\.app\.js:2:/],
    ['a recursion', 'function f(){f()}f()', /ran out of stack/],
    ['a leak', 'var a=[];for(;;)a.push({})', /ran out of the watch's 12,000 variables/],
  ])('names %s', (_, code, message) => {
    expect(() => running(code)).toThrow(message);
  });
});
