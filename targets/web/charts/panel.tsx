import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ActorView, Command, LogEntry } from '../../node/session/protocol.ts';
import { ActorTree } from './actor-tree.tsx';
import './chart-theme.css';
import { ContextView } from './context-view.tsx';
import { Diagram } from './diagram.tsx';
import { EventLog } from './event-log.tsx';
import { useFollowedMachine } from './following.ts';
import { MachinePicker } from './machine-picker.tsx';
import './panel.css';
import { Triggers } from './triggers.tsx';

interface ChartPanelProps {
  actors: ActorView[];
  log: LogEntry[];
  /** The ids of all machines, running or not. */
  machines: string[];
  nowMs: number;
  send: (command: Command) => void;
}

/** The machine outlasts the actor, so that a choice still holds in the next round of a game. */
interface Choice {
  machine: string;
  actor?: string;
}

export function ChartPanel({ actors, log, machines, nowMs, send }: ChartPanelProps): JSX.Element {
  const [choice, setChoice] = useState<Choice>();
  const followed = useFollowedMachine(actors);
  const machine = choice?.machine ?? followed ?? machines.at(0);
  const candidates = actors.filter((one) => one.machine === machine);
  const actor = candidates.find(({ id }) => id === choice?.actor) ?? candidates.at(-1);

  return (
    <div class="charts">
      <div class="charts-grid">
        <div class="charts-bar">
          <MachinePicker
            machines={machines}
            selected={machine}
            onPick={(id) => setChoice({ machine: id })}
          />
          <button
            type="button"
            aria-pressed={!choice}
            onClick={() => setChoice(choice || !machine ? undefined : { machine })}
          >
            Follow the screen
          </button>
          <Triggers actor={actor} nowMs={nowMs} send={send} />
        </div>
        <Diagram machine={machine} actor={actor} mayGrow={!!choice && !choice.actor} send={send} />
        <ActorTree
          actors={actors}
          selected={actor}
          onPick={({ id, machine }) => setChoice({ machine, actor: id })}
        />
        <ContextView actor={actor} />
        <EventLog log={log} />
      </div>
    </div>
  );
}
