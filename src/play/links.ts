/* Links to the app, as they come out of a message. */

/** No address of ours ends in any of these, and a sentence often puts one after a link. */
const CLOSING_MARKS =
  /(?:[.,;:!)\]>"'”’»…。、，！）」]|%22|%E2%80%(?:9D|99|A6)|%C2%BB|%E3%80%8[12D]|%EF%BC%8[19C])+$/i;

export const withoutClosingMarks = (link: string): string =>
  link.slice(0, -20) + link.slice(-20).replace(CLOSING_MARKS, '');

/** The fragments that say by themselves which page they are for, whichever copy of the app made them. */
const PAGES: readonly (readonly [RegExp, string])[] = [
  [/#challenge(=|%3D)\S*/i, 'race/'],
  [/#lang=[\w-]+&\S*/, 'setup/'],
  [/#game=[\w-]+&\S*/, 'review/'],
  [/#(pair|game)=\S*/, 'sync/'],
];

/** Finds a link in a pasted text, and returns its address under the `site`, which is a host and a base path. */
export function addressIn(text: string, site: string): string | undefined {
  const at = text.toLowerCase().indexOf(site.toLowerCase());
  const own = at < 0 ? undefined : /^\S*/.exec(text.slice(at + site.length))?.[0];
  const [foreign] = PAGES.flatMap(
    ([fragment, page]) =>
      fragment
        .exec(text)
        ?.slice(0, 1)
        .map((found) => page + found) ?? [],
  );
  const address = own ?? foreign;
  // A second slash would make it the address of another host.
  return address === undefined ? undefined : withoutClosingMarks(address).replace(/^[/\\]+/, '');
}
