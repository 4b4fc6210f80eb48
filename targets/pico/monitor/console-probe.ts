// The probe's side of the console: the joystick's events, the LCD and the matrix.
import { readLcd } from '../../node/lcd-text.ts';
import { eventStep } from '../../node/parts/joystick.ts';
import { consoleSimulation, type ConsoleHarness } from '../../node/session/console-harness.ts';
import type { ConfiguredSetup } from '../../node/setup.ts';
import { inputEventNamed } from '../../node/stick.ts';
import { readSave } from '../flasher/board-save.ts';
import type { Probe } from './probe.ts';

const COLUMNS = 16;
const LEDS = 64;
/** A cell's top two bits are not drawn. */
const COLOUR_BITS = 0x3f;

/** An event's fields have short names on the board, so only their values come. */
type Input = [type: string, direction?: number, step?: number, repeat?: boolean];
/** In base64: the LCD's 32 character codes, and the matrix's canvas as it was last shown. */
type Shown = [lcd: string, leds: string];

const statements = (seed: number): string[] => [
  `E.hwRand=()=>${seed | 0},$P.rows=["",""],$P.leds="",$P.canvases=Graphics.createArrayBuffer`,
  // Either matrix adapter makes its canvas first.
  `Graphics.createArrayBuffer=(w,h,b,o)=>{var g=$P.canvases(w,h,b,o);if(!$P.canvas)$P.canvas=g;return g}`,
  `$P.taps={
    show:f=>(top,bottom)=>{f(top,bottom);$P.rows=[""+top,""+bottom]},
    print:f=>(row,at,text)=>{f(row,at,text);var old=$P.rows[row].padEnd(16);
      $P.rows[row]=old.substr(0,at)+text+old.substr(at+text.length)},
    leds:f=>()=>{$P.leds=btoa($P.canvas.buffer);f()},
    send:f=>{
      if(!$P.start)$P.start=getTime()*1000;
      return e=>$P.input(Object.values(e),()=>f(e))}}`,
  `global.statecadeProbe=(part,name)=>name?$P.taps[name](part):part.real`,
  `$P.shown=()=>[btoa($P.rows.map(r=>r.padEnd(16).substr(0,16)).join("")),$P.leds]`,
];

/** The single-colour canvas has a bit for each LED, and the RGB one a byte. */
const isSameMatrix = (canvas: Buffer, leds: Uint8Array): boolean =>
  leds.every((led, at) =>
    canvas.length === LEDS
      ? (canvas[at] & COLOUR_BITS) === led
      : ((canvas[at >> 3] >> (~at & 7)) & 1) === (led & 1),
  );

function differenceOf([lcd, leds]: Shown, mirror: ConsoleHarness): string | undefined {
  const text = readLcd(atob(lcd));
  const [theirs, own] = [[text.slice(0, COLUMNS), text.slice(COLUMNS)], mirror.shown().lcd];
  const rows = (both: string[]): string => `"${both.map((row) => row.trim()).join(' / ')}"`;
  if (own.join('') !== text) return `the board showed ${rows(theirs)} and the mirror ${rows(own)}`;
  return isSameMatrix(Buffer.from(leds, 'base64'), mirror.leds)
    ? undefined
    : 'their matrices differed';
}

export const consoleProbe = (
  setup: ConfiguredSetup,
  startedWith?: string[],
): Probe<ConsoleHarness, Input, Shown> => ({
  statements,
  mirror: async (repl, seed) =>
    consoleSimulation({ setup, seed, memory: (await readSave(repl)).memory }, startedWith),
  stepFor: ([type, , , repeat]) => eventStep(inputEventNamed(type, repeat)!),
  differenceOf,
});
