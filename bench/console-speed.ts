// How long the built console takes to boot and to answer, and what it does at rest.
import { POLL_MS } from '../drivers/joystick.ts';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import type { FirmwareConsole } from '../targets/pico/board/firmware/console-device.ts';
import { buildPico } from '../targets/pico/build/index.ts';
import { cartridgeOf, type Setup } from '../targets/node/setup.ts';
import { between, slowest, type Cost } from './cost.ts';
import { play, saveWith, spent, TO_MENU, watchTurns, withDevice, type Turn } from './player.ts';
import { print, printCost } from './print.ts';
import { benchSnakes } from './snakes.ts';

const REST_MS = 3000;
const TIMEOUT_MS = 15_000;
/** The menu's entries below "Start game". */
const SCREENS = 4;

/** From the button's release to the last write of the turn that changes the LCD. */
function timePress(device: FirmwareConsole, turns: Turn[]): Cost {
  const { board } = device;
  play(device, 'button down', 'wait 60', 'button up');
  const [released, seen, shown] = [spent(board), turns.length, device.frame().lcd.join('\n')];
  const answer = (): Turn | undefined => turns.slice(seen).find(({ lcd }) => lcd !== shown);
  if (!board.run(TIMEOUT_MS, () => !!answer()))
    throw new Error(`No answer to a press at\n${shown}`);
  return between(released, answer()!.written);
}

function printRest(device: FirmwareConsole): void {
  const { board } = device;
  const [start, sleptMs] = [spent(board), board.sleptMs];
  board.run(REST_MS);
  const { instructions, ms } = between(start, spent(board));
  const awake = (100 * (ms - (board.sleptMs - sleptMs))) / ms;
  const label = `at rest: every ${POLL_MS} ms, and the time awake`;
  print(label, (instructions * POLL_MS) / ms, `${awake.toFixed(1)} %`);
}

export async function benchConsole(chip: ChipOptions, setup: Setup): Promise<void> {
  const { files } = await buildPico(setup);
  const atMenu = <T>(
    save: Record<string, string>,
    use: (device: FirmwareConsole, turns: Turn[]) => T,
  ): T =>
    withDevice({ ...chip, wiring: setup, files, seed: 1, memory: saveWith(save) }, (device) => {
      device.powerOn();
      const turns = watchTurns(device.board);
      play(device, ...TO_MENU);
      return use(device, turns);
    });

  console.log(`\nInstructions in the console, ${setup.jit ? 'with' : 'without'} the JIT`);
  withDevice({ ...chip, wiring: setup, files, seed: 1, memory: saveWith({}) }, ({ board }) => {
    board.powerOn();
    const turns = watchTurns(board);
    board.run(TIMEOUT_MS, () => turns.length > 0);
    printCost('boot, from reset to the first screen', turns[0].written);
  });

  atMenu({}, (device, turns) => {
    printRest(device);
    const seen = turns.length;
    for (let move = 0; move < SCREENS; move++) play(device, 'down', 'wait 200');
    const moves = turns.slice(seen).map(({ cost }) => cost);
    printCost(`a menu move, the slowest of ${moves.length}`, slowest(moves));
  });

  const openings = Array.from({ length: SCREENS }, (_, index) =>
    atMenu({}, (device, turns) => {
      for (let move = 0; move <= index; move++) play(device, 'down', 'wait 200');
      return timePress(device, turns);
    }),
  );
  printCost(`button release to the next menu screen, the slowest of ${SCREENS}`, slowest(openings));
  for (const { name, key } of cartridgeOf(setup).games) {
    printCost(`button release to the first screen of ${name}`, atMenu({ gm: key }, timePress));
  }
  const levels = setup.content.levels.names.map((_, level) =>
    atMenu({ gm: 'jo', jl: String.fromCharCode(level) }, timePress),
  );
  printCost(`… of Jormungandr, the slowest of its ${levels.length} levels`, slowest(levels));

  await benchSnakes(chip, setup);
}
