// Counts the emulator's variables from outside, as on the emulated Pico.
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import { Variables, type Layout } from '../../../pico/board/firmware/variables.ts';
import { SCREEN } from '../watch.ts';
import { EmulatedBoard } from './board.ts';
import { notTheEmulator, type Emulator } from './file.ts';

const LAYOUT: Layout = {
  ...{ variables: BANGLEJS2.variables, variableBytes: BANGLEJS2.variableBytes },
  ...{ firstChild: 60, lastChild: 82, flags: 96, linkMask: 0x3fff },
  ...{ name: 24, moreText: 43, flatString: 39, utf8String: 41, inFlash: 42 },
};
/** Between two counts. */
const SAMPLE_READS = 1000;
const SOME_OF_EACH =
  'var a=[{"a long name":"a long piece of text","\\u0100":["\\u0100",0.5],b:new Uint8Array(99),f:x=>x}];';

interface Facts {
  /** Such as 2v29. */
  version: string;
  variablesAt: number;
}

const known = new WeakMap<Emulator, Facts>();

function examine(emulator: Emulator): Facts {
  const board = new EmulatedBoard(emulator);
  board.powerOn();
  const [version, width, variablesAt] = board.evaluate(
    '[process.version,g.getWidth(),E.getAddressOf(global)]',
  ) as [string, number, number];
  if (width !== SCREEN) throw notTheEmulator(emulator.name);
  const variables = new Variables(board.chip!.ram, variablesAt, LAYOUT);
  // Asking takes some variables itself, but as many each time.
  const gap = (): number =>
    (board.evaluate('process.memory().usage') as number) - variables.count(variables.live());
  const before = gap();
  board.enter(SOME_OF_EACH);
  if (gap() !== before)
    throw notTheEmulator(emulator.name, ' as we know it: it keeps its variables in another way');
  return { version, variablesAt };
}

/** Boots it once to find out. */
export function factsOf(emulator: Emulator): Facts {
  if (!known.has(emulator)) known.set(emulator, examine(emulator));
  return known.get(emulator)!;
}

export const variablesOn = ({ chip, emulator }: EmulatedBoard): Variables =>
  new Variables(chip!.ram, factsOf(emulator).variablesAt, LAYOUT);

/** Keeps the most that were live, counting as it works and whenever it comes to rest. */
export function watchRam(
  board: EmulatedBoard,
  onPeak?: () => void,
): { peak: { variables: number } } {
  const { hardware } = board;
  const peak = { variables: 0 };
  function sample(): void {
    const variables = variablesOn(board);
    const live = variables.count(variables.live());
    if (live <= peak.variables) return;
    peak.variables = live;
    onPeak?.();
  }
  factsOf(board.emulator);
  hardware.onRead = () => void (hardware.reads % SAMPLE_READS || sample());
  board.atRest.push(sample);
  return { peak };
}
