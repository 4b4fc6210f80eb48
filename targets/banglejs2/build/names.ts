/** The App Loader wants a folder of this name, and starts the names of the app's files with it. */
export const APP_ID = 'statecade';
/** What the watch's launcher loads. */
export const APP_FILE = `${APP_ID}.app.js`;
/** The console, tokenised. */
export const CODE_FILE = `${APP_ID}.code`;
export const ICON_FILE = `${APP_ID}.img`;

export const HOW_TO_INSTALL =
  'To install it, open https://banglejs.com/apps, choose "More" and then "Install App from Files", ' +
  "and select all of the folder's files.";
