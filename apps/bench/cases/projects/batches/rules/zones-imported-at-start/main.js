import moment from 'moment-timezone';

function listZones() {
  document.querySelector('main').append(moment.tz.names().join(', '));
}

document.getElementById('zones').addEventListener('click', listZones);
