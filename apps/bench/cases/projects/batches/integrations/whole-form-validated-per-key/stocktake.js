import { records } from './data.js';

for (const { id, name } of records(300)) {
  const field = $('<input required data-rule-digits="true" value="1">').attr({
    id: `count${id}`,
    name: `count${id}`,
  });
  $('<p>').append(field, document.createTextNode(name)).appendTo('#sheet');
}
$('#sheet').validate({ onkeyup: false });

function showCounted() {
  let total = 0;
  for (const field of document.querySelectorAll('#sheet input')) total += Number(field.value);
  $('#total').text(`${total} counted`);
}

function refreshSaveButton() {
  const isValid = $('#sheet').valid();
  $('#save').prop('disabled', !isValid);
}

$('#sheet').on('input', 'input', showCounted).on('input', 'input', refreshSaveButton);
