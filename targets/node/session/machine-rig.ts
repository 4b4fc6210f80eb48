// A machine on its own, as the debugger works it.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Rig } from '../../../tools/debugger/run.ts';
import { MachineDevice, type MachineDeviceOptions } from '../machine-device.ts';
import type { Display, MachineCommand } from './protocol.ts';

export type MachineInput = Extract<MachineCommand, { type: 'send' | 'pin' }>;

/** A machine may keep or change what it is given, and a replay needs it as it was. */
const fresh = <T>(data: T): T => data && (JSON.parse(JSON.stringify(data)) as T);

export class MachineRig implements Rig<MachineInput> {
  readonly device: MachineDevice;
  readonly clock: VirtualClock;

  constructor(options: MachineDeviceOptions) {
    this.device = new MachineDevice({ ...options, input: fresh(options.input) });
    this.clock = this.device.clock;
  }

  powerOn(): void {
    this.device.powerOn();
  }

  apply(input: MachineInput): void {
    if (input.type === 'send') this.device.send(fresh(input.event));
    else this.device.setPin(input.name, input.value);
  }

  advance(ms: number): void {
    this.device.advance(ms);
  }

  display(): string {
    return JSON.stringify({ type: 'pins', pins: this.device.pins.read() } satisfies Display);
  }

  isBusy(): boolean {
    return this.clock.pendingCount > 0;
  }
}
