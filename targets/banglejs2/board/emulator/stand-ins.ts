// What a machine finds in place of the watch's hardware that the emulator leaves out.
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { oneLine } from '../../../pico/build/literal.ts';
import { tell } from './messages.ts';

/** The answer comes by the clock, which counts whole thousandths. */
export const CONTROL_SCALE = 1e6;

const control = (part: string, name: string): string =>
  `(${tell('control', `"${part} ${name}"`)},$I.look()/${CONTROL_SCALE})`;

const lack = (name: string, what = name): string =>
  `${name}=()=>{${tell('lack', JSON.stringify(what))};$I.look()}`;

/** One buzz waits for another. */
const MOTOR = `(queue=>{
  var next=()=>{
    ${tell('motor', '""+(queue.length?queue[0].strength:0)')};
    if(queue.length)setTimeout(()=>{queue.shift().done();next()},queue[0].ms)};
  Bangle.buzz=(t,s)=>new Promise(done=>{
    if(queue.push({ms:t>=1?Math.min(t|0,5000):200,strength:s<1?Math.max(s,0):1,done:done})==1)next()});
  Bangle.beep=t=>Bangle.buzz(t)})([])`;

const ACCELEROMETER = `((on,last,timer)=>{
  var size=(x,y,z)=>Math.sqrt(x*x+y*y+z*z),start=()=>timer=setTimeout(()=>{start();Bangle.emit("accel",Bangle.getAccel())},80);
  Bangle.getAccel=()=>{
    var a={${['x', 'y', 'z'].map((axis) => `${axis}:${control('accelerometer', axis)}`).join()}},b=last||a;
    last=Object.assign({},a);
    a.mag=size(a.x,a.y,a.z);a.diff=size(a.x-b.x,a.y-b.y,a.z-b.z);
    return a};
  Bangle.on=(event,listener)=>{
    on.call(Bangle,event,listener);
    if(event!="accel")return;
    if(timer)clearTimeout(timer);
    start()}})(Bangle.on)`;

const HEART = `((users,timer)=>{
  var start=()=>timer=setTimeout(()=>{
    start();Bangle.emit("HRM",{bpm:${control('heart', 'bpm')},confidence:${control('heart', 'confidence')}})},1000);
  Bangle.isHRMOn=()=>users.length>0;
  Bangle.setHRMPower=(isOn,app)=>{
    users=users.filter(it=>it!==app).concat(isOn?[app]:[]);
    if(!isOn&&!users.length&&timer)timer=clearTimeout(timer);
    if(isOn&&!timer)start();
    return users.length>0}})([])`;

/** Each takes some of the program's RAM, so it comes with the words that show a need for it. */
const STAND_INS: [needs: RegExp, code: string][] = [
  [/\b(buzz|beep)\b/, MOTOR],
  [/\b(accel|getAccel)\b/, ACCELEROMETER],
  [/\bsetHRMPower\b/, HEART],
  [/\bgetBattery\b/, `E.getBattery=()=>${control('battery', 'percent')}`],
  [/\bisCharging\b/, `Bangle.isCharging=()=>!!${control('battery', 'charging')}`],
  [/\bBangle\b/, `Bangle.on("lock",on=>${tell('lock', '""+(+on)')})`],
  [/\bBluetooth\b/, 'global.Bluetooth=USB'],
  // Nothing takes its bytes meanwhile, so it would wait for ever.
  [/\bflush\b/, 'Serial.prototype.flush=()=>{}'],
  // What would give a wrong value stops the run.
  [/\bFloat64Array\b/, lack('global.Float64Array', 'Float64Array that keeps its numbers')],
  [/\banalogRead\b/, lack('global.analogRead', 'analogRead')],
  [/\bgetTemperature\b/, lack('E.getTemperature')],
  [/_pull(up|down)\b/, lack('global.pinMode=Pin.prototype.mode', 'pull-ups or pull-downs')],
  [/\bOneWire\b/, lack('global.OneWire', 'OneWire')],
  [/\bI2C1?\b/, lack('I2C.prototype.setup', 'I2C')],
  [/\bSPI1?\b/, lack('SPI.prototype.setup', 'SPI')],
  [/\bSerial\d?\b/, lack('Serial.prototype.setup', 'serial ports')],
  [/\bSerial2\b/, 'global.Serial2=Serial1'],
  [/\b(load|reboot|enableWatchdog)\b/, lack('global.load=E.reboot', 'clock app to return to')],
  ...BANGLEJS2.globals.NRF.map((name): [RegExp, string] => [
    new RegExp(`\\bNRF\\b[^]*\\b${name}\\b|\\b${name}\\b[^]*\\bNRF\\b`),
    lack(`NRF.${name}`, 'Bluetooth'),
  ]),
];

/** They need ideal time to have started. */
export const standInsFor = (code: string): string =>
  STAND_INS.flatMap(([needs, each]) => (needs.test(code) ? `${oneLine(each)};` : [])).join('');
