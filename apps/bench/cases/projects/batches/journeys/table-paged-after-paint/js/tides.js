function pageTideTable() {
  $('#tides').DataTable({
    pageLength: 4,
    searching: false,
    lengthChange: false,
    info: false,
    ordering: false,
  });
}

pageTideTable();
