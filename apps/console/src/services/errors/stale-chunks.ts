const RELOADED_AT = 'parapet.chunkReloadAt';
const RELOAD_PAUSE_MS = 60_000;

const failedImports = new WeakSet<object>();

/** The browser remembers a failed import, so only a reload can try it again. */
export const isFailedImport = (error: unknown) =>
  error instanceof Error && failedImports.has(error);

export function watchFailedImports(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));
}

/** A new release removes the old chunks. The URL holds the user's place, so a reload keeps it. */
export function reloadIfChunkIsGone(error: unknown): void {
  if (!isFailedImport(error) || !navigator.onLine) return;
  // A chunk that is still missing after a reload must not start a loop.
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_MS) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}
