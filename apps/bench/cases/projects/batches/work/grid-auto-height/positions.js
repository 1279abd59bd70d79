import { records } from './data.js';

const columnDefs = ['id', 'name', 'owner', 'amount', 'time'].map((field) => ({ field }));
const grid = agGrid.createGrid(document.getElementById('grid'), { columnDefs, domLayout: 'autoHeight' });

fetch('/api/ready').then(function showPositions() {
  grid.setGridOption('rowData', records(2000));
});
