import { useEffect, useState } from 'react';

const OFFSET_PX = 100;

/** The anchors of the section, and of the subsection in it, whose tops have passed the reading line. */
export function useCurrentHeading(): { section?: string; subsection?: string } {
  const [section, setSection] = useState<string>();
  const [subsection, setSubsection] = useState<string>();
  useEffect(() => {
    let frame = 0;
    function measure() {
      const parts = [...document.querySelectorAll('[data-heading]')];
      const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
      const part = parts.findLast((one) => atEnd || one.getBoundingClientRect().top <= OFFSET_PX) ?? parts[0];
      const parent = part?.parentElement?.closest('[data-heading]');
      setSection((parent ?? part)?.id);
      setSubsection(parent ? part?.id : undefined);
    }
    function schedule() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    }
    measure();
    addEventListener('scroll', schedule, { passive: true });
    addEventListener('resize', schedule);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', schedule);
      removeEventListener('resize', schedule);
    };
  }, []);
  return { section, subsection };
}
