<script>
import { colourise, countLines } from './colourise.js';

const { example } = $props();
</script>

<small>{countLines(example)} lines</small>
<pre>{@html colourise(example)}</pre>
