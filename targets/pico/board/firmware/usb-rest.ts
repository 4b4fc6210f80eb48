// On USB the firmware never sleeps, and emulating its idle loop is ten times slower than the rest.
// So after an empty turn it rests until the next interrupt, which a USB frame brings in time.
import type { Core } from './core.ts';
import type { EventLoop } from './event-loop.ts';
import type { Stm32 } from './stm32.ts';

/** Call this at each turn of the event loop. */
export function restOnUsb(core: Core, chip: Stm32, loop: EventLoop, wasEmpty: boolean): void {
  const { host, watchdog } = chip;
  // An interrupt may have left work that this turn came too early for, and the rest may be long.
  const isIdle = wasEmpty && !(loop.layout && core.wasInterrupted);
  core.wasInterrupted = false;
  if (!wasEmpty) host.expectData();
  if (!isIdle || !host.isConfigured) return;
  core.isAsleep = true;
  // Espruino's clock may run fast by nearly half, and the loop may have a watchdog to kick.
  host.onIdle(Math.min(loop.nsToTimer, watchdog.periodNs) / 2);
}
