import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import type { ObjectKind, Step } from '@parapet/domain/objects/trail';

const IN_EVENTS: ObjectKind[] = ['host', 'user', 'process', 'file', 'ip', 'domain', 'url'];

/** Their activity also has the events that only mention them in their text. */
export const MENTIONED: ObjectKind[] = ['ip', 'domain', 'url', 'host', 'file'];

export const useHasEvidence = ({ kind }: Step) =>
  useHasExtension('events') && IN_EVENTS.includes(kind);

export function useEvidence(step: Step) {
  const body = { kind: step.kind, id: step.id };
  const enabled = useHasEvidence(step);
  return api.useQuery('post', '/ui/ext/v1/objects/evidence', { body }, { enabled });
}
