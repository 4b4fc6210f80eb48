// What `sim --board` puts into the board's RAM before it boots the program, and its reports.
//
// Work takes time on a board, so two timers can fire there in another order than on the mock target,
// and a mirror would soon go its own way. The probe therefore gives the machines the mock target's
// clock: it fires their timers, and delivers each input, in order of their ideal times, and never
// ahead of the real one. The drivers keep the real timers.

import { UserError } from '../../../tools/errors/user-error.ts';
import type { MockDevice } from '../../node/mock-device.ts';
import type { BoardReport } from '../../node/session/board-session.ts';
import type { Simulation } from '../../node/session/session.ts';
import { oneLine } from '../build/literal.ts';
import { BOOT_FILE } from '../build/storage.ts';
import { STORAGE } from '../flasher/board-storage.ts';
import type { Repl } from '../flasher/repl.ts';

const MOST_WAITING_INPUTS = 64;

/** What a project's parts add to the probe, and how their reports are read. */
export interface Probe<D extends MockDevice = MockDevice, Input = unknown, Shown = unknown> {
  /** They call `$P.input` or `$P.note` for each input, set `$P.start`, and define `$P.shown`. */
  statements(seed: number): string[];
  /** The same start on the mock target. The board is stopped meanwhile. */
  mirror(repl: Repl, seed: number): Promise<Simulation<D>>;
  stepFor(input: Input): string;
  /** Takes what the mirror must know of a report before it runs on. */
  learn?(shown: Shown): void;
  differenceOf(shown: Shown, mirror: D): string | undefined;
}

interface Report {
  /** Everything up to this ideal time has happened. */
  ms: number;
  /** Null if more came than the probe keeps. */
  inputs: [ms: number, input: unknown][] | null;
  shown: unknown;
}

/** One statement a line, each short enough for the board's input buffer. */
export const statementsOf = (probe: Pick<Probe, 'statements'>, seed: number): string[] =>
  [
    `global.$P={queue:[],now:0,last:0,heard:0,id:0,inputs:[],calls:0,answers:[],
      later:setTimeout,cancel:clearTimeout,every:setInterval,time:getTime}`,
    `$P.real=()=>$P.start?$P.time()*1000-$P.start:0`,
    `$P.arm=()=>{
      if($P.timer)$P.cancel($P.timer);
      $P.timer=$P.queue.length&&$P.later($P.fire,$P.queue[0].due-$P.real())}`,
    `$P.add=t=>{
      var at=$P.queue.findIndex(o=>o.due>t.due||o.due==t.due&&o.id>t.id);
      if(at<0)at=$P.queue.length;
      $P.queue.splice(at,0,t);
      if(!at)$P.arm();
      return t.id}`,
    // One timer a turn, so that promises settle in between.
    `$P.fire=()=>{
      $P.timer=0;
      var t=$P.queue.shift();
      $P.now=t.due;
      if(t.period){t.due+=t.period;$P.add(t)}
      if(!$P.timer)$P.arm();
      t.work.apply(0,t.args)}`,
    `$P.set=(given,ms,period)=>$P.add({
      work:given[0],args:[].slice.call(given,2),due:$P.now+Math.max(0,ms||0),period:period,id:++$P.id})`,
    `global.setTimeout=function(){return $P.set(arguments,arguments[1])},setTimeout.real=$P.later`,
    `global.setInterval=function(){var ms=Math.max(1,Math.round(arguments[1]||0));return $P.set(arguments,ms,ms)},
      setInterval.real=$P.every`,
    `global.clearTimeout=global.clearInterval=function(id){
      if(!arguments.length){$P.cancel();$P.timer=0;$P.queue=[];return}
      var at=$P.queue.findIndex(t=>t.id==id);
      if(at>=0)$P.queue.splice(at,1);
      if(!at)$P.arm()},clearTimeout.real=$P.cancel`,
    `Date.now=()=>$P.now`,
    `$P.note=(ms,input)=>{if($P.inputs&&$P.inputs.push([ms,input])>${MOST_WAITING_INPUTS})$P.inputs=null}`,
    // An input comes after every timer of its millisecond.
    `$P.input=(input,work)=>$P.add({due:$P.last=Math.floor(Math.max($P.real(),$P.now+1,$P.last+1)),id:1e9,args:[],work:()=>{
      $P.note($P.heard=$P.now,input);
      work()}})`,
    // A replay runs the timers that an input sets for its own millisecond only as that one ends.
    `$P.report=()=>{
      var inputs=$P.inputs,next=$P.queue[0],ms=Math.floor($P.real());
      if(next&&next.due<=ms)ms=Math.ceil(next.due)-1;
      if(ms<$P.now||ms==$P.heard)return null;
      if(ms>$P.last)$P.last=ms;
      if(inputs)$P.inputs=[];
      return{ms:ms,inputs:inputs,shown:$P.shown()}}`,
    ...probe.statements(seed),
  ].map(oneLine);

export async function bootProbed(repl: Repl, probe: Probe, seed: number): Promise<Simulation> {
  await repl.restart('reset');
  const simulation = await probe.mirror(repl, seed);
  // A watchdog outlasts the program that fed it.
  for (const statement of statementsOf(probe, seed))
    await repl.ask(`(${statement},E.kickWatchdog(),0)`);
  // From a timer, so that the program's variables are globals, as at power-on.
  await repl.ask(`($P.later(${STORAGE}.read('${BOOT_FILE}'),0),$P.calls=0,$P.answers=[])`);
  return simulation;
}

/** Undefined while the board is in the middle of a millisecond. */
export async function readReport(repl: Repl, probe: Probe): Promise<BoardReport | undefined> {
  const report = await repl.ask<Report | null | 'gone'>('global.$P?$P.report():"gone"');
  if (report === 'gone') throw new UserError('The board has restarted by itself.');
  if (!report) return undefined;
  if (!report.inputs) {
    throw new UserError(`The board had over ${MOST_WAITING_INPUTS} inputs before it was asked.`);
  }
  probe.learn?.(report.shown);
  const inputs = report.inputs
    .sort(([a], [b]) => a - b)
    .map(([ms, input]) => ({ ms, step: probe.stepFor(input) }));
  // What the board found as it booted is given to the mirror, which then boots again.
  const found = inputs.filter(({ ms }) => ms < 0).map(({ step }) => step);
  const boot = found.length ? [...found, 'power-cycle'].map((step) => ({ ms: 0, step })) : [];
  return {
    ms: report.ms,
    inputs: [...boot, ...inputs.slice(found.length)],
    differenceFrom: (mirror) => probe.differenceOf(report.shown, mirror),
  };
}
