import { dayjs } from '@parapet/domain/time/dayjs';

/** What stands for a value that is null or unknown. */
export const DASH = '–';

type Maybe = number | null | undefined;

/** A formatter takes milliseconds to make, and most pages need few. */
function onFirstUse<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/**
 * Formatters for one language and time zone. Times are in milliseconds. They use Intl, which knows
 * each language's way of writing a date, and unlike dayjs's `tz` is quick enough for table cells.
 */
export function createFormats(language: string, timeZone: string) {
  // Day before month and a 24-hour clock, which analysts everywhere read the same way.
  const locale = language === 'en' ? 'en-GB' : language;
  const numbers = onFirstUse(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }));
  const relative = onFirstUse(() => new Intl.RelativeTimeFormat(locale, { style: 'short' }));
  const moments = onFirstUse(() => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }));

  const times = (options: Intl.DateTimeFormatOptions) => {
    const format = onFirstUse(() => new Intl.DateTimeFormat(locale, { ...options, timeZone }));
    return (ms: Maybe) =>
      ms == null || Number.isNaN(new Date(ms).getTime()) ? DASH : format().format(ms);
  };

  return {
    locale,
    timeZone,
    dateTime: times({ dateStyle: 'medium', timeStyle: 'medium' }),
    date: times({ dateStyle: 'medium' }),
    day: times({ day: 'numeric', month: 'short' }),
    time: times({ timeStyle: 'short' }),
    timeWithSeconds: times({ timeStyle: 'medium' }),
    dayAndTime: times({ day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' }),
    month: times({ month: 'short', year: 'numeric' }),
    number: (value: Maybe) => (value == null ? DASH : numbers().format(value)),
    ago(ms: Maybe, nowMs: number): string {
      if (ms == null) return DASH;
      const age = dayjs.duration(nowMs - ms);
      if (age.asMinutes() < 1) return moments().format(0, 'second');
      if (age.asHours() < 1) return relative().format(-Math.floor(age.asMinutes()), 'minute');
      if (age.asDays() < 1) return relative().format(-Math.floor(age.asHours()), 'hour');
      return relative().format(-Math.floor(age.asDays()), 'day');
    },
  };
}

export type Formats = ReturnType<typeof createFormats>;

/** The format for each unit of a chart's ticks. */
export const TICK_FORMATS = {
  second: 'timeWithSeconds',
  minute: 'time',
  dayAndTime: 'dayAndTime',
  day: 'day',
  date: 'date',
  month: 'month',
} as const;
