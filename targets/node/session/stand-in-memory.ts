import { FlashMemory } from '../flash-memory.ts';

/** A copy of a save for a replay to write on. Once it has caught up, it can hand over to the save. */
export class StandInMemory extends FlashMemory {
  #save: FlashMemory | undefined;

  get isHandedOver(): boolean {
    return this.#save !== undefined;
  }

  /** From now on writes go to `save`. Returns false, and stays a copy, if the two differ. */
  handOverTo(save: FlashMemory): boolean {
    if (save.equals(this)) this.#save = save;
    return this.isHandedOver;
  }

  override program(at: number, data: Uint8Array): void {
    if (!this.#save) return super.program(at, data);
    this.#save.program(at, data);
    this.become(this.#save);
  }

  override eraseSector(): void {
    if (!this.#save) return super.eraseSector();
    this.#save.eraseSector();
    this.become(this.#save);
  }
}
