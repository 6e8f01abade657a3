import { links } from '#routes/links';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { ImportState } from '#services/coverage/ImportState';
import { ExportButton } from '#services/lists/ExportButton';
import { ListTable } from '#services/lists/ListTable';
import { Narrowed } from '#services/lists/Narrowed';
import { useList } from '#services/lists/useList';
import { Link } from '#services/navigation/navigate';
import { useRuleRights } from '#services/rules/useRuleRights';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { RulesFrame } from '../RulesFrame';
import { useFollowRuns } from '../useFollowRuns';
import { SwitchableRules } from './SwitchableRules';
import { useRuleList } from './useRuleList';

export function RulesPage() {
  const { t } = useTranslation('rules');
  const { mayView, mayEdit } = useRuleRights();
  const { list, exportColumns, narrowedTo } = useRuleList();
  const { readPage } = useList(list);
  useFollowRuns();
  const actions = (
    <>
      {mayView && (
        <ExportButton
          name="rules"
          readPage={readPage}
          rowKey={list.rowKey}
          columns={exportColumns}
        />
      )}
      {mayEdit && (
        <Link className={buttonClass('primary')} to={links.newRule()}>
          <Plus size={14} aria-hidden />
          {t('new.title')}
        </Link>
      )}
    </>
  );
  return (
    <RulesFrame tab="rules" subtitle={t('subtitle')} actions={actions}>
      <NeedsExtension name="rules">
        <ImportState />
        <Narrowed to={narrowedTo} params={['technique', 'needs']} />
        {mayEdit ? <SwitchableRules list={list} /> : <ListTable list={list} />}
      </NeedsExtension>
    </RulesFrame>
  );
}
