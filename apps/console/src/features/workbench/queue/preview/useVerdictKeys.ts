import { api } from '#services/api/client';
import { toast } from '#services/overlays/toasts';
import { useSingleKey } from '#services/preferences/shortcuts';
import type { Schemas } from '@parapet/api-contract';
import { nextAfter } from '@parapet/domain/triage/walk';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { asKnown, DeskContext } from '../desk';
import { workAt } from '../desk-work';
import { select, toggle } from '../Tick';
import { useChangeOne } from '../useChanges';

export const VERDICT_KEYS = {
  true_positive: 't',
  benign: 'b',
  false_positive: 'f',
  duplicate: 'd',
};

/** A held key would judge alerts faster than anyone can see them. */
export const once = (action: () => void) => (event: KeyboardEvent) =>
  void (event.repeat || action());

/** Each reads the desk as the key arrives, and not as it was last drawn. */
export function useVerdictKeys() {
  const { t } = useTranslation(['queue', 'workbench']);
  const desk = use(DeskContext);
  const changeOne = useChangeOne();
  const me = api.useQuery('get', '/ui/ext/v1/alert-owners').data?.items[0];

  function judge(verdict: Schemas['AlertVerdict']) {
    const { current, rows, known, reasons } = desk.getState();
    if (!current) return toast('warning', t('noCurrent'));
    const reason = reasons[current.id]?.trim() || undefined;
    const shownRows = rows.map((row) => asKnown(row, known[row.id]));
    const next = nextAfter(shownRows, asKnown(current, known[current.id]));
    const title = t('done.verdict', { verdict: t(`workbench:verdict.${verdict}`) });
    changeOne(
      current,
      { verdict, reason },
      { status: 'closed', verdict, verdictReason: reason },
      title,
    );
    workAt(desk).setReason(current.id, undefined);
    // Its row is about to leave, and must not stay selected unseen.
    select(desk, [current], false);
    desk.setState({ current: next });
  }

  function take() {
    const { current } = desk.getState();
    if (current && me) changeOne(current, { ownerId: me.id }, { owner: me }, t('done.taken'));
  }

  useSingleKey(
    VERDICT_KEYS.true_positive,
    once(() => judge('true_positive')),
  );
  useSingleKey(
    VERDICT_KEYS.benign,
    once(() => judge('benign')),
  );
  useSingleKey(
    VERDICT_KEYS.false_positive,
    once(() => judge('false_positive')),
  );
  useSingleKey(
    VERDICT_KEYS.duplicate,
    once(() => judge('duplicate')),
  );
  useSingleKey('a', once(take));
  useSingleKey(
    'x',
    once(() => {
      const { current } = desk.getState();
      if (current) toggle(desk, current);
    }),
  );
  return { judge, take, me };
}
