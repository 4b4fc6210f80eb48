import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JobState } from './use-job.ts';

function Question({ text, answer }: NonNullable<JobState['question']>): JSX.Element {
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => no.current?.focus(), [text]);
  return (
    <div class="question" role="group" aria-label={text}>
      <p>{text}</p>
      <div class="row">
        <button class="button" ref={no} onClick={() => answer(false)}>
          No
        </button>
        <button class="button sending" onClick={() => answer(true)}>
          Yes
        </button>
      </div>
    </div>
  );
}

interface Props {
  name: string;
  title?: string;
  job: JobState;
  children: ComponentChildren;
}

/** Some controls, with the report of the job that they started. */
export function Section({ name, title, job, children }: Props): JSX.Element {
  const { lines = [], step, share, question } = job.section === name ? job : ({} as JobState);
  return (
    <section data-name={name}>
      {title && <h3>{title}</h3>}
      {children}
      <div role="status">
        {lines.map(({ kind, text }) => (
          <p class={kind}>{text}</p>
        ))}
        {step && !question && <p class="step">{step}</p>}
      </div>
      {share !== undefined && <progress aria-label="Uploading" value={share} />}
      {question && <Question {...question} />}
    </section>
  );
}
