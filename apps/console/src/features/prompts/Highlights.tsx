import { IconTile } from '@parapet/ui/content/IconTile';
import type { LucideIcon } from 'lucide-react';
import styles from './prompts.module.css';

export function Highlights({
  items,
}: {
  items: { icon: LucideIcon; title: string; text: string }[];
}) {
  return (
    <ul className={styles.highlights}>
      {items.map(({ icon, title, text }) => (
        <li key={title}>
          <IconTile icon={icon} size={36} />
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
