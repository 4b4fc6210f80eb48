/** An array, or a typed array. */
export type List = unknown[] & { subarray?(start?: number, end?: number): List };
export type Visit = (item: unknown, index: number, list: List) => unknown;
