// A mirror has neither the board's parts nor its files. So the probe numbers each call that asks
// them something, and the mirror's same call is given what the board's got.
import { bufferOf } from '../../node/espruino/buffer.ts';
import type { Globals } from '../../node/espruino/boot.ts';
import { serialPortsOf } from '../../boards/board.ts';
import { PICO } from '../../boards/pico.ts';

/** USB is the probe's own. */
const PORTS = serialPortsOf(PICO).filter((name) => name !== 'USB');

/** The methods, by the path to their holder. */
const CALLS: Record<string, string> = {
  'I2C.prototype': 'writeTo readFrom readReg',
  'SPI.prototype': 'send',
  'OneWire.prototype': 'reset select read search',
  E: 'getTemperature getAnalogVRef hwRand',
  ...Object.fromEntries(PORTS.map((port) => [port, 'read available'])),
};
const STORAGE_CALLS = 'read readJSON readArrayBuffer list getFree';
const FILE_CALLS = 'read readLine getLength';

/** A call that gave nothing is left out. */
export type Answer = [call: number, kind: 'data' | 'bytes' | 'buffer' | 'error', json: string];

/** A program sees a serial port's text a byte at a time, as on the mock target. */
export const ANSWER_STATEMENTS = [
  `$P.answer=(kind,r)=>$P.answers.push([$P.calls,kind,JSON.stringify(r)])`,
  `$P.tap=(holder,names,sample)=>{names.split(" ").forEach(name=>{var f=(sample||holder)[name];holder[name]=function(){
    $P.calls++;
    try{var r=f.apply(this,arguments)}catch(e){$P.answer("error",""+(e.message||e));throw e}
    if(r instanceof ArrayBuffer)$P.answer("buffer",new Uint8Array(r));
    else if(r!==undefined)$P.answer(r instanceof Uint8Array?"bytes":"data",r);
    return r}});return holder}`,
  // A built-in method can be had only from an instance.
  ...Object.entries(CALLS).map(
    ([holder, names]) =>
      `$P.tap(${holder},"${names}",${holder.replace(/(.*)\.prototype/, 'new $1(LED1)')})`,
  ),
  `$P.storage=$P.tap(require("Storage"),"${STORAGE_CALLS}"),$P.open=$P.storage.open,
    $P.storage.open=(name,mode)=>$P.tap($P.open(name,mode),"${FILE_CALLS}")`,
  `$P.listen=(port,name)=>{var on=port.on;port.on=(event,work)=>on.call(port,event,event!="data"?work:
    text=>$P.input([name,text],()=>text.split("").forEach(char=>work(char))))}`,
  ...PORTS.map((port) => `$P.listen(${port},"${port}")`),
];

type Methods = Record<string, (...args: unknown[]) => unknown>;

export class Answers {
  readonly #byCall = new Map<number, Answer>();

  add(answers: Answer[]): void {
    for (const answer of answers) this.#byCall.set(answer[0], answer);
  }

  /** Changes the globals of one boot of the mirror. */
  readonly applyTo = (globals: Globals): Globals => {
    let calls = 0;
    const tap = (holder: unknown, names: string): Methods => {
      const methods = names.split(' ').map((name) => [name, () => this.#give(++calls)]);
      return Object.assign(holder as Methods, Object.fromEntries(methods) as Methods);
    };
    for (const [path, names] of Object.entries(CALLS))
      tap(
        path.split('.').reduce((holder, key) => holder[key] as Globals, globals),
        names,
      );
    const storage = tap((globals.require as Methods[string])('Storage'), STORAGE_CALLS);
    const { open } = storage;
    storage.open = (...args) => tap(open(...args), FILE_CALLS);
    return globals;
  };

  #give(call: number): unknown {
    const [, kind, json] = this.#byCall.get(call) ?? [];
    const value = json && (JSON.parse(json) as unknown);
    if (kind === 'error') throw new Error(value as string);
    if (kind === 'buffer') return bufferOf(value as number[]);
    return kind === 'bytes' ? Uint8Array.from(value as number[]) : value;
  }
}
