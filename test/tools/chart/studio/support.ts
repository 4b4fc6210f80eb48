import { extractMachinesFromFile } from '@xstate/machine-extractor';
import { parseScenario } from '../../../../targets/node/scenario/parse.ts';
import { interruptible } from '../../../../targets/node/scenario/pace.ts';
import { projectOf } from '../../../../targets/project/index.ts';
import { statelyFile } from '../../../../tools/chart/export/stately-file.ts';

// The parser loads two files of XState 4, which is installed beside 5 for it alone.
jest.mock('xstate/lib/actions', () => jest.requireActual('xstate4/lib/actions'), { virtual: true });
jest.mock('xstate/lib/types', () => jest.requireActual('xstate4/lib/types'), { virtual: true });

/** From the parser's form to that of Studio's exports, in which a guard is only a name. */
function asExported(_, value) {
  if (!value?.kind && !value?.cond) return value;
  const { kind, cond, action, ...rest } = value;
  if (cond) return { ...rest, guard: cond.type };
  // Any other kind is code, which Studio leaves out of its JSON.
  expect(kind).toBe('named');
  return action ?? rest;
}

/** What Stately's parser keeps of our export, as JSON. */
export function throughStudio(machine) {
  const [found] = extractMachinesFromFile(statelyFile(machine)).machines;
  return JSON.parse(JSON.stringify(found.toConfig(), asExported));
}

/** The frames that a scenario shows, on the mock target or compiled. */
export async function framesOf(file, scenario, target = 'node') {
  const project = projectOf({ file });
  await project.load();
  const start = { seed: 1 };
  const device =
    target === 'node'
      ? await project.onMock(start)
      : project.onVirtualBoard(await project.build(), start);
  const perform = interruptible(device);
  device.powerOn();
  const frames = [];
  for (const step of parseScenario(scenario, project.parts)) frames.push(await perform(step));
  return frames.filter(Boolean);
}
