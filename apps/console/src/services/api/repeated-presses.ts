const PRESSES = ['mousedown', 'click', 'keydown'] as const;

let ignoring: AbortController | undefined;

function onPress(event: KeyboardEvent | MouseEvent): void {
  const isRepeat =
    'repeat' in event ? event.repeat && ['Enter', ' '].includes(event.key) : event.detail > 1;
  if (isRepeat) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type !== 'click') ignoring?.abort();
}

/**
 * Drops the rest of a double click, or of a held key, until the next press. A busy button is not
 * enough: a quick answer frees it, or puts something else under the pointer, between two clicks.
 */
export function ignoreRepeatedPresses(): void {
  ignoring?.abort();
  ignoring = new AbortController();
  const { signal } = ignoring;
  for (const type of PRESSES) addEventListener(type, onPress, { capture: true, signal });
}
