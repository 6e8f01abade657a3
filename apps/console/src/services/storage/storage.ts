// Users' browsers keep these keys between releases: never rename one or change its format.
const PREFIX = 'parapet.';

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Calls back when another tab changes the value; returns the way to stop. */
export function onStoredElsewhere(key: string, listener: (value: string | undefined) => void) {
  const hear = (event: StorageEvent) => event.key === PREFIX + key && listener(readStored(key));
  window.addEventListener('storage', hear);
  return () => window.removeEventListener('storage', hear);
}

/** Stores a value, or removes it. A browser that blocks storage simply forgets. */
export function writeStored(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    // The console works without it.
  }
}
