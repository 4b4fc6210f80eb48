// The whole console and its expectations, as a subject for the generator of `statecade test`.
import { machinesOf } from '../../targets/node/setup.ts';
import { pauseFor } from '../../targets/paths/game-subject.ts';
import { explore } from '../../tools/explorer/explore.ts';
import { shrinkFailure } from '../../tools/explorer/shrink.ts';
import { linesOf } from '../../tools/explorer/subject.ts';
import { Player } from '../support/player.ts';
import { expectations } from './catalogue.ts';
import { RefereedConsole } from './refereed-console.ts';

const PREAMBLE = ['seed 1'];
const PATIENCE_MS = 4000;

/** Makes a tour's moves on one of the explorer's walks. */
class Tourist extends Player {
  constructor(setup, walk) {
    const { device, memory } = walk.system;
    super({ setup, memory, device: { powerOn() {} } });
    Object.assign(this, { device, walk });
  }

  get place() {
    return this.walk.place;
  }

  do(steps) {
    for (const step of steps.split(/,\s*|\n/)) if (step) this.walk.do(step);
    return this;
  }

  /** Lets the timers run until they lead to another place, if they do. */
  linger() {
    this.walk.wait(Infinity);
    return this;
  }
}

export const consoleSubject = (setup) => ({
  machines: machinesOf(setup),
  concerns: () => true,
  create: (preamble, inspect) => new RefereedConsole(setup, preamble, inspect),
  patience: () => PATIENCE_MS,
  pauseFor,
  // Wherever a path ends, the power may fail, and what was saved must come back.
  ending: ['power-cycle'],
});

/**
 * Makes every move from every place, and the tours of these machines, checking all the way.
 * Throws the first failure, with a scenario.
 */
export function search(
  setup,
  { machines = [...expectations.keys()], steps = Infinity, shrinks = true } = {},
) {
  const subject = consoleSubject(setup);
  const tours = machines
    .flatMap((id) => Object.values(expectations.get(id).tours ?? {}))
    .map((make) => ({
      preamble: PREAMBLE,
      take: (walk) => make(new Tourist(setup, walk).toMenu()),
    }));
  const found = explore(subject, { starts: [{ preamble: PREAMBLE, steps: [] }], tours, steps });
  if (!found.failures.length) return found;
  const { error, path } = shrinks ? shrinkFailure(subject, found.failures[0]) : found.failures[0];
  throw new Error(`${error.message}\n\nAfter:\n${linesOf(path).join('\n')}`, { cause: error });
}
