<script setup>
import { ref } from 'vue';
import GroupPicker from './GroupPicker.vue';
import { useLandings } from './useLandings.js';

const field = ref('');
const groups = useLandings(field);
const formatWeight = (weight) => weight.toLocaleString('en-GB');
</script>

<template>
  <h1>Landings</h1>
  <GroupPicker v-model="field" />
  <p v-for="[name, group] in groups" :key="name">{{ name }}: {{ formatWeight(group.weight) }} kg at {{ group.price.toFixed(2) }}</p>
</template>
