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

const files = Object.entries(import.meta.glob<object>('/src/**/locales/*.json'));

function loadMessages(language: string, namespace: string) {
  const file = files.find(([path]) => path.endsWith(`/${namespace}.${language}.json`));
  return file?.[1]() ?? Promise.reject(new Error(`No ${language} messages for ${namespace}.`));
}

/** The common and the shell's own messages load at start-up; a feature's load with it. */
const startUpNamespaces = files.flatMap(
  ([path]) =>
    /^\/src\/(?:services\/i18n|shell|routes)\/locales\/(.+)\.en\.json$/.exec(path)?.[1] ?? [],
);

const supported = (tag?: string) => LANGUAGES.find((language) => tag?.split('-')[0] === language);

export const currentLanguage = (): Language => supported(i18next.language) ?? 'en';

/** Starts with the last language used here, so that messages load beside the first calls. */
export async function startI18n(): Promise<void> {
  await i18next
    .use(resourcesToBackend(loadMessages))
    .use(initReactI18next)
    .init({
      lng: supported(readStored('language')) ?? supported(navigator.language) ?? 'en',
      // Every language is complete, so none needs to download another.
      fallbackLng: false,
      initAsync: false,
      ns: startUpNamespaces,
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
