/** A file of the package. This module lies two folders deep, and so does the bundle that it is built into. */
export function packageFile(path: string): URL {
  return new URL(path, new URL("../../", import.meta.url));
}
