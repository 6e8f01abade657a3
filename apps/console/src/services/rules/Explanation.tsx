import { links } from '#routes/links';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { Conditions, ResultMark } from './Conditions';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function Correlation({
  type,
  groupBy,
  timespanMs,
  condition,
}: NonNullable<Schemas['RuleExplanation']['correlation']>) {
  const { t, i18n } = useTranslation('conditions');
  const [unit, size] = UNITS.find(([, ms]) => timespanMs % ms === 0) ?? ['second', 1000];
  const timespan = (timespanMs / size).toLocaleString(i18n.language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
  return (
    <Notice tone="info">
      {t('correlation.asks', { type, condition, timespan })}{' '}
      {groupBy.length > 0 && t('correlation.groups', { fields: groupBy.join(', ') })}{' '}
      {t('correlation.parts')}
    </Notice>
  );
}

function Judgement({
  judgement,
  isLinked,
}: {
  judgement: Schemas['RuleJudgement'];
  isLinked: boolean;
}) {
  const { t } = useTranslation('conditions');
  const { rule, result, readsLog, logSource, conditions } = judgement;
  const title = revealControls(rule.title);
  return (
    <Stack gap={8}>
      <Inline gap={8}>
        <ResultMark result={result} />
        <b>{isLinked ? <Link to={links.rule(rule.id)}>{title}</Link> : title}</b>
        {rule.author && <Muted small>{t('by', { author: revealControls(rule.author) })}</Muted>}
      </Inline>
      <Muted>{readsLog ? t(`outcome.${result}`) : t('outcome.otherLog', { logSource })}</Muted>
      {readsLog && <Conditions label={title} conditions={conditions} />}
    </Stack>
  );
}

/** Which of a rule's conditions hold for an event. */
export function Explanation(body: Schemas['RuleQuestion']) {
  const { t } = useTranslation('conditions');
  const query = api.useQuery('post', '/ui/ext/v1/rule-explanation', { body });
  return (
    <Loaded query={query} empty={<Muted>{t('gone')}</Muted>}>
      {({ correlation, judgements }) => (
        <Stack gap={16}>
          {correlation && <Correlation {...correlation} />}
          {judgements.map((judgement) => (
            <Judgement
              key={judgement.rule.id}
              judgement={judgement}
              isLinked={body.text === undefined && judgement.isListed}
            />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
