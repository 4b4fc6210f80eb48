import { chromium } from 'playwright-core';
import { chromiumPath } from '../../../bench/chromium.ts';

/** Each window would load the address bar's pop-ups, which cost more than the page under test. */
const UNUSED = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
/** The list takes the place of Playwright's own, of which these matter here. */
const IN_THE_WAY = 'PaintHolding,MediaRouter,OptimizationHints,DestroyProfileOnBrowserClose';

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      `--disable-features=${UNUSED},${IN_THE_WAY}`,
      // No name resolves, so nothing can leave this computer.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
