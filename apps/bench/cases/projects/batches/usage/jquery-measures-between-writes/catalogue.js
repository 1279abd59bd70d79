import { records } from './data.js';

$('.cards').html(
  records(400)
    .map(
      ({ name, note }) =>
        `<div class="card"><div class="body"><b>${name}</b><p hidden>${note}</p></div></div>`,
    )
    .join(''),
);

let isOpen = false;

function fitCards() {
  $('.card').each(function () {
    $(this).height($(this).find('.body').outerHeight() + 20);
  });
}

function updateLabel() {
  $('#state').text(`${$('.card').length} products, ${isOpen ? 'in full' : 'in short'}`);
}

$('#details').on('click', () => {
  isOpen = !isOpen;
  $('.card p').prop('hidden', !isOpen);
  updateLabel();
  fitCards();
});
