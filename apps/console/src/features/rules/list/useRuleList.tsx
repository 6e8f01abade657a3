import { links } from '#routes/links';
import { LevelBadge } from '#services/events/LevelBadge';
import type { List, ListColumn } from '#services/lists/list-types';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { LEVELS } from '@parapet/detection/rule';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { useTranslation } from 'react-i18next';
import styles from '../rules.module.css';
import { RuleSwitch } from '../RuleSwitch';
import { StateBadge, STATES } from '../states';

type Rule = Schemas['RuleSummary'];

const PERCENT = { style: 'percent' } as const;
const SOURCES = ['own', 'edited', 'starter', 'file'] as const;
const EXPORTED = [
  'id',
  'title',
  'author',
  'level',
  'state',
  'source',
  'path',
  'logSource',
  'needs',
  'refusal',
  'matches',
  'hidden',
  'alerts',
  'judged',
  'judgedFalse',
] as const;

function Aside({ text }: { text: string | undefined | false }) {
  const shown = revealControls(text || '');
  return (
    <div className={styles.aside} title={shown}>
      {shown}
    </div>
  );
}

export function useRuleList() {
  const { t } = useTranslation(['rules', 'common']);
  const format = useFormat();
  const { params } = useUrlState();
  const column = (
    id:
      'title' | 'level' | 'state' | 'source' | 'techniques' | 'matches' | 'falseShare' | 'enabled',
  ) => ({ id, header: t(`column.${id}`), value: () => '' });
  const count = { sortable: true, highestFirst: true, align: 'right' } as const;

  const columns: ListColumn<Rule>[] = [
    {
      ...column('title'),
      sortable: true,
      wrap: true,
      cell: ({ id, title, author, refusal }) => (
        <div className={styles.title}>
          <Link to={links.rule(id)}>{revealControls(title)}</Link>
          {refusal && <div className={styles.refusal}>{revealControls(refusal)}</div>}
          <Aside text={author && t('by', { author })} />
        </div>
      ),
    },
    {
      ...column('state'),
      width: 168,
      cell: ({ state, needs, onlyFeeds }) => (
        <>
          <StateBadge state={state} />
          <Aside text={state === 'blind' ? t('needs', { needs }) : onlyFeeds && t('onlyFeeds')} />
        </>
      ),
    },
    {
      ...column('level'),
      ...{ sortable: true, highestFirst: true, width: 120 },
      cell: ({ level }) => (level ? <LevelBadge level={level} /> : DASH),
    },
    {
      ...column('source'),
      ...{ width: 170, spare: 2 },
      cell: ({ source, path, logSource, correlation }) => (
        <>
          <span title={path}>{t(`source.${source}`)}</span>
          <Aside text={correlation ? t('correlation', { type: correlation }) : logSource} />
        </>
      ),
    },
    {
      ...column('techniques'),
      ...{ width: 116, spare: 1 },
      cell: ({ techniques: [first = DASH, ...rest] }) => (
        <>
          {first}
          <Aside text={rest.join(', ')} />
        </>
      ),
    },
    {
      ...column('matches'),
      ...count,
      width: 104,
      cell: ({ matches, hidden = 0 }) => (
        <>
          {format.number(matches)}
          <Aside text={hidden > 0 && t('hidden', { hidden })} />
        </>
      ),
    },
    {
      ...column('falseShare'),
      ...{ ...count, width: 124, spare: 3 },
      cell: ({ falseShare, judged, judgedFalse }) => (
        <>
          {falseShare?.toLocaleString(format.locale, PERCENT) ?? DASH}
          <Aside text={falseShare !== undefined && t('judgedShort', { judged, judgedFalse })} />
        </>
      ),
    },
    { ...column('enabled'), width: 60, cell: (rule) => <RuleSwitch rule={rule} isInRow /> },
  ];

  const narrowed = {
    technique: params.get('technique') || undefined,
    needs: params.get('needs') || undefined,
  };
  const list: List<'/ui/ext/v1/rules'> = {
    title: t('title'),
    path: '/ui/ext/v1/rules',
    query: narrowed,
    rowKey: ({ id }) => id,
    opens: ({ id }) => links.rule(id),
    emptyHint: t(narrowed.technique || narrowed.needs ? 'empty.narrowed' : 'empty.all'),
    columns,
    filters: [
      {
        name: 'state',
        label: t('column.state'),
        options: STATES.map((value) => ({ value, label: t(`state.${value}`) })),
      },
      {
        name: 'level',
        label: t('column.level'),
        options: LEVELS.toReversed().map((value) => ({ value, label: t(`common:level.${value}`) })),
      },
      {
        name: 'source',
        label: t('column.source'),
        options: SOURCES.map((value) => ({ value, label: t(`source.${value}`) })),
      },
    ],
  };
  const exportColumns = [
    ...EXPORTED.map((id) => ({ header: t(`column.${id}`), value: (rule: Rule) => rule[id] })),
    { header: t('column.techniques'), value: (rule: Rule) => rule.techniques.join(' ') },
  ];
  return {
    list,
    exportColumns,
    narrowedTo: narrowed.technique ?? (narrowed.needs && t('needs', narrowed)),
  };
}
