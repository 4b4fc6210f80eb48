// How the CPU time of drawing a chart grows with its states.
import { drawChart } from '../tools/chart/diagram/index.ts';
import { chartOf, SHAPES } from './chart-shapes.ts';
import { print } from './print.ts';

const COUNTS = [40, 400, 1600];

async function secondsToDraw(shape: string, count: number): Promise<number> {
  const machine = chartOf(shape, count);
  const start = process.cpuUsage();
  await drawChart(machine);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export async function benchDrawings(): Promise<void> {
  console.log(`\nDrawing ${COUNTS.join(', ')} states, in CPU time`);
  // Loading and compiling ELK would count against the first, and flatter the growth.
  for (const count of COUNTS.slice(0, 2)) await secondsToDraw(SHAPES[0], count);
  for (const shape of SHAPES) {
    const times: string[] = [];
    for (const count of COUNTS) times.push(`${(await secondsToDraw(shape, count)).toFixed(1)} s`);
    print(`drawing ${shape}`, ...times);
  }
}
