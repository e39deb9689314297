// Changes to the server's bundle that mean the same, and that V8 runs in less time or memory.
import ts from 'typescript';

/**
 * V8 gives the result of `{ ...a, b }` a new hidden class each time, which is ten times slower, fills the old
 * generation and slows all the code that reads it. It does not if the spread is not the first member.
 */
export function withSteadySpreads(source: string): string {
  if (!source.includes('...')) return source;
  const starts: number[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isObjectLiteralExpression(node) && node.properties.length > 1 && ts.isSpreadAssignment(node.properties[0]!))
      starts.push(node.properties.pos);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.js', source, ts.ScriptTarget.Latest));
  return [0, ...starts].map((start, i) => source.slice(start, starts[i])).join('...null,');
}

/**
 * Nest and the OpenAPI document need the names of classes, and of the functions called `type`. esbuild also names
 * every other closure as it is made, and V8 then carries all that such a closure holds, a whole request, into the old
 * generation.
 */
export function withoutClosureNames(bundle: string): string {
  const helper = 'var __name=(target,value)=>';
  if (!bundle.includes(helper)) throw new Error(`esbuild no longer writes "${helper}".`);
  return bundle.replace(helper, `${helper}value[0]>="a"&&value!=="type"?target:`);
}

/** V8 keeps the source, at two bytes a character if it has any wide one. esbuild leaves those in regular expressions. */
export const inOneByteCharacters = (bundle: string): string =>
  bundle.replace(/[\u0080-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
