// Runs in a worker thread: draws one chart and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { machinesOf } from '../setup.ts';
import { drawChart } from '../../../tools/chart/diagram/index.ts';
import type { DrawingJob } from './picture.ts';

const { setup, id } = workerData as DrawingJob;
const machines = machinesOf(setup);
parentPort!.postMessage(await drawChart(machines.find((machine) => machine.id === id)!));
