<script setup>
import { onMounted, ref, shallowRef } from 'vue';
import { articles, buildIndex } from './search-index.js';

const query = ref('');
const index = shallowRef();

onMounted(async () => {
  await fetch('/api/articles');
  index.value = buildIndex(articles);
});
</script>

<template>
  <input v-model="query" placeholder="Search">
  <p v-if="query">{{ index?.search(query).length }} results</p>
</template>
