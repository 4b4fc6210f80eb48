// Pans and zooms a drawing inside its frame.

export interface Point {
  x: number;
  y: number;
}

const MARGIN = 10;
const LARGEST_FIT = 1.35;
/** Below this the text is under 8 px, so the camera shows the active state instead of the whole. */
const READABLE = 0.616;
/** The active state may be this share of the frame off centre, so that the drawing does not jitter. */
const SLACK = 0.25;
const ZOOM = { least: 0.15, most: 4 };
/** How much of the drawing always stays in the frame. */
const FOOTHOLD = 60;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The least height of a frame in which all of a drawing can be read. */
export const heightToRead = (svg: SVGSVGElement): number =>
  Math.ceil(svg.viewBox.baseVal.height * READABLE) + 2 * MARGIN;

export class Camera {
  private offset: Point = { x: 0, y: 0 };
  private scale = 1;
  /** The camera moves by itself only until the user has moved it. */
  private mode: 'automatic' | 'whole' | 'manual' = 'automatic';

  constructor(
    private readonly frame: HTMLElement,
    private readonly svg: SVGSVGElement,
  ) {}

  /** Call this when the frame's size or the active state has changed. */
  settle(): void {
    if (this.mode === 'manual') return;
    const { width, height } = this.svg.viewBox.baseVal;
    const { clientWidth, clientHeight } = this.frame;
    const fit = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.scale = clamp(fit, this.mode === 'whole' ? ZOOM.least : READABLE, LARGEST_FIT);
    const focus = this.focus() ?? { x: 0, y: 0 };
    const place = (room: number, length: number, centre: number, offset: number): number => {
      const spare = room - length * this.scale;
      if (spare >= 0) return spare / 2;
      const centred = room / 2 - centre * this.scale;
      const wanted = Math.abs(centred - offset) < room * SLACK ? offset : centred;
      return clamp(wanted, spare - MARGIN, MARGIN);
    };
    this.offset = {
      x: place(clientWidth, width, focus.x, this.offset.x),
      y: place(clientHeight, height, focus.y, this.offset.y),
    };
    this.apply();
  }

  showWhole(): void {
    this.mode = 'whole';
    this.settle();
  }

  pan(dx: number, dy: number): void {
    const { width, height } = this.svg.viewBox.baseVal;
    const { clientWidth, clientHeight } = this.frame;
    this.mode = 'manual';
    this.offset = {
      x: clamp(this.offset.x + dx, FOOTHOLD - width * this.scale, clientWidth - FOOTHOLD),
      y: clamp(this.offset.y + dy, FOOTHOLD - height * this.scale, clientHeight - FOOTHOLD),
    };
    this.apply();
  }

  /** Keeps one point of the window still: by default, the middle of the frame. */
  zoom(factor: number, about?: Point): void {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const still = about ? { x: about.x - left, y: about.y - top } : { x: width / 2, y: height / 2 };
    const scale = clamp(this.scale * factor, ZOOM.least, ZOOM.most);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.offset.x - still.x) * growth, (this.offset.y - still.y) * growth);
  }

  /** The middle of the innermost active state. */
  private focus(): Point | undefined {
    const box = [...this.svg.querySelectorAll<SVGRectElement>('.active > .box')].at(-1);
    if (!box) return undefined;
    const { x, y, width, height } = box;
    return {
      x: x.baseVal.value + width.baseVal.value / 2,
      y: y.baseVal.value + height.baseVal.value / 2,
    };
  }

  private apply(): void {
    const { x, y } = this.offset;
    this.svg.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
  }
}
