// `E`, `process` and `load`: the board itself, as a program sees it.
import { STATICS } from '../../../tools/compiler/espruino/built-ins.ts';
import { words } from '../../../tools/text/words.ts';
import type { Boot, Callback, Globals } from './boot.ts';
import { optionsOf } from './data.ts';
import { withEmitter, type Emitter } from './emitter.ts';
import { withLacking } from './not-simulated.ts';
import type { SerialPorts } from './serial.ts';
import { UTILITIES } from './utilities.ts';

/** Those that the compiler does not take, but a module may use. */
const RARE_MEMBERS = words(`asUTF8 asm compiledC connectSDCard decodeUTF8 dumpFragmentation dumpStr
  dumpVariables fromUTF8 getPowerUsage getRTCPrescaler isUTF8 lockConsole memoryMap openFile pipe
  rebootToDFU sendUSBHID setBootCode setDST setPassword setRTCPrescaler setTimeZone setUSBHID
  stopEventPropagation unmountSD`);

const SIMULATED_MODULES = words('Storage neopixel Wifi');
const OTHER_ENVIRONMENT = words('VERSION GIT_COMMIT RAM FLASH SERIAL CONSOLE EXPTR');

/** The mock's chip is at room temperature, on a good supply. */
const [CELSIUS, VOLTS] = [25, 3.3];

interface Surroundings {
  ports: SerialPorts;
  emitter: Emitter;
  /** Nothing that the program does after this has any effect. */
  reset: (isLoad?: boolean) => void;
}

export function systemOn(boot: Boot, { ports, emitter, reset }: Surroundings): Globals {
  const { clock, board, startedAt } = boot;
  let isInitDue = false;

  const E = {
    ...UTILITIES,
    enableWatchdog: boot.watchdog.enable,
    kickWatchdog: boot.watchdog.kick,
    reboot: () => reset(),
    getTemperature: () => CELSIUS,
    getAnalogVRef: () => VOLTS,
    hwRand: () => (Math.random() * 2 ** 32) | 0,
    // There are no variables here to move.
    defrag: () => {},
    getConsole: () => ports.consoleName,
    setConsole(port: unknown, options?: unknown): void {
      ports.setConsole(port, optionsOf(options, 'force', 'E.setConsole').force);
    },
    getErrorFlags(): string[] {
      const flags = ports.hasOverflowed ? ['BUFFER_FULL'] : [];
      ports.hasOverflowed = false;
      return flags;
    },
    on(event: string, listener: Callback): void {
      if (event === 'kill' || event === 'errorFlag') boot.lack(`E.on('${event}')`);
      emitter.on.call(E, event, listener);
      if (event !== 'init' || isInitDue || clock.now() > startedAt) return;
      isInitDue = true;
      clock.queueJob(() => emitter.emit.call(E, 'init'));
    },
  };
  withLacking(boot, 'E', withEmitter(E, emitter), [
    ...STATICS.get('E')!,
    ...RARE_MEMBERS,
    ...(board.additions?.E ?? []),
  ]);

  // Code asks for MODULES to learn what it may use, so it has only those that are simulated.
  const MODULES = board.modules.filter((name) => SIMULATED_MODULES.includes(name)).join();
  const env = { BOARD: board.id, STORAGE: board.storageBytes, MODULES };
  const process = {
    env,
    on(event: string, listener: Callback): void {
      // An error that nothing catches ends the run here, so this listener is never called.
      emitter.on.call(process, event, listener);
    },
  };
  const lackValue = (holder: object, ...path: string[]): object =>
    Object.defineProperty(holder, path.at(-1)!, { get: () => boot.lack(path.join('.')) });
  for (const key of OTHER_ENVIRONMENT) lackValue(env, 'process', 'env', key);
  lackValue(process, 'process', 'version');

  return {
    E,
    process: withLacking(boot, 'process', withEmitter(process, emitter), STATICS.get('process')!),
    // Sleeping deeply changes nothing that a program can see here.
    ...(board.globals.setDeepSleep && { setDeepSleep: () => {} }),
    load: (file?: unknown) =>
      file === undefined
        ? clock.queueJob(() => reset(true))
        : boot.lack('load with the name of a file'),
  };
}
