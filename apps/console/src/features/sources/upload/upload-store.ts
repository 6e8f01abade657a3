import type { RetryHeaders } from '#services/api/retry-keys';
import { create } from 'zustand';

export interface Upload {
  id: number;
  file: File;
  retryKey: RetryHeaders;
  /** With the folders that it was dropped in. */
  name: string;
  /** The provider's customer that it is for, whichever one is on screen when its turn comes. */
  customer: string | undefined;
  state: 'waiting' | 'sending' | 'sent' | 'failed' | 'cancelled';
  error?: unknown;
}

/** Outside React, since sending goes on when the user leaves the page. */
export const useUploads = create<{ uploads: Upload[] }>(() => ({ uploads: [] }));

export const isPending = ({ state }: Upload) => state === 'waiting' || state === 'sending';

export const isUnsent = ({ state }: Upload) => state === 'failed' || state === 'cancelled';
