import { links } from '#routes/links';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Shift.module.css';
import { unlisted } from './shift-outline';

type Summary = Schemas['ShiftSummary'];

function Item({ badge, children }: { badge: ReactNode; children: ReactNode }) {
  return (
    <li className={styles.item}>
      <div>{badge}</div>
      <div className={styles.lines}>{children}</div>
    </li>
  );
}

/** The alerts of one verdict or one owner. */
export function Piles({
  title,
  group,
}: {
  title: string;
  group: Pick<Summary['open'][number], 'count' | 'piles'>;
}) {
  const { t } = useTranslation('shift');
  const { number } = useFormat();
  return (
    <section>
      <h3 className={styles.heading}>{t('counted', { title, count: group.count })}</h3>
      <ul className={styles.list}>
        {group.piles.map((pile) => (
          <Item key={pile.examples[0]?.id} badge={<ScoreBadge alert={pile} />}>
            <span>{`${number(pile.count)} × ${pile.name}`}</span>
            {pile.reason && <q className={styles.said}>{pile.reason}</q>}
            <Inline gap={10} className={styles.small}>
              {pile.closedBy && <Muted>{t('closedBy', { name: pile.closedBy })}</Muted>}
              {pile.examples.map(({ id, subject }) => (
                <Link key={id} to={links.alert(id)} title={id}>
                  {subject ?? id}
                </Link>
              ))}
              {pile.count > pile.examples.length && (
                <Muted>{t('more', { count: pile.count - pile.examples.length })}</Muted>
              )}
            </Inline>
          </Item>
        ))}
      </ul>
      {unlisted(group) > 0 && <Muted>{t('unlisted', { count: unlisted(group) })}</Muted>}
    </section>
  );
}

function CaseItem({ row, children }: { row: Schemas['CaseSummary']; children: ReactNode }) {
  const { score } = row;
  return (
    <Item badge={score !== undefined && <ScoreBadge alert={{ ...row, score }} />}>
      <Link to={links.case(row.id)}>{`${row.id}: ${row.name}`}</Link>
      {children}
    </Item>
  );
}

export function OpenCases({ cases }: { cases: Summary['openCases'] }) {
  const { t } = useTranslation('shift');
  const { dateTime } = useFormat();
  return (
    <ul className={styles.list}>
      {cases.map(({ case: row, tasks }) => (
        <CaseItem key={row.id} row={row}>
          <Muted small>
            {`${row.owner?.name ?? t('unassigned')} · ${t('openAlerts', { count: row.openAlertCount })}`}
          </Muted>
          {tasks.map(({ id, title, owner, dueAt }) => (
            <span key={id} className={styles.small}>
              {[t('task', { title }), owner?.name, dueAt && t('due', { time: dateTime(dueAt) })]
                .filter(Boolean)
                .join(' · ')}
            </span>
          ))}
        </CaseItem>
      ))}
    </ul>
  );
}

export function ClosedCases({ cases }: { cases: Summary['closedCases'] }) {
  const { t } = useTranslation('shift');
  return (
    <ul className={styles.list}>
      {cases.map(({ case: row, conclusion }) => (
        <CaseItem key={row.id} row={row}>
          {conclusion ? (
            <q className={styles.said}>{conclusion}</q>
          ) : (
            <Muted>{t('noConclusion')}</Muted>
          )}
          {row.closedBy && <Muted small>{t('closedBy', { name: row.closedBy })}</Muted>}
        </CaseItem>
      ))}
    </ul>
  );
}
