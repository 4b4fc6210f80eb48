// What the dialog's buttons do. Each gives what to tell the user, or throws why it failed.
import { UserError } from '../../../tools/errors/user-error.ts';
import { FlashMemory } from '../../node/flash-memory.ts';
import { describeDamage, isDamaged } from '../../node/save/entries.ts';
import { flashIn, IMAGE_BYTES, notASave } from '../../node/save/image.ts';
import { NOT_MADE, whyNotOffered, type OfferName } from '../../node/session/offers.ts';
import { copyFromBoard, copyToBoard, imageWith, understood } from '../../pico/flasher/copy-save.ts';
import { flashPayload } from '../../pico/flasher/payload.ts';
import { download } from '../download.ts';
import { backups } from './backups.ts';
import type { Job } from './use-job.ts';
import { choosePort } from './web-serial.ts';

const SAVE_NAME = 'pico.save';
const APP_NAME = 'statecade-banglejs2.zip';
const CHOOSING = 'Choose the board in the browser’s list.';
const FETCHING = 'Getting the build…';
const TALKING = 'Talking to the board. Leave it plugged in.';
const NOT_FETCHED =
  'The build could not be fetched, so nothing was changed. Reload the page, and try again.';

async function fetchOffer(name: OfferName, url: string): Promise<Blob> {
  const [response, body] = await fetch(url)
    .then(async (it) => [it, await it.blob()] as const)
    .catch((cause: unknown) => {
      throw new UserError(NOT_FETCHED, { cause });
    });
  if (response.ok) return body;
  const isRefused = response.status === NOT_MADE;
  throw new UserError(isRefused ? whyNotOffered(name, await body.text()) : NOT_FETCHED);
}

export const flash =
  (url: string): Job =>
  async ({ onStep, ...user }) => {
    onStep(CHOOSING);
    const port = await choosePort();
    onStep(FETCHING);
    const payload = await (await fetchOffer('pico', url)).text();
    onStep(TALKING);
    return flashPayload(payload, { ...user, port, backups });
  };

export const backUp: Job = async ({ onStep, ...user }) => {
  onStep(CHOOSING);
  const port = await choosePort();
  onStep(TALKING);
  download(SAVE_NAME, imageWith(await copyFromBoard({ ...user, port })));
  return `The board's save is downloading as ${SAVE_NAME}.`;
};

export interface SaveFile {
  name: string;
  memory: FlashMemory;
}

export async function readSaveFile(file: File): Promise<SaveFile> {
  const bytes = file.size === IMAGE_BYTES && flashIn(new Uint8Array(await file.arrayBuffer()));
  if (bytes) return { name: file.name, memory: understood(new FlashMemory(bytes)) };
  throw new UserError(`${notASave(file.name)} Choose a backup, such as ${SAVE_NAME}.`);
}

export const restore =
  ({ name, memory }: SaveFile): Job =>
  async ({ onStep, ...user }) => {
    onStep(CHOOSING);
    const port = await choosePort();
    if (isDamaged(memory)) user.onWarning(describeDamage(name));
    onStep(TALKING);
    await copyToBoard(memory, { ...user, port, backups, name });
    return `The board now has the save in ${name}.`;
  };

export const downloadApp =
  (url: string): Job =>
  async ({ onStep }) => {
    onStep(FETCHING);
    download(APP_NAME, await fetchOffer('banglejs2', url));
    return `The app is downloading as ${APP_NAME}.`;
  };

export const downloadBackup =
  (name: string): Job =>
  async () => {
    const bytes = await backups.read(name);
    if (!bytes) throw new UserError(`${name} is no longer kept.`);
    download(name.replaceAll('/', '-'), bytes);
    return `${name} is downloading.`;
  };

export const deleteBackup =
  (name: string): Job =>
  async ({ agrees }) => {
    if (!(await agrees(`${name} may be the only copy. Delete it?`))) return `${name} is kept.`;
    await backups.remove(name);
    return `${name} is deleted.`;
  };
