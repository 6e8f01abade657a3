import i18next from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { initReactI18next } from 'react-i18next';
import { readStored, writeStored } from '#services/storage/storage';
import type { Messages } from './generated/messages';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Messages;
  }
}

export const LANGUAGES = ['en', 'de', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

// A list for each language, since the names of all their files would weigh on start-up.
const FILE_LISTS = {
  en: () => import('./files/en'),
  de: () => import('./files/de'),
  ja: () => import('./files/ja'),
};

const filesOf = async (language: Language) => Object.entries((await FILE_LISTS[language]()).files);

async function loadMessages(language: Language, namespace: string) {
  const files = await filesOf(language);
  const file = files.find(([path]) => path.endsWith(`/${namespace}.${language}.json`));
  if (!file) throw new Error(`No ${language} messages for ${namespace}.`);
  return file[1]();
}

/** The common and the shell's own messages load at start-up; a feature's load with it. */
const START_UP_FILE = /^\/src\/(?:services\/i18n|shell|routes)\/locales\/(\w+)\./;

const supported = (tag?: string) => LANGUAGES.find((language) => tag?.split('-')[0] === language);

export const currentLanguage = (): Language => supported(i18next.language) ?? 'en';

/** Starts with the last language used here, so that messages load beside the first calls. */
export async function startI18n(): Promise<void> {
  const language = supported(readStored('language')) ?? supported(navigator.language) ?? 'en';
  const files = await filesOf(language);
  await i18next
    .use(resourcesToBackend(loadMessages))
    .use(initReactI18next)
    .init({
      lng: language,
      // Every language is complete, so none needs to download another.
      fallbackLng: false,
      initAsync: false,
      ns: files.flatMap(([path]) => START_UP_FILE.exec(path)?.[1] ?? []),
      defaultNS: 'common',
      // React escapes text itself.
      interpolation: { escapeValue: false },
    });
}

export async function applyLanguage(tag: string | undefined): Promise<void> {
  const language = supported(tag) ?? currentLanguage();
  if (language !== i18next.language) await i18next.changeLanguage(language);
  document.documentElement.lang = language;
  writeStored('language', language);
}
