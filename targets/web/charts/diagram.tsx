import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ActorView, Command } from '../../node/session/protocol.ts';
import { Camera, heightToRead } from './camera.ts';
import { useDrawing } from './drawings.ts';
import { attachGestures, ZOOM_STEP } from './gestures.ts';
import { commandAt, light } from './lights.ts';

interface Props {
  machine?: string;
  actor?: ActorView;
  /** Whether a tall chart may push the panes below it out of sight. */
  mayGrow: boolean;
  send: (command: Command) => void;
}

/** The drawing lives outside Preact's tree, so an update costs a few classes and no layout. */
export function Diagram({ machine, actor, mayGrow, send }: Props): JSX.Element {
  const { svg, retry } = useDrawing(machine);
  const frameRef = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | undefined>(undefined);

  useLayoutEffect(() => {
    const frame = frameRef.current;
    if (!frame || !svg) return;
    const listening = new AbortController();
    const resizing = new ResizeObserver(() => camera.current?.settle());
    frame.append(svg);
    camera.current = new Camera(frame, svg);
    attachGestures(frame, camera.current, listening.signal);
    resizing.observe(frame);
    return () => {
      listening.abort();
      resizing.disconnect();
      svg.remove();
    };
  }, [svg]);

  useLayoutEffect(() => svg && light(svg, actor), [svg, actor]);
  useLayoutEffect(() => camera.current?.settle(), [svg, actor?.active.join()]);

  function onClick({ target }: MouseEvent): void {
    const command = actor && target instanceof Element && commandAt(target, actor);
    if (command) send(command);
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
      {machine && !svg && (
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
