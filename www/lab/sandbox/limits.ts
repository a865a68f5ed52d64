// The limits that every runner keeps to, besides those that come with a job.

/** Bytes of memory for one run. */
export const MOST_MEMORY = 512 * 2 ** 20;

/** Seconds for which a runner may be silent, unless it has asked for longer. */
export const MOST_SILENCE = 8;

/** How browsers and their WebAssembly say that an allocation failed. */
export function isLackOfMemory(error: string): boolean {
  return /out of memory|allocation failed|(not|failed to|unable to) allocate|\bOOM\b/i.test(error);
}
