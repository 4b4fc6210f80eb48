import type { JSX } from 'preact';
import type {
  ActorView,
  Breakpoint,
  ChartView,
  LogEntry,
  Playback,
  TestView,
} from '../../node/session/protocol.ts';
import { useRemembered } from '../remembered.ts';
import { ActorTree } from './actor-tree.tsx';
import { BreakpointPicker } from './breakpoint-picker.tsx';
import { Breakpoints } from './breakpoints.tsx';
import './chart-theme.css';
import { actorFor, useChoice } from './choice.ts';
import { ContextView } from './context-view.tsx';
import { Diagram } from './diagram.tsx';
import { EventLog } from './event-log.tsx';
import { useFollowedMachine } from './following.ts';
import './last-test.css';
import { LastTest } from './last-test.tsx';
import './log.css';
import { MachinePicker } from './machine-picker.tsx';
import './panel.css';
import { JoystickEvents, Timers } from './triggers.tsx';

export interface ChartsView {
  /** All of them, running or not. */
  charts: ChartView[];
  actors: ActorView[];
  finished: ActorView[];
  log: LogEntry[];
  breakpoints: Breakpoint[];
  playback?: Playback;
  /** Missing where no test can be run. */
  tested?: { test?: TestView };
}

export function ChartPanel(props: ChartsView & { isConsole: boolean }): JSX.Element {
  const { charts, actors, finished, log, breakpoints, playback, tested, isConsole } = props;
  const { ms = 0, steps = 0, isAtStep, focus, hit } = playback ?? {};
  const [choice, setChoice] = useChoice();
  const [wantsTest, setWantsTest] = useRemembered('statecade.coverage');
  const everyone = [...finished, ...actors];
  const current = isAtStep ? log.findLast(({ index }) => index === steps - 1) : undefined;

  const screen = useFollowedMachine(isConsole ? actors : []);
  const focused = everyone.find(({ id }) => id === focus);
  const isFollowed = focused && (!focused.isBackground || hit || focused.status === 'error');
  const wanted = choice?.machine ?? (isFollowed ? focused.machine : screen);
  const chart = charts.find(({ name }) => name === wanted) ?? charts.at(0);
  const showsTest = wantsTest && !!tested;
  const coverage = showsTest
    ? tested.test?.charts.find(({ key }) => key === chart?.key)
    : undefined;
  const actor = actorFor(chart?.name, everyone, choice, focus);
  const inspected = everyone.find(({ id }) => id === choice?.plain) ?? actor;
  // At a step, what that step took is lit, and not the rest of its instant.
  const lit =
    actor && current?.actor === actor.id
      ? { ...actor, taken: current.taken, refused: current.refused }
      : actor;

  return (
    <div class="charts">
      <div class="charts-grid">
        <div class="charts-bar">
          <MachinePicker
            machines={charts.map(({ name }) => name)}
            selected={chart?.name}
            onPick={(machine) => setChoice({ machine })}
          />
          <button
            type="button"
            aria-pressed={!choice}
            onClick={() => setChoice(choice || !chart ? undefined : { machine: chart.name })}
          >
            {isConsole ? 'Follow the screen' : 'Follow the steps'}
          </button>
          {tested && (
            <button
              type="button"
              title="Show what `statecade test` last took and found."
              aria-pressed={wantsTest}
              onClick={() => setWantsTest(!wantsTest)}
            >
              Coverage
            </button>
          )}
          {chart && <BreakpointPicker machine={chart.name} />}
          <Breakpoints breakpoints={breakpoints} hit={hit} />
        </div>
        <div class="charts-head">
          <div class="charts-bar">
            {isConsole && <JoystickEvents actor={actor} />}
            <Timers actor={actor} nowMs={ms} />
          </div>
          {showsTest && <LastTest test={tested.test} coverage={coverage} />}
        </div>
        <Diagram
          chart={chart}
          actor={lit}
          mayGrow={!!choice && !choice.actor}
          breakpoints={breakpoints}
          coverage={coverage}
        />
        <EventLog log={log} steps={steps} current={current} />
        <ActorTree
          actors={actors}
          // The console's screens come and go all the time.
          finished={finished.filter((one) => one === actor || one.plain || !isConsole)}
          shown={actor}
          selected={inspected}
          onPick={({ id, machine, plain, parent, spawnedAs }) => {
            const owner = everyone.find((one) => one.id === parent);
            if (!plain) setChoice({ machine, actor: id, isSpawned: !!spawnedAs });
            else setChoice({ machine: owner?.machine ?? '', actor: parent, plain: id });
          }}
        />
        <ContextView actor={inspected} />
      </div>
    </div>
  );
}
