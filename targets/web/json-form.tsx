import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from './connection.ts';

interface Props {
  label: string;
  initial: unknown;
  placeholder: string;
  /** Gets nothing for an empty field. Returns why the value will not do, if it will not. */
  onSubmit: (value: unknown, button?: string) => string | void;
  /** The form's button, and any other field. */
  children: ComponentChildren;
}

/** A field of JSON beside a button. A mistake is shown under it, and nothing is sent. */
export function JsonForm({ label, initial, placeholder, onSubmit, children }: Props): JSX.Element {
  const [edited, setEdited] = useState<string | undefined>(undefined);
  const [problem, setProblem] = useState('');
  const text = edited ?? JSON.stringify(initial) ?? '';

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    announce({ type: 'retry' });
    const button = event.submitter?.getAttribute('value') ?? undefined;
    try {
      setProblem(onSubmit(text.trim() ? JSON.parse(text) : undefined, button) ?? '');
    } catch {
      setProblem('This is not JSON. Put names in double quotes, as in {"to": 21}.');
    }
  }

  return (
    <form class="json-form" onSubmit={submit}>
      {children}
      <input
        class="json"
        aria-label={label}
        aria-invalid={!!problem}
        placeholder={placeholder}
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => (setEdited(currentTarget.value), setProblem(''))}
      />
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
