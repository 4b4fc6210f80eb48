// Ideal time on the watch's emulator.
import type { Link } from '../../../pico/board/firmware/ideal/link.ts';
import { IdealTime, SET_WATCH } from '../../../pico/board/firmware/ideal/time.ts';
import type { EmulatedBoard } from './board.ts';
import { tell } from './messages.ts';

/** A look at the firmware's own clock is when we hear a call, and how we answer it. */
export const linkTo = (board: EmulatedBoard): Link => ({
  members: `look:Date.now,call:(n,a,b)=>{${tell('call', 'n+" "+(+a)+" "+(+b)')};$I.shown=$I.look()}`,
  listen: (listener) =>
    board.messages.on('call', (text) =>
      listener(...(text.split(' ').map(Number) as [number, number, number])),
    ),
  shown: '$I.shown',
  show: (value) => (board.hardware.answer = value),
  sendText: `(s=>${tell('text', 's')})`,
  keep: (code) => code,
  perform: (code) => board.enter(code),
});

export class IdealApp extends IdealTime {
  protected statements(): string[] {
    return [SET_WATCH, 'global.getTime=()=>$I.now()/1000'];
  }
}
