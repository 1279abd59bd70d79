import Ajv from 'ajv';

const ajv = new Ajv({ allErrors: true });

const schemas = Array.from({ length: 65 }, (_, form) => ({
  type: 'object',
  properties: Object.fromEntries(
    Array.from({ length: 30 }, (_, box) => [
      `box${form}_${box}`,
      { type: 'string', minLength: 1, maxLength: 20 + box },
    ]),
  ),
}));

export function compileValidators() {
  const validators = [];
  for (const schema of schemas) {
    const validate = ajv.compile(schema);
    validators.push(validate);
  }
  return validators;
}
