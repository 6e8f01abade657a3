export const files = import.meta.glob<object>('/src/**/locales/*.de.json');
