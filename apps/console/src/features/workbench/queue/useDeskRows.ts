import { use, useLayoutEffect, useMemo } from 'react';
import { asKnown, DeskContext, receive, useDesk, type Alert } from './desk';

/** The rows to draw: with the user's own changes at once, and beside the preview in a steady order. */
export function useDeskRows(
  latest: readonly Alert[] | undefined,
  request: string,
  isPreviewing: boolean,
) {
  const desk = use(DeskContext);
  const [isRunning, known] = [useDesk((state) => state.isRunning), useDesk((state) => state.known)];
  const steady = useDesk((state) => (state.request === undefined ? undefined : state.rows));
  useLayoutEffect(() => {
    if (!isPreviewing) desk.setState({ request: undefined });
    else if (latest) desk.setState((state) => receive(state, latest, request));
  }, [desk, latest, request, isPreviewing, isRunning]);

  const rows = (isPreviewing && steady) || latest;
  return useMemo(() => rows?.map((row) => asKnown(row, known[row.id])), [rows, known]);
}
