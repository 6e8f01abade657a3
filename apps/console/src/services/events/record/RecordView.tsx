import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { useTranslation } from 'react-i18next';
import { Fields } from './Fields';
import { Origins } from './Origins';
import styles from './record.module.css';
import { RecordObjects } from './RecordObjects';
import { RuleMatches } from './RuleMatches';
import { useExcerpt } from './useExcerpt';

const SHOWN = 20_000;

function RawRecord({ text }: { text: string }) {
  const { t } = useTranslation(['events', 'common']);
  const { shown, toggle } = useExcerpt(text, SHOWN);
  return (
    <>
      <CodeBlock
        label={t('record.raw')}
        maxHeight={480}
        actions={
          <CopyButton text={text} label={t('record.copyRaw')} copiedLabel={t('common:copied')} />
        }
      >
        {shown}
      </CodeBlock>
      {toggle && <div>{toggle}</div>}
    </>
  );
}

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
        </Inline>
        <RecordObjects record={record} />
      </Section>
      <Section title={t('record.rules')}>
        <RuleMatches matches={matches} />
      </Section>
      <Section title={t('record.fields')}>
        <Fields label={t('record.fields')} fields={fields} matched={matched} common={common} />
      </Section>
      <Section title={t('record.origins')}>
        <Origins origins={origins} />
      </Section>
      <Section title={t('record.common')}>
        <Fields label={t('record.common')} fields={common} matched={matched} />
      </Section>
      <Section title={t('record.raw')}>
        <RawRecord text={raw} />
      </Section>
    </div>
  );
}
