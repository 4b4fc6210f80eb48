// How a board's start depends on its cable and its button.
import { Coverage } from '../../tools/explorer/coverage.ts';
import { Search, type Failure } from '../../tools/explorer/search.ts';
import type { Subject } from '../../tools/explorer/subject.ts';
import { isFirstButton } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import { RestartSkipped } from '../node/espruino/errors.ts';
import { setStep } from '../node/parts/circuit.ts';
import { pinStep } from '../node/parts/pins.ts';
import type { Program } from '../node/program/program.ts';
import type { MachineSystem } from './machine-system.ts';

/** The port that the console moves to, and the ways to ask about the cable. */
const TELLS = /\b(Serial1|Serial\.find|isConnected|getConsole)\b/;

/** Whether it could do anything else on a battery. */
export const couldMissUsb = ({ code, modules = {}, board }: Program): boolean =>
  'USB' in boardNamed(board).buses &&
  [{ code }, ...Object.values(modules)].some((it) => 'code' in it && TELLS.test(it.code));

/** A restart that the held button brings about fails every time. Any other only met it by chance. */
export function heldByChance(
  subject: Subject<MachineSystem>,
  { error, path }: Failure,
): string | undefined {
  if (!(error instanceof RestartSkipped) || !path.steps.length) return undefined;
  const search = new Search(subject, new Coverage());
  const walk = search.replay({ ...path, steps: path.steps.slice(0, -1) });
  if (!walk) return undefined;
  const { device } = walk.system;
  const { actor } = device;
  const part = device.circuit.parts.find(({ entry }) => isFirstButton(entry.pin));
  const release = part ? setStep(part.name, 'pressed', 0) : pinStep('BTN', 0);
  search.attempt(walk, () => [release, path.steps.at(-1)!].forEach((step) => walk.do(step)));
  return device.actor === actor ? undefined : 'this takes BTN being held just as it restarts.';
}
