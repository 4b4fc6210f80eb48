// The probe's side of a machine: what it reads of its pins, and its actor's snapshot.
import { isDeepStrictEqual } from 'node:util';
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { PICO } from '../../boards/pico.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { typeStep } from '../../node/parts/circuit.ts';
import { pinStep } from '../../node/parts/pins.ts';
import { writeJson } from '../../node/parts/words.ts';
import { nameOf } from '../../node/espruino/pins.ts';
import type { Program } from '../../node/program/program.ts';
import { machineSimulation } from '../../node/session/machine-session.ts';
import { seededRandom } from '../build/literal.ts';
import { ANSWER_STATEMENTS, Answers, type Answer } from './answers.ts';
import type { Probe } from './probe.ts';

/** A level comes as a count of the ADC's steps, since Espruino prints too few digits. */
const STEPS = PICO.adcSteps;
/** Of a debounce, the board itself waits this much, so that a switch's chatter is never reported. */
const BOUNCE_MS = 5;

type Input = [pin: string, steps: number] | [port: string, text: string];
/** Of the context, only the fields that are cheap to send and come exactly. */
type Shown = {
  status: string;
  value: unknown;
  context: Record<string, unknown>;
  answers: Answer[];
} | null;

const statements = (seed: number): string[] => [
  seededRandom(seed),
  `Date.now=()=>$P.now+${PICO.epochMs},global.getTime=()=>Date.now()/1000`,
  `$P.pins={},$P.watches=[],$P.digital=digitalRead,$P.analog=analogRead,$P.watch=setWatch`,
  // A reading is noted for the millisecond before, and holds until another could be noted after it.
  `$P.read=(pin,read)=>{
    var name=""+Pin(pin),p=$P.pins[name]||($P.pins[name]={at:-1}),ms=Math.ceil($P.now)-1;
    if(p.at<=ms&&!p.isWatched){
      var level=Math.round(read(pin)*${STEPS})/${STEPS};
      if(level!==p.level)$P.note(ms,[name,(p.level=level)*${STEPS}])}
    p.at=$P.now;
    return p}`,
  `global.analogRead=pin=>$P.read(pin,$P.analog).level`,
  `global.digitalRead=pins=>[].concat(pins).reduce((bits,pin)=>
    bits*2+(getPinMode(pin)=="output"?$P.digital(pin):$P.read(pin,$P.digital).level>=0.5),0)`,
  `Pin.prototype.read=function(){return!!digitalRead(this)},Pin.prototype.analog=function(){return analogRead(this)}`,
  `$P.settle=(w,state,time)=>{
    var lastTime=w.time;
    w.time=time;
    w.isHigh=state;
    if(w.edge==(state?"falling":"rising")||w.edge==(state?-1:1))return;
    w.work({state:state,lastTime:lastTime,time:time,pin:w.pin});
    if(!w.repeat)clearWatch(w.id)}`,
  // The board has one watch for each pin, which hears both edges. Debouncing is on the mirror's time.
  `$P.edge=(pin,state)=>$P.input([""+pin,state*${STEPS}],()=>{
    var p=$P.pins[""+pin],wasHigh=p.level>=0.5,time=getTime();
    p.level=+state;
    if(wasHigh!=state)$P.watches.slice().forEach(w=>{
      if(w.pin!=pin||!$P.watches.includes(w))return;
      if(w.timer)clearTimeout(w.timer);
      if(!(w.debounce>0))$P.settle(w,state,time);
      else if(state!=w.isHigh)w.timer=setTimeout($P.settle,w.debounce,w,state,time)})})`,
  `global.setWatch=(work,pin,options)=>{
    pin=Pin(pin);
    var p=$P.read(pin,$P.digital),w=Object.assign(pin==BTN?{edge:1,debounce:25}:{debounce:0},
      typeof options=="object"?options:{repeat:options},{work:work,pin:pin,id:++$P.id,isHigh:p.level>=0.5});
    if(!p.isWatched)p.isWatched=$P.watch(e=>$P.edge(pin,e.state),pin,{repeat:true,edge:"both",debounce:Math.min(w.debounce,${BOUNCE_MS})});
    $P.watches.push(w);
    return w.id}`,
  `global.clearWatch=id=>{$P.watches=$P.watches.filter(w=>id!==undefined&&w.id!=id)}`,
  `global.changeInterval=(id,ms)=>{
    var t=$P.queue.find(t=>t.id==id);
    clearTimeout(id);
    t.due=$P.now+(t.period=Math.max(1,Math.round(ms)));
    $P.add(t)}`,
  `process.on("uncaughtException",e=>global.statecadeError=[e,$P.time()])`,
  `$P.shown=()=>{
    if(!global.actor)return null;
    var s=actor.getSnapshot(),context={};
    Object.keys(s.context||{}).forEach(key=>{
      var v=s.context[key];
      if(typeof v=="string"?v.length<40:typeof v=="boolean"||typeof v=="number"&&v===(v|0)&&!(v instanceof Pin))context[key]=v});
    return{status:s.status,value:s.value,context:context,answers:$P.answers.splice(0)}}`,
  ...ANSWER_STATEMENTS,
  // Its time starts as its module has loaded.
  `$P.require=require,global.require=name=>{
    var module=name=="Storage"?$P.storage:$P.require(name);
    if(module&&module.createActor)$P.start=$P.time()*1000;
    return module}`,
];

function differenceOf(shown: Shown, mirror: NodeMachine): string | undefined {
  if (!shown) return 'the machine had not started on the board';
  const board = JSON.parse(fromBytes(JSON.stringify(shown))) as NonNullable<Shown>;
  const { status, value, context } = mirror.frame();
  const pairs = [
    ['status', board.status, status],
    ['state', board.value, value],
    ...Object.entries(board.context).map(([key, field]) => [
      `context.${key}`,
      field,
      (context as Record<string, unknown>)[key],
    ]),
  ];
  const [what, theirs, own] =
    pairs.find(([, a, b]) => !isDeepStrictEqual(a, b === 0 ? 0 : b)) ?? [];
  if (!what) return undefined;
  return `the board's ${what as string} was ${writeJson(theirs)} and the mirror's ${writeJson(own)}`;
}

export function machineProbe(program: Program, input: unknown): Probe<NodeMachine, Input, Shown> {
  let answers: Answers;
  return {
    statements,
    mirror(_, seed) {
      answers = new Answers();
      return Promise.resolve(machineSimulation(program, { seed, input, mirror: answers.applyTo }));
    },
    stepFor: ([name, value]) =>
      typeof value === 'string'
        ? typeStep(name, value)
        : pinStep(nameOf(PICO, name), value / STEPS),
    learn: (shown) => answers.add(shown?.answers ?? []),
    differenceOf,
  };
}
