import type { ApiError, ApiErrorDetails } from '@parapet/api-contract';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { now } from '#services/time/clock';

const KEPT = 50;

/** Without the message, which may quote what the user typed. */
export type RecentError = ApiErrorDetails & { time: number };

/** This tab's failed calls, newest first. They outlast a reload, which is what people try first. */
export const useRecentErrors = create(
  persist(() => ({ errors: [] as RecentError[] }), {
    name: 'parapet.recentErrors',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function rememberError({ failure, status, code, traceId, method, path }: ApiError): void {
  const { errors } = useRecentErrors.getState();
  if (errors.some((known) => known.traceId === traceId)) return;
  const error = { failure, status, code, traceId, method, path, time: now() };
  useRecentErrors.setState({ errors: [error, ...errors].slice(0, KEPT) });
}

export const forgetErrors = () => useRecentErrors.setState({ errors: [] });
