import { links } from '#routes/links';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { DecodedTexts } from '#services/events/record/DecodedTexts';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Muted } from '@parapet/ui/content/Muted';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { Section } from '@parapet/ui/layout/Section';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import type { Node } from './rows';
import styles from './tree.module.css';

export function ProcessFacts({ process, isCentre }: { process: Node; isCentre: boolean }) {
  const { t } = useTranslation(['processTree', 'common']);
  const format = useFormat();
  const { id, name, pid, path, user, commandLine, startedAt, endedAt, parentBy } = process;
  const { alerts, alertCount } = process;
  const facts = [
    { label: 'PID', value: pid?.toString() },
    { label: t('path'), value: path && revealControls(path) },
    { label: t('user'), value: user && revealControls(user) },
    { label: t('started'), value: startedAt !== undefined && format.dateTime(startedAt) },
    { label: t('ended'), value: endedAt !== undefined && format.dateTime(endedAt) },
    { label: t('parentBy.label'), value: parentBy && t(`parentBy.${parentBy}`) },
  ];
  return (
    <>
      <Section
        title={<ObjectLink object={{ kind: 'process', id, name }} />}
        actions={!isCentre && <Link to={links.processTree(id)}>{t('recentre')}</Link>}
      >
        {startedAt === undefined && <Notice tone="info">{t('noStart.hint')}</Notice>}
        {commandLine && (
          <CodeBlock
            label={t('commandLine')}
            maxHeight={132}
            actions={
              <CopyButton text={commandLine} label={t('copy')} copiedLabel={t('common:copied')} />
            }
          >
            {revealControls(commandLine)}
          </CodeBlock>
        )}
        {commandLine && <DecodedTexts value={commandLine} />}
        <DescriptionList items={facts.filter(({ value }) => value)} />
      </Section>
      {alertCount > 0 && (
        <Section title={t('alertCount', { count: alertCount })}>
          <ul className={styles.alerts}>
            {alerts.map((alert) => (
              <li key={alert.id}>
                <Link to={links.alert(alert.id)}>{alert.name}</Link>
                {alert.status === 'closed' && <Muted small>{t('closed')}</Muted>}
                <ScoreBadge alert={alert} />
              </li>
            ))}
          </ul>
          {alertCount > alerts.length && (
            <Muted small>{t('worstAlerts', { shown: alerts.length })}</Muted>
          )}
        </Section>
      )}
    </>
  );
}
