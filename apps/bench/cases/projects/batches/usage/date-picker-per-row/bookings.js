import { records } from './data.js';

const bookings = records(120);

function drawRows() {
  $('table').html(
    bookings.map(({ name }) => `<tr><td>${name}<td><input class="date"><td><input class="date">`).join(''),
  );
}

function showTotal() {
  $('#total').text(bookings.reduce((sum, { amount }) => sum + amount, 0).toLocaleString());
}

function attachPickers() {
  $('.date').flatpickr({ enableTime: true });
}

$.getJSON('/api/bookings', () => {
  drawRows();
  showTotal();
  attachPickers();
});
