import { useJson } from './hooks.js';

const HOST = 'https://archive.larkfield.test';

export default function Gallery() {
  const captions = useJson(`${HOST}/captions`);
  const names = Array.from({ length: 30 }, (_, index) => `${HOST}/thumbs/${index}.jpg`);
  return (
    <p>
      {names.map((name) => (
        <img key={name} src={name} width="24" height="24" alt="" />
      ))}
      {captions && 'Ready'}
    </p>
  );
}
