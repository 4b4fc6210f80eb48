/** A long list of names is shorter to write as text. */
export const words = (list: string): string[] => list.trim().split(/\s+/);
