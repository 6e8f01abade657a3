import { useChoosePeriod, useOpensOnLogs } from '#services/period/period';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { periodOfLogs } from '@parapet/domain/time/period';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useHunt } from './useHunt';

/** `field:text` with no star, which finds only a value that is all of that text. */
const WHOLE_VALUE = /[:=]\s*[^\s*/<>][^*]*$/;

export function NoMatches({ searched }: { searched: Schemas['Searched'] }) {
  const { t } = useTranslation('hunt');
  const format = useFormat();
  const { q } = useHunt();
  const choosePeriod = useChoosePeriod();
  const opensOnLogs = useOpensOnLogs();
  const { events, firstEvent, lastEvent, otherTimes, absentFields, importing } = searched;
  const [from, to] = [firstEvent, lastEvent].map(format.dateTime);

  const showAll = otherTimes && (
    <Button
      variant="primary"
      onClick={() => choosePeriod(opensOnLogs ? 'all' : periodOfLogs(otherTimes, 0))}
    >
      {t('none.allTime', { count: otherTimes.matches })}
    </Button>
  );
  const sentences = [
    events > 0 ? t('none.searched', { count: events, from, to }) : t('none.noEvents'),
    importing && t('importing'),
    searched.removedBefore && t('none.removed', { time: format.dateTime(searched.removedBefore) }),
    absentFields && t('none.absent', { fields: absentFields.join(', ') }),
    !otherTimes && !absentFields && WHOLE_VALUE.test(q) && t('none.wholeValue'),
  ];
  return (
    <EmptyState
      icon={SearchX}
      title={t(otherTimes ? 'none.inPeriod' : 'none.title')}
      action={showAll}
    >
      {sentences.filter(Boolean).join(' ')}
    </EmptyState>
  );
}
