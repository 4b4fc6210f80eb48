import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type {
  ActorView,
  Breakpoint,
  ChartCoverage,
  ChartView,
} from '../../node/session/protocol.ts';
import { send } from '../connection.ts';
import { Camera, heightToRead } from './camera.ts';
import { useDrawing } from './drawings.ts';
import { attachGestures, scrollerOf, ZOOM_STEP } from './gestures.ts';
import { breakpointAt, light, markBreakpoints, markCoverage } from './lights.ts';

interface Props {
  chart?: ChartView;
  actor?: ActorView;
  /** Whether a tall chart may push the panes below it out of sight. */
  mayGrow: boolean;
  breakpoints: Breakpoint[];
  coverage?: ChartCoverage;
}

/** The drawing lives outside Preact's tree, so an update costs a few classes and no layout. */
export function Diagram({ chart, actor, mayGrow, breakpoints, coverage }: Props): JSX.Element {
  const machine = chart?.name;
  const { svg, retry } = useDrawing(chart);
  const frameRef = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | undefined>(undefined);
  const [hidesPanes, setHidesPanes] = useState(false);

  useLayoutEffect(() => {
    const frame = frameRef.current;
    if (!frame || !svg) return;
    const listening = new AbortController();
    const resizing = new ResizeObserver(() => {
      camera.current?.settle();
      setHidesPanes(!!scrollerOf(frame));
    });
    frame.append(svg);
    camera.current = new Camera(frame, svg);
    attachGestures(frame, camera.current, listening.signal);
    resizing.observe(frame);
    resizing.observe(frame.closest('.charts-grid')!);
    return () => {
      listening.abort();
      resizing.disconnect();
      svg.remove();
    };
  }, [svg]);

  useLayoutEffect(() => svg && light(svg, actor), [svg, actor]);
  useLayoutEffect(() => svg && markCoverage(svg, coverage), [svg, coverage]);
  useLayoutEffect(() => {
    const own = breakpoints.filter((one) => one.machine === machine);
    if (svg)
      markBreakpoints(
        svg,
        own.flatMap(({ ids }) => ids),
      );
  }, [svg, breakpoints]);
  useLayoutEffect(() => camera.current?.settle(), [svg, actor?.active.join()]);

  function showPanes(): void {
    const grid = scrollerOf(frameRef.current!);
    grid?.scrollTo({ top: grid.scrollHeight });
  }

  function onClick({ target }: MouseEvent): void {
    const toggle =
      machine !== undefined && target instanceof Element && breakpointAt(target, machine);
    if (toggle) send({ type: 'breakpoint', ...toggle });
  }

  return (
    <div
      class="charts-diagram"
      style={{ '--wanted': `${svg && mayGrow ? heightToRead(svg) : 0}px` }}
    >
      <div
        ref={frameRef}
        class="charts-frame"
        data-machine={machine}
        role="group"
        aria-label="Diagram. The arrow keys pan, plus and minus zoom, and 0 shows all of it."
        tabIndex={0}
        onClick={onClick}
      />
      {chart && (retry ?? !svg) && (
        <p class="charts-status" role="status">
          {retry ? 'The diagram could not be loaded. ' : 'Drawing…'}
          {retry && (
            <button type="button" onClick={retry}>
              Try again
            </button>
          )}
        </p>
      )}
      <div class="charts-zoom">
        {hidesPanes && (
          <button type="button" aria-label="Scroll to the log" onClick={showPanes}>
            Log ↓
          </button>
        )}
        <button
          type="button"
          aria-label="Zoom out"
          onClick={() => camera.current?.zoom(1 / ZOOM_STEP)}
        >
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => camera.current?.zoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" onClick={() => camera.current?.showWhole()}>
          Fit
        </button>
      </div>
    </div>
  );
}
