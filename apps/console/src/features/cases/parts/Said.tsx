import { Ago } from '#services/time/Ago';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import styles from '../cases.module.css';

interface Written {
  author: string;
  createdAt: number;
  editedBy?: string;
}

export function Byline({ author, createdAt, editedBy }: Written) {
  const { t } = useTranslation('cases');
  return (
    <Muted small>
      <bdi>{author}</bdi> · <Ago time={createdAt} />
      {editedBy && ` · ${t('editedBy', { name: editedBy })}`}
    </Muted>
  );
}

/** What someone wrote, under their name. */
export const Said = ({ text, ...written }: Written & { text: string }) => (
  <article>
    <Byline {...written} />
    <p className={styles.prose}>{text}</p>
  </article>
);
