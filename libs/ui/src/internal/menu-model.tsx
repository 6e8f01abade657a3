import { clsx } from 'clsx';
import { Check, ExternalLink, type LucideIcon } from 'lucide-react';
import type { MenuItem as PrimeItem } from 'primereact/menuitem';
import type { MouseEvent } from 'react';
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

function Entry({ item, id, onChosen }: { item: MenuItem; id: string; onChosen: () => void }) {
  const { label, icon: Icon, onSelect, href, external, description, disabled, checked } = item;

  function choose(event: MouseEvent) {
    // PrimeReact would cancel the click, and a link with it.
    event.stopPropagation();
    if (disabled) return;
    onChosen();
    if (!onSelect || (href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    if (!external) event.preventDefault();
    onSelect();
  }

  return (
    <a
      // What PrimeReact clicks on Enter and Space.
      data-pc-section="action"
      href={disabled ? undefined : href}
      {...(external && { target: '_blank', rel: 'noopener noreferrer' })}
      className={clsx(styles.item, item.danger && styles.danger)}
      tabIndex={href && !disabled ? -1 : undefined}
      onClick={choose}
    >
      {Icon && <Icon size={15} aria-hidden />}
      <span className={styles.text}>
        {label}
        {description && (
          <span id={id} className={styles.description}>
            {description}
          </span>
        )}
      </span>
      {external && <ExternalLink size={13} aria-hidden />}
      {checked && <Check size={15} className={styles.check} aria-hidden />}
    </a>
  );
}

/** Our items as the `model` of a PrimeReact menu, and the `pt` that goes with it. */
export function menuModel(items: readonly MenuItem[], menuId: string, onChosen: () => void) {
  const descriptionId = (index: number) => `${menuId}-description-${index}`;
  // PrimeReact is not told that an item is disabled: the arrow keys would skip it and its reason.
  const model = items.flatMap((item, index): PrimeItem[] => [
    ...(item.separatorBefore && index > 0 ? [{ separator: true }] : []),
    {
      label: item.label,
      data: item,
      template: <Entry item={item} id={descriptionId(index)} onChosen={onChosen} />,
    },
  ]);

  function menuitem(options?: { context: { index?: number } }) {
    const index = options?.context.index ?? 0;
    const { checked, disabled, description }: Partial<MenuItem> = model[index]?.data ?? {};
    return {
      className: styles.entry,
      role: checked === undefined ? 'menuitem' : 'menuitemradio',
      'aria-checked': checked,
      'aria-disabled': disabled,
      'aria-describedby': description && descriptionId(items.indexOf(model[index]?.data)),
      'aria-level': undefined,
    };
  }
  return { model, parts: { menuitem, separator: { className: styles.separator } } };
}
