'use client';
import cloneDeep from 'lodash/cloneDeep';
import { useReducer } from 'react';

const openDrawing = () => ({
  past: [],
  drawing: {
    offset: 0,
    shapes: Array.from({ length: 5000 }, (_, id) => ({
      id,
      points: Array.from({ length: 20 }, (_, x) => ({ x, y: id })),
    })),
  },
});

function historyReducer(state, step) {
  const past = [...state.past, cloneDeep(state.drawing)];
  return { past, drawing: { ...state.drawing, offset: state.drawing.offset + step } };
}

export default function EditorPage() {
  const [{ drawing }, nudge] = useReducer(historyReducer, null, openDrawing);
  return (
    <button type="button" id="nudge" onClick={() => nudge(1)}>
      Offset {drawing.offset}
    </button>
  );
}
