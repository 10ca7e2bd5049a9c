import { t } from '../../i18n/t';
import { arrivals, find } from '../kit/elements';
import { tidyAddress } from './tidy-address';

/* A page is built in English, and gets its words from the files that `build/words.ts` makes. The dev server has only English. */

type Sections = Record<string, object | undefined>;

interface Translated {
  readonly title: string;
  readonly description: string;
  readonly body: string;
}

const { dataset } = document.documentElement;

export async function fetchPart<Content>(
  part: string,
  language = document.documentElement.lang,
): Promise<Content> {
  const module = (await import(/* @vite-ignore */ `${dataset['words'] ?? ''}${language}/${part}.js`)) as {
    default: Content;
  };
  return module.default;
}

function learn(sections: Sections): void {
  for (const [name, words] of Object.entries(sections))
    Object.assign(((t as unknown as Sections)[name] ??= {}), words);
}

function show({ title, description, body }: Translated): void {
  const isTooOld = !find('#too-old', HTMLElement).hidden;
  document.title = title;
  find('[name="description"]', HTMLMetaElement).content = description;
  const manifest = find('[rel="manifest"]', HTMLLinkElement);
  manifest.href = manifest.href.replace(/webmanifest$/, `${document.documentElement.lang}.$&`);
  document.body.innerHTML = body;
  find('#too-old', HTMLElement).hidden = !isTooOld;
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

async function speakChosen(): Promise<void> {
  const [words = '', pages = ''] = dataset['parts']?.split(' ') ?? [];
  const [sections, translated] = await Promise.all([
    fetchPart<Sections>(words),
    document.documentElement.lang === 'en' ? undefined : fetchPart<Record<string, Translated>>(pages),
  ]);
  const page = translated?.[dataset['page'] ?? ''];
  learn(sections);
  if (page) show(page);
}

/** Resolves when the page is in the player's language, or in English if that cannot be fetched. */
export async function withWords(): Promise<void> {
  // Every page starts here.
  tidyAddress();
  if (import.meta.env.DEV) return;
  await speakChosen().catch(() => {
    document.documentElement.lang = 'en';
    return speakChosen();
  });
  delete dataset['waiting'];
}

/** For a table: the rest of its words, and what `Later.astro` holds. */
export async function withLaterWords(): Promise<void> {
  if (import.meta.env.DEV) return;
  const [sections, later] = await Promise.all([
    fetchPart<Sections>('rest'),
    fetchPart<Record<string, string>>('later'),
  ]);
  learn(sections);
  document.body.insertAdjacentHTML('beforeend', later[dataset['page'] ?? ''] ?? '');
  arrivals.value++;
}
