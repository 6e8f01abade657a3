import { useSyncExternalStore } from 'react';

/** Turns a token's name, such as `high-soft`, into the colour that it has in the present theme. */
export type Palette = (token: string) => string;

function resolve(token: string): string {
  // A custom property reads back unresolved, so it goes through a real one.
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

// Each reading makes the browser work out the page's styles.
const colours = new Map<string, string>();

export function paletteOf(theme: string): Palette {
  return (token) => {
    const key = `${theme} ${token}`;
    const colour = colours.get(key) ?? resolve(token);
    colours.set(key, colour);
    return colour;
  };
}

const prefersDark = () => matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void) {
  const media = prefersDark();
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  media.addEventListener('change', onChange);
  return () => {
    observer.disconnect();
    media.removeEventListener('change', onChange);
  };
}

export function useThemeName() {
  return useSyncExternalStore(
    subscribe,
    () => document.documentElement.dataset.theme + (prefersDark().matches ? ':dark' : ':light'),
  );
}
