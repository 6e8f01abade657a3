import styles from './Avatar.module.css';

/** Decoration: whatever holds it says the name. */
export function Avatar({ name }: { name: string }) {
  const words = name.replace(/@.*/, '').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}']*/gu) ?? [];
  const initials = words
    .slice(0, 2)
    .map(([first]) => first)
    .join('');
  return (
    <span className={styles.avatar} aria-hidden>
      {initials.toUpperCase()}
    </span>
  );
}
