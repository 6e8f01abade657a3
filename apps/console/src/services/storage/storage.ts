// Users' browsers keep these keys between releases: never rename one or change its format.
const PREFIX = 'parapet.';

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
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
