import { useEffect, useRef } from 'react';

/**
 * Keeps an element where it is on the screen while the visitor works in it, whatever height the element before it
 * takes. The browser's own scroll anchoring holds on to the result, which is what changes.
 */
export function useSteadyBelow() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current;
    const above = element?.previousElementSibling;
    if (!element || !above) return;
    let top = 0;
    const note = () => {
      top = element.getBoundingClientRect().top;
    };
    const observer = new ResizeObserver(() => {
      if (element.contains(document.activeElement)) window.scrollBy(0, element.getBoundingClientRect().top - top);
      note();
    });
    observer.observe(above);
    window.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      window.removeEventListener('scroll', note);
    };
  }, []);
  return ref;
}
