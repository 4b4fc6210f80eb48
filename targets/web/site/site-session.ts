// A console whose save is shared with other tabs: it reports its changes, and takes in their scores.
import { store } from '../../../drivers/hardware.ts';
import type { Entries } from '../../../drivers/save/record.ts';
import { FlashMemory } from '../../node/flash-memory.ts';
import { entriesOf, overrule } from '../../node/save/entries.ts';
import { ConsoleSession } from '../../node/session/console-session.ts';
import type { ConfiguredSetup } from '../../node/setup.ts';
import { changeFrom, tablesIn, type Change, type Layout } from './changes.ts';

export interface ConsoleSite {
  setup: ConfiguredSetup;
  layout: Layout;
  seed?: number;
}

const OTHERS_SCORES =
  "# Another tab's scores came in here. A replay lacks them, so its high scores may differ.";

class WatchedMemory extends FlashMemory {
  isChanged = false;

  protected override commit(at: number, data: Uint8Array): void {
    super.commit(at, data);
    this.isChanged = true;
  }
}

export class SiteSession extends ConsoleSession {
  /** The shared save, until the console has taken its scores. */
  shared: Entries | undefined;
  readonly #memory: WatchedMemory;
  readonly #layout: Layout;
  readonly #report: (change: Change) => void;
  /** The console's save, when it last reported or took something in. */
  #known: Entries;

  constructor(
    { setup, layout, seed }: ConsoleSite,
    save: Entries,
    report: (change: Change) => void,
  ) {
    const memory = new WatchedMemory();
    if (Object.keys(save).length) overrule(memory, save);
    const known = entriesOf(memory);
    super(setup, { memory, seed });
    this.#memory = memory;
    this.#layout = layout;
    this.#report = report;
    this.#known = known;
  }

  override update(wallMs: number): void {
    super.update(wallMs);
    const change = this.#takeChange();
    if (change) {
      // It lacks this change. The page answers with one that has it.
      this.shared = undefined;
      this.#report(change);
    } else if (this.shared && this.takesScores) {
      this.#takeScores(tablesIn(this.shared, this.#layout));
      this.shared = undefined;
    }
  }

  #takeChange(): Change | undefined {
    if (!this.#memory.isChanged) return undefined;
    this.#memory.isChanged = false;
    const before = this.#known;
    this.#known = entriesOf(this.#memory);
    return changeFrom(before, this.#known, this.#layout);
  }

  #takeScores(tables: Entries): void {
    const own = tablesIn(this.#known, this.#layout);
    if (Object.keys(tables).every((key) => tables[key] === own[key])) return;
    const take = (): void =>
      Object.entries(tables).forEach(([key, table]) => store.set(key, table));
    this.act((run) => run.input({ text: OTHERS_SCORES, run: (device) => device.run(take) }));
    // They are no news to the page.
    this.#takeChange();
  }
}
