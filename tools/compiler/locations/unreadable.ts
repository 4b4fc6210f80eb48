// A file that cannot be read does not stop the bundler, so that the other files get their turn.
import type { PluginContext, SourceDescription } from 'rollup';
import { Refused, type Refusal } from './refusals.ts';

export const syntaxError = (location: string, message: string, line = ''): Refusal => ({
  location,
  problem: `${message.replace(/\.$/, '')}${line.trim() ? `, in: ${line.trim().slice(0, 120)}` : '.'}`,
  fix: 'Correct the syntax on this line or just before it.',
});

/** Stands in for the file, and has whatever the others import from it. */
export const unreadable = (refusals: Refusal[]): Partial<SourceDescription> => ({
  code: 'export default {};',
  map: { mappings: '' },
  syntheticNamedExports: true,
  meta: { refusals },
});

/** For Rollup's `buildEnd` hook. */
export function refuseUnreadable(this: PluginContext, failure?: Error): void {
  const refusals = [...this.getModuleIds()].flatMap(
    (id) => (this.getModuleInfo(id)?.meta.refusals as Refusal[] | undefined) ?? [],
  );
  if (refusals.length && !failure) throw new Refused(refusals);
}
