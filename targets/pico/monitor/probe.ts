// What `sim --board` puts into the board's RAM before it boots the console.
//
// Work takes time on a board, so two timers can fire there in another order than on the mock target,
// and a mirror would soon go its own way. The probe therefore gives the machines the mock target's
// clock: it fires their timers, and delivers each input, in order of their ideal times, and never
// ahead of the real one. The drivers keep the real timers.

export const MOST_WAITING_INPUTS = 64;

/** An event's fields have short names on the board, so only their values come. */
export type ProbedInput = [
  ms: number,
  event: [type: string, direction?: number, step?: number, repeat?: boolean],
];

export interface Report {
  /** Everything up to this ideal time has happened. */
  ms: number;
  /** Null if more came than the probe keeps. */
  inputs: ProbedInput[] | null;
  /** In base64: the LCD's 32 character codes, and the matrix's canvas as it was last shown. */
  lcd: string;
  leds: string;
}

/** One statement a line, each short enough for the board's input buffer. */
export const probeFor = (seed: number): string[] =>
  [
    `global.$P={queue:[],now:0,last:0,heard:0,id:0,inputs:[],rows:["",""],leds:"",
      later:setTimeout,cancel:clearTimeout,every:setInterval,canvases:Graphics.createArrayBuffer}`,
    `$P.real=()=>$P.start?getTime()*1000-$P.start:0`,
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
    `Date.now=()=>$P.now,E.hwRand=()=>${seed | 0}`,
    // Either matrix adapter makes its canvas first.
    `Graphics.createArrayBuffer=(w,h,b,o)=>{var g=$P.canvases(w,h,b,o);if(!$P.canvas)$P.canvas=g;return g}`,
    `$P.taps={
      show:f=>(top,bottom)=>{f(top,bottom);$P.rows=[""+top,""+bottom]},
      print:f=>(row,at,text)=>{f(row,at,text);var old=$P.rows[row].padEnd(16);
        $P.rows[row]=old.substr(0,at)+text+old.substr(at+text.length)},
      leds:f=>()=>{$P.leds=btoa($P.canvas.buffer);f()}}`,
    // An input comes after every timer of its millisecond.
    `$P.taps.send=f=>{
      if(!$P.start)$P.start=getTime()*1000;
      return e=>$P.add({due:$P.last=Math.floor(Math.max($P.real(),$P.now+1,$P.last+1)),id:1e9,args:[],work:()=>{
        $P.heard=$P.now;
        if($P.inputs&&$P.inputs.push([$P.now,Object.values(e)])>${MOST_WAITING_INPUTS})$P.inputs=null;
        f(e)}})}`,
    `global.statecadeProbe=(part,name)=>name?$P.taps[name](part):part.real`,
    // A replay runs the timers that an input sets for its own millisecond only as that one ends.
    `$P.report=()=>{
      var inputs=$P.inputs,next=$P.queue[0],ms=Math.floor($P.real());
      if(next&&next.due<=ms)ms=Math.ceil(next.due)-1;
      if(ms<$P.now||ms==$P.heard)return null;
      if(ms>$P.last)$P.last=ms;
      if(inputs)$P.inputs=[];
      return{ms:ms,inputs:inputs,leds:$P.leds,lcd:btoa($P.rows.map(r=>r.padEnd(16).substr(0,16)).join(""))}}`,
  ].map((statement) => statement.replace(/\n\s*/g, ''));
