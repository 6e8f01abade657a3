import { create } from 'zustand';
import { readStored, writeStored } from '#services/storage/storage';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const storedTheme = (): Theme =>
  THEMES.find((theme) => theme === readStored('theme')) ?? 'system';

/** The choice in force, which both the preferences page and the command palette can change. */
export const useThemeChoice = create<{ theme: Theme }>(() => ({ theme: 'system' }));

export function applyTheme(theme: Theme): void {
  useThemeChoice.setState({ theme });
  const { dataset } = document.documentElement;
  if (theme === 'system') delete dataset.theme;
  else dataset.theme = theme;
}

export function saveTheme(theme: Theme): void {
  writeStored('theme', theme);
  applyTheme(theme);
}
