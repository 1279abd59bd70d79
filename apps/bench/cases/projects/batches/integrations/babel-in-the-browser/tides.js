function listTides() {
  for (let tide = 0; tide < 28; tide++) {
    const item = document.createElement('li');
    item.textContent = moment(1.7e12)
      .add(tide * 745, 'minutes')
      .format('dddd HH:mm');
    document.getElementById('tides').append(item);
  }
}

listTides();
