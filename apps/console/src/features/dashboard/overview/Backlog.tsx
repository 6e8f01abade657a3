import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import type { Span } from '@parapet/domain/time/period';
import { Stat } from '@parapet/ui/content/Stat';
import { useTranslation } from 'react-i18next';
import styles from './overview.module.css';

export const OPEN = ['new', 'in_progress'];

const TILES = [
  { id: 'high', tone: 'high', filter: { severity: 'high', status: OPEN } },
  { id: 'medium', tone: 'medium', filter: { severity: 'medium', status: OPEN } },
  { id: 'low', tone: 'low', filter: { severity: 'low', status: OPEN } },
  { id: 'new', tone: undefined, filter: { status: 'new' } },
  { id: 'inProgress', tone: undefined, filter: { status: 'in_progress' } },
  { id: 'closed', tone: undefined, filter: { status: 'closed' } },
] as const;

interface BacklogProps {
  backlog: Schemas['Overview']['backlog'] | undefined;
  period: Partial<Span>;
}

export function Backlog({ backlog, period }: BacklogProps) {
  const { t } = useTranslation('overview');
  const format = useFormat();
  return (
    <section aria-label={t('backlog.title')} className={styles.backlog}>
      {TILES.map(({ id, tone, filter }) => (
        <Link key={id} to={links.workbench({ ...filter, ...period })}>
          <Stat
            label={t(`backlog.${id}`)}
            value={format.number(backlog?.[id])}
            tone={backlog?.[id] ? tone : undefined}
            hint={t(tone ? 'backlog.open' : 'backlog.anySeverity')}
          />
        </Link>
      ))}
    </section>
  );
}
