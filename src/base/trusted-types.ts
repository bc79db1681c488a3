interface Policy {
  /** The result is a `TrustedScriptURL`, but TypeScript's DOM types take only a string. */
  createScriptURL(url: string): string;
}

interface Browser {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
}

const UNCHANGED: Policy = { createScriptURL: (url) => url };

let policy: Policy | undefined;

/**
 * The address of one of our own scripts, in a form that a page with Trusted Types accepts. The
 * policy checks nothing, so never pass an address from an attribute or a record.
 */
export function trustedScriptUrl(url: string): string {
  try {
    policy ??= (globalThis as Browser).trustedTypes?.createPolicy('game-2048', UNCHANGED);
  } catch {
    // The page does not allow this name. Its default policy may still accept the plain address.
  }
  return (policy ??= UNCHANGED).createScriptURL(url);
}
