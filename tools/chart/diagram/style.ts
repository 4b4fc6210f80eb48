import { FONT_SIZE } from './text.ts';

/** A page can theme a chart by setting `--chart-NAME` for each of these. */
const LIGHT = {
  paper: '#ffffff',
  group: '#f3f6fa',
  state: '#fdfdff',
  border: '#7d8aa0',
  arrow: '#66738a',
  ink: '#1b2333',
  muted: '#5c677a',
  event: '#0b57c2',
  guard: '#9a4a00',
  actor: '#7a35b8',
  label: '#e9eff8',
};

const colour = (name: keyof typeof LIGHT): string => `var(--chart-${name},${LIGHT[name]})`;

const RULES = {
  text: `font:${FONT_SIZE}px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;fill:${colour('ink')}`,
  '.box': `fill:${colour('state')};stroke:${colour('border')};stroke-width:1.2`,
  '.group>.box': `fill:${colour('group')}`,
  '.root>.box': `fill:${colour('paper')}`,
  '.region>.box': 'stroke-dasharray:6 4',
  '.ring': `fill:none;stroke:${colour('ink')}`,
  '.rule': `stroke:${colour('border')};opacity:.35`,
  '.route': `fill:none;stroke:${colour('arrow')};stroke-width:1.3`,
  '.head': `fill:${colour('arrow')}`,
  '.port': `fill:${colour('paper')};stroke:${colour('arrow')};stroke-width:1.3`,
  '.mark': `fill:${colour('ink')}`,
  '.label': `fill:${colour('label')}`,
  '.row': 'fill:transparent',
  '.name': 'font-weight:700',
  '.event': `fill:${colour('event')};font-weight:700`,
  '.guard': `fill:${colour('guard')}`,
  '.actor': `fill:${colour('actor')};font-weight:700`,
  '.keyword': `fill:${colour('muted')}`,
  '.note': `fill:${colour('muted')};font-style:italic`,
};

/** Scoped, because the style of an inline SVG applies to the whole page. */
export const STYLE = Object.entries(RULES)
  .map(([selector, rule]) => `.statechart ${selector}{${rule}}`)
  .join('\n');
