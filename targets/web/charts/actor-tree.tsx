import type { JSX } from 'preact';
import type { ActorView } from '../../node/session/protocol.ts';

const ENDINGS = { done: 'finished', stopped: 'stopped', error: 'failed' };

export function statusOf({ status, plain }: ActorView): string {
  if (status === 'active') return plain?.kind === 'promise' ? 'pending' : 'running';
  return plain && status === 'done' ? status : ENDINGS[status];
}

interface Props {
  actors: ActorView[];
  finished: ActorView[];
  /** The one whose chart is shown. */
  shown?: ActorView;
  selected?: ActorView;
  onPick: (actor: ActorView) => void;
}

/** An actor's id ends in its count. */
const countOf = ({ id }: ActorView): number => +/\d+$/.exec(id)![0];

export function ActorTree({ actors, finished, shown, selected, onPick }: Props): JSX.Element {
  // Rows keep their places as their actors finish.
  const all = [...actors, ...finished].sort(
    (a, b) => +!b.plain - +!a.plain || countOf(a) - countOf(b),
  );
  const hasParent = (actor: ActorView): boolean => all.some(({ id }) => id === actor.parent);
  const isWanted = (actor: ActorView): boolean =>
    !actor.parent || actor.status === 'active' || actor === shown;
  const branch = (members: ActorView[]): JSX.Element | null =>
    members.length ? (
      <ul>
        {members.map((actor) => (
          // A machine is keyed by its chart, so that the focus stays when an actor is started anew.
          <li
            key={
              actor.plain
                ? actor.id
                : actor.machine +
                  members.filter((one) => one.machine === actor.machine).indexOf(actor)
            }
          >
            <button type="button" aria-current={actor === selected} onClick={() => onPick(actor)}>
              <b>{actor.plain?.name ?? actor.machine}</b> {actor.spawnedAs}{' '}
              <span>{actor.state}</span>
              {(actor.plain || actor.status !== 'active') && (
                <i class={actor.status}> {statusOf(actor)}</i>
              )}
            </button>
            {branch(all.filter(({ parent }) => parent === actor.id))}
          </li>
        ))}
      </ul>
    ) : null;

  return (
    <section class="charts-pane charts-actors" aria-label="Running actors">
      <h3>Actors</h3>
      <div class="charts-scroll">
        {branch(all.filter((actor) => !hasParent(actor) && isWanted(actor))) ?? (
          <p class="charts-empty">Nothing is running.</p>
        )}
      </div>
    </section>
  );
}
