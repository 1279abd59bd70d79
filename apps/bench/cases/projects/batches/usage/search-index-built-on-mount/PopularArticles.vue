<script setup>
import { articles } from './search-index.js';
</script>

<template>
  <p v-for="article in articles.slice(0, 40)" :key="article.id">{{ article.title }}</p>
</template>
