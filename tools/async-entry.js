// Derives `ricochet-robot/async` from the main entry's types, so that it can lack no function.

/** A function's declaration, with the comment above it. */
const FUNCTION = /^(?:\/\*\*(?:(?!\*\/).)*\*\/\n)?export function (\w+)\((.*?)\): (.*?);$/gms;
const TYPE = /^export (?:interface|type) (\w+)/gm;
const OPTIONS = /Options\b/;

const ABORTABLE = `interface Abortable {
  /** Ends the call at once, which then rejects with the signal's reason. */
  signal?: Signal | undefined;
}

/** An \`AbortSignal\`, described so that a project needs neither the DOM's types nor Node's. */
interface Signal {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}
`;

/**
 * The entry's source. What is no function, such as an error's class, comes from the main entry.
 * @param {string} types
 * @param {string[]} exported the names that the main entry exports
 */
export function asyncSource(types, exported) {
  const declarations = [...types.matchAll(FUNCTION)];
  const lines = exported.map((name) => {
    const list = declarations.find((declaration) => declaration[1] === name)?.[2];
    if (list === undefined) return `export { ${name} } from "../index.js";`;
    const parameters = list.split(/\w+\??: /).slice(1);
    const optionsAt = parameters.findIndex((type) => OPTIONS.test(type));
    return `export const ${name} = inWorker("${name}", ${parameters.length}, ${optionsAt});`;
  });
  return ['import { inWorker } from "./call.js";', ...lines].join("\n");
}

/**
 * The entry's types: each function returns a promise, and each kind of options is `Abortable`.
 * @param {string} types
 * @param {string} main the main entry's file
 */
export function asyncTypes(types, main) {
  const names = [...types.matchAll(TYPE)].map(([, name]) => name);
  return [
    `import type * as Main from "${main}";`,
    `import type { ${names.filter((name) => !OPTIONS.test(name)).join(", ")} } from "${main}";`,
    `export * from "${main}";`,
    ...names
      .filter((name) => OPTIONS.test(name))
      .map((name) => `export interface ${name} extends Main.${name}, Abortable {}`),
    ...[...types.matchAll(FUNCTION)].map(
      ([whole, , , result]) => `${whole.slice(0, -`${result};`.length)}Promise<${result}>;`,
    ),
    "",
    ABORTABLE,
  ].join("\n");
}
