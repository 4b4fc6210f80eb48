// Puts a program on the emulated board on the mock target's clock, where work takes no time. Its
// timers are Espruino's own, but set so far ahead that each runs only when this clock calls it forward.
import { VirtualClock } from '../../../../../tools/debugger/clock.ts';
import { TURN_MS } from '../../../../node/espruino/timers.ts';
import { oneLine } from '../../../build/literal.ts';
import type { Link } from './link.ts';

/** Some thirty years. */
const FAR_MS = 1e12;
/** More looks at the time than this, in one piece of work, are a loop that waits for it to pass. */
const PATIENCE = 500;

/** The board's own `setTimeout`. */
export const LATER = '$I.later';

type Listener = (a: number, b: number) => void;

/** Espruino's, but that it gives the ideal time and debounces by it. */
export const SET_WATCH = `(watch=>global.setWatch=(work,pin,given)=>{
  var o=Object.assign(pin==BTN?{edge:1,debounce:25}:{},typeof given=="object"?given:{repeat:given}),isHigh,last,timer;
  function settle(e){
    e.lastTime=last;last=e.time;isHigh=e.state;timer=0;
    if(o.edge==(isHigh?"falling":"rising")||o.edge==(isHigh?-1:1))return;
    var all=global["\\xff"].watches,own=all[id];
    work(e);
    if(!o.repeat&&own&&all[id]==own)clearWatch(id)}
  var id=watch(e=>{
    e.time=$I.now()/1000;
    if(timer)timer=clearTimeout(timer);
    if(!(o.debounce>0))settle(e);
    else if(e.state!=isHigh)timer=setTimeout(settle,o.debounce,e)},pin,{repeat:true,edge:"both",debounce:0,data:o.data});
  isHigh=!!digitalRead(pin);
  return id})(setWatch)`;

export abstract class IdealTime {
  readonly clock = new VirtualClock();
  readonly #listeners: Listener[] = [];
  /** By the board's ids. A timer that it has cleared is found out when it falls due. */
  readonly #timers = new Map<number, number>();
  #offsetMs = 0;
  #looks = { at: NaN, count: 0 };

  constructor(protected readonly link: Link) {
    link.listen((n, a, b) => this.#listeners[n](a, b));
  }

  /** The time of day. */
  get ms(): number {
    return this.clock.now() + this.#offsetMs;
  }

  set ms(ms: number) {
    this.#offsetMs = ms - this.clock.now();
  }

  /** What the board must run before its program, at each boot. Ask for it once. */
  prelude(): string {
    const statements = [...this.#ownStatements(), ...this.statements()];
    return `${this.link.keep(statements.map(oneLine).join(';'))};`;
  }

  /** Call this when the board is at rest. */
  onRest(): void {
    // Once a loop has run out of patience, the mock target's time goes on for the rest of that instant.
    if (this.#looks.count <= PATIENCE) this.#looks.count = 0;
  }

  /** What a project's parts add to the prelude. */
  protected abstract statements(): string[];

  /** Gives the board's code that calls `listener` with these expressions. It must not run the board. */
  protected call(listener: Listener, a = '0', b = '0'): string {
    return `$I.call(${this.#listeners.push(listener) - 1},${a},${b})`;
  }

  protected run(code: string): void {
    this.link.perform(code);
  }

  protected onBoot(): void {
    this.clock.clearAll();
    this.#timers.clear();
  }

  protected fire(id: number, before = ''): void {
    this.run(`${before};$I.fire(${id})`);
  }

  protected setTimeout(id: number, ms: number): void {
    this.#forget(id);
    this.#timers.set(
      id,
      this.clock.setTimeout(() => this.fire(id), ms),
    );
  }

  protected setInterval(id: number, ms: number): void {
    this.#forget(id);
    this.#timers.set(
      id,
      this.clock.setInterval(() => this.fire(id), ms),
    );
  }

  #forget(id: number): void {
    this.clock.clearTimeout(this.#timers.get(id) ?? 0);
  }

  #ownStatements(): string[] {
    const look = this.call(() => {
      const at = this.clock.now();
      if (at !== this.#looks.at) this.#looks = { at, count: 0 };
      if (++this.#looks.count > PATIENCE) this.#offsetMs += TURN_MS;
      this.link.show(this.ms);
    });
    // Delays are whole milliseconds, as on the mock target.
    const period = (ms: number): number => Math.max(1, Math.round(ms) || 0);
    const setter = (name: string, listener: Listener): string =>
      `(set=>global.${name}=function(){
        var given=arguments,ms=given[1];
        given[1]=${FAR_MS};
        var id=set.apply(0,given);
        ${this.call(listener, 'id', 'ms')};
        return id})(${name})`;
    const change: Listener = (id, ms) =>
      this.clock.changeInterval(this.#timers.get(id)!, period(ms));
    return [
      `global.$I={later:setTimeout,${this.link.members},
        now:()=>(${look},${this.link.shown}),
        fire:id=>{var t=global["\\xff"].timers[id];if(t)t.time=0;else ${this.call((id) => this.#forget(id), 'id')}}}`,
      this.call(() => this.onBoot()),
      setter('setTimeout', (id, ms) => this.setTimeout(id, Math.round(ms) || 0)),
      setter('setInterval', (id, ms) => this.setInterval(id, period(ms))),
      `(change=>global.changeInterval=(id,ms)=>{change(id,${FAR_MS});${this.call(change, 'id', 'ms')}})(changeInterval)`,
      // A date has its methods only if the global is Espruino's own as it is made.
      `(D=>{
        var own=function(){
          global.Date=D;
          var date=D.apply(0,arguments.length?arguments:[$I.now()]);
          global.Date=own;
          return date};
        own.prototype=D.prototype;own.parse=D.parse;own.now=$I.now;
        global.Date=own})(Date)`,
    ];
  }
}
