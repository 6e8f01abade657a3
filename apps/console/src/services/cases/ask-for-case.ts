import type { Schemas } from '@parapet/api-contract';
import { create } from 'zustand';
import { useAuth, useHasExtension } from '#services/account/account';

export interface AddedAlerts {
  to: Schemas['CaseRef'];
  added: string[];
  /** How many the case held before. */
  already: number;
  missing: string[];
  /** Takes them out again, and removes a case that was opened for them and is still empty. */
  undo: () => Promise<void>;
}

export interface AlertsForCase {
  kind: 'alerts';
  count: number;
  /** Asked for when the user confirms. */
  alertIds: () => string[] | Promise<string[]>;
  /** A name to offer for a new case. */
  name?: string;
  /** Tells the user, in place of the usual toast. */
  onAdded?: (result: AddedAlerts) => void;
}

export type CaseRequest =
  | AlertsForCase
  | { kind: 'event'; eventId: string; description: string }
  | { kind: 'object'; object: Schemas['ObjectRef'] };

export const useCaseRequest = create<{ request?: CaseRequest }>(() => ({}));

/** Opens the dialog that puts alerts, an event or an object into a case. It outlives its opener. */
export const askForCase = (request: CaseRequest | undefined): void =>
  useCaseRequest.setState({ request });

export function useMayEditCases(): boolean {
  const hasCases = useHasExtension('cases');
  return useAuth().rights.workbench?.edit === 1 && hasCases;
}
