import { useAuth } from '#services/account/account';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { BriefcaseMedical, NotebookPen, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { isAdvancedView, isManagedView } from '../account-traits';
import { togglePanel, useOverlays } from '../overlay-state';

export function ModuleButtons() {
  const { t } = useTranslation('shell');
  const auth = useAuth();
  const { panel } = useOverlays();
  const buttons = [
    { slot: 'caseLogApp', icon: NotebookPen, shown: isAdvancedView(auth) && auth.caseLogApp },
    { slot: 'aidialog', icon: Sparkles, shown: isAdvancedView(auth) && auth.aidialog },
    { slot: 'helpKitApp', icon: BriefcaseMedical, shown: isManagedView(auth) },
  ] as const;

  return buttons
    .filter(({ shown }) => shown)
    .map(({ slot, icon }) => (
      <IconButton
        key={slot}
        icon={icon}
        label={t(`slot.${slot}`)}
        aria-expanded={panel === slot}
        onClick={() => togglePanel(slot)}
      />
    ));
}
