// A console that takes a scenario a line at a time, under XState or on the virtual board.
import { createHash } from 'node:crypto';
import type { InspectionEvent } from 'xstate';
import { POLL_MS } from '../../drivers/joystick.ts';
import type { Move } from '../../tools/explorer/subject.ts';
import type { Device } from '../node/device.ts';
import type { FlashMemory } from '../node/flash-memory.ts';
import { createNodeDevice, type NodeDevice } from '../node/node-device.ts';
import { entriesOf } from '../node/save/entries.ts';
import { parseLine, perform, type PreambleStep, type Step } from '../node/scenario/index.ts';
import { readPreamble } from '../node/scenario/preamble.ts';
import type { ConfiguredSetup } from '../node/setup.ts';
import type { Replica, Watched } from './compare.ts';

export interface Start {
  setup: ConfiguredSetup;
  seed?: number;
  memory: FlashMemory;
}

export const TAPS: Move[] = ['left', 'right', 'up', 'down'].map((way) => ({ steps: [way] }));

/** Long enough for the stick to repeat. */
export const holding = (way: string): string[] => [`push ${way} 500`, 'wait 40'];

const parsed = new Map<string, Step>();

function stepOf(line: string): Step {
  if (!parsed.has(line)) parsed.set(line, parseLine(line)!);
  return parsed.get(line)!;
}

export const startOf = (preamble: string[], setup: ConfiguredSetup): Start =>
  readPreamble(preamble.map(stepOf) as PreambleStep[], setup);

/** A wait that is as long as a step of the player's. */
export function pauseFor(line: string): string | undefined {
  const step = stepOf(line);
  if (step.type === 'push') return `wait ${step.ms}`;
  if (step.type === 'hold') return 'wait 1040';
  return step.type === 'tap' || step.type === 'press' ? 'wait 80' : undefined;
}

export class ConsoleReplica<D extends Device> implements Replica {
  constructor(
    readonly device: D,
    readonly memory: FlashMemory,
  ) {}

  powerOn(): void {
    this.device.powerOn();
  }

  do(step: string): void {
    perform(this.device, stepOf(step));
  }

  observe(): Record<string, unknown> {
    const { ms, lcd, matrix, tone, contrast, backlight, brightness } = this.device.frame();
    return { ms, lcd, matrix, tone, contrast, backlight, brightness };
  }

  observeAtEnd(): Record<string, unknown> {
    const flash = createHash('sha1').update(this.memory.bytes).digest('hex');
    return { save: entriesOf(this.memory), flash };
  }
}

export class ConsoleSystem extends ConsoleReplica<NodeDevice> implements Watched {
  readonly clock = this.device.clock;

  constructor(start: Start, inspect: (event: InspectionEvent) => void) {
    super(createNodeDevice({ ...start, inspect }), start.memory);
  }

  glance(): number {
    return POLL_MS;
  }

  moves(): Move[] {
    return [...TAPS, { steps: holding('right') }, { steps: ['hold'] }, { steps: ['press'] }];
  }
}
