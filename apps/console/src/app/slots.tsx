import { Banners } from '#features/banners/Banners';
import { OfflineNotice } from '#features/connection/OfflineNotice';
import { Keyboard } from '#features/keyboard/Keyboard';
import { Bell } from '#features/notifications/Bell';
import { SimulatorHost } from '#features/simulator/SimulatorHost';
import { CaseHost } from '#services/cases/CaseHost';
import { RecordHost } from '#services/events/RecordHost';
import { UploadBanner } from '#features/sources/upload/UploadBanner';
import type { Slots } from '#shell/Shell';
import { DialogHost } from './dialogs';
import { DrawerHost } from './drawers';

/** What the features put into the shell's frame. Each renders inside the router. */
export const slots: Slots = {
  bell: <Bell />,
  banners: (
    <>
      <OfflineNotice />
      <Banners />
      <UploadBanner />
    </>
  ),
  drawer: <DrawerHost />,
  overlays: (
    <>
      <SimulatorHost />
      <RecordHost />
      <CaseHost />
      <DialogHost />
      <Keyboard />
    </>
  ),
};
