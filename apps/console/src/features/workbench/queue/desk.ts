import type { Schemas } from '@parapet/api-contract';
import { including, keepAhead, rowsAfter } from '@parapet/domain/triage/walk';
import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';

export type Alert = Schemas['AlertSummary'];

/** A change of one alert that was not saved. */
export interface Miss {
  alert: Alert;
  change: Schemas['AlertChange'];
  cause: 'outdated' | 'grown' | 'gone' | 'failed';
  error?: unknown;
  /** Sends the very same request again. */
  retry?: () => void;
}

export interface Done {
  title: string;
  detail?: string;
  /** Some of the alerts were left as they were. */
  isPartial?: boolean;
  undo?: () => Promise<Done>;
}

export interface DeskState {
  /** The rows beside the preview, and the request that they answer. */
  rows: readonly Alert[];
  request?: string;
  /** The previewed alert, as it was when the user came to it. */
  current?: Alert;
  /** Keys are being pressed, or their changes saved. */
  isRunning: boolean;
  /** Alerts of which more is known than the list has yet said. */
  known: Readonly<Record<string, Alert | undefined>>;
  reasons: Readonly<Record<string, string | undefined>>;
  /** The ticked rows; or with `matching`, the rows that are left out. */
  ticked: ReadonlyMap<string, Alert>;
  matching?: Schemas['MatchingAlerts'];
  /** Everything that matches, as the list on screen counts it. */
  listed?: Schemas['MatchingAlerts'];
  /** Rises with each change in bulk, whose new rows show at once, wherever the pointer is. */
  round: number;
  misses: readonly Miss[];
  /** The latest last. */
  done: readonly Done[];
}

export const NO_SELECTION = { ticked: new Map<string, Alert>(), matching: undefined };

/** What the analyst is doing in the queue. It is outside React, so that a key never finds it behind. */
export const createDesk = () =>
  createStore<DeskState>(() => ({
    rows: [],
    isRunning: false,
    known: {},
    reasons: {},
    round: 0,
    misses: [],
    done: [],
    ...NO_SELECTION,
  }));

export type Desk = ReturnType<typeof createDesk>;

export const DeskContext = createContext(createDesk());

export const useDesk = <Part>(select: (state: DeskState) => Part) =>
  useStore(use(DeskContext), select);

export const selectedCount = ({ ticked, matching }: DeskState) =>
  matching ? matching.count - ticked.size : ticked.size;

export function asKnown(row: Alert, known: Alert | undefined): Alert {
  if (!known || known.version < row.version) return row;
  const { status, owner, verdict, verdictReason, closedAt, closedBy, version } = known;
  return { ...row, status, owner, verdict, verdictReason, closedAt, closedBy, version };
}

/** Takes in an answer of the list. Only another request moves the preview off its alert. */
export function receive(state: DeskState, latest: readonly Alert[], request: string) {
  const { rows, current, known } = state;
  const firstOpen = (some: readonly Alert[]) =>
    some.find((row) => asKnown(row, known[row.id]).status !== 'closed');
  if (request !== state.request) {
    const same = latest.find(({ id }) => id === current?.id);
    return { rows: latest, request, current: same ?? firstOpen(latest) ?? latest[0] };
  }
  if (state.isRunning) {
    const kept = keepAhead(rows, latest, current?.id);
    return { rows: kept.rows, current: current ?? firstOpen(kept.arrived) };
  }
  if (!current) return { rows: latest, current: firstOpen(latest) };
  return { rows: including(latest, current, rowsAfter(rows, current.id)) };
}
