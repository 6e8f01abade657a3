import { clsx } from 'clsx';
import { Check, ExternalLink, type LucideIcon } from 'lucide-react';
import { useId, type MouseEvent, type PointerEvent } from 'react';
import styles from '../layers/Menu.module.css';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  /** With `href` too, this replaces a plain click, so that a router can take over. */
  onSelect?: () => void;
  href?: string;
  /** Opens `href` in a new tab. */
  external?: boolean;
  /** A second line, such as why the item is disabled. */
  description?: string;
  disabled?: boolean;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  danger?: boolean;
  separatorBefore?: boolean;
}

export function MenuEntry({ item, onChosen }: { item: MenuItem; onChosen: () => void }) {
  const {
    label,
    icon: Icon,
    onSelect,
    href,
    external,
    description,
    disabled,
    checked,
    danger,
  } = item;
  const descriptionId = useId();
  const Tag = href && !disabled ? 'a' : 'button';

  function choose(event: MouseEvent) {
    if (disabled) return;
    onChosen();
    if (!onSelect || (href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    if (!external) event.preventDefault();
    onSelect();
  }

  return (
    <Tag
      {...(Tag === 'a'
        ? { href, ...(external && { target: '_blank', rel: 'noopener noreferrer' }) }
        : { type: 'button' })}
      role={checked === undefined ? 'menuitem' : 'menuitemradio'}
      tabIndex={-1}
      aria-label={label}
      aria-describedby={description && descriptionId}
      aria-checked={checked}
      aria-disabled={disabled}
      className={clsx(styles.item, danger && styles.danger)}
      onClick={choose}
      onPointerMove={(event: PointerEvent<HTMLElement>) =>
        event.currentTarget.focus({ preventScroll: true })
      }
    >
      {Icon && <Icon size={15} aria-hidden />}
      <span className={styles.text}>
        {label}
        {description && (
          <span id={descriptionId} className={styles.description}>
            {description}
          </span>
        )}
      </span>
      {external && <ExternalLink size={13} aria-hidden />}
      {checked && <Check size={15} className={styles.check} aria-hidden />}
    </Tag>
  );
}
