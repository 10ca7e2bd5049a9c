/** `synced` is a change from a paired device, `raced` is a race begun or ended, and `room` with a code is a tab taking over that room's seat. */
export type News = 'saved' | 'synced' | 'erased' | 'raced' | `room ${string}`;

export function openChannel(name = 'spidercells'): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    // Firefox refuses the channel where it blocks storage, and then there is nothing to tell.
    return undefined;
  }
}

/** One for the page, since a second would also hear what this page tells. */
const channel = openChannel();

/** Tells the other tabs that this one has changed what is stored. */
export const tell = (news: News): void => channel?.postMessage(news);

export function onNews(heard: (news: News) => void, until: { signal?: AbortSignal } = {}): void {
  const hear = ({ data }: MessageEvent<News>): void => {
    heard(data);
  };
  channel?.addEventListener('message', hear, until);
}

/** Hears what this page tells, too. */
export function onAnyNews(heard: (news: News) => void): void {
  openChannel()?.addEventListener('message', ({ data }: MessageEvent<News>) => {
    heard(data);
  });
}

/** For whatever holds games in memory. */
export function whenErased(forget: () => void): void {
  onAnyNews((news) => {
    if (news === 'erased') forget();
  });
}

/** For a page with a game in play, whose next move would bring an erased game back. */
export function reloadWhenErased(): void {
  onNews((news) => {
    if (news === 'erased') location.reload();
  });
}
