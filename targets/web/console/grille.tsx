import type { JSX } from 'preact';
import { useTone } from '../sound/tone.ts';

/** Lights while the buzzer sounds, whether or not the tab is muted. */
export const Grille = (): JSX.Element => <span class={useTone() ? 'grille sounding' : 'grille'} />;
