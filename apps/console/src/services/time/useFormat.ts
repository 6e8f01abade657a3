import { useAuth } from '#services/account/account';
import { currentLanguage } from '#services/i18n/i18n';
import { createFormats, type Formats } from './formats';

const made = new Map<string, Formats>();

function formatsFor(language: string, timeZone: string): Formats {
  const key = `${language} ${timeZone}`;
  const formats = made.get(key) ?? createFormats(language, timeZone);
  made.set(key, formats);
  return formats;
}

/** Dates, times and numbers in the user's language and the console's time zone. */
export function useFormat(): Formats {
  return formatsFor(currentLanguage(), useAuth().consoleSettings.timeZone);
}
