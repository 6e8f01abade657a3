import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { MonthGrid, readDay } from '../internal/MonthGrid';
import { Popover } from '../layers/Popover';
import { usePopup } from '../layers/usePopup';
import styles from './DateInput.module.css';
import { IconButton } from './IconButton';
import { TextInput } from './TextInput';

interface DateInputProps {
  /** Like `min` and `max`, a day as `2026-12-31`. Empty while what is typed is no day. */
  value: string;
  onChange: (event: { target: { value: string } }) => void;
  onBlur?: () => void;
  /** These limit the calendar only. The owner judges a typed day, and can say what is wrong. */
  min?: string;
  max?: string;
  placeholder: string;
  calendarLabel: string;
  previousLabel: string;
  nextLabel: string;
}

export function DateInput({
  value,
  onChange,
  onBlur,
  placeholder,
  calendarLabel,
  ...grid
}: DateInputProps) {
  const { anchor, close, trigger } = usePopup();
  const [typed, setTyped] = useState('');

  function change(text: string) {
    const isDay = readDay(text.trim()) !== undefined;
    setTyped(isDay ? '' : text);
    onChange({ target: { value: isDay ? text.trim() : '' } });
  }

  function pick(day: string) {
    change(day);
    close();
  }

  return (
    <div className={styles.date}>
      <TextInput
        autoComplete="off"
        placeholder={placeholder}
        value={value || typed}
        onChange={({ target }) => change(target.value)}
        onBlur={onBlur}
      />
      <IconButton
        icon={CalendarDays}
        size="small"
        label={calendarLabel}
        onBlur={onBlur}
        {...trigger}
      />
      {anchor && (
        <Popover anchor={anchor} label={calendarLabel} onClose={close} flush>
          <MonthGrid {...grid} value={value} onPick={pick} onEscape={close} />
        </Popover>
      )}
    </div>
  );
}
