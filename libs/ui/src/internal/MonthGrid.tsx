import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addLocale } from 'primereact/api';
import { Calendar } from 'primereact/calendar';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import styles from '../controls/DateInput.module.css';

const two = (number: number) => String(number).padStart(2, '0');
const writeDay = (date: Date) =>
  `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;

/** Noon in the browser's zone, which is where Calendar counts its days. */
export function readDay(text = '') {
  const date = new Date(`${text}T12:00`);
  return /^\d{4}-/.test(text) && writeDay(date) === text ? date : undefined;
}

/** Teaches PrimeReact the months and weekdays of the page's language. */
function pageLocale() {
  const language = document.documentElement.lang || 'en';
  const names = (length: number, date: (index: number) => Date, how: Intl.DateTimeFormatOptions) =>
    Array.from({ length }, (_, index) => date(index).toLocaleDateString(language, how));
  // 2023 began on a Sunday.
  const weekday = (index: number) => new Date(2023, 0, 1 + index);
  const isJapanese = language.startsWith('ja');
  addLocale(`page-${language}`, {
    monthNames: names(12, (index) => new Date(2023, index), { month: 'long' }),
    dayNamesMin: names(7, weekday, { weekday: 'short' }),
    firstDayOfWeek: isJapanese ? 0 : 1,
    // PrimeReact's types lack this documented option.
    ...{ showMonthAfterYear: isJapanese },
  });
  return `page-${language}`;
}

interface MonthGridProps {
  value: string;
  min?: string;
  max?: string;
  previousLabel: string;
  nextLabel: string;
  onPick: (day: string) => void;
  onEscape: () => void;
}

export function MonthGrid(props: MonthGridProps) {
  const { value, min, max, previousLabel, nextLabel, onPick, onEscape } = props;
  const [picked, setPicked] = useState<string>();
  const report = useEffectEvent(onPick);
  useEffect(() => void (picked && report(picked)), [picked]);

  // Calendar builds its days anew on every render, which would drop the keyboard's focus.
  const calendar = useMemo(
    () => (
      <Calendar
        unstyled
        inline
        locale={pageLocale()}
        dateFormat="yy-mm-dd"
        showOtherMonths
        value={readDay(value)}
        viewDate={readDay(value) ?? readDay(min) ?? readDay(max)}
        minDate={readDay(min)}
        maxDate={readDay(max)}
        onChange={({ value: date }) => date && setPicked(writeDay(date))}
        prevIcon={<ChevronLeft size={17} />}
        nextIcon={<ChevronRight size={17} />}
        pt={{
          root: { className: styles.calendar },
          panel: { 'aria-label': undefined },
          header: { className: styles.header },
          title: { className: styles.title },
          // A far month is quicker typed than looked for.
          monthTitle: { disabled: true, 'aria-label': undefined },
          yearTitle: { disabled: true, 'aria-label': undefined },
          previousButton: { className: styles.turn, 'aria-label': previousLabel },
          nextButton: { className: styles.turn, 'aria-label': nextLabel },
          table: { className: styles.days },
          dayLabel: { className: styles.day, role: 'button', 'aria-selected': undefined },
        }}
      />
    ),
    [value, min, max, previousLabel, nextLabel],
  );

  return (
    // Calendar claims Escape even when it has nothing of its own to close.
    <div role="presentation" onKeyDown={({ key }) => key === 'Escape' && onEscape()}>
      {calendar}
    </div>
  );
}
