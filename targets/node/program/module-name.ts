const LONGEST_NAME = 28;

export const NAME_RULE = `up to ${LONGEST_NAME} letters, digits, dashes and dots`;

/** It can be a file's name in Storage and on any computer, and cannot leave its folder. */
export const isModuleName = (name: string): boolean =>
  /^\w[\w.-]*$/.test(name) && name.length <= LONGEST_NAME;
