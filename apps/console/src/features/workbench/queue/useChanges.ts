import { useNameAtCustomer } from '#services/account/useNameAtCustomer';
import { api } from '#services/api/client';
import { reportUnsaved } from '#services/api/report-unsaved';
import { retryHeaders } from '#services/api/retry-keys';
import type { Schemas } from '@parapet/api-contract';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { describeResult, HINDRANCES } from './describe-result';
import { asKnown, DeskContext, type Alert, type Done, type Miss } from './desk';
import { workAt } from './desk-work';

type Change = Schemas['AlertChange'];

/** The callers tell of a failure, wherever the user has gone. */
const TOLD_BY_CALLER = { onError: () => undefined };

export function useUndo() {
  const undo = api.useMutation('post', '/ui/ext/v1/alert-changes/{id}/undo', TOLD_BY_CALLER);
  return (id: string) => undo.mutateAsync({ params: { path: { id } } });
}

/** Changes one alert on screen at once, and saves meanwhile. Each change is its own request. */
export function useChangeOne() {
  const { t } = useTranslation(['queue', 'workbench']);
  const desk = use(DeskContext);
  const work = workAt(desk);
  const page = useNameAtCustomer(t('workbench:title'));
  const triage = api.useMutation('post', '/ui/ext/v1/alert-changes', TOLD_BY_CALLER);
  const undo = useUndo();

  function miss(missed: Miss) {
    const { id, name } = missed.alert;
    if (!work.isAttended) return reportUnsaved(`${page}: ${id} ${name}`, missed.error);
    desk.setState(({ misses }) => ({ misses: [...misses, missed] }));
  }

  return function changeOne(
    alert: Alert,
    change: Change,
    shown: Partial<Alert>,
    title: string,
    headers = retryHeaders(),
    sent?: Schemas['SeenAlert'],
  ) {
    const { id } = alert;
    const before = desk.getState().known[id];
    const earlier = work.saving.get(id);
    work.learn(id, { ...asKnown(alert, before), ...shown });

    async function save() {
      if (earlier) await earlier;
      if (!work.isAtSameCustomer) return void miss({ alert, change, cause: 'failed' });
      const seen = sent ?? work.seen(alert);
      try {
        const result = await triage.mutateAsync({ body: { alerts: [seen], change }, headers });
        const [now] = result.items;
        const cause = HINDRANCES.find((each) => result[each] > 0);
        if (now && result.changed > 0) work.learnOwn(now);
        else work.learn(id, now);
        if (cause) miss({ alert: now ?? alert, change, cause });
        return result.changeId;
      } catch (error) {
        work.learn(id, undefined);
        const retry = () => changeOne(alert, change, shown, title, headers, seen);
        return void miss({ alert, change, cause: 'failed', error, retry });
      }
    }

    const saved = save();
    const done: Done = {
      title,
      detail: alert.name,
      async undo() {
        const changeId = await saved;
        if (!changeId) return { title: t('done.nothing') };
        const result = await undo(changeId);
        const [now] = result.items;
        if (now && result.changed > 0) {
          work.learnOwn(now);
          // Matches that have come since then are still unseen.
          work.returnTo({ ...now, matchCount: alert.matchCount });
          work.setReason(id, change.reason);
        }
        return describeResult(result, 'undone');
      },
    };
    work.saving.set(id, saved);
    work.holdRows(saved);
    work.report(done);
    void saved.then((changeId) => {
      if (work.saving.get(id) === saved) work.saving.delete(id);
      if (!changeId) work.withdraw(done);
    });
  };
}
