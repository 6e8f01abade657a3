import { links } from '#routes/links';
import { useAuth } from '#services/account/account';
import { NeedsExtension } from '#services/account/NeedsExtension';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { BackToList } from '#services/lists/BackToList';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { useCrumb } from '#services/navigation/page-detail';
import { buttonClass } from '@parapet/ui/controls/Button';
import { Page } from '@parapet/ui/layout/Page';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { NewRule } from './NewRule';

const template = (author: string) => `title: Whoami run by a script host
status: experimental
description: A script asks which account it runs as.
author: ${JSON.stringify(author)}
tags:
    - attack.discovery
    - attack.t1033
logsource:
    product: windows
    category: process_creation
detection:
    selection:
        Image|endswith: '\\whoami.exe'
        ParentImage|endswith:
            - '\\wscript.exe'
            - '\\cscript.exe'
    condition: selection
falsepositives:
    - Sign-in scripts
level: medium
`;

function FromHunt({ q }: { q: string }) {
  const { t } = useTranslation('rules', { keyPrefix: 'hunt' });
  const query = api.useQuery('get', '/ui/ext/v1/hunt/rule', { params: { query: { q } } });
  const back = (
    <Link className={buttonClass('secondary', 'small')} to={links.hunt(q)}>
      {t('back')}
    </Link>
  );
  return (
    <Loaded query={query}>
      {({ text, omitted }) => (
        <>
          <Notice
            tone={omitted.length > 0 ? 'warning' : 'info'}
            title={t(text === undefined ? 'none' : omitted.length > 0 ? 'wider' : 'same')}
            actions={back}
          >
            {omitted.map(({ reason, detail }) => (
              <p key={reason + detail}>{t(`omitted.${reason}`, { detail })}</p>
            ))}
            {text !== undefined && <p>{t('period')}</p>}
          </Notice>
          {text !== undefined && <NewRule text={text} draft={`rule from hunt ${q}`} />}
        </>
      )}
    </Loaded>
  );
}

export function NewRulePage() {
  const { t } = useTranslation('rules');
  const { accountProfile, user_name } = useAuth();
  const author = accountProfile?.displayName ?? user_name;
  const q = useUrlState().params.get('q');
  useCrumb(t('new.title'));
  return (
    <Page>
      <PageHeader
        title={t('new.title')}
        subtitle={t('new.subtitle')}
        actions={<BackToList path={links.rules()}>{t('tab.rules')}</BackToList>}
      />
      <NeedsExtension name="rules">
        {q === null ? <NewRule text={template(author)} draft="new rule" /> : <FromHunt q={q} />}
      </NeedsExtension>
    </Page>
  );
}
