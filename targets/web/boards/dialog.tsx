// Puts the project on a real board.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HOW_TO_INSTALL } from '../../banglejs2/build/names.ts';
import { PICO } from '../../boards/pico.ts';
import { whyNotOffered, type OfferName, type Offers } from '../../node/session/offers.ts';
import { isOfCutFlash } from '../../pico/flasher/backup.ts';
import { listBackups } from './backups.ts';
import { deleteBackup, downloadApp, downloadBackup, flash } from './jobs.ts';
import { SaveButtons } from './save-buttons.tsx';
import { Section } from './section.tsx';
import { useJob, type Job } from './use-job.ts';
import { whyNoSerial } from './web-serial.ts';

export interface DialogProps {
  files: Offers['files'];
  /** Each click that opens it gives a new one. */
  asked: { board: 'pico' | 'banglejs2' };
}

export function BoardsDialog({ files, asked }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [job, run] = useJob();
  const [kept, setKept] = useState<string[]>([]);
  const { isBusy } = job;
  const noSerial = whyNoSerial();
  // Only the console has a wiring picture and a save.
  const { wiring } = files;

  useLayoutEffect(() => {
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLElement>(`[data-name=${asked.board}] button`)?.focus();
  }, [asked]);
  // A browser that keeps nothing says so when a job needs it to.
  useEffect(() => void listBackups().then(setKept, () => {}), [job.lines, asked]);

  const button = (section: string, label: string, work: Job, look = ''): JSX.Element => (
    <button class={`button ${look}`} disabled={isBusy} onClick={() => run(section, work)}>
      {label}
    </button>
  );

  function offered(name: OfferName, show: (url: string) => JSX.Element | false): JSX.Element {
    const offer = files[name];
    if (offer && 'problem' in offer)
      return <p class="problem">{whyNotOffered(name, offer.problem)}</p>;
    return <>{offer && show(offer.url)}</>;
  }

  return (
    <dialog
      ref={dialog}
      class="boards"
      aria-labelledby="boards-title"
      onCancel={(event) => isBusy && event.preventDefault()}
      // A second Escape closes it even so, and an open question would keep the port.
      onClose={() => job.question?.answer(false)}
    >
      <header>
        <h2 id="boards-title">Put this on my Pico</h2>
        <button class="button" disabled={isBusy} onClick={() => dialog.current!.close()}>
          Close
        </button>
      </header>
      <div class="steps">
        <Section name="pico" job={job}>
          <p>
            Plug in an Espruino Pico with Espruino 2v{PICO.oldestFirmware} or later. It is not the
            Raspberry Pi Pico. Its scores and your own files stay, and you are asked before another
            program is replaced.
          </p>
          {noSerial && <p class="problem">{noSerial}</p>}
          {!isBusy && kept.some(isOfCutFlash) && (
            <p class="warning">
              A flash was cut off. Flash that board again, in this browser and at this address, to
              put back its files and scores.
            </p>
          )}
          {offered('pico', (url) => !noSerial && button('pico', 'Flash', flash(url), 'primary'))}
        </Section>
        {wiring && !noSerial && (
          <Section name="save" title="The Pico’s scores and settings" job={job}>
            <p>A firmware update wipes them, so back them up first.</p>
            <SaveButtons isBusy={isBusy} run={(work) => run('save', work)} />
          </Section>
        )}
        {(kept.length > 0 || job.section === 'kept') && (
          <Section name="kept" title="Kept in this browser" job={job}>
            <ul>
              {kept.map((name) => (
                <li key={name} class="row">
                  <span>{name}</span>
                  {button('kept', 'Download', downloadBackup(name))}
                  {button('kept', 'Delete', deleteBackup(name))}
                </li>
              ))}
            </ul>
          </Section>
        )}
        {files.banglejs2 && (
          <Section name="banglejs2" title="Or on a Bangle.js 2" job={job}>
            <p>It needs no wiring. The app is a zip of one folder. {HOW_TO_INSTALL}</p>
            {offered('banglejs2', (url) =>
              button('banglejs2', 'Download the app', downloadApp(url)),
            )}
          </Section>
        )}
      </div>
      {wiring && (
        <figure>
          {offered('wiring', (url) => (
            <a href={url} target="_blank" title="Open it at full size">
              <img src={url} alt="How to wire the Pico to the console’s parts" />
            </a>
          ))}
        </figure>
      )}
    </dialog>
  );
}
