import { useEffect, useState } from 'react';

export function useJson(url) {
  const [data, setData] = useState();
  useEffect(() => {
    fetch(url)
      .then((response) => response.json())
      .then(setData);
  }, [url]);
  return data;
}

export function useToggle() {
  const [isOn, setOn] = useState(false);
  return [isOn, () => setOn(!isOn)];
}
