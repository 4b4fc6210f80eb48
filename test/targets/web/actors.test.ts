// Actors of every kind in real Chromium, and in Stately's inspector. One server shows each session in turn.
import { chromiumPath, NO_CHROMIUM } from '../../../bench/chromium.ts';
import { loadProject } from '../../../targets/cli/load-project.ts';
import { Mirror } from '../../../targets/cli/sim/board.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { MachineSession } from '../../../targets/node/session/machine-session.ts';
import { filesOf } from '../../../targets/pico/build/storage.ts';
import { Repl } from '../../../targets/pico/flasher/repl.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { portAt } from '../../../targets/pico/flasher/node/port.ts';
import { describeUnless } from '../../support/firmware.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';
import { mockBoard } from '../pico/mock-board.ts';
import { launchChromium } from './browser.ts';
import { standInForStately } from './receiver.ts';
import { UPLOADER } from './uploader.ts';

const DOORBELL = `import { fromCallback, fromPromise, setup } from 'xstate';
export default setup({
  actors: {
    button: fromCallback(({ sendBack }) => { setWatch(() => sendBack({ type: 'push' }), B4, { repeat: true }); }),
    chime: fromPromise(({ input }) => new Promise((done) => setTimeout(() => done({ rung: input }), 50))),
  },
}).createMachine({
  id: 'doorbell',
  invoke: { src: 'button' },
  initial: 'quiet',
  states: { quiet: { on: { push: 'ringing' } }, ringing: { invoke: { src: 'chime', input: 2, onDone: 'rung' } }, rung: {} },
});`;

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'actors in the page', () => {
  const pathOf = folderWith({ 'uploader.js': UPLOADER, 'doorbell.js': DOORBELL });
  const errors = [];
  let browser, page, simulator, program, session;

  const region = (name) => page.getByRole('region', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const row = (name) => region('Running actors').getByRole('button', { name });
  const says = (name, text) => region(name).filter({ hasText: text }).waitFor();
  const send = (type) => session.obey({ type: 'send', event: { type } });

  async function settle(name, how, json) {
    await page.getByLabel(`Value for ${name}`).fill(json);
    await button(how).click();
  }

  /** Gives a function that waits for the receiver to get an event with all of these in its JSON. */
  async function openInspector() {
    await button('Stately').click();
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      button('Open and send').click(),
    ]);
    const received = async (type, ...texts) => {
      const all = popup.locator(`[data-type="@xstate.${type}"]`);
      const found = texts.reduce((some, hasText) => some.filter({ hasText }), all);
      return JSON.parse(await found.first().textContent());
    };
    return { popup, received };
  }

  beforeAll(async () => {
    program = await bundleProgram(pathOf('uploader.js'));
    simulator = await startSimulator({ page: await bundlePage(), port: 0 });
    browser = await launchChromium();
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    context.setDefaultTimeout(20_000);
    await standInForStately(context);
    page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
  });
  beforeEach(async () => {
    simulator.open((session = new MachineSession(program, { seed: 1 })));
    await page.goto(simulator.url);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser.close(), simulator.close()]));

  test('a promise is failed and resolved by hand, which can be stepped back and downloaded', async () => {
    await row('login pending').click();
    await says('Context', '{"user":"ada","attempt":1}');
    await settle('login', 'Fail', '{code: 503}');
    await says('Context', 'This is not JSON');
    await settle('login', 'Fail', '{"code": 503}');
    await says('Context', /promise: failed.*\(error\) \{"code":503\}/);
    await says('Event log', 'login error {"error":{"code":503}}');
    await page.locator('.charts-frame', { hasText: /socket\s*error/ }).waitFor();

    await row('login pending').click();
    await settle('login', 'Resolve', '"<b>token</b>"');
    await says('Context', '(output) "<b>token</b>"');
    await says('Running actors', /login\s+failed\s*login\s+done/);

    await button('Step back').click();
    await says('Context', 'promise: pending');
    await settle('login', 'Resolve', '"other"');
    await says('Context', '(output) "other"');
    const scenario = await (await fetch(`${simulator.url}run.txt`)).text();
    expect(scenario.match(/^re.*/gm)).toEqual([
      'reject login {"code":503}',
      'resolve login "other"',
    ]);
    expect(replayed(program, scenario).frame().value).toBe('ready');
  });

  test('a picked child keeps its last picture, though a twin finishes with it', async () => {
    send('split');
    await row('part part1').click();
    await says('Context', 'number 1');
    send('finish');
    await row('part part2 sent finished').waitFor();
    await page.locator('[data-state="part.sent"].active').waitFor();
    expect(await row('part part1 sent finished').getAttribute('aria-current')).toBe('true');
    expect(await region('Context').innerText()).toContain('number 1');
  });

  test('fetch is explained, and its actor takes a result in its place', async () => {
    send('ask');
    await page.locator('.notice', { hasText: /uploader\.js:16: fetch .* stand-in/ }).waitFor();
    await row('quota failed').click();
    await says('Context', 'does no real I/O');
    await settle('quota', 'Resolve', '{"free": 5}');
    await page.getByText('The next start of quota').waitFor();
    send('ask');
    await says('Event log', 'quota done {"output":{"free":5}}');
  });

  test("promise actors reach the inspector's receiver", async () => {
    send('sum');
    const { popup, received } = await openInspector();
    for (const input of [1, 2]) await received('actor', '"name":"checksum"', `"input":${input}`);
    const root = await received('actor', '"name":"uploader"');
    const login = await received('actor', '"name":"login"');
    expect(login).toMatchObject({
      parentId: root.sessionId,
      snapshot: { status: 'active', input: { user: 'ada', attempt: 1 } },
    });
    await row('login pending').click();
    await settle('login', 'Fail', '{"code": 503}');
    const end = await received('snapshot', `"sessionId":"${login.sessionId}"`, '"status":"error"');
    expect(end.snapshot.error).toEqual({ code: 503 });
    expect(await received('event', 'xstate.error.actor')).toMatchObject({
      ...{ sessionId: root.sessionId, sourceId: login.sessionId },
      event: { error: { code: 503 } },
    });
    await received('actor', '"name":"login"', '"attempt":2');
    await popup.close();
  });

  test('so does a mirrored board, whose actors cannot be settled', async () => {
    const project = await loadProject(pathOf('doorbell.js'), {});
    await project.load();
    const board = await mockBoard(filesOf(await project.build({})));
    const repl = await Repl.open(portAt(board.port));
    const stop = new AbortController();
    const mirror = await Mirror.start(repl, simulator, project, { seed: 1 });
    const following = mirror.followUntil(stop.signal);
    try {
      const { received } = await openInspector();
      const root = await received('actor', '"name":"doorbell"');
      expect(root.snapshot.value).toBe('quiet');
      board.setPin('B4', 1);
      const chime = await received('actor', '"name":"chime"');
      const end = await received('snapshot', `"sessionId":"${chime.sessionId}"`, '"status":"done"');
      expect([chime.parentId, end.snapshot.output]).toEqual([root.sessionId, { rung: 2 }]);
      await received('snapshot', `"value":"${board.state()}"`, 'xstate.done.actor');

      await row('chime done').click();
      await says('Context', '{"rung":2}');
      expect(await page.locator('.charts-settle, .notice').allTextContents()).toEqual([]);
    } finally {
      stop.abort();
      await following;
      repl.close();
      board.close();
    }
  });
});
