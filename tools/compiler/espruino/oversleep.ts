// From 2v29, an STM32 that wakes early can then sleep up to 200 ms past a timeout. It does not while
// the firmware's own timer has a task, so a program with timers starts by giving it one.
import * as t from '@babel/types';

/** It is written small by hand, since it runs before anything that the passes declare. */
export const OVERSLEEP_CURE = [
  // Only an STM32 has setDeepSleep, and only 2v29 and later have the module. One task serves all modules.
  'if(typeof setDeepSleep=="function"&&global.BTN1!=null&&!global.$onTime&&process.env.MODULES.includes("timer"))',
  '((t,p,i,c)=>{global.$onTime=1;',
  // Setting the button's pin does nothing, as it is an input.
  'i=t.add({type:"SET",pin:BTN1,value:0,time:999,interval:999});',
  // A task rules out deep sleep, so it ends once the program asks for that.
  'c=setInterval(()=>{if(E.getFlags().deepSleep){t.remove(i);clearInterval(c)}},999);',
  // A pulse of 0 ms would wait until there is no task at all, so it waits for the pulses alone.
  'global.digitalPulse=(n,v,m)=>{p(n,v,m===0?[]:m);while(m===0&&t.list().some(k=>k.type=="SET"&&!k.interval));};',
  'Pin.prototype.pulse=function(v,m){digitalPulse(this,v,m)}',
  '})(require("timer"),digitalPulse);',
].join('');

/** A timeout of 0 is over before the board could sleep. */
export function hasDelays(program: t.Node): boolean {
  let count = 0;
  t.traverseFast(program, (node) => {
    if (t.isIdentifier(node) && /^set(Timeout|Interval)$/.test(node.name)) count++;
    if (!t.isCallExpression(node) || !t.isIdentifier(node.callee, { name: 'setTimeout' })) return;
    if (t.isNumericLiteral(node.arguments[1], { value: 0 })) count--;
  });
  return count > 0;
}
