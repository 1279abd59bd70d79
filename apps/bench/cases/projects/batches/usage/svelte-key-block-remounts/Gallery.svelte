<script>
import BerthCard from './BerthCard.svelte';
import { records } from './data.js';
import Summary from './Summary.svelte';

const berths = records(900);
let selected = $state(0);

function recordPick(id) {
  selected = id;
  localStorage.setItem('berth', id);
}
</script>

<h1>Berths</h1>
<Summary berth={berths[selected]} />
{#key selected}
  <div class="cards">
    {#each berths as berth (berth.id)}
      <BerthCard {berth} active={berth.id === selected} onpick={recordPick} />
    {/each}
  </div>
{/key}
