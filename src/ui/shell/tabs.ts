/** `raced` is a race begun or ended, and `room` with a code is a tab taking over that room's seat. */
export type News = 'saved' | 'erased' | 'raced' | `room ${string}`;

/** Calls `heard` when another tab has changed what is stored, and returns the way to tell them that this one has. */
export function joinTabs(heard: (news: News) => void): (news: News) => void {
  try {
    const channel = new BroadcastChannel('spidercells');
    channel.addEventListener('message', ({ data }: MessageEvent<News>) => {
      heard(data);
    });
    return channel.postMessage.bind(channel);
  } catch {
    // Firefox refuses the channel where it blocks storage, and then there is nothing to tell.
    return () => undefined;
  }
}
