import { refreshViews } from '#services/api/query-client';
import { describeError } from '#services/errors/describe-error';
import { toastError } from '#services/overlays/toasts';
import { useSingleKey } from '#services/preferences/shortcuts';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { Undo2 } from 'lucide-react';
import { use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskContext, useDesk, type Done } from '../desk';
import { workAt } from '../desk-work';
import { once } from '../preview/useVerdictKeys';

/** What was last done, and the way back: one step for each press, and in their order. */
export function LastDone() {
  const { t } = useTranslation(['queue', 'common']);
  const desk = use(DeskContext);
  const last = useDesk(({ done }) => done.at(-1));
  const mayUndo = useDesk(({ done }) => done.some(({ undo }) => undo));
  const [dismissed, setDismissed] = useState<Done>();
  const [undoing, setUndoing] = useState<Promise<void>>();

  function undo() {
    const work = workAt(desk);
    const step = desk.getState().done.findLast((each) => each.undo);
    if (!step) return;
    work.withdraw(step);
    const undone = (async () => {
      await undoing;
      try {
        if (step.undo && work.isAtSameCustomer) work.report(await step.undo());
      } catch (error) {
        work.report(step);
        toastError(error, t('undoFailed', { cause: describeError(error) }));
      }
      refreshViews();
    })();
    setUndoing(undone);
    void undone.then(() => setUndoing((latest) => (latest === undone ? undefined : latest)));
  }
  useSingleKey('u', once(undo));

  if (!last || last === dismissed) return null;
  const button = (
    <Button size="small" icon={Undo2} busy={!!undoing} aria-keyshortcuts="u" onClick={undo}>
      {t(last.undo ? 'undo' : 'undoEarlier')}
    </Button>
  );
  return (
    <Notice
      tone={last.isPartial ? 'warning' : 'success'}
      title={last.title}
      actions={mayUndo && button}
      onDismiss={() => setDismissed(last)}
      dismissLabel={t('common:dismiss')}
    >
      {last.detail}
    </Notice>
  );
}
