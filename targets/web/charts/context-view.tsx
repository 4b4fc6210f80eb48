import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActorView } from '../../node/session/protocol.ts';
import { statusOf } from './actor-tree.tsx';
import { SettleForm } from './settle-form.tsx';

const LONGEST_PREVIEW = 80;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** An object can be opened, so only its text is cut. */
const preview = (value: unknown): string =>
  String(JSON.stringify(value)).slice(0, isObject(value) ? LONGEST_PREVIEW : undefined);

/** What is inside an object is rendered only while it is open, since a world changes every tick. */
function Field({ name, value }: { name: string; value: unknown }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const line = (
    <>
      <b>{name}</b> <span>{preview(value)}</span>
    </>
  );
  if (!isObject(value) || !Object.keys(value).length) return <div class="charts-field">{line}</div>;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && fields(value)}
    </details>
  );
}

const fields = (object: object): JSX.Element[] =>
  Object.entries(object).flatMap(([name, value]: [string, unknown]) =>
    value === undefined ? [] : <Field key={name} name={name} value={value} />,
  );

export function ContextView({ actor }: { actor?: ActorView }): JSX.Element {
  const { input, output, error, context, plain } = actor ?? {};
  const hasFields = isObject(context) && !(plain && Array.isArray(context));
  const rows = [
    ...fields({ '(error)': error, '(output)': output }),
    ...fields(hasFields ? context : { '(value)': plain && context }),
    ...fields({ '(input)': input }),
  ];
  return (
    <section class="charts-pane charts-context" aria-label="Context">
      <h3>{plain ? `${plain.kind}: ${statusOf(actor!)}` : 'Context'}</h3>
      <div class="charts-scroll" tabIndex={0} key={plain ? actor!.id : actor?.machine}>
        {plain && <SettleForm actor={actor!} />}
        {rows.length || plain ? (
          rows
        ) : (
          <p class="charts-empty">{actor ? 'Empty.' : 'Not running.'}</p>
        )}
      </div>
    </section>
  );
}
