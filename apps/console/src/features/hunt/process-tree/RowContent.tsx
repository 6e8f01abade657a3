import { ScoreBadge } from '#services/events/ScoreBadge';
import { useFormat } from '#services/time/useFormat';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Spinner } from '@parapet/ui/states/Spinner';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Node, Row } from './rows';
import styles from './tree.module.css';

function ProcessRow({ node, isCentre }: { node: Node; isCentre: boolean }) {
  const { t } = useTranslation('processTree');
  const format = useFormat();
  const { name, pid, user, commandLine, path, startedAt, childCount, alertCount, alerts } = node;
  const [worst] = alerts;
  return (
    <div className={styles.process}>
      <div className={styles.line}>
        {isCentre && <Crosshair size={14} role="img" aria-label={t('centre')} />}
        <bdi className={styles.name}>{revealControls(name)}</bdi> <Muted small>{pid}</Muted>{' '}
        {startedAt === undefined && <span className={styles.missing}>{t('noStart.badge')}</span>}{' '}
        {worst && <ScoreBadge alert={worst} />}{' '}
        {alertCount > 1 && <Muted small>{t('alertCount', { count: alertCount })}</Muted>}
        {alertCount === 1 && <VisuallyHidden>{t('alertCount', { count: 1 })}</VisuallyHidden>}{' '}
        <bdi className={styles.user}>{user && revealControls(user)}</bdi>{' '}
        {startedAt !== undefined && (
          <Muted small>
            <span className={styles.day}>{format.date(startedAt)} </span>
            {format.timeWithSeconds(startedAt)}
          </Muted>
        )}
      </div>
      <div className={styles.line}>
        <code>{revealControls(commandLine ?? path ?? '')}</code>{' '}
        {childCount > 0 && <Muted small>{t('childCount', { count: childCount })}</Muted>}
      </div>
    </div>
  );
}

export function RowContent({ row, isCentre }: { row: Row; isCentre: boolean }) {
  const { t } = useTranslation(['processTree', 'common']);
  switch (row.type) {
    case 'process':
      return <ProcessRow node={row.node} isCentre={isCentre} />;
    case 'missingParent':
      return <span className={styles.missing}>{t('missingParent')}</span>;
    case 'noMatch':
      return <Muted>{t('filter.none')}</Muted>;
    case 'earlier':
      return <span className={styles.action}>{t('earlier')}</span>;
    case 'others':
      return (
        <span className={styles.action}>
          {t(row.isOpen ? 'hideOthers' : 'showOthers', {
            count: row.node.childCount - 1,
            name: revealControls(row.node.name),
          })}
        </span>
      );
    case 'failed':
      return (
        <span role="alert" className={styles.problem}>
          {t('childrenFailed')} <span className={styles.action}>{t('common:retry')}</span>
        </span>
      );
    default:
      return <Spinner label={t('common:loading')} />;
  }
}
