import { useUrlState } from '#services/lists/useUrlState';

const [NARROWEST, WIDEST] = [60, 2000];
const SHORT_TEXT = /\.(port|pid|code|type|outcome)$|^(user\.name|(source|destination)\.ip)$/;

/** Such a column takes the room that the others leave, and says what happened. */
export const isLongText = (name: string) =>
  /command_?line|path$|executable|url\.full|text$|image$|filename|strings/i.test(name);

export function usualWidth(name: string) {
  if (isLongText(name)) return 380;
  if (/^(dns\.question|rule)\.name$|^(url|destination)\.domain$/.test(name)) return 260;
  return SHORT_TEXT.test(name) ? 144 : 192;
}

const within = (width: number) => Math.min(WIDEST, Math.max(NARROWEST, Math.round(width)));

/** Each `width` in the address is pixels, a colon and a column. */
export function useWidths() {
  const { params, update } = useUrlState();
  const all = params.getAll('width');
  const isOf = (name: string) => (entry: string) => entry.replace(/^\d+:/, '') === name;
  return {
    chosenWidth(name: string) {
      const width = parseInt(all.find(isOf(name)) ?? '');
      return width ? within(width) : undefined;
    },
    resize(name: string, width: number) {
      const others = all.filter((entry) => !isOf(name)(entry));
      update({ width: [...others, `${within(width)}:${name}`] }, { replace: true });
    },
  };
}
