import type { Lead, Part } from './parts.ts';

function routeOf({ through = [], toGround, switched }: Lead): string {
  if (switched) return `${through[0]} to an NPN's base; collector to the lead, emitter to GND`;
  return [...through, ...(toGround ? [`${toGround} from the lead to GND`] : [])].join('; ');
}

/** Markdown, with its columns lined up so that it reads in a terminal too. */
export function pinTable(parts: Part[]): string {
  const heading = ['part', 'lead', 'Pico', 'config key', 'on the way'];
  const rows = parts.flatMap(({ name, leads }) =>
    leads.map((lead) => [name, lead.name, lead.from ?? 'none', lead.job ?? '', routeOf(lead)]),
  );
  const widths = heading.map((_, at) => Math.max(...[heading, ...rows].map((r) => r[at].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
