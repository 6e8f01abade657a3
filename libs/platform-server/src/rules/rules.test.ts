import { parseRules } from '@parapet/detection/sigma/parse';
import { describe, expect, test } from 'vitest';
import { checkRule } from './answers';
import { addRule, removeRule, saveRule } from './changes';
import { documentOf } from './details';
import { requireDraft } from './draft';
import { explainRule } from './explanation';
import { ruleMatrix } from './matrix';
import { RuleBook } from './rule-book';
import { listRules, NO_FIGURES } from './summaries';

const rule = (id: string, more = '', category = 'process_creation') => `title: Rule ${id}
id: ${id}
logsource: { product: windows, category: ${category} }
detection:
  selection:
    Image|endswith: ['\\a.exe', '\\b.exe']
  condition: selection
${more}`;
const burst = (of: string) => `title: Burst
id: burst
correlation:
  type: event_count
  rules: [${of}]
  timespan: 5m
  condition: { gte: 3 }
`;

function bookOf(texts: string[], off: string[] = []) {
  const files = texts
    .flatMap((text) => parseRules(text, 'f.yml').rules)
    .map((rule) => ({ rule, origin: '/r' }));
  return new RuleBook({ files, refused: [], own: [], off: new Set(off) });
}
const seen = [{ product: 'windows', channel: 'Security', eventId: '4688' }];
const ANA = { editedBy: 'Ana', editedAt: 1 };

describe('a fault points at its text', () => {
  const broken = (from: string, to: string) => rule('x').replace(from, to);
  test.each([
    [broken('|endswith', '|endswth'), 6, 'endswth'],
    [broken('condition: selection', 'condition: selection and sel'), 7, 'sel'],
    [
      broken("endswith: ['\\a.exe', '\\b.exe']", 'cidr: [10.0.0.0/8, 10.0.0.0/99]'),
      6,
      '10.0.0.0/99',
    ],
    [broken("['\\a.exe', '\\b.exe']", '*.exe'), 6, '*.exe'],
    [broken('product: windows, category: process_creation', ''), 3, 'logsource'],
    [rule('x', 'level: hihg'), 8, 'hihg'],
    [rule('x', 'id: y'), 8, 'id: y'],
    [
      'title: F\nlogsource: {product: windows}\nfilter: {rules: any, a: {B: c}, condition: not a}',
      3,
      'filter',
    ],
    [rule('held'), 2, 'id'],
    [`${rule('x')}---\n${burst('nobody')}`, 13, 'nobody'],
    [`${rule('x')}---\n${burst('x').replace('5m', '5 weeks')}`, 14, '5 weeks'],
    [`\uFEFF${broken('|endswith', '|endswth').replaceAll('\n', '\r\n')}`, 6, 'endswth'],
  ])('%#', (text, line, marked) => {
    const { faults } = checkRule(bookOf([rule('held')]), seen, { text });
    const lines = text.split('\n');
    expect(
      faults.map((f) => [f.line, lines[f.line - 1]?.slice(f.column - 1, f.endColumn - 1)]),
    ).toEqual([[line, marked]]);
  });
});

test('a rule pasted from a chat or a page is the same rule', () => {
  const pasted = `\`\`\`yaml\r\n${rule('x').replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))}\`\`\``;
  expect(requireDraft(bookOf([]), pasted).rule).toEqual(requireDraft(bookOf([]), rule('x')).rule);
});

test('a rule without an id is added once, and keeps its id through edits', () => {
  const text = rule('x').replace('id: x\n', '');
  const { id, saved } = addRule(bookOf([]), text, ANA);
  const book = bookOf([]).with(saved);
  expect(addRule(book, text, ANA)).toEqual({ id, saved: [], audit: [] });
  const edit = { id, text: `${text}level: high`, fileText: undefined };
  const edited = book.with(saveRule(book, edit, ANA).saved ?? []);
  expect(edited.loaded).toMatchObject([{ id, level: 'high' }]);
  expect(addRule(edited, text, ANA).id).not.toBe(id);
  expect(() => saveRule(book, { ...edit, text: rule('y') }, ANA)).toThrow(/Line 2.*id must stay/);
});

test('turning a correlation or its rule off raises no flood, and breaks nothing', () => {
  const running = (...off: string[]) =>
    bookOf([rule('x'), burst('x')], off).running.map(({ rule }) => [rule.id, rule.quiet]);
  expect(running('burst')).toEqual([['x', true]]);
  expect(running('x')).toEqual([
    ['x', true],
    ['burst', undefined],
  ]);
  expect(running('x', 'burst')).toEqual([]);
  expect(checkRule(bookOf([rule('x')]), seen, { text: burst('x') }).silences).toEqual([
    { id: 'x', title: 'Rule x' },
  ]);

  const { id, saved } = addRule(bookOf([]), `${burst('x')}---\n${rule('x')}`, ANA);
  expect(id).toBe('burst');
  expect(() => removeRule(bookOf([]).with(saved), 'x', undefined)).toThrow(
    '"Burst" reads this rule',
  );
});

test('a rule of a file with several is shown alone', () => {
  const file = `# Both\n---\n${rule('x')}---\n${rule('y')}`;
  expect(documentOf(bookOf([file]).get('y'), file)).toBe(rule('y'));
});

test('the matrix tells fired from could have and could not, and each count is a list', () => {
  const tags = (...names: string[]) => `tags: [${names.map((name) => `attack.${name}`).join()}]`;
  const book = bookOf(
    [
      rule('fired', tags('execution', 't1059.001')),
      rule('blind-too', tags('execution', 'persistence', 't1059.003', 't1547'), 'registry_set'),
      rule('quiet', tags('discovery', 'execution', 't1033')),
      rule('blind', tags('persistence', 't1547.001'), 'registry_set'),
      rule('off', tags('t9999')),
      rule('unlisted', tags('impact', 't9998')),
    ],
    ['off'],
  );
  const figures = new Map([['fired', { ...NO_FIGURES, matches: 2, judged: 4, judgedFalse: 1 }]]);
  const standing = { book, seen, figures, hasRun: () => true };
  const { tactics, collect } = ruleMatrix(standing);
  expect(
    tactics.map(({ name, techniques }) => [name, techniques.map((t) => `${t.id} ${t.state}`)]),
  ).toEqual([
    ['Execution', ['T1059 fired']],
    ['Persistence', ['T1547 blind']],
    ['Privilege Escalation', ['T1547 blind']],
    ['Discovery', ['T1033 quiet']],
    ['Impact', ['T9998 quiet']],
    [undefined, ['T9999 off']],
  ]);
  expect(collect).toEqual([
    { needs: expect.stringContaining('Sysmon 13'), rules: 2, techniques: 1 },
  ]);
  expect(listRules(standing, { needs: collect[0]?.needs }).total).toBe(2);
  expect(listRules(standing, { technique: 't1059' }).items).toMatchObject([
    { id: 'fired', falseShare: 0.25 },
    { id: 'blind-too' },
  ]);
});

test("a correlation's input sights no technique, hidden matches still fired, and an unread log says so", () => {
  const tag = (id: string) => `tags: [attack.impact, attack.${id}]\n`;
  const foreign = rule('cloud', tag('t1485')).replace('windows', 'azure');
  const book = bookOf([rule('x', tag('t1110')), burst('x'), rule('y', tag('t1490')), foreign]);
  const figures = new Map([
    ['x', { ...NO_FIGURES, matches: 1 }],
    ['y', { ...NO_FIGURES, matches: 3, hidden: 3 }],
  ]);
  const { tactics, collect } = ruleMatrix({ book, seen, figures, hasRun: () => true });
  expect(
    tactics.flatMap(({ techniques }) => techniques.map(({ id, state }) => `${id} ${state}`)),
  ).toEqual(['T1110 quiet', 'T1490 fired', 'T1485 blind']);
  expect(collect).toMatchObject([{ needs: 'azure process_creation', unread: true }]);
});

test('conditions hold, do not, or are unknown, with or without the text', async () => {
  const text = rule('x').replace(
    '  condition: selection',
    '  signed: { Company: Example }\n  other: { Image: c.exe }\n  condition: selection and not signed and not other',
  );
  const fields = { Channel: 'Security', EventID: '4688', NewProcessName: 'C:\\b.exe' };
  async function explained(fileText: string | undefined) {
    const asking = {
      book: bookOf([text]),
      eventFor: () => ({ product: 'windows', fields }),
      fileText: () => fileText,
    };
    const { judgements } = await explainRule(asking, { eventId: '', ruleId: 'x' });
    return judgements[0]?.conditions ?? [];
  }
  const conditions = await explained(text);
  expect(conditions.map(({ name, kind, result }) => `${name ?? kind} ${result}`)).toEqual([
    ...[
      'all unknown',
      'selection held',
      'not unknown',
      'signed unknown',
      'not held',
      'other failed',
    ],
  ]);
  expect(conditions[1]).toMatchObject({
    values: [
      { text: '\\b.exe', held: true },
      { text: '\\a.exe', held: false },
    ],
    found: [{ name: 'NewProcessName', value: 'C:\\b.exe' }],
  });
  expect(await explained(undefined)).toEqual(
    conditions.map((each) => ({ ...each, name: undefined })),
  );
});
