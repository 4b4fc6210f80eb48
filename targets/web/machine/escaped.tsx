import './texts.css';
import type { JSX } from 'preact';
import { withEscapes } from './bytes.ts';

/** Text whose control characters can be seen. */
export const Escaped = ({ text }: { text: string }): JSX.Element => (
  <>
    {withEscapes(text).map((piece, index) =>
      index % 2 ? (
        <span key={index} class="escape">
          {piece}
        </span>
      ) : (
        piece
      ),
    )}
  </>
);
