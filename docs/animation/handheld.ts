// The simulator's handheld as one SVG. As in its style sheet, the case is 100 units wide.
import { CENTRE } from '../../targets/node/stick.ts';
import { animate } from './animate.ts';
import { drawLcd, drawMatrix } from './displays.ts';
import type { Shot } from './record.ts';

const STICK_TRAVEL = 9;

export function drawHandheld(film: Shot[]): string {
  const lean = (axis: 0 | 1) => (shot: Shot) => (shot.stick[axis] - CENTRE) * STICK_TRAVEL;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="528" viewBox="0 0 100 165" role="img" font-family="system-ui, Helvetica, Arial, sans-serif">
<title>The Statecade handheld greets its player, shows its menu and plays Snake</title>
<defs>
<linearGradient id="case" x2=".4" y2="1"><stop stop-color="#f3eee2"/><stop offset=".6" stop-color="#ddd6c6"/><stop offset="1" stop-color="#cdc5b3"/></linearGradient>
<radialGradient id="lit"><stop stop-color="#ffd9c4"/><stop offset=".3" stop-color="#ff4a34"/><stop offset=".48" stop-color="#f0382a"/><stop offset=".5" stop-color="#ff3c2e" stop-opacity=".4"/><stop offset="1" stop-color="#ff3c2e" stop-opacity="0"/></radialGradient>
<radialGradient id="red" cx=".38" cy=".28" r=".8"><stop stop-color="#ff7468"/><stop offset=".55" stop-color="#d8323f"/><stop offset="1" stop-color="#b02236"/></radialGradient>
<pattern id="grille" x="79" y="4" width="2.4" height="2.4" patternUnits="userSpaceOnUse"><circle cx="1.2" cy="1.2" r=".6" fill="#55505c"/></pattern>
<path id="shell" d="M6 0h88a6 6 0 0 1 6 6v139a18 18 0 0 1-18 18H6a6 6 0 0 1-6-6V6a6 6 0 0 1 6-6z"/>
<g id="thumb"><circle cx="28" cy="139" r="10" fill="#4d4d59"/><circle cx="28" cy="139.3" r="7.4" fill="#2f2f38"/></g>
<circle id="button" cx="76" cy="135" r="9.5" fill="url(#red)"/>
</defs>
<use href="#shell" y="1.6" fill="#8d8572"/><use href="#shell" fill="url(#case)"/>
<rect x="6" y="4" width="11" height="5" rx="2.5" fill="#6da32c"/><rect x="11" y="4.6" width="5.4" height="3.8" rx="1.9" fill="#f6f3ec"/>
<rect x="79" y="4" width="14.4" height="4.8" fill="url(#grille)"/>
<g font-size="2.8" font-weight="700" letter-spacing=".28" fill="#55505c"><text x="19" y="7.5">POWER</text><text x="77" y="7.5" text-anchor="end">SOUND</text><text x="76" y="151" text-anchor="middle">PRESS</text></g>
<path d="M8.5 12h83a3.5 3.5 0 0 1 3.5 3.5v80.5a11 11 0 0 1-11 11H8.5a3.5 3.5 0 0 1-3.5-3.5V15.5a3.5 3.5 0 0 1 3.5-3.5z" fill="#24242f"/>
<rect x="8.6" y="16.5" width="82.8" height="20.6" rx="1.8" fill="#b6e056" stroke="#0b0b0f" stroke-width=".8"/>
<g transform="translate(11.1 19.85) scale(.82)" fill="#0c1c0a">${drawLcd(film)}</g>
<rect x="20" y="42" width="60" height="60" rx="1.8" fill="#09090c"/>
<g transform="translate(25 47) scale(7.143)">${drawMatrix(film)}</g>
<text x="6" y="115" font-size="5.6" font-style="italic" font-weight="900" fill="#34306b">Statecade</text>
<circle cx="28" cy="139" r="17.5" fill="#cbc3b0"/><circle cx="28" cy="139" r="11.5" fill="#131318"/>
<path d="M28 122.7l2.4 2.4h-4.8zM28 155.3l2.4-2.4h-4.8zM11.7 139l2.4 2.4v-4.8zM44.3 139l-2.4 2.4v-4.8z" fill="#7d7666"/>
<use href="#thumb">${animate(film, 'x', lean(0))}${animate(film, 'y', lean(1))}</use>
<circle cx="76" cy="136.3" r="9.5" fill="#7e1627"/>
<use href="#button">${animate(film, 'y', ({ pressed }) => Number(pressed))}</use>
</svg>
`;
}
