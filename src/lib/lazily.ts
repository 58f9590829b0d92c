import { createRequire } from 'node:module';

/** A package that is loaded at its first use, for code that cannot wait for an `import()`. */
export function lazily<Package>(name: string): () => Package {
  let loaded: Package | undefined;
  return (): Package => {
    const found: Package = loaded ?? createRequire(import.meta.url)(name);
    loaded = found;
    return found;
  };
}
