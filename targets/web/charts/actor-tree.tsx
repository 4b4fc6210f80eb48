import type { JSX } from 'preact';
import type { ActorView } from '../../node/session/protocol.ts';

const ENDINGS = { done: 'finished', stopped: 'stopped', error: 'failed' };

interface Props {
  actors: ActorView[];
  selected?: ActorView;
  onPick: (actor: ActorView) => void;
}

export function ActorTree({ actors, selected, onPick }: Props): JSX.Element {
  const branch = (members: ActorView[]): JSX.Element | null =>
    members.length ? (
      <ul>
        {members.map((actor) => (
          // Keyed by machine, so that the focus stays when an actor is started anew.
          <li
            key={
              actor.machine + members.filter((one) => one.machine === actor.machine).indexOf(actor)
            }
          >
            <button type="button" aria-current={actor === selected} onClick={() => onPick(actor)}>
              <b>{actor.machine}</b> {actor.spawnedAs} <span>{actor.state}</span>
              {actor.status !== 'active' && <i> {ENDINGS[actor.status]}</i>}
            </button>
            {branch(actors.filter(({ parent }) => parent === actor.id))}
          </li>
        ))}
      </ul>
    ) : null;

  return (
    <section class="charts-pane charts-actors" aria-label="Running actors">
      <h3>Actors</h3>
      <div class="charts-scroll">
        {branch(actors.filter(({ parent }) => !actors.some(({ id }) => id === parent))) ?? (
          <p class="charts-empty">Nothing is running.</p>
        )}
      </div>
    </section>
  );
}
