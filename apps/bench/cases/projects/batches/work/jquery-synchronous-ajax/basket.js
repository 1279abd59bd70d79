function checkVoucher() {
  $.ajax({ url: '/api/voucher', async: false, success: ({ message }) => $('#status').text(message) });
}

$('#apply').on('click', checkVoucher);
