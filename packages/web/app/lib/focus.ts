const CONTROLS = 'a[href], :is(button, input, select, textarea):enabled, summary';

/** Those in or of `element` that can take the keyboard's focus now. */
export const controlsIn = (element: Element): HTMLElement[] =>
  [element, ...element.querySelectorAll(CONTROLS)].filter(
    (one): one is HTMLElement =>
      one instanceof HTMLElement && one.matches(CONTROLS) && one.offsetParent !== null,
  );
