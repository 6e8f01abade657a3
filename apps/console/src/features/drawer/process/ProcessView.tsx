import { api } from '#services/api/client';
import { prefetch as prefetchQuery } from '#services/api/query-client';
import { launchOf } from '#services/drawer/launch';
import { ProcessTreeLink } from '#services/events/ProcessTreeLink';
import { Techniques } from '#services/links/Techniques';
import { DASH } from '#services/time/formats';
import { useOffers } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { unpackProcessId } from '@parapet/domain/objects/object-ids';
import type { Launch, Step } from '@parapet/domain/objects/trail';
import { Section } from '@parapet/ui/layout/Section';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { NotInLogs } from '../evidence/NotInLogs';
import { AnalysisState, NotAnalysed } from '../panels/AnalysisState';
import { BadId } from '../parts/BadId';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

type ProcessId = NonNullable<ReturnType<typeof unpackProcessId>>;

const processQuery = (id: ProcessId, launch?: Launch) =>
  api.queryOptions('post', '/public/ssb/api/v3/artifact/analysisResults', {
    body: { queryType: 'process', ...id, ...launch },
  });

function Basics({ process }: { process: Schemas['ProcessProfile'] }) {
  const { t } = useTranslation('objects', { keyPrefix: 'process' });
  const cell = useCells();
  const object = (ref?: Schemas['ObjectRef']) => ref && cell.value(ref.name, ref.kind, ref.id);
  return (
    <Rows
      rows={[
        { label: t('hashId'), value: cell.value(process.hashId) },
        { label: 'PID', value: cell.mono(String(process.pid)) },
        { label: t('commandLine'), value: cell.value(process.commandLine) },
        {
          label: t('integrity'),
          value: shown(process.integrityLevel, (level) => t(`level.${level}`, DASH)),
        },
        { label: t('path'), value: cell.value(process.fullPath) },
        { label: t('started'), value: cell.millis(process.eventTime) },
        { label: t('parent'), value: object(process.parent) },
        { label: t('image'), value: object(process.file) },
        { label: t('host'), value: object(process.host) },
        { label: t('user'), value: object(process.user) },
      ]}
    />
  );
}

function ProcessProfile({ step, id }: { step: Step; id: ProcessId }) {
  const { t } = useTranslation(['objects', 'drawer', 'common']);
  const location = useLocation();
  // Kept, since a change of tab drops the history's state.
  const [launch] = useState(() => launchOf(step, location.state));
  const query = useQuery(processQuery(id, launch));
  const process = query.data?.processes?.[0];
  const { analysis } = useOffers();
  // The profile has asked already, so a change of tab does not.
  const forTabs = { ...processQuery(id, launch), refetchOnMount: false, retryOnMount: false };
  return (
    <Profile
      step={step}
      query={query}
      name={process?.name}
      detail={process?.host?.name}
      badge={process && <ProcessTreeLink id={step.id} />}
      tabs={[
        {
          id: 'basic',
          label: t('drawer:tab.basic'),
          content: analysis ? (
            <AnalysisState query={forTabs}>
              {() => (process ? <Basics process={process} /> : <NotAnalysed />)}
            </AnalysisState>
          ) : (
            <Panel query={query}>
              {() => (process ? <Basics process={process} /> : <NotInLogs />)}
            </Panel>
          ),
        },
        {
          id: 'capability',
          label: t('tab.capability'),
          when: analysis,
          content: (
            <AnalysisState query={forTabs}>
              {() => (
                <Section title={t('common:techniques.title')}>
                  <Techniques techniques={process?.tagging} />
                </Section>
              )}
            </AnalysisState>
          ),
        },
      ]}
    />
  );
}

export function View({ step }: { step: Step }) {
  const id = unpackProcessId(step.id);
  return id ? (
    <ProcessProfile step={step} id={id} />
  ) : (
    <BadId id={step.id} form="device:pid:time" />
  );
}

export function prefetch(step: Step): void {
  const id = unpackProcessId(step.id);
  if (id) prefetchQuery(processQuery(id, step.launch));
}
