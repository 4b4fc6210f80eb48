// A bundle of its own, so that the page loads none of it until it is asked for.
import { render } from 'preact';
import css from './dialog.css';
import { BoardsDialog, type DialogProps } from './dialog.tsx';

document.head.appendChild(document.createElement('style')).textContent = css as string;
const root = document.body.appendChild(document.createElement('div'));

export const draw = (props: DialogProps): void => render(<BoardsDialog {...props} />, root);
