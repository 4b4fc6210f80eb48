// The last test in the simulator's page, in real Chromium. The tests follow one run, in order.
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { chromiumPath, NO_CHROMIUM, startServer } from '../../../bench/chromium.ts';
import { statecade } from '../../support/command.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { launchChromium } from './browser.ts';

const SCALE = `import { fromPromise, setup } from 'xstate';
export default setup({ actors: { weigh: fromPromise(async () => 250) } }).createMachine({
  id: 'scale',
  context: {},
  initial: 'showing',
  states: {
    showing: { after: { 500: 'weighing' }, on: { open: { guard: () => false, target: 'service' } } },
    weighing: { invoke: { src: 'weigh', onDone: 'showing', onError: 'faulty' } },
    faulty: { after: { 100: { target: 'showing', actions: () => { throw new Error('<b>no</b> lamp'); } } } },
    service: { on: { close: 'showing' } },
  },
});`;

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'the last test, in the page', () => {
  const pathOf = folderWith({
    'scale.js': SCALE,
    'config.json': { games: ['simon'] },
    'tour.txt': 'press\nwait 3000\npress\npress\nwait 500\nexpect lcd "No such text"',
  });
  const errors = [];
  let browser, page, server;

  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const strip = () => page.getByRole('region', { name: 'Last test' });
  const says = (text) => strip().filter({ hasText: text }).waitFor();
  const state = (name, mark) => page.locator(`[data-state="scale.${name}"].${mark}`);
  const runTest = (...args) => statecade(['test', ...args, '--steps', '500'], { cwd: pathOf() });

  async function open(args) {
    await Promise.all([page?.close(), server?.stop()]);
    server = await startServer(args, '0', pathOf());
    page = await browser.newPage();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.url);
    await click('Coverage');
  }

  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => Promise.all([browser.close(), server?.stop()]));

  test('it appears when a test ends, which leaves nothing in the folder', async () => {
    await open(['scale.js']);
    await says('No test has been kept');
    const files = readdirSync(pathOf());
    expect((await runTest('scale.js')).status).toBe(1);
    await says('Failed: 1 failure.');
    expect(readdirSync(pathOf())).toEqual(files);
  });

  test('the diagram shows what was and was not taken, until the switch is off', async () => {
    await state('faulty', 'covered').waitFor();
    await state('service', 'missed').waitFor();
    expect(await page.locator('.missed[data-events="open"]').count()).toBe(1);
    expect(await page.locator('.statechart .covered.missed').count()).toBe(0);
    await click('Coverage');
    await state('service', 'missed').waitFor({ state: 'detached' });
    await click('Coverage');
  });

  test('a failure opens on the timeline, where one can step back from it', async () => {
    await says('<b>no</b> lamp');
    await page.getByRole('button', { name: /^Open: / }).click();
    await page.locator('.notice.error', { hasText: '<b>no</b> lamp' }).waitFor();
    await click('Step back');
    await state('faulty', 'active').waitFor();
    await click('Step back');
    await state('weighing', 'active').waitFor();
  });

  test('it says when the source has changed', async () => {
    expect(await strip().textContent()).not.toContain('has changed');
    appendFileSync(pathOf('scale.js'), '\n// A thought.');
    await says('The source has changed since.');
  });

  test("the console's failed tour opens too, and the save is left alone", async () => {
    expect((await runTest('tour.txt', '--config', 'config.json')).status).toBe(1);
    await open(['--config', 'config.json', '--save', 'save.bin']);
    const save = () => existsSync(pathOf('save.bin')) && readFileSync(pathOf('save.bin'));
    await says('tour.txt: line 6');
    const before = save();
    await page.getByRole('button', { name: /^Open: / }).click();
    await page.locator('.notice.error', { hasText: 'No such text' }).waitFor();
    await page.getByRole('button', { name: 'Back to my save' }).waitFor();
    await page.getByRole('combobox', { name: 'Machine' }).selectOption('simon');
    await page.locator('[data-machine="simon"] [data-state].covered').nth(1).waitFor();
    expect(save()).toEqual(before);
  });
});
