/** A property set before the tag was defined hides its accessor until it is set again. */
export function upgradeProperties<Host extends object>(host: Host, names: (keyof Host)[]): void {
  for (const name of names) {
    if (!Object.hasOwn(host, name)) continue;
    const value = host[name];
    Reflect.deleteProperty(host, name);
    host[name] = value;
  }
}

/** Frameworks clear a binding with `null`, `undefined` or `''`. Each removes the attribute. */
export function reflect(host: Element, attribute: string, value: unknown): void {
  if ((value ?? '') === '') host.removeAttribute(attribute);
  else host.setAttribute(attribute, String(value));
}
