import { startProfile } from '../../../../targets/pico/profile/index.ts';
import { projectOf } from '../../../../targets/project/index.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { folderWith } from '../../../support/project.ts';
import { lineOf, SOURCE } from './known-costs.ts';

const EVENTS = ['nothing', 'work', 'native', 'library', 'spread', 'fast', 'nameless'];
const TIMES = 3;

onFirmware('a profile', (image) => {
  let profile;
  const endings = [];

  beforeAll(async () => {
    const project = projectOf({ file: folderWith({ 'known.ts': SOURCE })('known.ts') });
    await project.load();
    const build = await project.build({}, true);
    for (const isProfiled of [true, false]) {
      const device = project.onFirmware({ image, isTimed: true }, { seed: 1 }, build);
      const finish = isProfiled && startProfile(device, build, project.sourceFiles);
      device.powerOn();
      for (let time = 0; time < TIMES; time++) for (const type of EVENTS) device.send({ type });
      device.send({ type: 'note' });
      if (finish) profile = finish();
      endings.push(device.board.cpu.instructions);
      device.close();
    }
  });

  const eventOf = (type) => profile.events.find(({ transitions }) => transitions[0].event === type);
  const costOf = (name, { functions } = profile) => functions.find((it) => it.name === name);
  /** By the clock alone. */
  const msOf = (type) => TIMES * (eventOf(type).meanMs - eventOf('nothing').meanMs);

  test('does not change the run by a thousandth', () => {
    expect(Math.abs(endings[0] / endings[1] - 1)).toBeLessThan(0.001);
  });

  test('shares the time out in proportion to the work', () => {
    const turns = { heavy: 300, isReady: 200, light: 100 };
    for (const [name, count] of Object.entries(turns))
      expect(costOf(name).totalMs / msOf('work')).toBeCloseTo(count / 600, 1.6);
    expect(costOf('spin', eventOf('work')).ownMs / msOf('work')).toBeCloseTo(1, 1);
    expect(costOf('heavy').ownMs).toBeLessThan(costOf('heavy').totalMs / 20);
  });

  test('names actions and guards that were inlined, with their lines', () => {
    expect(costOf('heavy')).toMatchObject({ kind: 'action', line: lineOf('heavy:') });
    expect(costOf('isReady')).toMatchObject({ kind: 'guard', line: lineOf('isReady:') });
    expect(costOf('on.nameless.actions').totalMs / msOf('nameless')).toBeCloseTo(1, 0.7);
    expect(eventOf('work').lines[0].line).toBe(lineOf('for (let turn'));
  });

  test.each(['native', 'library', 'spread'])(
    'charges %s code to the line that called it',
    (name) => {
      const [{ line, ms }] = eventOf(name).lines;
      expect(line).toBe(lineOf(`${name}: assign`));
      expect(ms / msOf(name)).toBeCloseTo(1, 0.7);
    },
  );

  test('finds a function that runs as machine code', () => {
    expect(costOf('quick').ownMs / msOf('fast')).toBeCloseTo(1, 0.7);
  });

  test('charges nothing to an action that is only read past', () => {
    expect(costOf('unused')).toBeUndefined();
    expect(costOf('known').kind).toBe('chart');
  });

  test('adds no snapshot to an event', () => {
    expect(eventOf('nothing').worstMs).toBeLessThan(4);
  });

  test('accounts for all of an event', () => {
    const { functions, meanMs } = eventOf('work');
    expect(functions.reduce((sum, { ownMs }) => sum + ownMs, 0)).toBeCloseTo(TIMES * meanMs);
  });

  test('counts what each field of a context holds', () => {
    const [known, helpers] = profile.contexts;
    const sizes = ({ fields }) => fields.map(({ name, variables }) => [name, variables]);
    expect(known).toMatchObject({ machine: 'known', actors: 1 });
    // A name of over four letters takes two, and 2,600 bytes take 200 and three headers.
    expect(sizes(known.fields[0])).toEqual([
      ['bytes', 205],
      ['at', 1],
    ]);
    expect(sizes(known).slice(0, 2)).toEqual([
      ['log', 208],
      ['list', 52],
    ]);
    expect(helpers).toMatchObject({ machine: 'helper', actors: 2 });
    expect(sizes(helpers)).toEqual([['notes', 8 + 9]]);
  });
});
