import styles from './Skeleton.module.css';

interface SkeletonProps {
  label: string;
  lines?: number;
  /** Alone, gives one block of this height; with `lines`, the height of each. */
  height?: number | string;
}

export function Skeleton({ label, height, lines = height ? 1 : 3 }: SkeletonProps) {
  return (
    <div role="status" aria-label={label} className={styles.skeleton}>
      {Array.from({ length: lines }, (_, line) => (
        <span
          key={line}
          className={styles.bar}
          style={height ? { height, width: '100%' } : undefined}
        />
      ))}
    </div>
  );
}
