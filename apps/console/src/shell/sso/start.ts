import { toastError } from '#services/overlays/toasts';

export function startRoleConsole(): void {
  // Opened on the click itself: after the three calls, a pop-up blocker would stop it.
  const target = window.open('', '_blank');
  import('./hand-off')
    .then(({ handOff }) => handOff(target))
    .catch((error: unknown) => {
      target?.close();
      toastError(error);
    });
}
