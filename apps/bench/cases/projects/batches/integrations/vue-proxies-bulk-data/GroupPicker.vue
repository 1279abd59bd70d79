<script setup>
const field = defineModel();
</script>

<template>
  <button v-for="name in ['port', 'owner']" :id="'by-' + name" :key="name" type="button" @click="field = name">By {{ name }}</button>
</template>
