import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import { createRoot } from 'react-dom/client';

const getJson = (path) => fetch(path).then((response) => response.json());

function loadCabinPage() {
  return Promise.all([
    getJson('/api/cabin'),
    getJson('/api/prices'),
    getJson('/api/basket'),
    getJson('/api/also-booked'),
  ]);
}

function CabinPage({ data: [cabin, prices, basket, extras = []] }) {
  return (
    <>
      <Typography variant="h3" component="h1">
        {cabin.name}
      </Typography>
      <img className="hero" src="/img/cabin.jpg" alt="" />
      <Button>
        Add for £{prices.night} ({basket.items} in basket)
      </Button>
      {extras.map((extra) => (
        <Chip key={extra} label={extra} />
      ))}
    </>
  );
}

const root = createRoot(document.getElementById('app'));
loadCabinPage().then((data) => root.render(<CabinPage data={data} />));
