// Plays the built console on the firmware. Work takes time there, so it runs a little behind the Node
// target, and only screens that stand still can be compared.
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { parseScenario, perform } from '../../targets/node/scenario/index.ts';
import { FirmwareConsole } from '../../targets/pico/board/firmware/console-device.ts';
import { defaultSetup } from '../../targets/node/setup.ts';
import { builtFiles } from './pico.ts';

/** A display is settled if it stands still from this long before a step ends to this long after. */
const BEFORE_MS = 400;
const AFTER_MS = 1000;
const GLANCE_MS = 20;

function screenOf(device) {
  const { lcd, matrix, contrast, backlight, brightness } = device.frame();
  return { lcd: { lcd, contrast, backlight }, matrix: { matrix, brightness, rgb: device.rgb() } };
}

/** Powers a board on for `work`, which must leave the firmware with nothing to say. */
export function withFirmware(options, work) {
  let text = '';
  const device = new FirmwareConsole({ ...options, onText: (more) => (text += more) });
  try {
    device.powerOn();
    const result = work(device);
    expect(text).toBe('');
    return result;
  } finally {
    device.close();
  }
}

function nodeAfter(steps, options) {
  const device = createNodeDevice({ memory: new FlashMemory(), ...options });
  device.powerOn();
  for (const step of steps) perform(device, step);
  return device;
}

/** The names of the displays that stand still at the end of the last step's wait, and after it. */
function stillAfter(steps, options) {
  const last = steps.at(-1);
  const early = last.type === 'wait' ? Math.min(last.ms, BEFORE_MS) : 0;
  const shortened = early ? steps.with(-1, { ...last, ms: last.ms - early }) : steps;
  const device = nodeAfter(shortened, options);
  const first = screenOf(device);
  let parts = Object.keys(first);
  for (let ms = 0; ms < early + AFTER_MS; ms += GLANCE_MS) {
    device.advance(GLANCE_MS);
    const now = screenOf(device);
    parts = parts.filter((part) => JSON.stringify(now[part]) === JSON.stringify(first[part]));
  }
  return parts;
}

/** The script's `expect`s must pass, and its settled screens and its save must be the Node target's. */
export async function expectSameOnFirmware({ image, script, seed = 1, setup = defaultSetup() }) {
  const files = await builtFiles(setup);
  const steps = parseScenario(script);
  const [onNode, onFirmware] = [new FlashMemory(), new FlashMemory()];
  const node = nodeAfter([], { setup, seed, memory: onNode });
  const movedAt = { lcd: -Infinity, matrix: -Infinity };
  const compared = new Set();

  withFirmware({ image, files, wiring: setup, seed, memory: onFirmware }, (device) =>
    steps.forEach((step, at) => {
      perform(node, step);
      perform(device, step);
      if (step.type === 'expect' || step.type === 'show') return;
      const [actual, expected] = [screenOf(device), screenOf(node)];
      const { ms } = node.frame();
      const still = stillAfter(steps.slice(0, at + 1), { setup, seed });
      for (const part in movedAt) {
        if (!still.includes(part)) movedAt[part] = ms;
        if (ms - movedAt[part] < BEFORE_MS) continue;
        expect({ step, ...actual[part] }).toEqual({ step, ...expected[part] });
        compared.add(part);
      }
    }),
  );

  expect(compared).toContain('lcd');
  expect(onFirmware.equals(onNode)).toBe(true);
}
