import { links } from '#routes/links';
import { LevelBadge } from '#services/events/LevelBadge';
import { Techniques } from '#services/links/Techniques';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Card } from '@parapet/ui/layout/Card';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { StateBadge } from '../states';
import { RemoveRule } from './RemoveRule';

const listed = (rules: Schemas['RuleRef'][]) =>
  rules.length > 0 && (
    <Stack gap={2} align="start">
      {rules.map(({ id, title }) => (
        <Link key={id} to={links.rule(id)}>
          {revealControls(title)}
        </Link>
      ))}
    </Stack>
  );

/** How the rule, as it is saved, has fared. */
export function RuleFacts({ details }: { details: Schemas['RuleDetails'] }) {
  const { t } = useTranslation('rules');
  const format = useFormat();
  const { summary, techniques, reads, readBy, editedBy, editedAt, fileText } = details;
  const { id, state, level, source, path, needs, onlyFeeds, matches, alerts, judged, judgedFalse } =
    summary;
  const aside = state === 'blind' ? t('needs', { needs }) : onlyFeeds && t('onlyFeeds');
  const rows = [
    {
      label: t('column.state'),
      value: (
        <Inline gap={8}>
          <StateBadge state={state} />
          {aside && <Muted>{aside}</Muted>}
        </Inline>
      ),
    },
    { label: t('column.level'), value: level && <LevelBadge level={level} /> },
    { label: t('column.matches'), value: format.number(matches) },
    { label: t('column.hidden'), value: summary.hidden && format.number(summary.hidden) },
    {
      label: t('column.alerts'),
      value: alerts ? (
        <Link to={links.workbench({ by: 'rule', group: `rule:${id}` })}>
          {format.number(alerts)}
        </Link>
      ) : (
        format.number(alerts)
      ),
    },
    {
      label: t('column.falseShare'),
      value: judged ? (
        t('judgedShort', { judged, judgedFalse })
      ) : (
        <Muted>{t('facts.unjudged')}</Muted>
      ),
    },
    { label: t('facts.reads'), value: listed(reads) },
    { label: t('facts.readBy'), value: listed(readBy) },
    {
      label: t('column.techniques'),
      value: techniques.length > 0 && (
        <Techniques techniques={techniques.map((each) => ({ ...each, tactics: undefined }))} />
      ),
    },
    { label: t('column.source'), value: t(`source.${source}`) },
    { label: t('column.path'), value: path && <Mono>{revealControls(path)}</Mono> },
    { label: t('facts.edited'), value: editedBy && `${editedBy}, ${format.dateTime(editedAt)}` },
    { label: t('column.id'), value: <Mono>{id}</Mono> },
  ];
  return (
    <Card title={t('facts.title')} actions={<RemoveRule details={details} />}>
      <Stack gap={10}>
        <DescriptionList items={rows.filter(({ value }) => value)} />
        {fileText !== undefined && (
          <Disclosure title={t('facts.fileText')}>
            <CodeBlock label={t('facts.fileText')}>{fileText}</CodeBlock>
          </Disclosure>
        )}
      </Stack>
    </Card>
  );
}
