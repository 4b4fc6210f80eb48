// The site's scores and settings, in localStorage.
import type { Entries } from '../../../drivers/save/record.ts';
import { notify } from '../connection.ts';

/** Sites in different folders of one host share its storage. */
const KEY = `statecade.save ${new URL('.', location.href).pathname}`;

const NOT_KEPT =
  'This browser does not let the page store anything, so scores last until it closes.';
const OUTDATED = 'Another tab has saved, so this one no longer does. Reload it to catch up.';

let isOutdated = false;

const isEntries = (value: unknown): value is Entries =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).every((each) => typeof each === 'string');

function parse(text: string): Entries {
  try {
    const entries: unknown = JSON.parse(text);
    if (isEntries(entries)) return entries;
  } catch {
    // It is set aside below.
  }
  localStorage.setItem(`${KEY} damaged`, text);
  notify(
    'warning',
    'The saved scores could not be read, so this is a new save. The old one is set aside.',
  );
  return {};
}

export function loadSave(): Entries {
  addEventListener('storage', ({ key }) => void (isOutdated ||= key === KEY));
  try {
    return parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    notify('warning', NOT_KEPT);
    return {};
  }
}

export function keepSave(entries: Entries): void {
  if (isOutdated) return notify('warning', OUTDATED);
  try {
    const text = JSON.stringify(entries);
    if (text !== (localStorage.getItem(KEY) ?? '{}')) localStorage.setItem(KEY, text);
  } catch {
    notify('warning', NOT_KEPT);
  }
}
