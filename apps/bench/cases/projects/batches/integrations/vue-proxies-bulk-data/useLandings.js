import { mean, rollups, sum } from 'd3-array';
import { computed, ref, shallowRef } from 'vue';
import { random, words } from './data.js';

const loadLandings = () =>
  Array.from({ length: 60000 }, () => ({
    owner: words(1),
    port: words(1),
    haul: { weight: random(900), price: random(40) },
  }));

function summariseLandings(rows, field) {
  return rollups(
    rows,
    (group) => ({
      weight: sum(group, (row) => row.haul.weight),
      price: mean(group, (row) => row.haul.price),
    }),
    (row) => row[field],
  );
}

export function useLandings(field) {
  const landings = ref(loadLandings());
  return computed(() => (field.value ? summariseLandings(landings.value, field.value) : []));
}
