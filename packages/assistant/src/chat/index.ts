export {
  type Answer,
  type Chat,
  type ChatEvent,
  type ChatFocus,
  type ChatOptions,
  createChat,
} from './chat.js';
export { type Claim, citationsIn } from './claims/index.js';
export { type LabelOptions, labelTask } from './label.js';
export { SYSTEM_PROMPT } from './prompt.js';
