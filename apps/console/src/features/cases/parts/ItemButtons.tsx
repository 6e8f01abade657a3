import type { RetryHeaders } from '#services/api/retry-keys';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { RemoveButton } from '#services/lists/RemoveButton';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Pencil } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { refreshCases } from '../case-data';
import styles from '../cases.module.css';

const NAME_LENGTH = 60;

interface ItemButtonsProps {
  name: string;
  onEdit: () => void;
  remove: (headers: RetryHeaders) => Promise<unknown>;
}

/** Edit and Remove, for those who may. */
export function ItemButtons({ name: whole, onEdit, remove }: ItemButtonsProps) {
  const { t } = useTranslation('cases');
  const name = whole.length > NAME_LENGTH ? `${whole.slice(0, NAME_LENGTH)}…` : whole;
  if (!useMayEditCases()) return null;
  return (
    <div className={styles.buttons}>
      <IconButton size="small" icon={Pencil} label={t('editNamed', { name })} onClick={onEdit} />
      <RemoveButton
        name={name}
        consequence={t('removal')}
        remove={(headers) => remove(headers).then(refreshCases)}
      />
    </div>
  );
}
