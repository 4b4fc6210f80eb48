// Plays a scenario with the built files on the real interpreter. The calls that the prelude
// prints are fed to the virtual board's chips, which turn them into frames.
import { readFileSync } from 'node:fs';
import { SECTOR_ADDRESS, SECTOR_BYTES, SPARE_FILE } from '../../drivers/save/store.ts';
import { SECONDS_PER_CALL } from '../../targets/pico/board/virtual/bus-clock.ts';
import { Circuit } from '../../targets/pico/board/virtual/circuit.ts';
import {
  createFlashModule,
  createStorageModule,
  spareFileOf,
} from '../../targets/pico/board/virtual/flash.ts';
import type { PicoDeviceOptions } from '../../targets/pico/board/virtual/index.ts';
import type { Device, Frame } from '../../targets/node/device.ts';
import { FlashMemory, SECTOR_START } from '../../targets/node/flash-memory.ts';
import type { Rgb } from '../../targets/node/rgb.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import type { StorageFile } from '../../targets/pico/build/storage.ts';
import { textFile, type Interpreter } from './interpreter.ts';
import { recordTimelines, type Timeline } from './timeline.ts';

export interface HarnessOptions extends Omit<PicoDeviceOptions, 'seed' | 'memory'> {
  seed: number;
  memory?: FlashMemory;
  /** Leaves the program only about this many variables. */
  freeVariables?: number;
}

export interface Run {
  /** One for each `show`, as `playScenario` gives them. */
  frames: Frame[];
  /** On the RGB matrix, each LED's light at each `show` and `expect`. */
  lights: (Rgb[] | undefined)[];
  /** The program's live variables at each `show` and `expect`, less the harness's own. */
  variables: number[];
  /** How many variables were free when the program began. */
  freeVariables: number;
}

type Report = [name: string, ms: number, args: unknown[]];
type Handler = (...args: never[]) => unknown;

const PRELUDE = readFileSync('test/espruino/prelude.js', 'latin1');
const REPORT = /@(\[.*\])$/;
const END = /@\["end"/;

function storageFor(
  { kind }: Interpreter,
  { now, inputs, script }: Timeline,
  options: HarnessOptions,
  memory: FlashMemory,
): StorageFile[] {
  const settings = {
    now,
    inputs,
    seed: options.seed | 0,
    isLinux: kind === 'linux',
    secondsPerCall: SECONDS_PER_CALL,
    sector: SECTOR_ADDRESS,
    freeFlash: createFlashModule(memory, options.hasSector ?? true).getFree(),
  };
  const sector = memory.bytes.subarray(SECTOR_START, SECTOR_START + SECTOR_BYTES);
  const usedBytes = sector.findLastIndex((byte) => byte !== 0xff) + 1;
  return [
    ...options.files.filter((file) => file.name !== SPARE_FILE),
    { name: SPARE_FILE, bytes: spareFileOf(memory) },
    // Espruino runs .boot0 to .boot3 before .bootcde.
    textFile('.boot0', PRELUDE),
    textFile('.boot1', `harness.ready(${options.freeVariables ?? 0});`),
    textFile('harness.json', JSON.stringify(settings)),
    textFile('harness.timeline', script),
    { name: 'harness.sector', bytes: sector.subarray(0, usedBytes || 1) },
  ];
}

/** A device that does nothing but hand out these frames. */
function playback(frames: Frame[]): Device {
  const ignore = (): void => {};
  const frame = (): Frame => frames.shift()!;
  return {
    powerOn: ignore,
    fault: () => {},
    setStick: ignore,
    setButton: ignore,
    advance: ignore,
    frame,
  };
}

export async function playOnEspruino(
  interpreter: Interpreter,
  options: HarnessOptions,
  scenario: string,
): Promise<Run> {
  const { files, setup, seed, midByte, hasSector = true, memory = new FlashMemory() } = options;
  const flash = createFlashModule(memory, hasSector);
  const storage = createStorageModule(memory, files);
  const frames: Frame[] = [];
  const lights: Run['lights'] = [];
  const variables: number[] = [];
  let freeVariables = 0;

  for (const timeline of recordTimelines(scenario, setup)) {
    const lines = await interpreter.boot(storageFor(interpreter, timeline, options, memory), END);
    const thumbs = { x: 0.5, y: 0.5, pressed: false };
    const circuit = new Circuit({ wiring: setup, thumbs, seed: seed + timeline.now, midByte });
    let harnessVariables = 0;

    for (const line of lines) {
      const json = REPORT.exec(line)?.[1];
      if (!json) continue;
      const [name, ms, args] = JSON.parse(json) as Report;
      const handlers: Record<string, Handler> = {
        'flash.write': (data: string, address: number) => flash.write(data, address),
        'flash.erasePage': (address: number) => flash.erasePage(address),
        'storage.write': (file: string, data: string, at: number) => storage.write(file, data, at),
        ready: (usage: number, free: number) => ([harnessVariables, freeVariables] = [usage, free]),
        frame(usage: number) {
          frames.push(circuit.frame(ms));
          lights.push(circuit.rgb());
          variables.push(usage - harnessVariables);
        },
        end: () => {},
      };
      circuit.clock.idleUntil(ms - timeline.now);
      // Every other report is a native, which the circuit has under the same name.
      Reflect.apply(handlers[name] ?? (circuit[name as keyof Circuit] as Handler), circuit, args);
    }
  }
  return { frames: playScenario(playback(frames), scenario), lights, variables, freeVariables };
}
