/** Controls but tab and line ends, and the format characters that hide or reorder text. */
const UNSEEN = /[^\P{Cc}\t\n\r]|\r(?!\n)|[\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells out what would otherwise be invisible, or turn `gpj.exe` into `exe.jpg`. */
export const revealControls = (text: string): string =>
  text.replace(UNSEEN, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `⟨U+${code.padStart(4, '0')}⟩`;
  });
