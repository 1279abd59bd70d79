import { allFakers } from '@faker-js/faker';

export function demoContacts(count) {
  const faker = allFakers[navigator.language.replace('-', '_')] ?? allFakers.en;
  return Array.from({ length: count }, () => faker.person.fullName());
}
