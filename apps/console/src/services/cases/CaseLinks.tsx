import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { CaseStatusBadge } from './CaseStatusBadge';
import styles from './cases.module.css';

/** Cases one below the other. Reads the `toCase` namespace. */
export function CaseLinks({ items, total }: { items: Schemas['CaseSummary'][]; total: number }) {
  const { t } = useTranslation('toCase');
  return (
    <ul className={styles.cases}>
      {items.map(({ id, name, status }) => (
        <li key={id}>
          <span>
            <LinkIfAllowed to={links.case(id)}>{name}</LinkIfAllowed> <Muted small>{id}</Muted>
          </span>
          <CaseStatusBadge status={status} />
        </li>
      ))}
      {total > items.length && <li>{t('others', { number: total - items.length })}</li>}
    </ul>
  );
}
