import Chip from '@mui/material/Chip';
import { createContext, useContext, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';

const BoardContext = createContext({ size: 'small', row: 0 });
const SizeContext = createContext({ size: 'small' });

function BoardProvider({ children }) {
  const [row, setRow] = useState(0);
  useEffect(() => {
    const trackPointer = (event) => setRow(event.clientY);
    addEventListener('mousemove', trackPointer);
    return () => removeEventListener('mousemove', trackPointer);
  }, []);
  return <BoardContext value={{ size: 'small', row }}>{children}</BoardContext>;
}

function Ruler() {
  const { row } = useContext(BoardContext);
  return <hr style={{ position: 'fixed', inset: '0 0 auto', transform: `translateY(${row}px)` }} />;
}

function ShiftChip({ shift }) {
  const { size } = useContext(BoardContext);
  return (
    <Chip
      label={shift.owner}
      size={size}
      sx={{ m: 0.5, bgcolor: 'grey.200', '&:hover': { bgcolor: 'grey.300' } }}
    />
  );
}

createRoot(document.getElementById('app')).render(
  <BoardProvider>
    <h1>Rota</h1>
    <Ruler />
    {records(350).map((shift) => (
      <ShiftChip key={shift.id} shift={shift} />
    ))}
  </BoardProvider>,
);
