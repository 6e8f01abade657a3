import { ChevronLeft, ChevronRight } from 'lucide-react';
import styles from './CarouselControls.module.css';
import { IconButton } from './IconButton';

interface CarouselControlsProps {
  index: number;
  count: number;
  onChange: (index: number) => void;
  previousLabel: string;
  nextLabel: string;
  /** In place of "2 / 5". */
  position?: string;
}

export function CarouselControls({
  index,
  count,
  onChange,
  previousLabel,
  nextLabel,
  position = `${index + 1} / ${count}`,
}: CarouselControlsProps) {
  if (count < 2) return null;
  return (
    <div className={styles.controls}>
      <IconButton
        icon={ChevronLeft}
        label={previousLabel}
        onClick={() => onChange((index + count - 1) % count)}
      />
      <span aria-live="polite">{position}</span>
      <IconButton
        icon={ChevronRight}
        label={nextLabel}
        onClick={() => onChange((index + 1) % count)}
      />
    </div>
  );
}
