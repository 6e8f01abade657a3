import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';

/** Logs can have thousands of field names, and the filter finds the rest. */
const LISTED = 200;

interface FieldGroupProps {
  title: string;
  names: string[];
  openName?: string;
  onOpen: (name: string, anchor: HTMLElement) => void;
}

function walk(event: KeyboardEvent<HTMLElement>) {
  const { key, currentTarget: button } = event;
  if (key !== 'ArrowDown' && key !== 'ArrowUp') return;
  event.preventDefault();
  const next = key === 'ArrowDown' ? button.nextElementSibling : button.previousElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
}

/** One stop for Tab, and arrows within it. */
export function FieldGroup({ title, names, openName, onOpen }: FieldGroupProps) {
  const { t } = useTranslation('hunt');
  return (
    <div role="toolbar" aria-orientation="vertical" aria-label={title}>
      <h2>{title}</h2>
      {names.slice(0, LISTED).map((name, index) => (
        <button
          key={name}
          type="button"
          translate="no"
          title={name}
          tabIndex={index === 0 ? 0 : -1}
          aria-haspopup="dialog"
          aria-expanded={name === openName}
          className={styles.field}
          onKeyDown={walk}
          onClick={({ currentTarget }) => onOpen(name, currentTarget)}
        >
          {revealControls(name)}
        </button>
      ))}
      {names.length > LISTED && (
        <Muted small>{t('fields.more', { count: names.length - LISTED })}</Muted>
      )}
    </div>
  );
}
