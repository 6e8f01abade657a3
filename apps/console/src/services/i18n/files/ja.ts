export const files = import.meta.glob<object>('/src/**/locales/*.ja.json');
