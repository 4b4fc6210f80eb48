// Takes a level file from a picker, or from a drop anywhere on the page. The server checks it.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce, notify, send } from './connection.ts';
import { Icon } from './icon.tsx';
import { listen } from './listen.ts';

/** Far above any level, and within the server's limit for a message. */
const MOST_KIB = 1024;

async function sendLevel(file: File): Promise<void> {
  if (file.size > MOST_KIB * 1024) {
    return notify('error', `${file.name} is over ${MOST_KIB} KiB, too large to be a level file.`);
  }
  try {
    // Bytes, not text, so that the server sees the file's encoding as `level check` does.
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    send({ type: 'level', fileName: file.name, base64 });
  } catch {
    notify('error', `${file.name} could not be read. Give a level file, not a folder.`);
  }
}

async function sendLevels(files: FileList | null | undefined): Promise<void> {
  if (files?.length) announce({ type: 'retry' });
  for (const file of [...(files ?? [])]) await sendLevel(file);
}

export function LevelPicker(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isHovering, setHovering] = useState(false);

  useLayoutEffect(
    () =>
      listen({
        dragover(event) {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setHovering(true);
        },
        dragleave: (event) => event.relatedTarget ?? setHovering(false),
        drop(event) {
          event.preventDefault();
          setHovering(false);
          void sendLevels(event.dataTransfer?.files);
        },
      }),
    [],
  );

  return (
    <>
      <button
        class="button"
        title="Or drop a level file anywhere on the page"
        onClick={() => input.current?.click()}
      >
        <Icon name="upload" /> Level
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          void sendLevels(currentTarget.files);
          // Lets the same file be picked again once it is fixed.
          currentTarget.value = '';
        }}
      />
      {isHovering && <div class="drop-zone">Drop a level file to play it</div>}
    </>
  );
}
