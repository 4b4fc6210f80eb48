// The console on ideal time. Its stick is sampled just before each poll.
import { CENTRE } from '../../../../node/stick.ts';
import { IdealTime, SET_WATCH } from './time.ts';

export class IdealConsole extends IdealTime {
  #isCentred = true;
  /** Whether the driver began with the stick at rest, and whether its last poll found it so. */
  #beganCentred = true;
  #wasCentred = true;
  #isPollNext = false;
  #poll?: number;

  setStick(x: number, y: number): void {
    this.#isCentred = x === CENTRE && y === CENTRE;
  }

  protected statements(): string[] {
    const onStart = this.call(() => {
      this.#isPollNext = true;
      this.#beganCentred = this.#wasCentred = this.#isCentred;
    });
    return [
      SET_WATCH,
      `$I.waves=[],Waveform.prototype.startInput=function(pin){$I.waves.push({ring:this.buffer,pin:pin,at:0})}`,
      `$I.sample=w=>{w.ring[w.at++%w.ring.length]=analogRead(w.pin)*65536&~15}`,
      // Until the machines start, the time must be real, since the LCD's start-up waits by it.
      `setTime(0),global.statecadeProbe=(part,name)=>{
        if(name=="send"){global.getTime=()=>$I.now()/1000;${onStart}}
        return part}`,
    ];
  }

  protected override onBoot(): void {
    super.onBoot();
    this.#poll = undefined;
  }

  protected override setInterval(id: number, ms: number): void {
    if (this.#isPollNext) this.#poll = id;
    this.#isPollNext = false;
    super.setInterval(id, ms);
  }

  /** A poll of a stick that stays at rest does nothing, and would take most of the emulator's time. */
  protected override fire(id: number): void {
    if (id !== this.#poll) return super.fire(id);
    const isIdle = this.#beganCentred && this.#wasCentred && this.#isCentred;
    this.#wasCentred = this.#isCentred;
    if (!isIdle) super.fire(id, '$I.waves.forEach($I.sample)');
  }
}
