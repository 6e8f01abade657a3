import { links } from '#routes/links';
import { api } from '#services/api/client';
import { useNavigate } from '#services/navigation/navigate';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { RuleEditor } from './RuleEditor';

/** The editor for a text that is no rule yet. Saving leads to the rule's own page. */
export function NewRule({ text, draft, hint }: { text: string; draft: string; hint?: string }) {
  const { t } = useTranslation('rules');
  const navigate = useNavigate();
  const add = api.useMutation('post', '/ui/ext/v1/rules');
  const added = useRef('');
  return (
    <RuleEditor
      key={draft}
      text={text}
      draft={draft}
      hint={hint ?? t('editor.hint.own')}
      onSave={async (body, { headers }) =>
        (added.current = (await add.mutateAsync({ body, headers })).id)
      }
      onSaved={() => void navigate(links.rule(added.current), { replace: true })}
    />
  );
}
