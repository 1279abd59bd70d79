import { useJson } from './hooks.js';

const HOST = 'https://archive.larkfield.test';
const thumbnails = Array.from({ length: 18 }, (_, index) => `${HOST}/thumbs/${index}.jpg`);

function Captions() {
  return useJson(`${HOST}/captions`) && 'Ready';
}

export default function Gallery() {
  const user = useJson('/api/me');
  return (
    <p>
      {thumbnails.map((url) => (
        <img key={url} src={url} crossOrigin="anonymous" width="24" height="24" alt="" />
      ))}
      {user && <Captions />}
    </p>
  );
}
