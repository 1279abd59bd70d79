export type { ToolDeclaration } from './tools/declaration.js';
export { createRegistry, type Registry } from './tools/registry.js';
export { defineTool, type Tool, type ToolResult, toolError } from './tools/tool.js';
