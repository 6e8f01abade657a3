import { api } from '#services/api/client';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { JsonView } from '@parapet/ui/content/JsonView';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { defineView, type ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

type Container = Schemas['Container'];

/** Environment values often hold secrets, and an analyst's screen is often shared. */
const masked = (container: Container): Container => ({
  ...container,
  env: container.env?.map(({ name, value }) => ({ name, value: value && '••••••••' })),
});

function Json({ title, value, actions }: { title: string; value: unknown; actions?: ReactNode }) {
  if (value === undefined) return null;
  return (
    <Section title={title} actions={actions}>
      {value === null ? DASH : <JsonView label={title} value={value} />}
    </Section>
  );
}

function ContainerProfile({ step, query }: ViewProps<Container>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const [isRevealed, setRevealed] = useState(false);
  const visible = { ...query, data: query.data && !isRevealed ? masked(query.data) : query.data };

  const reveal = (
    <Button
      variant="secondary"
      size="small"
      icon={isRevealed ? EyeOff : Eye}
      onClick={() => setRevealed(!isRevealed)}
    >
      {t(isRevealed ? 'container.hide' : 'container.reveal')}
    </Button>
  );

  const content = (
    <Panel query={visible}>
      {(container) => (
        <>
          <Rows
            rows={[
              { label: t('container.name'), value: cell.value(container.name) },
              { label: t('container.image'), value: cell.value(container.imageId) },
              { label: t('container.status'), value: container.status },
              {
                label: t('container.port'),
                value: shown(container.ports, ([first]) => first?.containerPort),
              },
              cell.list(
                t('container.mounts'),
                container.volumeMounts,
                ({ mountPath, name, readonly }) => (
                  <>
                    <div>{cell.mono(mountPath)}</div>
                    <Muted>
                      {[name, t(readonly ? 'container.readOnly' : 'container.writable')]
                        .filter(Boolean)
                        .join(' · ')}
                    </Muted>
                  </>
                ),
              ),
              { label: t('container.command'), value: cell.mono(container.command?.join(' ')) },
            ]}
          />
          <Json title={t('container.args')} value={container.args} />
          <Json title={t('container.env')} value={container.env} actions={reveal} />
          <Json title={t('container.security')} value={container.securityContext} />
        </>
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={visible}
      name={query.data?.name}
      badge={cell.status(query.data?.status)}
      tabs={[{ id: 'basic', label: t('drawer:tab.basic'), content }]}
    />
  );
}

export const { View, prefetch } = defineView(
  (containerId) =>
    api.queryOptions('post', '/ui/fbt/api/v1/basic/containers/basic', { body: { containerId } }),
  ContainerProfile,
);
