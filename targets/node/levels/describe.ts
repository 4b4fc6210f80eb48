// A checked level, for programs and for people.
import { printable, quote } from '../../../tools/errors/printable.ts';
import { levelTaker } from '../hosts.ts';
import type { Level } from './read-level.ts';

export const levelAsJson = ({ name, plan }: Level): string =>
  printable(JSON.stringify({ name, ...levelTaker().format.summarise(plan) }));

export function drawLevel({ name, plan }: Level, gameSettings: object): string {
  const title = name === plan.name ? quote(name) : `${quote(name)}, on the LCD ${quote(plan.name)}`;
  return `${title}\n${levelTaker().format.draw(plan, gameSettings)}`;
}
