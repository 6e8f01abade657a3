import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { DASH } from '#services/time/formats';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { emailRisk } from '@parapet/domain/objects/object-status';
import { Badge } from '@parapet/ui/content/Badge';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { defineView, type ViewProps } from '../parts/define-view';
import { LinkToPage } from '../parts/LinkToPage';
import { Panel } from '../parts/Panel';
import { Popup } from '../parts/Popup';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

type Email = Schemas['Email'];

const POLICY_TYPES = ['threat', 'dataLoss'] as const;

function Risk({ email }: { email: Email }) {
  const { t } = useTranslation();
  const risk = emailRisk(email.riskLevel);
  return risk === 'unknown' ? (
    <Badge tone="neutral">{t('verdict.unknown')}</Badge>
  ) : (
    <VerdictBadge verdict={risk} />
  );
}

function Message({ email }: { email: Email }) {
  const { t } = useTranslation('objects', { keyPrefix: 'email' });
  const cell = useCells();
  const { rights } = useAuth();
  const userIds = new Map(Object.entries(email.userIdsByAddress ?? {}));
  const person = (address: string) => cell.named(address, 'user', userIds.get(address));

  const headers = shown(email.mailWantedHeaders, (all) => (
    <Popup title={t('headers')} summary={t('showHeaders')} width={900}>
      <Rows
        rows={all.map((header) => ({
          label: header.mailWantedHeaderName,
          value: cell.mono(header.mailWantedHeaderValue),
        }))}
      />
    </Popup>
  ));

  return (
    <>
      <Rows
        rows={[
          { label: t('risk'), value: <Risk email={email} /> },
          cell.list(t('subject'), email.mailMsgSubject, (subject) => subject || DASH),
          { label: t('time'), value: cell.millis(email.eventTime) },
          cell.list(t('senders'), email.mailFromAddresses, person),
          cell.list(
            t('recipients', { total: email.mailToAddresses?.length ?? 0 }),
            email.mailToAddresses,
            person,
          ),
          cell.list(t('mailboxes'), email.mailboxWithOrgId, ({ mailbox, orgId }) => (
            <>
              {person(mailbox)}
              <Muted>{t('organisation', { id: orgId ?? DASH })}</Muted>
            </>
          )),
          cell.list(
            t('attachments'),
            email.mailAttachments,
            ({ attachmentFileName, attachmentSha1 }) => (
              <>
                {cell.value(attachmentFileName || attachmentSha1, 'file', attachmentSha1)}
                {attachmentFileName && cell.value(attachmentSha1)}
              </>
            ),
          ),
          cell.list(t('links'), email.mailUrlsVisibleLink, (url) => cell.value(url, 'url')),
          { label: t('id'), value: cell.value(email.mailMsgId) },
          { label: t('headers'), value: headers },
        ]}
      />
      {rights.license?.linkToCAS === 1 && (
        <Section>
          {POLICY_TYPES.map((type) => (
            <LinkToPage key={type} to={`${links.emailPolicy()}?type=${type}`}>
              {t(`policies.${type}`)}
            </LinkToPage>
          ))}
        </Section>
      )}
    </>
  );
}

function EmailProfile({ step, query }: ViewProps<Email>) {
  const { t } = useTranslation('drawer');
  const content = <Panel query={query}>{(email) => <Message email={email} />}</Panel>;
  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.mailMsgSubject?.[0]}
      detail={query.data?.mailFromAddresses?.[0]}
      badge={query.data && <Risk email={query.data} />}
      tabs={[{ id: 'basic', label: t('tab.basic'), content }]}
    />
  );
}

export const { View, prefetch } = defineView(
  (messageId) =>
    api.queryOptions('post', '/public/svp/v2/object/email/query', { body: { messageId } }),
  EmailProfile,
);
