// Plays Simon and Color Memory by eye. `litOf` reads which pad or tile a frame shows lit, if any.

/** Waits while `isOn`, and lists each flash seen: what lit, its tone, when and for how long. */
export function flashesWhile(player, isOn, litOf, stepMs) {
  const flashes = [];
  let current;
  const look = () => {
    const { frame } = player;
    const item = litOf(frame);
    if (current) current.ms = frame.ms - current.from;
    if (item === undefined) current = undefined;
    else if (!current) flashes.push((current = { item, tone: frame.tone, from: frame.ms }));
    return !isOn();
  };
  player.until(look, `wait ${stepMs}`, 20000);
  return flashes;
}

/** Watches the next playback to its end. */
export const watchPlayback = (player, litOf, stepMs) =>
  flashesWhile(player.waitFor('Watch'), () => player.sees('Watch'), litOf, stepMs);

export const itemsOf = (flashes) => flashes.map(({ item }) => item);

/** The running game's snapshot, as a host with a mouse gets it. */
export const gameSnapshot = (player) =>
  player.device.actor.getSnapshot().children.screen.getSnapshot();

/** The same run with each row of waits as one step, which replays much sooner. */
export const condensed = ({ script, seed, setup }) => ({
  script: script.replace(
    /(wait \d+\n)+/g,
    (waits) => `wait ${waits.match(/\d+/g).reduce((sum, ms) => sum + Number(ms), 0)}\n`,
  ),
  seed,
  setup,
});
