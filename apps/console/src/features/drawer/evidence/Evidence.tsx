import { Loaded } from '#services/api/Loaded';
import { useCoverage } from '#services/coverage/useCoverage';
import { useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import type { Step } from '@parapet/domain/objects/trail';
import { Muted } from '@parapet/ui/content/Muted';
import { Notice } from '@parapet/ui/states/Notice';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { RawJson } from '../parts/RawJson';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { useIsRaw } from '../parts/useIsRaw';
import { EventCount } from './EventCount';
import { Tie } from './Tie';
import { MENTIONED, useEvidence } from './useEvidence';

function Findings({ evidence }: { evidence: Schemas['ObjectEvidence'] }) {
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  const cell = useCells();
  const isImporting = useCoverage({ isNeeded: useOnlyEvents() }).data?.importing !== undefined;
  const { object, caveat, eventCount, firstSeen, lastSeen, endedAt, facts, ties } = evidence;
  const { part, activity = [], activityTies = [] } = evidence;
  const countRow = (label: string, count: number, part?: string) => ({
    label,
    value: <EventCount count={count} part={part} of={label} />,
  });
  const factRows = facts.map(({ name, values, total }) =>
    cell.list(
      total > values.length
        ? `${t(`fact.${name}`)} (${t('cut', { shown: values.length, total })})`
        : t(`fact.${name}`),
      values,
      (value) => (name === 'logs' ? revealControls(value) : cell.value(value)),
    ),
  );

  return (
    <>
      {(caveat || isImporting) && (
        <Section>
          {caveat && <Notice>{t(`caveat.${caveat}`)}</Notice>}
          {isImporting && <Muted>{t('importing')}</Muted>}
        </Section>
      )}
      <Rows
        title={t('title')}
        rows={[
          { label: t('first'), value: cell.millis(firstSeen) },
          { label: t('last'), value: cell.millis(lastSeen) },
          { label: t('ended'), value: cell.millis(endedAt) },
          countRow(t('count'), eventCount, part),
          ...activity.map((each) =>
            countRow(t(`activity.${each.kind}`), each.eventCount, each.part),
          ),
          ...factRows,
        ]}
      />
      {MENTIONED.includes(object.kind) && caveat !== 'textOnly' && (
        <Section>
          <Muted small>{t('namedOnly')}</Muted>
        </Section>
      )}
      {[...activityTies, ...ties].map((tie) => (
        <Tie key={tie.relation} {...tie} />
      ))}
    </>
  );
}

/** What log events show of an object, below what its own profile says. */
export function Evidence({ step }: { step: Step }) {
  const isRaw = useIsRaw();
  return (
    <Loaded
      query={useEvidence(step)}
      isEmpty={({ eventCount }) => eventCount === 0}
      skeleton={<></>}
      empty={<></>}
    >
      {(evidence) => (isRaw ? <RawJson value={evidence} /> : <Findings evidence={evidence} />)}
    </Loaded>
  );
}
