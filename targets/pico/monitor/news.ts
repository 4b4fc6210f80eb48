// A running console's errors and log. They wait on the board until they are asked for.
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { textOnBoard } from '../../../tools/errors/thrown.ts';
import type { Repl } from '../flasher/repl.ts';

const LONGEST_LINE = 240;
/** RAM is scarce, so lines past this many characters are counted and dropped. */
const MOST_WAITING = 1200;
const MOST_FRAMES = 6;

export interface News {
  kind: 'error' | 'log';
  text: string;
  stack: string;
  secondsAgo?: number;
}

/** Only the lines with a position: the others quote the built code. */
const FRAMES = `s=>(s||"").split("\\n").filter(l=>/^ *(at |in function )/.test(l)).slice(0,${MOST_FRAMES}).join("\\n")`;

const LISTENER = `global.statecadeLog=function(values){
  var L=statecadeLog;
  if(L.size>${MOST_WAITING})return L.dropped++;
  var text=[].slice.call(values).map(v=>typeof v=="object"&&!(v instanceof Error)?JSON.stringify(v):""+v).join(" ");
  if(text.length>${LONGEST_LINE})text=text.substr(0,${LONGEST_LINE})+"...";
  L.size+=text.length+1;
  L.lines.push(btoa(text))}`;

const COLLECTOR = `statecadeLog.frames=${FRAMES},statecadeLog.take=function(){
  var L=statecadeLog,e=global.statecadeError,news=[L.lines,L.dropped];
  if(e&&e!==L.told)news.push([btoa(${textOnBoard('e[0]')}),btoa(L.frames(e[0]&&e[0].stack)),getTime()-e[1]]);
  L.told=e;L.lines=[];L.size=L.dropped=0;
  return news},statecadeLog.lines=[],statecadeLog.size=statecadeLog.dropped=0`;

type Taken = [lines: string[], dropped: number, error?: [string, string, number]];

async function listen(repl: Repl): Promise<void> {
  await repl.ask(`(${`${LISTENER},${COLLECTOR}`.replace(/\n\s*/g, '')},0)`);
}

export const stopListening = (repl: Repl): Promise<unknown> =>
  repl.ask('delete global.statecadeLog');

/** What has happened since the last call. The first also gives the last error before it. */
export async function takeNews(repl: Repl): Promise<News[]> {
  const taken = await repl.ask<Taken | null>('global.statecadeLog&&statecadeLog.take()');
  if (!taken) {
    // This is the first call, or the board has restarted.
    await listen(repl);
    return takeNews(repl);
  }
  const [lines, dropped, error] = taken;
  const newsOf = (kind: News['kind'], text: string, stack = ''): News => ({
    kind,
    text: fromBytes(atob(text)),
    stack: atob(stack),
  });
  const news = lines.map((line) => newsOf('log', line));
  if (dropped) news.push({ kind: 'log', text: `(${dropped} more lines came too fast)`, stack: '' });
  if (error) news.push({ ...newsOf('error', error[0], error[1]), secondsAgo: error[2] });
  return news;
}
