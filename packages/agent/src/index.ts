export { ModelError, type ModelErrorKind } from './errors.js';
export type { AgentEvent, DoneEvent, UsageEvent } from './events.js';
export { type Limits, type Run, runAgent } from './loop/run.js';
export { type Message, type ModelMessage, messageText, type ToolCall, type Usage } from './messages.js';
export type { Model, ModelRequest } from './model.js';
export type { ToolDeclaration } from './tools/declaration.js';
export { createRegistry, type Registry } from './tools/registry.js';
export { defineTool, type Tool, type ToolResult, toolError } from './tools/tool.js';
