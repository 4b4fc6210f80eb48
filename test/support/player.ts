import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { parseScenario, perform } from '../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../targets/node/setup.ts';

/** Someone holding a console. Every move is noted in `script`, which replays the run. */
export class Player {
  script = '';

  constructor({
    seed = 1,
    setup = defaultSetup(),
    memory = new FlashMemory(),
    device = createNodeDevice({ setup, seed, memory }),
  } = {}) {
    Object.assign(this, { seed, setup, memory, device });
    this.device.powerOn();
  }

  /** Scenario steps, with commas between them. */
  do(steps) {
    const text = steps.replaceAll(/,\s*/g, '\n') + '\n';
    this.script += text;
    for (const step of parseScenario(text)) perform(this.device, step);
    return this;
  }

  get frame() {
    return this.device.frame();
  }

  get lcd() {
    return this.frame.lcd.map((row) => row.trimEnd());
  }

  sees(text) {
    return this.frame.lcd.some((row) => row.includes(text));
  }

  /** Repeats `steps` until `isDone`, and fails if that never comes. */
  until(isDone, steps, most = 2000) {
    for (let count = 0; !isDone(); count++) {
      if (count === most) throw new Error(`Gave up on "${steps}" at: ${this.lcd.join(' / ')}`);
      this.do(steps);
    }
    return this;
  }

  waitFor(text) {
    return this.until(() => this.sees(text), 'wait 50');
  }

  /** From the name entry. */
  toMenu() {
    return this.do('press, press');
  }

  /** From the menu. */
  open(entry) {
    return this.until(() => this.sees(`→${entry}`), 'down', 5).do('press');
  }

  /** From the menu, and back to it. */
  set(label, value) {
    this.open('Settings').until(() => this.sees(label), 'down', 30);
    const isSet = () => this.lcd[1].slice(1, -1).trim() === value;
    for (let count = 0; count < 8 && !isSet(); count++) this.do('left');
    return this.until(isSet, 'right', 30).do('press');
  }

  /** From the menu. */
  start(game) {
    this.until(() => this.sees('→Start game'), 'down', 5);
    const isChosen = () => this.lcd[1].slice(1, -1).trim() === game;
    return this.until(isChosen, 'right', this.setup.games.length).do('press');
  }
}
