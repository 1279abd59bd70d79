<script setup>
import { onMounted, shallowRef } from 'vue';

const articles = shallowRef();
onMounted(async () => {
  articles.value = await (await fetch('/api/articles')).json();
});
</script>

<template>
  <template v-if="articles">
    <h1>{{ articles.length }} guides to the harbours, anchorages and tides of the west coast</h1>
    <p v-for="article in articles.slice(0, 10)" :key="article.id">{{ article.title }}</p>
  </template>
</template>
