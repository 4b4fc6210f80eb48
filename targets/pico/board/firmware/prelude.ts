// The emulator's own code on a machine's board, which runs before the machine's.
import { seededRandom } from '../../build/literal.ts';
import { SEND_ERROR, signal } from './trace.ts';

/** What it signals. */
export const [LOADING, STARTED, EMITTED, CONNECTING, SENT_EVENTS] = [1, 2, 3, 4, 5];

/** Espruino holds back the console's first second, for a computer that is slow to open the port. */
export const IS_HELD = 'E.getConsole()=="Limbo"';
/** By then the emulated computer has opened it. */
const CONNECT_MS = 20;

/** A function that has an actor's emitted events kept, until they are taken. */
export const LISTEN = `(a=>{if(!global.$emitted){global.$emitted=[];a.on("*",e=>{$emitted.push(e);${signal(EMITTED)}})}return a})`;

interface Prelude {
  module: string;
  seed?: number;
  usb: boolean;
  /** Where the board finds DUMP. */
  dump: string;
  /** Code to run just before the machine's. */
  first?: string;
  isTimed?: boolean;
}

export function preludeFor({ module, seed, usb, dump, first = '', isTimed }: Prelude): string {
  const observe = isTimed ? '' : `a.subscribe({error:${SEND_ERROR}});`;
  const load =
    // `E.reboot()` and `load()` would take the last events with them.
    `E.on("kill",()=>{eval(${dump})(global.$emitted||[]);${signal(SENT_EVENTS)}});` +
    `${seed === undefined ? '' : seededRandom(seed)};${signal(LOADING)};${first}` +
    `(m=>{var c=m.createActor;m.createActor=o=>{${signal(STARTED)};var a=${LISTEN}(c(o));${observe}return a}})(require("${module}"));`;
  return `echo(0);${usb ? `if(!(${IS_HELD})){${load}}` : load}`;
}

const CONNECT = `${signal(CONNECTING)};setTimeout(()=>{USB.setConsole();load()},${CONNECT_MS})`;

/** On USB the machine starts as it does after an upload, so that none of its first words is lost. */
export const waitingForUsb = (code: string): string => `if(${IS_HELD}){${CONNECT}}else{${code}\n}`;
