// Works the page's dialog for real boards.
import { readFileSync } from 'node:fs';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function openDialog(page) {
  await button(page, 'Put this on my Pico').click();
  await page.locator('dialog.boards').waitFor();
}

/** Clicks, answers any question, and gives the questions and the report once the job has ended. */
export async function outcomeOf(page, name, answer?) {
  await button(page, name).click();
  const asked = [];
  for (;;) {
    await page.locator('.question, header .button:enabled:text-is("Close")').waitFor();
    if (!(await page.locator('.question').count())) break;
    asked.push(await page.locator('.question p').textContent());
    await button(page, answer).click();
  }
  return [...asked, ...(await page.locator('.boards [role=status] p').allTextContents())].join(
    '\n',
  );
}

export async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export const keptIn = (page) => page.locator('[data-name=kept] li span').allTextContents();

export const downloadKept = (page, name) =>
  downloadBy(page, button(page.locator('[data-name=kept] li', { hasText: name }), 'Download'));

export async function chooseSave(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Restore from a file…').click(),
  ]);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}
