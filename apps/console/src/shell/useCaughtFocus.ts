import { useEffect } from 'react';

const FIELD = ':is(textarea, input:not([type="hidden"])):enabled';

const isUsable = (element: Element) => element.isConnected && !element.matches(':disabled');

/** Where the focus can go from a control that has gone, nearest first. */
function refugesOf(control: Element, page: HTMLElement): HTMLElement[] {
  const field = control.closest('form')?.querySelector<HTMLElement>(FIELD);
  return [field, control.closest('section'), page].filter((refuge) => refuge != null);
}

/**
 * A control that is removed or disabled by its own action, such as Add note or Retry, drops the
 * focus on the body, from where the keyboard starts again at the menu. This keeps it close by.
 */
export function useCaughtFocus(): void {
  useEffect(() => {
    let last: { control: Element; refuges: HTMLElement[] } | undefined;

    const observer = new MutationObserver(() => {
      if (!last || isUsable(last.control)) return;
      const { activeElement, body } = document;
      const refuge = last.refuges.find(isUsable);
      if (!refuge || (activeElement !== body && activeElement !== last.control)) return;
      if (refuge.tabIndex < 0) refuge.tabIndex = -1;
      refuge.focus({ preventScroll: true });
    });

    function note({ target }: FocusEvent) {
      const control = target instanceof Element ? target : undefined;
      const page = control?.closest('main');
      observer.disconnect();
      last = control && page ? { control, refuges: refugesOf(control, page) } : undefined;
      if (page)
        observer.observe(page, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    }

    addEventListener('focusin', note);
    return () => {
      removeEventListener('focusin', note);
      observer.disconnect();
    };
  }, []);
}
