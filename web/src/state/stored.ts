/** What this browser remembers. Storage can be refused or full, and the game must go on without it. */

export function recall<T extends object>(key: string, fallback: T): T {
  try {
    return { ...fallback, ...JSON.parse(localStorage.getItem(`fifteentwo.${key}`) ?? '{}') };
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`fifteentwo.${key}`, JSON.stringify(value));
  } catch {
    // It is then forgotten at the next reload, and nothing worse.
  }
}
