async function fetchVessel(id) {
  return (await fetch(`/api/vessels/${id}`)).json();
}

async function loadFleet(ids) {
  const vessels = [];
  for (const id of ids) vessels.push(await fetchVessel(id));
  return vessels;
}

fetch('/api/weather');
loadFleet([11, 12, 13, 14, 15, 16, 17, 18]).then((vessels) => {
  const template = `<h1>All {{ vessels.length }} vessels of the fleet are running to the summer timetable</h1><el-tag v-for="vessel in vessels">{{ vessel.name }}</el-tag>`;
  Vue.createApp({ data: () => ({ vessels }), template })
    .use(ElementPlus)
    .mount('#app');
});
