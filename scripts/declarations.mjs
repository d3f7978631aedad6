// Makes one declaration file for the public API. It imports nothing, since users have none of our devDependencies.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import ts from "typescript";

const { factory } = ts;
/** What a strict consumer has who installed nothing else, not even Node's types. */
const BARE = { strict: true, lib: ["lib.es2022.d.ts"], types: [], module: ts.ModuleKind.NodeNext };
const SPELLED_OUT = ts.NodeBuilderFlags.InTypeAlias | ts.NodeBuilderFlags.NoTruncation;

/** Writes `index.d.ts` into `folder`, which it empties. Throws if the API needs a type that users would not have. */
export async function writeDeclarations(folder, project = ".") {
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  const parts = resolve(folder, "parts");
  const flags = ["--project", project, "--declaration", "--emitDeclarationOnly", "--noCheck", "--stripInternal"];
  rmSync(folder, { recursive: true, force: true });
  execFileSync(process.execPath, [tsc, ...flags, "--outDir", parts], { stdio: "inherit" });
  const text = joined(parts);
  rmSync(parts, { recursive: true });

  const file = join(folder, "index.d.ts");
  writeFileSync(file, await format(text, { parser: "typescript", printWidth: 120 }));
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([file], BARE));
  if (problems.length)
    throw new Error(`${file} does not stand alone:\n${ts.formatDiagnostics(problems, ts.createCompilerHost(BARE))}`);
}

/** The declarations that the exports of `index.d.ts` need, out of all that lie in `parts`. */
function joined(parts) {
  const entry = join(parts, "index.d.ts");
  const program = ts.createProgram([entry], { ...BARE, types: ["node"] });
  const checker = program.getTypeChecker();
  const targetOf = (symbol) => (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  // A name that the checker wrote has no place in a file, and carries its symbol instead.
  const symbolOf = (name) => targetOf(name.pos < 0 ? name.symbol : checker.getSymbolAtLocation(name));
  const isOurs = (node) => resolve(node.getSourceFile().fileName).startsWith(parts + sep);
  const isForeign = ({ declarations = [] } = {}) =>
    declarations.length > 0 &&
    !declarations.some((node) => isOurs(node) || program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const statementsOf = ({ declarations = [] } = {}) =>
    declarations
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter((node) => isOurs(node) && node.parent === node.getSourceFile());

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  /** What is to be declared, and under which name. It grows while it is being written out. */
  const names = new Map(exported.map((symbol) => [targetOf(symbol), symbol.name]));
  function nameOf(symbol) {
    let name = symbol.name;
    for (let count = 2; !names.has(symbol); name = `${symbol.name}${count++}`)
      if (![...names.values()].includes(name)) names.set(symbol, name);
    return names.get(symbol);
  }

  function rewritten(node, owner) {
    const visit = (child) => rewritten(child, owner);
    if (ts.isModifier(node)) return node.kind === ts.SyntaxKind.ExportKeyword ? undefined : node;
    // Such as `z.infer<typeof schema>`, which comes out as the plain type that it stands for.
    if (ts.isTypeReferenceNode(node) && node.pos >= 0 && isForeign(symbolOf(node.typeName)))
      return visit(checker.typeToTypeNode(checker.getTypeFromTypeNode(node), undefined, SPELLED_OUT));
    if (ts.isImportTypeNode(node)) {
      const [name, typeArguments] = [visit(node.qualifier), node.typeArguments?.map(visit)];
      return (node.isTypeOf ? factory.createTypeQueryNode : factory.createTypeReferenceNode)(name, typeArguments);
    }
    // Such as `commands.retro`, after `import * as commands`.
    if (ts.isQualifiedName(node) && statementsOf(symbolOf(node.right)).length) return visit(node.right);
    if (!ts.isIdentifier(node)) return ts.visitEachChild(node, visit, undefined);

    const symbol = symbolOf(node);
    if (statementsOf(symbol).length) return factory.createIdentifier(nameOf(symbol));
    if (isForeign(symbol) && !(symbol.flags & ts.SymbolFlags.Property))
      throw new Error(`${owner} is public, and needs ${symbol.name} from a package. Give it a type of our own.`);
    return node;
  }

  const printer = ts.createPrinter({ newLine: ts.NewLineKind.LineFeed });
  const texts = [];
  for (const [symbol, name] of names) {
    for (const statement of statementsOf(symbol))
      texts.push(printer.printNode(ts.EmitHint.Unspecified, rewritten(statement, name), statement.getSourceFile()));
  }
  return [...texts, `export { ${exported.map(({ name }) => name).join(", ")} };`].join("\n\n");
}
