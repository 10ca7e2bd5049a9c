/** Puts in place what `Later.astro` holds. The dev server leaves it there from the start. */
export async function fetchLater(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('#later');
  if (!link) return;
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(`${link.href} answered ${response.status}.`);
  link.outerHTML = await response.text();
}
