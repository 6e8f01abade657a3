import { links } from '#routes/links';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Card } from '@parapet/ui/layout/Card';
import { Inline } from '@parapet/ui/layout/Inline';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { useTranslation } from 'react-i18next';
import { StateIcon, STATES } from '../states';
import styles from './matrix.module.css';

const LEGEND = ['fired', 'quiet', 'blind', 'off'] as const;

function Cell({ id, name, state, rules, needs }: Schemas['MatrixCell']) {
  const { t } = useTranslation('rules');
  const counts = STATES.filter((each) => rules[each] > 0);
  const words = counts.map((each) => `${t(`state.${each}`)}: ${rules[each]}`).join(', ');
  const lack = needs && t('needs', { needs });
  return (
    <li>
      <Link
        to={links.rules({ technique: id })}
        className={styles.cell}
        data-state={state}
        title={[words, lack].filter(Boolean).join('\n')}
      >
        <span className={styles.id}>
          <StateIcon state={state} />
          {id}
        </span>{' '}
        <span>{name}</span>
        <VisuallyHidden>{` ${words}. `}</VisuallyHidden>
        <span className={styles.counts} aria-hidden>
          {counts.map((each) => (
            <span key={each}>
              <StateIcon state={each} />
              {rules[each]}
            </span>
          ))}
        </span>
        {state === 'blind' && <span className={styles.needs}>{lack}</span>}
      </Link>
    </li>
  );
}

export function Matrix({ tactics, untagged }: Schemas['RuleMatrix']) {
  const { t } = useTranslation('rules');
  const { params, update } = useUrlState();
  const onlyBlind = params.get('only') === 'blind';
  const columns = tactics
    .map(({ name = t('matrix.noTactic'), techniques }) => ({
      name,
      total: techniques.length,
      watched: techniques.filter(({ state }) => state === 'fired' || state === 'quiet').length,
      cells: techniques.filter(({ state }) => !onlyBlind || state === 'blind'),
    }))
    .filter(({ cells }) => cells.length > 0);
  const legend = (
    <Inline gap={8}>
      {LEGEND.map((state) => (
        <span key={state} className={styles.key} data-state={state}>
          <StateIcon state={state} />
          {t(`matrix.legend.${state}`)}
        </span>
      ))}
      <Checkbox
        label={t('matrix.onlyBlind')}
        checked={onlyBlind}
        onChange={({ target }) => update({ only: target.checked ? 'blind' : undefined })}
      />
    </Inline>
  );
  return (
    <Card flush title={t('matrix.title')} actions={legend}>
      {columns.length === 0 && (
        <EmptyState title={t(tactics.length > 0 ? 'matrix.noneBlind' : 'matrix.empty')} />
      )}
      <div className={styles.matrix}>
        {columns.map(({ name, total, watched, cells }) => (
          <div key={name} className={styles.column}>
            <div className={styles.heading}>
              <h3>{name}</h3>
              <Muted small>{t('matrix.watched', { watched, total })}</Muted>
            </div>
            <ul aria-label={name}>
              {cells.map((cell) => (
                <Cell key={cell.id} {...cell} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      <div className={styles.footer}>
        <Muted small>
          {t('matrix.caveat')} {untagged > 0 && t('matrix.untagged', { count: untagged })}
        </Muted>
      </div>
    </Card>
  );
}
