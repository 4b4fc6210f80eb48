// Replays that the search does not count, to learn from.
import type { AnyMachineSnapshot } from 'xstate';
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { Search } from '../../../tools/explorer/search.ts';
import type { Path, Subject } from '../../../tools/explorer/subject.ts';
import { takeTrace } from '../../node/program/probes.ts';
import type { MachineSystem } from '../machine-system.ts';
import type { Route } from './excuse.ts';
import type { Outcome } from './experiment.ts';

const DEEPEST = 2;

function gapsIn(value: unknown, depth = 0): number {
  if (value === undefined || Number.isNaN(value)) return 1;
  if (typeof value !== 'object' || !value || depth > DEEPEST || 'send' in value) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + gapsIn(part, depth + 1), 0);
}

const snapshotOf = ({ device }: MachineSystem): AnyMachineSnapshot =>
  device.actor.getSnapshot() as AnyMachineSnapshot;

export class Replays {
  readonly #coverage = new Coverage();

  constructor(private readonly subject: Subject<MachineSystem>) {}

  outcomeOf(path: Path): Outcome & { spent: number } {
    const outcome: Outcome = { operations: new Map(), hasFailed: true, gaps: 0 };
    const spent = this.#replay(path, (system, hasFailed) => {
      if (system.steps.length < path.steps.length) return;
      const gaps = hasFailed ? 0 : gapsIn(snapshotOf(system).context);
      Object.assign(outcome, { operations: system.operations, hasFailed, gaps });
    });
    return { ...outcome, spent };
  }

  routeOf(path: Path): Route {
    const route: Route = { hasFailed: false, states: [], calls: new Set(), spent: 0 };
    route.spent = this.#replay(path, (system, hasFailed) => {
      route.hasFailed = hasFailed;
      for (const [site, [{ relation }]] of system.operations)
        if (relation === 'call') route.calls.add(site);
      if (hasFailed && !system.steps.length) return;
      const snapshot = snapshotOf(system);
      if (snapshot.status !== 'error') route.states.push(JSON.stringify(snapshot.value));
    });
    return route;
  }

  /** Gives the steps that it took. */
  #replay(path: Path, onStep: (system: MachineSystem, hasFailed: boolean) => void): number {
    const create: Subject<MachineSystem>['create'] = (preamble, inspect) => {
      const system = this.subject.create(preamble, inspect);
      system.onStep = (hasFailed): void => onStep(system, hasFailed);
      return system;
    };
    const search = new Search({ ...this.subject, create }, this.#coverage);
    search.replay(path);
    // What ran here is not the search's own finding.
    takeTrace();
    return search.spent;
  }
}
