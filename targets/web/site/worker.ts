// The static site's machines run here, on the session and the hub that `sim` runs on Node.
import type { Entries } from '../../../drivers/save/record.ts';
import { outside } from '../../../tools/debugger/world.ts';
import { FlashMemory } from '../../node/flash-memory.ts';
import { entriesOf, overrule } from '../../node/save/entries.ts';
import { ConsoleSession } from '../../node/session/console-session.ts';
import { Hub, type Visitor } from '../../node/session/hub.ts';
import type { Command } from '../../node/session/protocol.ts';
import type { ConfiguredSetup } from '../../node/setup.ts';
import type { ToPage, ToWorker } from './letters.ts';

/** The bundler fills these in. */
declare const SITE: { setup: ConfiguredSetup; seed?: number };

const post = (letter: ToPage): void => postMessage(letter);

/** The page keeps the entries, since a worker has no localStorage. */
class BrowserMemory extends FlashMemory {
  #isPending = false;

  protected override commit(at: number, data: Uint8Array): void {
    super.commit(at, data);
    if (this.#isPending) return;
    this.#isPending = true;
    // Once the machines have paused, so that no save is read half made.
    outside(() =>
      queueMicrotask(() => {
        this.#isPending = false;
        post({ save: entriesOf(this) });
      }),
    );
  }
}

let session: ConsoleSession;
let visitor: Visitor;

function start(save: Entries): void {
  const flash = new FlashMemory();
  if (Object.keys(save).length) overrule(flash, save);
  session = new ConsoleSession(SITE.setup, {
    memory: new BrowserMemory(flash.bytes),
    seed: SITE.seed,
  });
  // Only this site's own page writes to it.
  const read = (text: string): Command => JSON.parse(text) as Command;
  const hub = new Hub({ type: 'hello', build: '', stately: false, command: '' }, read);
  hub.open(session);
  visitor = hub.join({ bufferedAmount: 0, send: (message) => post({ message }) });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ('save' in data) start(data.save);
  else if ('command' in data) visitor.receive(data.command);
  else post({ scenario: session.scenario() });
};
