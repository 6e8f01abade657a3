import { useEffect, type RefObject } from 'react';

type Region = RefObject<HTMLElement | null>;

const FIELD = ':is(textarea, input:not([type="hidden"])):enabled';

const isUsable = (element: Element) => element.isConnected && !element.matches(':disabled');

/** Where the focus can go from a control that has gone, nearest first. */
function refugesOf(control: Element, home: HTMLElement): HTMLElement[] {
  const field = control.closest('form')?.querySelector<HTMLElement>(FIELD);
  return [field, control.closest('section'), home].filter((refuge) => refuge != null);
}

/**
 * A control that is removed or disabled by its own action, such as Add note or Retry, drops the
 * focus on the body, from where the keyboard starts again at the menu. This keeps it close by.
 */
export function useCaughtFocus(main: Region, banners: Region): void {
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
      const own = control?.closest<HTMLElement>('main, [role="dialog"]');
      const region = control && banners.current?.contains(control) ? banners.current : own;
      // In a drawer that is the profile: after a pivot, the next one takes the focus itself.
      const inner = own !== main.current && own && control?.closest<HTMLElement>('[tabindex="-1"]');
      const home = inner || (own ?? main.current);
      observer.disconnect();
      last = control && region && home ? { control, refuges: refugesOf(control, home) } : undefined;
      if (region)
        observer.observe(region, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    }

    addEventListener('focusin', note);
    return () => {
      removeEventListener('focusin', note);
      observer.disconnect();
    };
  }, [main, banners]);
}
