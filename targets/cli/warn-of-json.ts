import { isChartFile } from '../../tools/compiler/locations/chart-file.ts';
import { missingActionsIn, warningsOf } from '../node/missing-actions.ts';
import type { Project } from '../project/project.ts';
import { warn } from './warn.ts';

/** Studio's JSON holds no code, and a command that runs it must say what is not there. */
export async function warnOfJson(project: Project, file?: string): Promise<void> {
  if (!file || !isChartFile(file)) return;
  const [machine] = await project.charts();
  warningsOf(missingActionsIn([machine])).forEach((text) => warn(text));
}
