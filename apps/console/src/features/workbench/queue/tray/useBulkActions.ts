import { api, client } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { askForCase, type AddedAlerts } from '#services/cases/ask-for-case';
import { toast } from '#services/overlays/toasts';
import type { Schemas } from '@parapet/api-contract';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { describeResult } from '../describe-result';
import { DeskContext, NO_SELECTION, type Done } from '../desk';
import { workAt } from '../desk-work';
import { useUndo } from '../useChanges';

/** Acts on the selection. A failure leaves it selected, so that the same press is a safe retry. */
export function useBulkActions(count: number) {
  const { t } = useTranslation('queue');
  const desk = use(DeskContext);
  const work = workAt(desk);
  const triage = api.useMutation('post', '/ui/ext/v1/alert-changes');
  const undo = useUndo();

  function selection() {
    const { ticked, matching } = desk.getState();
    return matching
      ? { matching: { ...matching, count, except: [...ticked.keys()] } }
      : { alerts: [...ticked.values()].map((alert) => work.seen(alert)) };
  }

  function tell(done: Done) {
    if (work.isAttended) work.report(done);
    else
      toast(done.isPartial ? 'warning' : 'success', done.title, done.detail, {
        stays: done.isPartial,
      });
  }

  /** The preview starts again from the new list, since its alert may be among those changed. */
  async function showChanged() {
    await invalidate('/ui/ext/v1/alerts', '/ui/ext/v1/alert-groups');
    desk.setState(({ round }) => ({ ...NO_SELECTION, round: round + 1 }));
  }

  async function change(wanted: Schemas['AlertChange']) {
    const result = await triage.mutateAsync({ body: { ...selection(), change: wanted } });
    const { changeId } = result;
    const action = wanted.verdict ? 'closed' : wanted.status ? 'changed' : 'assigned';
    async function undoIt(id: string) {
      const undone = await undo(id);
      await showChanged();
      return describeResult(undone, 'undone');
    }
    tell({
      ...describeResult(result, action),
      undo: changeId ? () => undoIt(changeId) : undefined,
    });
    await showChanged();
  }

  function onAdded({ to, added, already, undo: takeOut }: AddedAlerts) {
    const left = count - added.length - already;
    const details = [
      already > 0 && t('left.inCase', { count: already }),
      left > 0 && t('left.outdated', { count: left }),
    ];
    const undoIt = () => takeOut().then(() => ({ title: t('done.takenOut', { id: to.id }) }));
    tell({
      title: t('done.added', { count: added.length, id: to.id }),
      detail: details.filter(Boolean).join(' ') || to.name,
      isPartial: left > 0,
      undo: added.length > 0 ? undoIt : undefined,
    });
    desk.setState(NO_SELECTION);
  }

  function addToCase() {
    const { matching, alerts = [] } = selection();
    const alertIds = async () =>
      matching
        ? (await client.POST('/ui/ext/v1/alert-selection', { body: matching })).data.ids
        : alerts.map(({ id }) => id);
    askForCase({ kind: 'alerts', count, alertIds, onAdded });
  }

  return {
    // The bar shows the failure.
    change: (wanted: Schemas['AlertChange']) => void change(wanted).catch(() => undefined),
    retry: () =>
      triage.variables && void change(triage.variables.body.change).catch(() => undefined),
    addToCase,
    isPending: triage.isPending,
    error: triage.error as unknown,
  };
}
