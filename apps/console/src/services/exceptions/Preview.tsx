import { ApiError, type Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useTranslation } from 'react-i18next';
import { links } from '#routes/links';
import { describeError } from '#services/errors/describe-error';
import { EventList } from '#services/events/EventList';
import { Link } from '#services/navigation/navigate';
import styles from './exceptions.module.css';
import type { Previewed } from './usePreview';

type Found = Schemas['ExceptionPreview'];

function JudgedTrue({ found, preview }: { found: Found['judgedTrue']; preview: Previewed }) {
  const { t } = useTranslation('exceptions');
  const more = found.total - found.items.length;
  return (
    <Notice tone="warning" title={t('preview.judgedTrue', { count: found.total })}>
      <ul className={styles.alerts}>
        {found.items.map(({ id, name }) => (
          <li key={id}>
            <Link to={links.alert(id)} target="_blank">
              {id}
            </Link>{' '}
            {revealControls(name)}
          </li>
        ))}
        {more > 0 && <li>{t('preview.more', { count: more })}</li>}
      </ul>
      <Checkbox
        label={t('preview.accept')}
        checked={preview.isAccepted}
        onChange={({ target }) => preview.accept(target.checked)}
      />
    </Notice>
  );
}

function Findings({ found, preview }: { found: Found; preview: Previewed }) {
  const { t } = useTranslation('exceptions');
  const { matches, hidden, alerts, keptAlerts, ofAlert, judgedTrue, examples, replaces } = found;
  const effects = [
    alerts > 0 && t('preview.alerts', { count: alerts }),
    keptAlerts > 0 && t('preview.keptAlerts', { count: keptAlerts }),
    ofAlert && ofAlert.hidden < ofAlert.matches && t('preview.ofAlert', ofAlert),
    hidden === 0 && t('preview.later'),
  ];
  return (
    <Stack gap={10}>
      <div role="status">
        <b>{t('preview.hidden', { hidden, count: matches })}</b> {effects.filter(Boolean).join(' ')}
      </div>
      {replaces.length > 0 && (
        <Notice>{t('preview.replaces', { titles: revealControls(replaces.join(', ')) })}</Notice>
      )}
      {judgedTrue.total > 0 && <JudgedTrue found={judgedTrue} preview={preview} />}
      {examples.length > 0 && (
        <Disclosure title={t('preview.examples', { count: examples.length })}>
          {/* An object's drawer would open behind the dialog. */}
          <EventList events={examples.map((event) => ({ ...event, objects: [] }))} />
        </Disclosure>
      )}
    </Stack>
  );
}

function Content({ preview, waitingFor }: PreviewProps) {
  const { t } = useTranslation(['exceptions', 'common']);
  const { data, error, isFetching, refetch } = preview.query;
  if (!preview.isWanted) return <Muted>{waitingFor}</Muted>;
  if (error instanceof ApiError && error.status === 400) {
    return <Notice tone="error">{error.causes ? describeError(error) : error.message}</Notice>;
  }
  if (error) {
    const retry = (
      <Button size="small" busy={isFetching} onClick={() => void refetch()}>
        {t('common:retry')}
      </Button>
    );
    return (
      <Notice tone="error" title={t('preview.failed')} actions={retry}>
        {describeError(error)}
      </Notice>
    );
  }
  if (!data) return <Skeleton lines={2} label={t('common:loading')} />;
  return (
    <div aria-busy={!preview.isCurrent} className={styles.findings}>
      <Findings found={data} preview={preview} />
    </div>
  );
}

interface PreviewProps {
  preview: Previewed;
  /** Says what to fill in first. */
  waitingFor: string;
}

export function Preview(props: PreviewProps) {
  const { t } = useTranslation('exceptions');
  return (
    <section aria-label={t('preview.title')} className={styles.preview}>
      <Content {...props} />
    </section>
  );
}
