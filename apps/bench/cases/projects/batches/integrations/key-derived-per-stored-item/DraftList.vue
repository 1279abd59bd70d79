<script setup>
import { onMounted, ref } from 'vue';
import { records } from './data.js';
import { sealDraft } from './vault.js';

const drafts = ref([]);
const excerpt = (draft) => draft.note.slice(0, 40);

onMounted(async () => {
  await new Promise((resolve) => setTimeout(resolve, 200));
  drafts.value = records(60);
  for (const draft of drafts.value) sealDraft(draft);
});
</script>

<template>
  <h1>Saved drafts</h1>
  <ul id="drafts">
    <li v-for="draft in drafts" :key="draft.id">{{ excerpt(draft) }}</li>
  </ul>
</template>
