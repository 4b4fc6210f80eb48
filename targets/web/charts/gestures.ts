// Works a camera by mouse, touch and keyboard.
import type { Camera, Point } from './camera.ts';

export const ZOOM_STEP = 1.25;
const KEY_STEP = 48;
/** A pointer that has moved less than this has clicked. */
const DRAG_THRESHOLD = 5;
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 30;

const KEYS: Partial<Record<string, (camera: Camera) => void>> = {
  ArrowLeft: (camera) => camera.pan(KEY_STEP, 0),
  ArrowRight: (camera) => camera.pan(-KEY_STEP, 0),
  ArrowUp: (camera) => camera.pan(0, KEY_STEP),
  ArrowDown: (camera) => camera.pan(0, -KEY_STEP),
  '+': (camera) => camera.zoom(ZOOM_STEP),
  '=': (camera) => camera.zoom(ZOOM_STEP),
  '-': (camera) => camera.zoom(1 / ZOOM_STEP),
  '0': (camera) => camera.showWhole(),
};

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The panel around the frame, if that has more than it can show. */
export function scrollerOf(frame: HTMLElement): Element | undefined {
  const grid = frame.closest('.charts-grid');
  return grid && grid.scrollHeight > grid.clientHeight + 1 ? grid : undefined;
}

/** Listens on the frame until the signal is aborted. */
export function attachGestures(frame: HTMLElement, camera: Camera, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => frame.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    if (event.button === 0) pointers.set(event.pointerId, pointOf(event));
  });
  on('pointermove', (event) => {
    const { pointerId } = event;
    const [from, to] = [pointers.get(pointerId), pointOf(event)];
    if (!from) return;
    if (!frame.hasPointerCapture(pointerId) && distance(from, to) < DRAG_THRESHOLD) return;
    // Capturing also keeps the end of a drag from counting as a click on a transition.
    frame.setPointerCapture(pointerId);
    pointers.set(pointerId, to);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else camera.pan(to.x - from.x, to.y - from.y);
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    on(type, ({ pointerId }) => pointers.delete(pointerId));
  }
  // A click leaves the focus alone, so that the arrow keys go on working the joystick.
  on('mousedown', (event) => event.preventDefault());
  on('wheel', (event) => {
    // The wheel is then the way to the log. A pinch comes with Ctrl, and still zooms.
    if (scrollerOf(frame) && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    camera.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL), pointOf(event));
  });
  on('keydown', (event) => {
    const act = KEYS[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act(camera);
  });
}
