import { connect } from '../session/support.ts';
import { once } from 'node:events';
import { get } from 'node:http';
import { configure } from '../../../../targets/node/config/configure.ts';
import { LARGEST_MESSAGE_BYTES } from '../../../../targets/node/server/commands.ts';
import { startSimulator } from '../../../../targets/node/server/index.ts';
import { projectOf } from '../../../../targets/project/index.ts';

const page = { html: '<!doctype html>', js: '', css: '' };
let simulator;
beforeEach(async () => {
  simulator = await startSimulator({ port: 0, page });
  simulator.open(await projectOf({ setup: configure({}) }).openSession({ seed: 1 }));
});
afterEach(() => simulator.close());

async function request(path, headers = {}) {
  const [response] = await once(get(simulator.url, { path, headers }), 'response');
  return response.resume();
}

test('only its own files are served', async () => {
  for (const path of ['/', '/app.js', '/app.css', '/favicon.ico', '/run.txt']) {
    const { statusCode, headers } = await request(path);
    expect([path, statusCode]).toEqual([path, 200]);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
  }
  for (const path of ['/package.json', '/../package.json', '/charts/nothing.svg']) {
    expect((await request(path)).statusCode).toBe(404);
  }
});

test('a foreign Host or Origin is refused', async () => {
  expect((await request('/', { host: 'elsewhere.test' })).statusCode).toBe(403);
  expect((await request('/run.txt', { origin: 'http://elsewhere.test' })).statusCode).toBe(403);
  await expect(connect(simulator.url, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');
});

test('a taken port gets a plain message', async () => {
  const port = Number(new URL(simulator.url).port);
  await expect(startSimulator({ port, page })).rejects.toThrow(/in use.*--port/);
});

test('a bad message is answered, and one over the limit closes only its own tab', async () => {
  const [tab, other] = [await connect(simulator.url), await connect(simulator.url)];
  tab.socket.send('{');
  expect((await tab.next('notice')).text).toMatch(/not JSON/);
  tab.send({ type: 'stick', x: 2, y: 0 });
  expect((await tab.next('notice')).text).toMatch(/ignored a message: x/);
  tab.send({ type: 'send', event: { type: 'stick.up' } });
  expect((await tab.next('notice')).text).toMatch(/"send", which is not for this console/);
  tab.socket.send('x'.repeat(LARGEST_MESSAGE_BYTES + 1));
  expect((await once(tab.socket, 'close'))[0]).toBe(1009);
  other.send({ type: 'tap', control: 'up' });
  await other.next('frame', ({ frame }) => frame.lcd[0].includes('BAA'));
});

test('the largest level file fits in a message', async () => {
  const tab = await connect(simulator.url);
  const base64 = Buffer.from('{}'.padEnd(1024 * 1024)).toString('base64');
  tab.send({ type: 'level', fileName: 'big.json', base64 });
  expect((await tab.next('notice')).text).toMatch(/big\.json.*gameState/s);
});

test('tabs share the console, and one that closes lets go of the stick', async () => {
  const first = await connect(simulator.url);
  first.send({ type: 'pause', paused: true });
  first.send({ type: 'stick', x: 0.5, y: 0 });
  await first.next('frame', ({ frame }) => frame.lcd[0].includes('BAA'));
  const second = await connect(simulator.url);
  expect((await second.next('notice')).text).toMatch(/share the one run/);
  const { frame } = await second.next('frame');
  expect(frame.lcd[0]).toContain('BAA');
  const { ms } = await second.next('playback');

  first.socket.close();
  await second.next('playback', (later) => later.ms > ms);
  expect(await (await fetch(`${simulator.url}run.txt`)).text()).toContain('stick 0.5 0.5');
});
