// What a serial port has sent, and a line to type to it.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from '../connection.ts';
import { Escaped } from './escaped.tsx';

const ENDINGS = { LF: '\n', CR: '\r', 'CR LF': '\r\n', none: '' };
/** As in a scenario's `type`, with room for the ending. */
const LONGEST_LINE = 9998;
/** A zoomed page scrolls by fractions of a pixel. */
const NEAR_PIXELS = 4;

function Output({ port, text }: { port: string; text: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  const end = useRef(0);
  // Only the end of the text is sent, so it would slide away under a reader who has scrolled up.
  const [kept, setKept] = useState<string | undefined>(undefined);

  useLayoutEffect(() => {
    if (kept !== undefined) return undefined;
    const element = box.current!;
    const toEnd = (): void => {
      element.scrollTop = element.scrollHeight;
      end.current = element.scrollTop;
    };
    const observer = new ResizeObserver(toEnd);
    observer.observe(element);
    toEnd();
    return () => observer.disconnect();
  }, [text, kept]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    if (scrollHeight - scrollTop - clientHeight < NEAR_PIXELS) setKept(undefined);
    // A box that has shrunk is short of its end too, and nobody has scrolled.
    else if (scrollTop < end.current) setKept(kept ?? text);
  }

  return (
    <div class="output">
      <pre
        ref={box}
        role="log"
        aria-live="off"
        aria-label={`Text from ${port}`}
        tabIndex={0}
        onScroll={({ currentTarget }) => noteScroll(currentTarget)}
      >
        <Escaped text={kept ?? text} />
      </pre>
      {!(kept ?? text) && <p>{port} has sent nothing.</p>}
      {kept !== undefined && kept !== text && (
        <button class="button" onClick={() => setKept(undefined)}>
          Show the latest
        </button>
      )}
    </div>
  );
}

function Line({ port }: { port: string }): JSX.Element {
  const [line, setLine] = useState('');
  const [last, setLast] = useState('');
  const [ending, setEnding] = useState(ENDINGS.LF);
  const isTooLong = line.length > LONGEST_LINE;

  function submit(event: Event): void {
    event.preventDefault();
    if (isTooLong || !(line + ending)) return;
    send({ type: 'type', port, text: line + ending });
    setLast(line || last);
    setLine('');
  }

  function recall(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' || line) return;
    event.preventDefault();
    setLine(last);
  }

  return (
    <form onSubmit={submit}>
      <input
        aria-label={`Line to send to ${port}`}
        aria-invalid={isTooLong}
        placeholder="a line to send"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={line}
        onInput={({ currentTarget }) => setLine(currentTarget.value)}
        onKeyDown={recall}
      />
      <select
        aria-label="Line ending"
        title="Line ending"
        value={ending}
        onChange={({ currentTarget }) => setEnding(currentTarget.value)}
      >
        {Object.entries(ENDINGS).map(([name, text]) => (
          <option key={name} value={text}>
            {name}
          </option>
        ))}
      </select>
      <button class="button" aria-label={`Send to ${port}`}>
        Send
      </button>
      {isTooLong && <p role="alert">Send at most {LONGEST_LINE} characters at once.</p>}
    </form>
  );
}

interface Props {
  /** The ports that the code names. Any other is offered once it has sent something. */
  named: string[];
  serial: Record<string, string>;
  isMirror: boolean;
}

export function Terminal({ named, serial, isMirror }: Props): JSX.Element | null {
  const [chosen, choose] = useState('');
  const ports = [...new Set([...named, ...Object.keys(serial)])];
  if (!ports.length) return null;
  const port = ports.includes(chosen) ? chosen : (ports.find((it) => serial[it]) ?? ports[0]);

  return (
    // Once the user is at it, no other port takes its place by speaking first.
    <section class="terminal" aria-label="Serial terminal" onFocusIn={() => choose(port)}>
      <header>
        <h2>Serial</h2>
        <select
          aria-label="Port"
          value={port}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {ports.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </header>
      <Output key={port} port={port} text={serial[port] ?? ''} />
      {!isMirror && <Line port={port} />}
    </section>
  );
}
