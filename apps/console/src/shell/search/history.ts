import { customerIn } from '#services/navigation/keep-customer';

const MOST_SUGGESTED = 10;
const MOST_KEPT = 200;

// In memory only: what an analyst searched for must not outlive the tab.
const byCustomer = new Map<string, string[]>();
const customer = () => customerIn(location.search) ?? '';
const keywords = () => byCustomer.get(customer()) ?? [];

export function rememberKeyword(keyword: string): void {
  const others = keywords().filter((known) => known !== keyword);
  byCustomer.set(customer(), [keyword, ...others].slice(0, MOST_KEPT));
}

/** Earlier keywords that contain the text, newest first, once it is over two characters long. */
export function suggestionsFor(text: string): string[] {
  const wanted = text.trim().toLowerCase();
  if (wanted.length <= 2) return [];
  return keywords()
    .filter((keyword) => keyword.toLowerCase().includes(wanted))
    .slice(0, MOST_SUGGESTED);
}
