import { ChevronLeft, ChevronRight } from 'lucide-react';
import styles from './CarouselControls.module.css';
import { IconButton } from '../controls/IconButton';
import { usePendingChoice } from '../internal/usePendingChoice';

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
  index: given,
  count,
  onChange,
  previousLabel,
  nextLabel,
  position,
}: CarouselControlsProps) {
  const [index, remember] = usePendingChoice(given);
  if (count < 2) return null;

  function turn(by: 1 | -1) {
    const next = (index + by + count) % count;
    remember(next);
    onChange(next);
  }

  return (
    <div className={styles.controls}>
      <IconButton icon={ChevronLeft} label={previousLabel} onClick={() => turn(-1)} />
      <span aria-live="polite">{position ?? `${index + 1} / ${count}`}</span>
      <IconButton icon={ChevronRight} label={nextLabel} onClick={() => turn(1)} />
    </div>
  );
}
