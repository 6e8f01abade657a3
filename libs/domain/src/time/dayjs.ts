import dayjs from 'dayjs';
import duration from 'dayjs/plugin/duration';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';

dayjs.extend(duration);
dayjs.extend(utc);
dayjs.extend(timezone);

/** With spans and zones. Work in `dayjs.utc`: plain `dayjs()` follows the browser's own zone. */
export { dayjs };
