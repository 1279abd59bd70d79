import { useEffect, useState } from 'react';
import { createEpisodes } from '../episodes.js';

const shows = createEpisodes(400);

function Show({ title, aired }) {
  return (
    <p>
      {title.toUpperCase()} {new Date(aired).toLocaleDateString()}
    </p>
  );
}

function DonationBar({ goal }) {
  return <aside style={{ height: 320 }}>Help us raise {goal}</aside>;
}

export default function Programme() {
  const [drive, setDrive] = useState();
  useEffect(() => {
    async function loadDrive() {
      const response = await fetch('/api/fund-drive');
      setDrive(await response.json());
    }
    loadDrive();
  }, []);
  return (
    <>
      {drive && <DonationBar {...drive} />}
      {shows.map((show) => (
        <Show key={show.id} {...show} />
      ))}
    </>
  );
}
