import { t } from '../../i18n/t';
import { find } from './elements';
import { openSheet } from './sheets';

/** Where to tell the player what became of it. */
export type Say = (text: string) => void;

/** With no clipboard, or no leave to use it, the text is shown for the player to copy by hand. */
export async function copyText(text: string, say: Say, saidWhenCopied: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(saidWhenCopied);
  } catch {
    const field = find('textarea', HTMLTextAreaElement, openSheet('copy'));
    field.value = text;
    field.select();
  }
}

/** Through the device's share sheet if it has one, else by copying. */
export async function shareLines(lines: readonly string[], say: Say): Promise<void> {
  const text = lines.join('\n');
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) await copyText(text, say, t.kit.copiedToShare());
  }
}
