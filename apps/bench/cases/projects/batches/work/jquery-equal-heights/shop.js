function equaliseCards() {
  $('.card').each(function matchNeighbour() {
    $(this).height(Math.max($(this).height(), $(this).next().height() ?? 0) + 1);
  });
}

$('#grid').on('click', equaliseCards);
