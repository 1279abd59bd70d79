import { useApi } from './useApi.js';

export function Gallery({ id }) {
  const photos = useApi(`galleries/${id}`);
  return (
    <div className="gallery">
      {photos && <img src={photos[0].url} alt={photos[0].alt} width="840" height="525" />}
    </div>
  );
}
