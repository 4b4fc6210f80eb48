// What a page offers for real boards. It fetches each only when its user asks.

export const OFFERS = {
  pico: { title: 'Flashing a Pico', ending: 'json', type: 'application/json' },
  wiring: { title: 'The wiring picture', ending: 'svg', type: 'image/svg+xml' },
  banglejs2: { title: 'The Bangle.js 2 app', ending: 'zip', type: 'application/zip' },
};

export type OfferName = keyof typeof OFFERS;

export type Made = { contents: string | Uint8Array } | { problem: string };
export type Offer = { url: string } | { problem: string };

export interface Offers {
  type: 'offers';
  /** The address of the code that takes them up. */
  script: string;
  files: Partial<Record<OfferName, Offer>>;
}

/** The status with which `sim` answers for a file that it could not make. The body says why. */
export const NOT_MADE = 422;

export const whyNotOffered = (name: OfferName, problem: string): string =>
  `${OFFERS[name].title} is not offered, since it could not be built:\n${problem}`;
