/** What a program lends to the stand-in for one of its modules. */
export interface Lender {
  /** Its `process.env`. */
  env(): Record<string, string | undefined>;
  /** By a path from the project. Undefined where there is no such file. */
  readFile(name: string): string | undefined;
  /** Wraps a stand-in, so that reading a member that it lacks is refused. */
  offer<T extends object>(name: string, members: T): T;
  refuse(need: string): never;
}

/** What each of the bundles in this folder exports: a maker for each module, by the name that imports it. */
export interface PackageBundle {
  modules(lender: Lender): Record<string, () => object>;
}
