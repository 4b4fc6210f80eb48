// `npx tsx bench/simulator-latency.ts`: from a key press to the painted frame, in real Chromium.
// docs/internals/benchmarks.md gives the method and the latest figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, launchChromium, NO_CHROMIUM, sees, startServer } from './chromium.ts';

const PRESSES = 200;
const TARGET_MS = 50;

// Runs in the page. A message posted from an animation frame arrives once that frame is painted.
const ARM = `void (window.latency = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    }).observe(document.querySelector('.lcd'), { attributeFilter: ['aria-label'] });
  }, { once: true, capture: true });
}))`;

if (!chromiumPath) {
  console.error(NO_CHROMIUM);
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), 'statecade-bench-'));
const server = await startServer(['--save', join(folder, 'save.bin')]);
const browser = await launchChromium();
const times: number[] = [];
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.url);
  await sees(page, 'name');
  await page.keyboard.press('Enter');
  await sees(page, 'Start game');

  // The menu's LCD changes only when the stick moves, so each change is the answer to a key.
  for (let press = 0; press < PRESSES; press++) {
    const key = press % 2 ? 'ArrowUp' : 'ArrowDown';
    await page.evaluate(ARM);
    await page.keyboard.down(key);
    times.push(await page.evaluate<number>('window.latency'));
    await page.keyboard.up(key);
    // Uneven rests spread the presses over the joystick's poll and the screen's refresh.
    await page.waitForTimeout(60 + ((press * 7) % 40));
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(folder, { recursive: true });
}

times.sort((a, b) => a - b);
const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1];
console.log(`Key press to painted frame, over ${PRESSES} presses`);
for (const [label, share] of Object.entries({ median: 0.5, '95th percentile': 0.95, worst: 1 })) {
  console.log(`  ${label.padEnd(18)}${percentile(share).toFixed(1).padStart(6)} ms`);
}
if (percentile(0.95) >= TARGET_MS) process.exitCode = 1;
