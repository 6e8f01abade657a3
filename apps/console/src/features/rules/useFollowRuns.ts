import { refreshSoon } from '#services/api/query-client';
import { useLiveMessage } from '#services/live/messages';

/** A colleague's change, like one's own, ends in a run over the stored events. */
export function useFollowRuns() {
  useLiveMessage({ app: 'sources', type: 'import' }, ({ subtype }) => {
    if (subtype !== 'finished') return;
    refreshSoon('/ui/ext/v1/rules', '/ui/ext/v1/rules/{id}', '/ui/ext/v1/rule-matrix');
  });
}
