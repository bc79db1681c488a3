/** Writes a property to its attribute. Frameworks clear one with `null`, `undefined` or `''`. */
export function reflect(host: Element, attribute: string, value: unknown): void {
  if (value === null || value === undefined || value === '') host.removeAttribute(attribute);
  else host.setAttribute(attribute, String(value));
}
