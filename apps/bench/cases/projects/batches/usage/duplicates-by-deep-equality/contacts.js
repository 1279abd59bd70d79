import _ from 'lodash';

export function normalise({ name, owner, note }) {
  return { name: _.startCase(name), address: { town: owner, street: note } };
}

export function dropDuplicates(contacts) {
  return _.uniqWith(contacts, _.isEqual);
}
