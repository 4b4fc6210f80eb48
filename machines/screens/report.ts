// What the game-over screens say about a run.
import { random } from '../../drivers/hardware.ts';
import type { Game, Result } from '../game.ts';
import { entryCount, placeFor, scoreAt } from '../save/scores.ts';

export interface Run {
  game: Game;
  result: Result;
  seconds: number;
}

export interface Report {
  /** From 0; `game.places` if the run earned none. */
  place: number;
  pages: string[];
}

/** The page that says why a practice run earned no place. */
export const RECORD_PAGE = 3;

const describeRecord = (best: number): string => (best ? 'Record is ' + best : 'No record yet');

/** Compares a run with the high scores as they stood before it. */
export function reportOn({ game, result, seconds }: Run): Report {
  const { score, practice } = result;
  const place = practice ? game.places : placeFor(game, score);
  const beaten = Math.max(entryCount(game) - place, 0);
  const sayings =
    result.won || place < game.places
      ? ['Thumbs of steel', 'Frame that one', 'Stay hungry', 'Take a bow']
      : ['One more go?', 'Shake it off', 'Blame the stick', 'Nice try, human'];
  return {
    place,
    pages: [
      'Score ' + score,
      'Time ' + ((seconds / 60) | 0) + ':' + ('' + (seconds % 60)).padStart(2, '0'),
      'Lives left ' + (result.lives ?? (result.won ? 1 : 0)),
      practice ? 'Practice run' : place ? describeRecord(scoreAt(game, 0)) : 'New record!',
      'Beat ' + beaten + (beaten === 1 ? ' player' : ' players'),
      sayings[random(sayings.length)],
    ],
  };
}
