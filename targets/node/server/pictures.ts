// Charts for a host that must keep running meanwhile.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AnyStateMachine } from 'xstate';
import { definitionOf } from '../../../tools/chart/export/definition.ts';
import { pictureName, unseal } from '../../../tools/chart/export/seal.ts';
import { Background } from './background.ts';

const STATECHARTS = fileURLToPath(new URL('../../../statecharts/', import.meta.url).href);

/** Each edit of a chart makes another. */
const MOST_KEPT = 500;

export class Pictures {
  readonly drawer = new Background<string, string>(new URL('./draw-job.ts', import.meta.url));
  readonly #made = new Map<string, Promise<string>>();

  /** The picture in statecharts/ if it is current, and otherwise a new one. Each key is made once. */
  of(key: string, machine: AnyStateMachine): Promise<string> {
    if (this.#made.size === MOST_KEPT) this.#made.clear();
    if (!this.#made.has(key)) {
      const picture = this.#make(machine);
      this.#made.set(key, picture);
      picture.catch(() => this.#made.delete(key));
    }
    return this.#made.get(key)!;
  }

  async #make(machine: AnyStateMachine): Promise<string> {
    // An id that is no plain name is none of ours, and must not become a path.
    const path = /^\w+$/.test(machine.id) ? join(STATECHARTS, pictureName(machine)) : '';
    const saved = await readFile(path, 'utf8').catch(() => undefined);
    return (
      unseal(machine, saved) ?? (await this.drawer.do(JSON.stringify(definitionOf(machine)))) ?? ''
    );
  }
}
