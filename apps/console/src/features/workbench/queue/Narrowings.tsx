import { useUrlState } from '#services/lists/useUrlState';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Button } from '@parapet/ui/controls/Button';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAlertQuery } from '../list/useAlertQuery';
import styles from './list.module.css';

/** The filters in force that have no control of their own: a link's text, and the opened group. */
export function Narrowings() {
  const { t } = useTranslation('queue');
  const { update } = useUrlState();
  const { filters, by } = useAlertQuery();
  const value = filters.group?.slice(`${by}:`.length);
  const labels = {
    keyword: filters.keyword && t('narrowed.keyword', { value: filters.keyword }),
    group:
      by && filters.group && (value ? t(`narrowed.${by}`, { value }) : t(`groups.without.${by}`)),
  };
  return Object.entries(labels).map(
    ([name, label]) =>
      label && (
        <Button
          key={name}
          aria-label={t('narrowed.remove', { label })}
          title={label}
          onClick={() => update({ [name]: undefined })}
        >
          <span className={styles.chip}>{revealControls(label)}</span>
          <X size={14} aria-hidden />
        </Button>
      ),
  );
}
