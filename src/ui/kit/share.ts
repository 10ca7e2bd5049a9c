import { find } from './elements';
import type { Messages } from './notices';
import { openSheet } from './sheets';

export type Voice = Pick<Messages, 'say'>;

/** With no clipboard, or no leave to use it, the text is shown for the player to copy by hand. */
export async function copyText(text: string, messages: Voice, saidWhenCopied: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    messages.say(saidWhenCopied);
  } catch {
    const field = find('textarea', HTMLTextAreaElement, openSheet('copy'));
    field.value = text;
    field.select();
  }
}

/** Through the device's share sheet if it has one, else by copying. */
export async function shareText(text: string, messages: Voice): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) await copyText(text, messages, 'Copied. Paste it into a message.');
  }
}
