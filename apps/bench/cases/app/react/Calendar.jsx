import { createContext, memo, use, useState } from 'react';

const Booking = createContext();
const slots = Array.from({ length: 20000 }, (_, index) => index);

const Slot = memo(({ index }) => {
  const { chosen } = use(Booking);
  return (
    <i className={chosen === index ? 'chosen' : 'free'}>
      <b>{index}</b>
    </i>
  );
});

const Grid = memo(() => (
  <div hidden>
    {slots.map((index) => (
      <Slot key={index} index={index} />
    ))}
  </div>
));

export default function Calendar() {
  const [note, setNote] = useState('');
  return (
    <Booking value={{ chosen: 3, note }}>
      <input id="go" value={note} onChange={({ target }) => setNote(target.value)} />
      <Grid />
    </Booking>
  );
}
