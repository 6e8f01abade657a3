import { useHasExtension } from '#services/account/account';
import { copyText } from '#services/sharing/clipboard';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { defang } from '@parapet/domain/indicators/defang';
import type { ObjectKind } from '@parapet/domain/objects/trail';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Mono } from '@parapet/ui/content/Mono';
import { Copy, Search, ShieldOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './parts.module.css';

/** The longest keyword that search takes. A value's start finds it just as well. */
const KEYWORD_LIMIT = 2048;

interface ValueProps {
  text: string;
  /** The object that the text names, which a click opens. Its id is the text unless given. */
  kind?: ObjectKind;
  id?: string;
}

/** A value worth taking elsewhere: it offers copy, copy defanged and search. */
export function Value({ text, kind, id = text }: ValueProps) {
  const { t } = useTranslation('drawer');
  const navigate = useNavigate();
  const canSearch = useHasExtension('search');
  const defanged = defang(text);

  return (
    <span className={styles.value}>
      {kind ? <ObjectLink wrap object={{ kind, id, name: text }} /> : <Mono>{text}</Mono>}
      <span className={styles.actions}>
        <IconButton
          size="small"
          icon={Copy}
          label={t('value.copy', { text })}
          onClick={() => void copyText(text)}
        />
        {defanged !== text && (
          <IconButton
            size="small"
            icon={ShieldOff}
            label={t('value.copyDefanged', { text })}
            onClick={() => void copyText(defanged)}
          />
        )}
        {canSearch && (
          <IconButton
            size="small"
            icon={Search}
            label={t('value.search', { text })}
            onClick={() => void navigate(links.globalSearch(text.slice(0, KEYWORD_LIMIT)))}
          />
        )}
      </span>
    </span>
  );
}
