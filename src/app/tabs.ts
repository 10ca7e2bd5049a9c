/** Calls `heard` when another tab has saved, and returns the way to tell them that this one has. */
export function joinTabs(heard: () => void): () => void {
  try {
    const channel = new BroadcastChannel('spidercells');
    channel.addEventListener('message', heard);
    return () => {
      channel.postMessage('saved');
    };
  } catch {
    // Firefox refuses the channel where it blocks storage, and then there is nothing to tell.
    return () => undefined;
  }
}
