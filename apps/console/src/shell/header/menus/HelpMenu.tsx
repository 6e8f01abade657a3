import { useAuth } from '#services/account/account';
import { links } from '#routes/links';
import { useOffers } from '#services/account/offers';
import { Menu } from '@parapet/ui/layers/Menu';
import {
  Activity,
  BookOpen,
  CircleHelp,
  Info,
  LifeBuoy,
  Stethoscope,
  Workflow,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useOverlays } from '../../overlay-state';
import { offered, outsideItem, useLinkItem, type HeaderMenuProps } from './items';

export function HelpMenu(props: HeaderMenuProps) {
  const { t } = useTranslation(['header', 'shell']);
  const { advancedInfo, rights, links: outside } = useAuth();
  const { support, company } = useOffers();
  const page = useLinkItem();
  const onlineHelp = outsideItem(outside?.onlineHelp, { label: t('help.online'), icon: BookOpen });
  const automation = { label: t('help.automation'), icon: Workflow };

  const items = advancedInfo.isFoundation
    ? [
        page(links.started(), { label: t('shell:help'), icon: CircleHelp }),
        onlineHelp,
        page(links.selfDiagnosis(), {
          label: t('help.diagnosis'),
          description: company ? t('shell:preview') : undefined,
          icon: Stethoscope,
        }),
        support &&
          rights.company === 1 && {
            label: t('help.contact'),
            icon: LifeBuoy,
            onSelect: () => useOverlays.setState({ support: true }),
          },
      ]
    : [
        onlineHelp,
        outsideItem(outside?.automationCenter, automation) ||
          page(links.automationCenter(), automation),
        outsideItem(outside?.serviceStatus, { label: t('help.status'), icon: Activity }),
      ];
  const about = page(links.about(), { label: t('help.about'), icon: Info, separatorBefore: true });
  return <Menu {...props} label={t('shell:help')} items={offered([...items, about])} />;
}
