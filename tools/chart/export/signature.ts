/** Marks a file as the command's to replace or delete. A copy under another name is not. */
export const openingOf = (fileName: string): string => `"statecade charts" wrote ${fileName} from `;

export const signatureOf = (fileName: string): string =>
  `${openingOf(fileName)}the source. Do not edit it.`;
