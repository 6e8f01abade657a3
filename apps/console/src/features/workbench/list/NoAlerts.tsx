import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useOffers } from '#services/account/offers';
import { Searched } from '#services/coverage/Searched';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { Button, buttonClass } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { HiddenMatches } from './HiddenMatches';
import { OutsideView } from './OutsideView';
import { useAlertQuery } from './useAlertQuery';

export function NoAlerts() {
  const { t } = useTranslation('queue');
  const { update } = useUrlState();
  const { filters, isFiltered, periodChoice } = useAlertQuery();
  const canSearch = useHasExtension('search');
  const keyword = filters.keyword?.trim();
  const widen = useOffers().simulations ? 'none.hint' : 'none.hintPlain';
  const hint = periodChoice === 'all' ? 'none.hintAll' : widen;
  const clear = () =>
    update({
      keyword: undefined,
      severity: [],
      status: [],
      owner: undefined,
      verdict: [],
      q: [],
      group: [],
    });
  const { status, owner, ...others } = filters;
  const isOpenView = status.join() === 'new,in_progress' && !owner;
  const isSearching = Object.values(others).some((value) => value?.length);
  const isDone = isOpenView && !isSearching;
  const whenFiltered = isDone ? 'open' : 'filtered';
  return (
    <EmptyState
      icon={ShieldCheck}
      title={t(isFiltered ? `none.${whenFiltered}` : 'none.title')}
      action={
        isFiltered && (
          <Inline gap={8} wrap>
            {isSearching && (status.length > 0 || owner) && <OutsideView />}
            {keyword && canSearch && (
              <Link className={buttonClass('primary')} to={links.globalSearch(keyword)}>
                {t('none.search')}
              </Link>
            )}
            <Button variant="secondary" onClick={clear}>
              {t(isDone ? 'none.showAll' : 'none.clear')}
            </Button>
          </Inline>
        )
      }
    >
      {t(isFiltered ? `none.${whenFiltered}Hint` : hint)} {keyword && t('none.keywordHint')}
      <HiddenMatches />
      <Searched />
    </EmptyState>
  );
}
