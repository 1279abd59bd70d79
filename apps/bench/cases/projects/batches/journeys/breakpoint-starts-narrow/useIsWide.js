import debounce from 'lodash-es/debounce.js';
import { useEffect, useState } from 'react';

export function useIsWide() {
  const [isWide, setIsWide] = useState(false);
  useEffect(() => {
    const onResize = debounce(function measureViewport() {
      setIsWide(innerWidth > 700);
    }, 600);
    onResize();
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, []);
  return isWide;
}
