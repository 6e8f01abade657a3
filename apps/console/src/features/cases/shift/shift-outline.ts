import type { Formats } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { dotted, type Cell, type Line } from '@parapet/domain/handover/document';
import type { Outline } from '@parapet/domain/handover/document-text';
import type { TFunction } from 'i18next';

type Summary = Schemas['ShiftSummary'];
type Group = Pick<Summary['open'][number], 'count' | 'piles'>;
type Blocks = Outline['blocks'];

export const totalOf = (groups: { count: number }[]) =>
  groups.reduce((sum, { count }) => sum + count, 0);

/** Alerts of a group that no pile lists. */
export const unlisted = ({ count, piles }: Group) => count - totalOf(piles);

/** The summary as a text to paste. */
export function shiftOutline(
  summary: Summary,
  period: string,
  t: TFunction<['shift', 'common']>,
  { dateTime }: Formats,
): Outline {
  const levelOf = ({
    level,
    severity,
  }: Partial<Pick<Schemas['AlertPile'], 'level' | 'severity'>>) => {
    const word = level ?? severity;
    return word && t(`common:level.${word}`);
  };
  const heading = (level: 1 | 2 | 3, text: string) => ({ is: 'heading', level, text }) as const;
  const listOr = (items: Cell[], none: string): Blocks[number] =>
    items.length > 0 ? { is: 'list', items } : { is: 'paragraph', line: [none] };

  function pile(each: Schemas['AlertPile']): Cell {
    const { name, count, reason, closedBy, examples } = each;
    const named = examples.flatMap(({ id, subject }): Line => [
      ', ',
      { as: 'exact', text: id },
      subject ? ` (${subject})` : '',
    ]);
    return [
      dotted(`${count} × ${name}`, levelOf(each), closedBy && t('closedBy', { name: closedBy })),
      reason ? [t('because', { reason })] : [],
      [...named.slice(1), count > examples.length ? ', …' : ''],
    ];
  }

  function groups(titled: [title: string, group: Group][], none: string): Blocks {
    const blocks = titled.flatMap(([title, group]): Blocks => {
      const more = unlisted(group) > 0 ? [[[t('unlisted', { count: unlisted(group) })]]] : [];
      const items = [...group.piles.map(pile), ...more];
      return [heading(3, t('counted', { title, count: group.count })), { is: 'list', items }];
    });
    return blocks.length > 0 ? blocks : [listOr([], none)];
  }

  const titleOf = ({ id, name }: Schemas['CaseSummary']) => `${id}: ${name}`;
  const openCases = summary.openCases.map(({ case: row, tasks }): Cell => [
    dotted(
      titleOf(row),
      levelOf(row),
      row.owner?.name ?? t('unassigned'),
      t('openAlerts', { count: row.openAlertCount }),
    ),
    ...tasks.map(({ title, owner, dueAt }) =>
      dotted(
        t('task', { title }),
        owner?.name,
        dueAt !== undefined && t('due', { time: dateTime(dueAt) }),
      ),
    ),
  ]);
  const closedCases = summary.closedCases.map(({ case: row, conclusion }): Cell => [
    dotted(titleOf(row), row.closedBy && t('closedBy', { name: row.closedBy })),
    [conclusion || t('noConclusion')],
  ]);
  const counted = (title: string, count: number) => heading(2, t('counted', { title, count }));

  return {
    title: t('title'),
    blocks: [
      heading(1, t('title')),
      { is: 'paragraph', line: [period] },
      counted(t('openCases'), openCases.length),
      listOr(openCases, t('noOpenCases')),
      counted(t('open'), totalOf(summary.open)),
      ...groups(
        summary.open.map((group) => [group.owner?.name ?? t('unassigned'), group]),
        t('noneOpen'),
      ),
      counted(t('closedCases'), closedCases.length),
      listOr(closedCases, t('noClosedCases')),
      counted(t('closed'), totalOf(summary.closed)),
      ...groups(
        summary.closed.map((group) => [t(`verdict.${group.verdict ?? 'none'}`), group]),
        t('noneClosed'),
      ),
    ],
  };
}
