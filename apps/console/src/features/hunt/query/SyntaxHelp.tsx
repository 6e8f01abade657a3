import { links } from '#routes/links';
import { Link } from '#services/navigation/navigate';
import { usePeriod } from '#services/period/period';
import { Mono } from '@parapet/ui/content/Mono';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Popover } from '@parapet/ui/layers/Popover';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { CircleHelp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from '../hunt.module.css';

const EXAMPLES = [
  ['words', 'powershell -enc'],
  ['field', 'process.name:powershell.exe'],
  ['star', 'process.command_line:*-enc*'],
  ['path', String.raw`process.executable:"C:\Program Files\*"`],
  ['logic', 'event.code:4624 and not user.name:(svc-a or svc-b)'],
  ['exists', 'dns.question.name:*'],
  ['number', 'destination.port>=1024'],
  ['network', 'destination.ip:203.0.113.0/24'],
  ['regex', String.raw`process.command_line:/ -e\w* \S{20}/`],
] as const;

export function SyntaxHelp() {
  const { t } = useTranslation('hunt', { keyPrefix: 'help' });
  const { anchor, close, trigger } = usePopup();
  const period = usePeriod();
  return (
    <>
      <IconButton icon={CircleHelp} label={t('title')} {...trigger} />
      {anchor && (
        <Popover anchor={anchor} label={t('title')} width={680} onClose={close}>
          <dl className={styles.help}>
            {EXAMPLES.map(([meaning, query]) => (
              <div key={meaning}>
                <dt>
                  <Link to={links.hunt(query, period)} onClick={close}>
                    <Mono>{query}</Mono>
                  </Link>
                </dt>
                <dd>{t(meaning)}</dd>
              </div>
            ))}
          </dl>
          {t('notes')}
        </Popover>
      )}
    </>
  );
}
