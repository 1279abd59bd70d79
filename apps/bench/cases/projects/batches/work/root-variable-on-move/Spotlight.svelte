<script>
import { records } from './data.js';

let glow;
function followPointer({ clientX, clientY }) {
  document.documentElement.style.setProperty('--pointer', `${clientX}px ${clientY}px`);
}
</script>

<svelte:window onpointermove={followPointer} />
<div bind:this={glow} style="position: fixed; top: 0; left: 0; padding: 40px; background: gold; will-change: translate; translate: var(--pointer)"></div>
<div class="cards">
  {#each records(900) as { name, note, owner }}<div class="card"><b>{name}</b><p>{note}</p><i>{owner}</i></div>{/each}
</div>
