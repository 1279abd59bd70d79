define(['jquery', 'lodash', 'collections/sailings'], ($, _, sailings) => ({
  render() {
    $('#app').html(`<h1>Today's sailings from the north quay to the islands, with connections</h1>`);
    for (const { label } of _.sortBy(sailings, 'hour')) $('<p>').text(label).appendTo('#app');
  },
}));
