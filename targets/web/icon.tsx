import type { JSX } from 'preact';

const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  step: 'M3.5 3.5v9l6-4.5zM12.5 3v10',
  back: 'M12.5 3.5v9l-6-4.5zM3.5 3v10',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  upload: 'M8 10.5v-8M4.5 5.5 8 2l3.5 3.5M3 13.5h10',
  outside: 'M9.5 2.5h4v4M13.5 2.5l-6 6M6.5 3.5h-4v10h10v-4',
  mute: 'M1.5 6v4H4l3.5 3V3L4 6zM10.5 6l4 4M14.5 6l-4 4',
  power: 'M8 1.5v6M4.5 4a5.5 5.5 0 1 0 7 0',
  close: 'M4 4l8 8M12 4l-8 8',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }): JSX.Element => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
