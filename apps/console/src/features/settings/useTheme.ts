import { THEMES } from '#platform/theme';
import { useSyncExternalStore } from 'react';

const root = document.documentElement;

function watchTheme(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

/** The theme in force, which the command palette can change too. */
export const useTheme = () =>
  useSyncExternalStore(
    watchTheme,
    () => THEMES.find((theme) => theme === root.dataset.theme) ?? 'system',
  );
