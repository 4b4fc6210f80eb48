import type { Cost } from './cost.ts';

const LABEL_COLUMNS = 60;
const FIGURE_COLUMNS = 13;

export const printed: { label: string; figures: (number | string)[] }[] = [];

export function print(label: string, ...figures: (number | string)[]): void {
  printed.push({ label, figures });
  const text = (figure: number | string): string =>
    typeof figure === 'number' ? Math.round(figure).toLocaleString('en') : figure;
  const cells = figures.map((figure) => text(figure).padStart(FIGURE_COLUMNS));
  console.log(`  ${label.padEnd(LABEL_COLUMNS)}${cells.join('')}`);
}

export const printCost = (label: string, { instructions, ms }: Cost): void =>
  print(label, instructions, `${ms.toFixed(1)} ms`);
