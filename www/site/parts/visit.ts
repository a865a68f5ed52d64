// What the site keeps for as long as this browser tab is open.

/** A sandboxed frame, or a reader's settings, may refuse storage. Then nothing is kept. */
export function keep(key: string, text: string): void {
  try {
    sessionStorage.setItem(`n-queens-site:${key}`, text);
  } catch {}
}

export function kept(key: string): string | null {
  try {
    return sessionStorage.getItem(`n-queens-site:${key}`);
  } catch {
    return null;
  }
}
