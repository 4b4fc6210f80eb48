/** Marks a file as the command's to replace or delete. A copy under another name is not. */
export const signatureOf = (fileName: string): string =>
  `"statecade charts" wrote ${fileName} from machines/. Do not edit it.`;
