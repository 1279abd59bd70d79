import { useEffect, useState } from 'react';

export function useApi(path) {
  const [data, setData] = useState();
  useEffect(() => {
    fetch(`/api/${path}`)
      .then((response) => response.json())
      .then(setData);
  }, [path]);
  return data;
}
