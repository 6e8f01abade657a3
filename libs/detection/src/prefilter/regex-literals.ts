/** Syntax that would change how the rest is read, and that rules hardly use. */
const UNUSUAL = /\\[QpPx\d]|\[:|\[\^?\]|\(\?(?![ims]*:)(?![ims]+\)(?![*+?{]))/;

const TOKEN = /\(\?[ims]+\)|\(\?[ims]*:|\[(?:\\.|[^\]\\])*\]|\\.|\{\d+(?:,\d*)?\}|./gsu;
const REPEAT = /^(?:[*+?]|\{\d.*)$/;
const AT_LEAST_ONCE = /^(?:\+|\{[1-9].*)$/;
/** One ASCII character that stands for itself. */
const PLAIN = /^(?:\\[ -/:-@[-`{-~]|(?![.^$\\])[ -~])$/;

/** A class that only lists a few such characters. */
const SMALL_CLASS = /^\[[ -,.-Z_-~]{1,4}\]$/;
const MOST_SPELLINGS = 16;

type Choices = string[] | undefined;

/**
 * Texts of which every match of a valid expression holds one, in some case.
 * When in doubt it gives none, which only costs time.
 */
export function regexLiterals(source: string): Choices {
  if (UNUSUAL.test(source)) return undefined;
  return alternation((source.match(TOKEN) ?? []).reverse());
}

/** Takes tokens off the stack, up to and including the bracket that closes the group. */
function alternation(stack: string[]): Choices {
  const branches = [sequence(stack)];
  while (stack.pop() === '|') branches.push(sequence(stack));
  return branches.every((branch) => branch !== undefined) ? branches.flat() : undefined;
}

function sequence(stack: string[]): Choices {
  const required: string[][] = [];
  let run = [''];
  const endRun = () => {
    if (run[0]) required.push(run);
    run = [''];
  };
  while (stack.length > 0 && stack.at(-1) !== '|' && stack.at(-1) !== ')') {
    const token = stack.pop() ?? '';
    const opensGroup = token.startsWith('(') && !token.endsWith(')');
    const group = opensGroup ? alternation(stack) : undefined;
    const characters = opensGroup ? undefined : charactersOf(token);
    const repeat = takeRepeat(stack);
    if (repeat === undefined || AT_LEAST_ONCE.test(repeat)) {
      if (characters && run.length * characters.length > MOST_SPELLINGS) endRun();
      if (characters) run = run.flatMap((text) => characters.map((character) => text + character));
      if (group) required.push(group);
    }
    if (repeat !== undefined || !characters) endRun();
  }
  endRun();
  const shortest = (texts: string[]) => Math.min(...texts.map((text) => text.length));
  return required.sort((a, b) => shortest(b) - shortest(a))[0];
}

function charactersOf(token: string): Choices {
  if (PLAIN.test(token)) return [token.slice(-1)];
  return SMALL_CLASS.test(token) ? [...new Set(token.slice(1, -1).toLowerCase())] : undefined;
}

function takeRepeat(stack: string[]): string | undefined {
  if (!REPEAT.test(stack.at(-1) ?? '')) return undefined;
  const repeat = stack.pop();
  // This only makes the repeat lazy.
  if (stack.at(-1) === '?') stack.pop();
  return repeat;
}
