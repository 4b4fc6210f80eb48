/** A frame for each character, at one bit a pixel. The build generates it. */
declare module 'statecade:font' {
  export const FONT: string;
}
