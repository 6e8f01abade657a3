import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { Loaded } from '#services/api/Loaded';
import { outdate } from '#services/api/query-client';
import { useLastCase } from '#services/cases/useLastCase';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { BackToList } from '#services/lists/BackToList';
import { useLiveMessage } from '#services/live/messages';
import { isOfCases } from '#services/live/news';
import { useFormat } from '#services/time/useFormat';
import { Inline } from '@parapet/ui/layout/Inline';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Stack } from '@parapet/ui/layout/Stack';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { caseQuery, type Case } from '../case-data';
import styles from '../cases.module.css';
import { ReportButton } from '../report/ReportButton';
import { CaseTabs } from './CaseTabs';
import { Conclusion } from './Conclusion';
import { EditDetails } from './EditDetails';
import { Handling } from './Handling';
import { Notes } from './Notes';
import { Tasks } from './Tasks';

function Subtitle({ held }: { held: Case }) {
  const { t } = useTranslation('cases');
  const format = useFormat();
  const { id, score, author, createdAt } = held;
  return (
    <Inline gap={8} wrap>
      {score !== undefined && <ScoreBadge alert={{ ...held, score }} />}
      {id} · {t('openedBy', { name: author, time: format.dateTime(createdAt) })}
    </Inline>
  );
}

function Work({ held }: { held: Case }) {
  const [, setLastCase] = useLastCase();
  const remember = useEffectEvent(() => setLastCase(held.id));
  useEffect(() => remember(), []);
  return (
    <div className={styles.columns}>
      <Stack gap={16} className={styles.story}>
        {held.description && <p className={styles.description}>{held.description}</p>}
        <Conclusion held={held} />
        <CaseTabs held={held} />
      </Stack>
      <Stack gap={16} className={styles.side}>
        <Handling held={held} />
        <Tasks held={held} />
        <Notes held={held} />
      </Stack>
    </div>
  );
}

export function CasePage() {
  const { t } = useTranslation('cases');
  const { caseId = '' } = useParams();
  const mayOpen = useMayOpen();
  const query = useQuery({ ...caseQuery(caseId), enabled: useHasExtension('cases') });
  const held = query.data;
  // An import lets open alerts grow, and a removal takes records away.
  useLiveMessage({ app: 'sources', type: 'import' }, ({ subtype }) => {
    if (subtype !== 'progress') outdate(isOfCases);
  });

  return (
    <Page>
      <PageHeader
        title={held?.name ?? t('case')}
        subtitle={held && <Subtitle held={held} />}
        actions={
          <>
            {mayOpen(links.cases()) && (
              <BackToList path={links.cases()}>{t('allCases')}</BackToList>
            )}
            {held && <EditDetails key={held.id} held={held} />}
            {held && <ReportButton caseId={held.id} />}
          </>
        }
      />
      <NeedsExtension name="cases">
        <Loaded
          query={query}
          empty={
            <EmptyState icon={SearchX} title={t('missing.title')}>
              {t('missing.hint', { id: caseId })}
            </EmptyState>
          }
        >
          {(loaded) => <Work key={loaded.id} held={loaded} />}
        </Loaded>
      </NeedsExtension>
    </Page>
  );
}
