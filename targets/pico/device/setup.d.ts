/** The chosen Setup, as a module that the build generates. */
declare module 'statecade:setup' {
  export const version: string;
  export const ownKeys: string;
  export const hasOwnGames: boolean;
  export const games: import('../../../machines/game.ts').Game[];
  export const content: import('../../../machines/cartridge.ts').Cartridge;
  export const pins: import('../../../drivers/espruino/wiring.ts').Pins;
  export const matrix: import('../../../drivers/espruino/wiring.ts').MatrixKind;
  export const orientation: import('../../../drivers/espruino/wiring.ts').Orientation;
  export const axes: import('../../../drivers/espruino/wiring.ts').StickAxes;
}
