import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { RecordTreeLink } from '../ProcessTreeLink';
import { Around } from './Around';
import { Fields } from './Fields';
import { LongText } from './LongText';
import { Origins } from './Origins';
import styles from './record.module.css';
import { RecordObjects } from './RecordObjects';
import { OtherRules } from './RuleConditions';
import { RuleMatches } from './RuleMatches';
import { WholeScript } from './WholeScript';

export function RecordView({ record }: { record: Schemas['EventRecord'] }) {
  const { t } = useTranslation('events');
  const format = useFormat();
  const { description, time, timestamp, fields, common, matches, origins, raw } = record;
  const matched = new Set(matches.flatMap((match) => match.fields));

  return (
    <div>
      <Section>
        <p className={styles.description}>{revealControls(description)}</p>
        <Inline gap={12}>
          <Mono>{timestamp}</Mono>
          <Muted>
            {format.dateTime(time)} ({format.timeZone})
          </Muted>
          <Around record={record} />
          <RecordTreeLink record={record} />
        </Inline>
        <RecordObjects record={record} />
      </Section>
      <Section title={t('record.rules')}>
        <RuleMatches {...record} />
        <OtherRules eventId={record.id} />
      </Section>
      {record.script && <WholeScript script={record.script} />}
      <Section title={t('record.fields')}>
        <Fields
          label={t('record.fields')}
          fields={fields}
          matched={matched}
          common={common}
          decodes={!record.script}
        />
      </Section>
      <Section title={t('record.origins')}>
        <Origins origins={origins} />
      </Section>
      <Section title={t('record.common')}>
        <Fields label={t('record.common')} fields={common} matched={matched} />
      </Section>
      <Section title={t('record.raw')}>
        <LongText text={raw} label={t('record.raw')} copyLabel={t('record.copyRaw')} />
      </Section>
    </div>
  );
}
