/** Marks our classes, so that a second copy of this package can tell them from other code's. */
const OURS = Symbol.for('game-2048-element');

/** Defines the tag unless it is taken, and warns with `advice` if somebody else took it. */
export function register(tag: string, element: CustomElementConstructor, advice = ''): void {
  const holder = customElements.get(tag);
  if (!holder) customElements.define(tag, Object.assign(element, { [OURS]: true }));
  else if (!(OURS in holder)) console.warn(`<${tag}> is already defined by other code. ${advice}`);
}
