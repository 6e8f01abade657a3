import '@parapet/ui/theme/theme.css';
import { applyLanguage, startI18n } from '#services/i18n/i18n';
import { applyTheme, storedTheme } from '#services/preferences/theme';
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

/** Shows a page that needs no session and makes no call, in the last language and theme used. */
export async function show(Page: ComponentType): Promise<void> {
  applyTheme(storedTheme());
  await startI18n();
  await applyLanguage(undefined);
  const container = document.getElementById('root');
  if (container) createRoot(container).render(<Page />);
}
