import { useEffect, useRef } from 'react';

function allBefore(element: Element | null): Element[] {
  if (!element || element === document.body) return [];
  const before = element.previousElementSibling;
  return before ? [before, ...allBefore(before)] : allBefore(element.parentElement);
}

/**
 * Keeps an element where it is on the screen while the visitor works in it, whatever height the result, the notices or
 * a lesson above it take. The browser's own scroll anchoring holds on to what changes, where there is any.
 */
export function useSteadyBelow() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    let top = element.getBoundingClientRect().top;
    const note = () => {
      top = element.getBoundingClientRect().top;
    };
    const observer = new ResizeObserver(() => {
      if (element.contains(document.activeElement)) window.scrollBy(0, element.getBoundingClientRect().top - top);
      note();
    });
    for (const above of allBefore(element)) observer.observe(above);
    window.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      window.removeEventListener('scroll', note);
    };
  }, []);
  return ref;
}
