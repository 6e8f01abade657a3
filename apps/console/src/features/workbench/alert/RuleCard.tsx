import { OutsideLink } from '#services/links/OutsideLink';
import { LevelBadge } from '#services/events/LevelBadge';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Badge } from '@parapet/ui/content/Badge';
import { Card } from '@parapet/ui/layout/Card';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../workbench.module.css';

/** Other text would be taken for an address within the console. */
const WEB_ADDRESS = /^https?:\/\/\S+$/i;

function Lines({ texts, draw }: { texts: string[]; draw: (text: string) => ReactNode }) {
  return (
    <ul className={styles.lines}>
      {texts.map((text, index) => (
        <li key={index}>{draw(text.trim())}</li>
      ))}
    </ul>
  );
}

const reference = (text: string) => (
  <OutsideLink href={WEB_ADDRESS.test(text) ? text : undefined}>{revealControls(text)}</OutsideLink>
);

export function RuleCard({
  rule,
  actions,
}: {
  rule: Schemas['DetectionRule'];
  actions?: ReactNode;
}) {
  const { t } = useTranslation(['workbench', 'events', 'alert']);
  const { title, level, author, description, status, path, retired } = rule;
  const { falsePositives = [], references = [] } = rule;
  const rows = [
    { label: t('alert:rule.author'), value: author ?? <Muted>{t('alert:rule.noAuthor')}</Muted> },
    {
      label: t('alert:rule.falsePositives'),
      value: falsePositives.length ? (
        <Lines texts={falsePositives} draw={revealControls} />
      ) : (
        <Muted>{t('alert:rule.noFalsePositives')}</Muted>
      ),
    },
    {
      label: t('alert:rule.references'),
      value: references.length > 0 && <Lines texts={references} draw={reference} />,
    },
    { label: t('alert:rule.status'), value: status },
    { label: t('alert:rule.file'), value: path && <Mono>{revealControls(path)}</Mono> },
    { label: t('alert:rule.id'), value: <Mono>{rule.id}</Mono> },
  ];

  return (
    <Card title={t('alert:rule.title')} className={styles.rule} actions={actions}>
      <Stack gap={10}>
        <Inline gap={8}>
          <b className={styles.prose}>{revealControls(title)}</b>
          <LevelBadge level={level} />
          {retired && <Badge>{t('events:retired')}</Badge>}
        </Inline>
        {retired && <Muted>{t('alert:rule.retired')}</Muted>}
        {description && <p className={styles.prose}>{revealControls(description.trim())}</p>}
        <DescriptionList items={rows.filter(({ value }) => value)} />
      </Stack>
    </Card>
  );
}
