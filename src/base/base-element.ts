import { LitElement, type PropertyValues } from 'lit';
import { keepControlKeys } from './own-input.js';
import { adoptStyles } from './style-sheets.js';
import { Warnings } from './warnings.js';

/**
 * What every element of the package does beyond Lit. Its members are internal, so that a page's
 * subclass sees an ordinary Lit element.
 */
export abstract class BaseElement extends LitElement {
  /** @internal */
  protected readonly consoleWarnings: Warnings;
  /**
   * @internal `server` is the first render, which a server makes and hydration repeats. Both must
   * give the same markup, so that render may read the element's own attributes and nothing else.
   */
  protected renderPass: 'server' | 'live' = 'server';
  #internals?: ElementInternals;

  /** @internal */
  constructor(tag: string) {
    super();
    this.consoleWarnings = new Warnings(tag);
  }

  /** @internal The browser drops an element's style sheets when it moves to another document. */
  adoptedCallback(): void {
    this.applyStyles();
  }

  /** @internal It reads `styles` each time, because a feature that arrives late adds to them. */
  protected applyStyles(root = this.renderRoot as ShadowRoot | undefined): void {
    const Class = this.constructor as typeof BaseElement;
    if (root) adoptStyles(root, Class.finalizeStyles(Class.styles));
  }

  /** @internal The browser gives these only once, and both we and a subclass may need them. */
  override attachInternals(): ElementInternals {
    // A test's stand-in for the DOM may not have them.
    return (this.#internals ??= super.attachInternals?.());
  }

  /**
   * @internal A property that a page set before the tag was defined hides the class's accessor.
   * This deletes it and sets it again. Call it last in the constructor, when the setters can run.
   */
  protected takeEarlyProperties(names: (keyof this)[]): void {
    for (const name of names) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this[name] = value;
    }
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.#attachRoot();
    // Only Lit's hydration support can use a server's markup. Without it, we draw from the start.
    if (root.hasChildNodes() && 'litElementHydrateSupport' in globalThis) {
      super.createRenderRoot();
    } else {
      root.replaceChildren();
      this.renderPass = 'live';
    }
    this.applyStyles(root);
    keepControlKeys(root);
    return root;
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    if (this.renderPass === 'server') {
      super.update(changed);
      this.renderPass = 'live';
    }
    super.update(changed);
  }

  #attachRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    // A dialog ignores an element's `autofocus` unless the element delegates its focus.
    return this.attachShadow({ delegatesFocus: this.autofocus, ...shadowRootOptions });
  }
}
