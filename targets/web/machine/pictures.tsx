// A small drawing of each kind of part, as it looks on a breadboard.
import type { JSX } from 'preact';
import type { PartState } from '../../node/circuit/circuit.ts';
import type { PartView } from '../../node/session/protocol.ts';

interface Props {
  part: PartView;
  state: PartState;
}

const [METAL, GOLD, PLASTIC, SHADE] = ['#b9c0cf', '#e2bb5c', '#3b404d', '#262a34'];
/** From one end stop of a knob to the other. */
const TURN_DEGREES = 270;

const Legs = ({ d }: { d: string }): JSX.Element => (
  <path d={d} fill="none" stroke={METAL} stroke-width="2" stroke-linecap="round" />
);

const Bme280 = (): JSX.Element => (
  <>
    <Legs d="M13.5 38v8m7-8v8m7-8v8m7-8v8" />
    <rect x="7" y="3" width="34" height="36" rx="4" fill="#7446b8" />
    <path d="M13.5 33v-6l13-9m-6 15v-5l9-8m-2 13v-5l4-4v-4m3 13v-14" fill="none" stroke="#9870d6" />
    <circle cx="15" cy="11" r="3.6" fill={SHADE} stroke={GOLD} stroke-width="2" />
    <rect x="25" y="8" width="12" height="12" rx="2" fill="#dde1ea" />
    <circle cx="33.5" cy="11.5" r="1.2" fill={SHADE} />
    {[13.5, 20.5, 27.5, 34.5].map((x) => (
      <circle key={x} cx={x} cy="34" r="1.8" fill={SHADE} stroke={GOLD} stroke-width="1.4" />
    ))}
  </>
);

const Ds18b20 = (): JSX.Element => (
  <>
    <Legs d="M18 26v5l-4 5v10m10-20v20m6-20v5l4 5v10" />
    <path d="M11 9a13 7 0 0 1 26 0z" fill="#5a6173" />
    <path d="M11 9h26v17a2 2 0 0 1-2 2H13a2 2 0 0 1-2-2z" fill={PLASTIC} />
    <text x="24" y="21" fill={METAL} font-size="7" font-weight="600" text-anchor="middle">
      18B20
    </text>
  </>
);

function Button({ part, state }: Props): JSX.Element {
  const colour = colourOf(part, '#4c8df5');
  return (
    <>
      <Legs d="M2 14h44M2 34h44" />
      <rect x="6" y="6" width="36" height="36" rx="5" fill={METAL} />
      <path
        d="M11 11h0m26 0h0m0 26h0m-26 0h0"
        stroke={SHADE}
        stroke-width="4"
        stroke-linecap="round"
      />
      <circle cx="24" cy="24.5" r="13.5" fill={SHADE} />
      <circle cx="24" cy="24.5" r="11.5" fill={colour} opacity="0.6" />
      {!state.pressed && <circle cx="24" cy="22" r="11.5" fill={colour} />}
    </>
  );
}

function Led({ part, state }: Props): JSX.Element {
  const colour = colourOf(part, '#ff4a3d');
  // The eye sees a dim LED as far brighter than its share of the power.
  const glow = (Number(state.brightness ?? 0) / 100) ** 0.5;
  const lens = 'M15 27V13a9 9 0 0 1 18 0v14h2v4H13v-4z';
  return (
    <>
      <Legs d="M20 31v15m8-15v11" />
      <path d={lens} fill={PLASTIC} />
      <path d={lens} fill={colour} opacity="0.25" />
      <g opacity={glow} style={{ filter: `drop-shadow(0 0 6px ${colour})` }}>
        <path d={lens} fill={colour} />
        <ellipse cx="24" cy="17" rx="4.5" ry="6.5" fill="#fffc" style={{ filter: 'blur(2px)' }} />
      </g>
      <path d="M18.5 22v-9a5.5 5.5 0 0 1 3-5" fill="none" stroke="#fff6" stroke-linecap="round" />
    </>
  );
}

const Potentiometer = ({ state }: Props): JSX.Element => (
  <>
    <Legs d="M15 38v8m9-8v8m9-8v8" />
    <rect x="6" y="3" width="36" height="36" rx="5" fill="#2f66c4" />
    <g transform={`rotate(${TURN_DEGREES * (Number(state.position ?? 50) / 100 - 0.5)} 24 21)`}>
      <circle
        cx="24"
        cy="21"
        r="13"
        fill="#dde1ea"
        stroke={METAL}
        stroke-width="3"
        stroke-dasharray="2.04"
      />
      <path d="M24 21V11" stroke={SHADE} stroke-width="3" stroke-linecap="round" />
    </g>
  </>
);

const Chip = (): JSX.Element => (
  <>
    <Legs d="M7 12h34M7 20h34M7 28h34M7 36h34" />
    <rect x="12" y="5" width="24" height="38" rx="3" fill={PLASTIC} />
    <path d="M20 5a4 4 0 0 0 8 0z" fill={SHADE} />
    <circle cx="17" cy="12" r="1.5" fill={METAL} />
  </>
);

function colourOf({ entry: { color = '' } }: PartView, otherwise: string): string {
  return CSS.supports('color', color) ? color : otherwise;
}

const DRAWINGS: Record<string, ((props: Props) => JSX.Element) | undefined> = {
  BME280: Bme280,
  DS18B20: Ds18b20,
  button: Button,
  LED: Led,
  potentiometer: Potentiometer,
};

export function Picture(props: Props): JSX.Element {
  const Drawing = DRAWINGS[props.part.kind ?? ''] ?? Chip;
  return (
    <svg class="picture" viewBox="0 0 48 48" aria-hidden="true">
      <Drawing {...props} />
    </svg>
  );
}
