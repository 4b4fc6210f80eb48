// A machine on ideal time, with all else that goes by the clock: its parts, watches, pulses and watchdog.
import { PICO } from '../../../../boards/pico.ts';
import { LIMBO_MS } from '../../../../node/espruino/serial.ts';
import { Watchdog } from '../../../../node/espruino/watchdog.ts';
import type { StorageFile } from '../../../build/storage.ts';
import { IS_HELD } from '../prelude.ts';
import type { Link } from './link.ts';
import { IdealTime, LATER, SET_WATCH } from './time.ts';

/** A pin's name goes to the emulator as a number in this base. */
const BASE = 36;

export class IdealMachine extends IdealTime {
  #watchdog?: Watchdog;

  constructor(
    link: Link,
    private readonly onDuty: (pin: string, duty: number) => void,
    private readonly files: readonly StorageFile[],
    /** Called when the board has sent some text in place of drawing it. */
    private readonly onLetters?: () => void,
  ) {
    super(link);
  }

  protected override onBoot(): void {
    super.onBoot();
    const { clock } = this;
    const bite = (): void => this.run(`${LATER}(E.reboot,0)`);
    this.#watchdog = new Watchdog({ board: PICO, clock, alarm: clock.setTimeout }, bite);
  }

  /** Each takes some of the program's RAM, so only those that it names are put in. */
  protected statements(): string[] {
    const code = this.files.map(({ bytes }) => Buffer.from(bytes).toString('latin1')).join();
    const ifNamed = (name: RegExp, statement: string): string[] =>
      name.test(code) ? [statement] : [];
    return [
      // No timer goes by the chip's clock, so the build's cure for oversleeping is not needed.
      `global.$onTime=1,global.getTime=()=>$I.now()/1000`,
      ...ifNamed(
        /setTime\b/,
        `global.setTime=s=>${this.call((seconds) => (this.ms = seconds * 1000 || 0), 's')}`,
      ),
      ...ifNamed(/setWatch/, SET_WATCH),
      ...ifNamed(/getConsole/, `setTimeout(()=>${IS_HELD}&&Serial1.setConsole(),${LIMBO_MS})`),
      // The cure has `digitalPulse=`, `digitalPulse)`, `digitalPulse(this` and `.pulse=`.
      ...ifNamed(/digitalPulse(?![=)]|\(this,)|\.pulse(?!=)/, this.#pulses()),
      ...ifNamed(/analogWrite|\.pwm/, this.#pwm()),
      ...ifNamed(/enableWatchdog/, this.#kicks()),
      ...(this.onLetters ? ifNamed(/drawString/, this.#letters(this.onLetters)) : []),
    ];
  }

  #letters(onLetters: () => void): string {
    return `(draw=>Graphics.prototype.drawString=function(text,x,y,isSolid){
      var font=this.getFont();
      if(!/^(4x6|6x8|Vector)/.test(font))return draw.call(this,text,x,y,isSolid);
      ${this.link.sendText}((x|0)+","+(y|0)+": "+text+"\\0");
      ${this.call(onLetters)};
      return this})(Graphics.prototype.drawString)`;
  }

  #pulses(): string {
    const wait = this.call((id, ms) => this.setTimeout(id, ms), 'id', 'at-now');
    return `$I.edges=[],
      $I.edge=e=>{if($I.edges.includes(e))digitalWrite(e.pin,e.level);$I.edges=$I.edges.filter(o=>o!=e)},
      global.digitalPulse=(pin,level,times)=>{
        var now=$I.now(),at=now;
        $I.edges.forEach(e=>{if(e.pin==pin)at=e.at});
        if(at==now)digitalWrite(pin,level);
        if(times===0)return $I.edges.forEach($I.edge);
        (typeof times=="number"?[times]:times).forEach((ms,n)=>{
          if(!(ms>0))return;
          var e={pin:pin,level:(!level+n)%2,at:at+=ms},id=setTimeout($I.edge,ms,e);
          $I.edges.push(e);
          ${wait}})},
      Pin.prototype.pulse=function(level,times){digitalPulse(this,level,times)}`;
  }

  /** PWM in software never comes to rest, so it is stopped, and the pin is told its duty cycle. */
  #pwm(): string {
    const note = this.call(
      (pin, duty) => this.onDuty(pin.toString(BASE).toUpperCase(), duty || 0),
      `parseInt(""+Pin(pin),${BASE})`,
      'E.clip(duty,0,1)',
    );
    return `(write=>global.analogWrite=(pin,duty,o)=>{
        write(pin,duty,o);
        if(!getPinMode(pin).startsWith("af_")){
          if(!o||!o.soft&&!o.forceSoft)return;
          write(pin,0,o)}
        ${note}})(analogWrite),
      Pin.prototype.pwm=function(duty,o){analogWrite(this,duty,o)}`;
  }

  /** The chip's own watchdog is left automatic, so that it still bites a program that hangs. */
  #kicks(): string {
    const enable = this.call(
      (seconds, isAutomatic) => this.#watchdog!.enable(seconds, isAutomatic),
      's',
      'isAutomatic===undefined||!!isAutomatic',
    );
    return `((enable,kick)=>{
      E.enableWatchdog=(s,isAutomatic)=>{enable(s);${enable}};
      E.kickWatchdog=()=>{kick();${this.call(() => this.#watchdog!.kick())}}
    })(E.enableWatchdog,E.kickWatchdog)`;
  }
}
