import { withoutInvisible } from '../../../src/engine/text.js';

/** The address of a folder on the web, from one as people type it: `example.com/game`. */
export function webAddress(typed = ''): URL | undefined {
  const text = withoutInvisible(typed)
    .trim()
    .replace(/^[<"“']|[>"”']$/g, '');
  if (/\s|^[/\\]/.test(text)) return undefined;
  try {
    const { protocol, hostname, origin, pathname } = new URL(
      text.includes('://') ? text : `https://${text}`,
    );
    const isWeb = /^https?:$/.test(protocol) && /\w\.\w|^localhost$|^\[/.test(hostname);
    return isWeb ? new URL(origin + pathname.replace(/(\/|\/[^/]*\.html?)?$/, '/')) : undefined;
  } catch {
    return undefined;
  }
}

/** Who can open an address. */
export function audienceOf({
  protocol,
  hostname,
}: Pick<URL, 'protocol' | 'hostname'>): 'this computer' | 'this network' | 'anyone' {
  if (protocol === 'file:' || /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname))
    return 'this computer';
  const isPrivate =
    /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$/.test(hostname) ||
    /^\[f[c-e]|^[^.[]+$|\.(local|lan|internal|test|home\.arpa)$/.test(hostname);
  return isPrivate ? 'this network' : 'anyone';
}
