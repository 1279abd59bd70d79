import yaml from 'js-yaml';
import { dropDuplicates, normalise } from './contacts.js';
import { records } from './data.js';

const contacts = records(3000).map(normalise);
console.log(yaml.dump(dropDuplicates([...contacts, ...contacts.slice(0, 200)])).length);
