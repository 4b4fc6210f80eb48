// Runs in a worker thread: draws one chart and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { createConsole } from '../../../machines/console.ts';
import { cartridgeOf } from '../setup.ts';
import { drawChart } from '../../../tools/chart/diagram/index.ts';
import { machinesUnder } from '../../../tools/chart/model.ts';
import type { DrawingJob } from './picture.ts';

const { setup, id } = workerData as DrawingJob;
const machines = machinesUnder(createConsole(cartridgeOf(setup).games));
parentPort!.postMessage(await drawChart(machines.find((machine) => machine.id === id)!));
