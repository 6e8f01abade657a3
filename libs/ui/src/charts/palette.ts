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
