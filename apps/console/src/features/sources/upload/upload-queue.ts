import { sessionToken, targetCustomer } from '#services/api/credentials';
import { handleFailure } from '#services/api/failures';
import { invalidate } from '#services/api/query-client';
import { retryHeaders } from '#services/api/retry-keys';
import { createClient } from '@parapet/api-contract';
import { isPending, isUnsent, useUploads, type Upload } from './upload-store';

const PATH = '/ui/ext/v1/sources';
const LONGEST_NAME = 1024;
/** The longest that a timer can wait: a large file takes as long as it takes, and can be cancelled. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

let lastId = 0;
let sending: AbortController | undefined;

const warnOfLoss = (event: BeforeUnloadEvent) => event.preventDefault();

function change(which: (upload: Upload) => boolean, to: Pick<Upload, 'state' | 'error'>) {
  useUploads.setState(({ uploads }) => ({
    uploads: uploads.map((upload) => (which(upload) ? { ...upload, ...to } : upload)),
  }));
}

async function send({ id, file, name, customer, retryKey }: Upload, signal: AbortSignal) {
  const become = (to: Pick<Upload, 'state' | 'error'>) => change((each) => each.id === id, to);
  const options = { token: sessionToken, targetCustomer: customer, timeoutMs: NO_TIMEOUT_MS };
  become({ state: 'sending', error: undefined });
  try {
    await createClient(options).POST(PATH, {
      params: { query: { name: name.slice(-LONGEST_NAME) } },
      headers: { ...retryKey, 'content-type': 'application/octet-stream' },
      body: '',
      // The browser streams a file from the disk.
      bodySerializer: () => file,
      signal,
    });
    become({ state: 'sent' });
  } catch (error) {
    if (signal.aborted) return;
    become({ state: 'failed', error });
    handleFailure(error);
  }
}

async function sendInTurn() {
  if (sending) return;
  const next = () => useUploads.getState().uploads.find(({ state }) => state === 'waiting');
  window.addEventListener('beforeunload', warnOfLoss);
  for (let upload = next(); upload; upload = next()) {
    sending = new AbortController();
    await send(upload, sending.signal);
  }
  sending = undefined;
  window.removeEventListener('beforeunload', warnOfLoss);
  void invalidate('/ui/ext/v1/coverage', PATH);
}

export function upload(files: (File & { path?: string })[]) {
  const customer = targetCustomer(PATH);
  const added = files.map((file): Upload => {
    const name = (file.path || file.webkitRelativePath || file.name).replace(/^\.?\//, '');
    return { id: ++lastId, file, name, customer, retryKey: retryHeaders(), state: 'waiting' };
  });
  const names = new Set(added.map(({ name }) => name));
  // A failure stays in the list until it is dismissed or its file is given again.
  const stays = (old: Upload) => (isUnsent(old) ? !names.has(old.name) : true);
  useUploads.setState(({ uploads }) => ({ uploads: [...uploads.filter(stays), ...added] }));
  void sendInTurn();
}

export function retryUploads() {
  change(isUnsent, { state: 'waiting' });
  void sendInTurn();
}

export function cancelUploads() {
  change(isPending, { state: 'cancelled' });
  sending?.abort();
}

export const dismissUploads = () =>
  useUploads.setState(({ uploads }) => ({ uploads: uploads.filter(isPending) }));
