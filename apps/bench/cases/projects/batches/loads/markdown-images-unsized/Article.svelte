<script>
import { marked } from 'marked';

let body = $state('');
fetch('/api/article').then(async (response) => {
  ({ body } = await response.json());
});
</script>

<article>{@html marked.parse(body)}</article>
