import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { Notice } from '@parapet/ui/states/Notice';
import { Switch } from '@parapet/ui/controls/Switch';
import { Table } from '@parapet/ui/table/Table';
import { useTranslation } from 'react-i18next';

interface FieldsProps {
  saved: Schemas['RiskSettings'];
  change: Schemas['RiskSettingsChange'];
  onChange: (change: Schemas['RiskSettingsChange']) => void;
}

export function SourceFields({ saved, change, onChange }: FieldsProps) {
  const { t } = useTranslation('dashboard');
  const chosen =
    change.sources ?? saved.sources.filter(({ enabled }) => enabled).map(({ kind }) => kind);
  return (
    <>
      {saved.sources.map(({ kind, assets }) => (
        <Switch
          key={kind}
          label={t(`source.${kind}`)}
          hint={t('configData.found', { assets })}
          checked={chosen.includes(kind)}
          onChange={({ target }) =>
            onChange({
              sources: target.checked ? [...chosen, kind] : chosen.filter((each) => each !== kind),
            })
          }
        />
      ))}
      {chosen.length === 0 && <Notice tone="warning">{t('configData.atLeastOne')}</Notice>}
    </>
  );
}

export function CreditFields({ saved, change, onChange }: FieldsProps) {
  const { t } = useTranslation('dashboard');
  const { number } = useFormat();
  const rows = saved.sources
    .filter(({ enabled }) => enabled)
    .map((source) => ({ ...source, credits: source.assets * source.creditsEach }));
  return (
    <>
      <Card flush>
        <Table
          label={t('creditsettings.credits')}
          rows={rows}
          rowKey={({ kind }) => kind}
          columns={[
            { id: 'kind', header: t('assets.kind'), cell: ({ kind }) => t(`source.${kind}`) },
            ...(['assets', 'creditsEach', 'credits'] as const).map((id) => ({
              id,
              header: t(`creditsettings.${id}`),
              width: '24%',
              align: 'end' as const,
              cell: (row: (typeof rows)[number]) => number(row[id]),
            })),
          ]}
        />
      </Card>
      <Switch
        label={t('creditsettings.allocate')}
        hint={t('creditsettings.total', {
          credits: rows.reduce((sum, { credits }) => sum + credits, 0),
        })}
        checked={change.creditsAllocated ?? saved.creditsAllocated}
        onChange={({ target }) => onChange({ creditsAllocated: target.checked })}
      />
    </>
  );
}
