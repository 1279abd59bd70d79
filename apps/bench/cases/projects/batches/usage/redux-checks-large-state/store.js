import { configureStore, createSlice } from '@reduxjs/toolkit';
import { records } from './data.js';

const readings = records(8000);
const layout = createSlice({
  name: 'layout',
  initialState: { open: false },
  reducers: { toggleSidebar: (state) => ({ open: !state.open }) },
});
export const { toggleSidebar } = layout.actions;

const logAction = () => (next) => (action) => {
  sessionStorage.setItem('lastAction', action.type);
  return next(action);
};

export const store = configureStore({
  reducer: { layout: layout.reducer, readings: (state = readings) => state },
  middleware: (getDefaultMiddleware) => getDefaultMiddleware().concat(logAction),
});
