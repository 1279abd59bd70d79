const table = $('#members').DataTable({
  columns: ['name', 'owner', 'amount'].map((data) => ({ data, title: data })),
});

$.getJSON('/api/members', function fillTable(members) {
  for (const member of members) table.row.add(member).draw();
});
