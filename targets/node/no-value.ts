/** How a missing value looks in text. The edge of a display may cut the word short. */
export const NO_VALUE = /NaN|undefined|undef(i|in|ine)?$/;
