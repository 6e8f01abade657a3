import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../sources.module.css';
import { splitPath, type Source } from './source';
import { SourceDetails } from './SourceDetails';

const MOST_REMARKS = 3;

/** A file's name, which opens all that is known of it, above its folder, problems and notes. */
export function FileCell({ source }: { source: Source }) {
  const { t } = useTranslation('sources');
  const [isOpen, setOpen] = useState(false);
  const { path, status, problems, notes = [] } = source;
  const { folder, name } = splitPath(path);
  const remarks = [...problems, ...notes];
  const losses = status === 'skipped' ? 0 : problems.length;
  return (
    <>
      <button type="button" className={styles.name} title={path} onClick={() => setOpen(true)}>
        {name}
      </button>
      {folder && (
        <div className={styles.folder} title={folder}>
          <bdi>{folder}</bdi>
        </div>
      )}
      {remarks.slice(0, MOST_REMARKS).map((text, index) => (
        <div key={index} className={index < losses ? styles.problem : styles.note}>
          {text}
        </div>
      ))}
      {remarks.length > MOST_REMARKS && (
        <div className={styles.note}>{t('more', { number: remarks.length - MOST_REMARKS })}</div>
      )}
      {isOpen && <SourceDetails source={source} onClose={() => setOpen(false)} />}
    </>
  );
}
