/**
 * A whole number from 0. Any number can be given for one, and the build takes your word for it: an
 * index of this type goes into a string or a typed array with no check.
 */
export type Index = number & { readonly isIndex?: true };
