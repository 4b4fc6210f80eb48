// What the program has written to Storage.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { hexDump, isText } from './bytes.ts';
import { Escaped } from './escaped.tsx';

function File({
  name,
  text,
  isOpen,
}: {
  name: string;
  text: string;
  isOpen: boolean;
}): JSX.Element {
  // A file may be long, and seldom changes with the rest of the display.
  const [size, contents] = useMemo(() => {
    const bytes = asBytes(text);
    return [bytes.length, isText(text) ? <Escaped text={text} /> : <code>{hexDump(bytes)}</code>];
  }, [text]);

  return (
    <details class="file" open={isOpen}>
      <summary>
        <b>
          <Escaped text={name} />
        </b>{' '}
        <span>
          {size.toLocaleString('en')} {size === 1 ? 'byte' : 'bytes'}
        </span>
      </summary>
      <pre tabIndex={0} role="group" aria-label={`Contents of ${name}`}>
        {contents}
      </pre>
    </details>
  );
}

/** Any further file is closed until the user opens it. */
const MOST_OPEN = 3;

export function Files({ files }: { files: Record<string, string> }): JSX.Element | null {
  const entries = Object.entries(files);
  if (!entries.length) return null;
  return (
    <section aria-label="Storage">
      <h2>Storage</h2>
      {entries.map(([name, text], index) => (
        <File key={name} name={name} text={text} isOpen={index < MOST_OPEN} />
      ))}
    </section>
  );
}
