interface InstallPrompt extends Event {
  readonly prompt: () => Promise<unknown>;
}

let offered: InstallPrompt | undefined;

/** The browser makes its offer once, and may do so before the extras have arrived. */
export function catchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offered = event as InstallPrompt;
  });
}

/** A prompt can be used only once. */
export function takeInstallPrompt(): InstallPrompt | undefined {
  const prompt = offered;
  offered = undefined;
  return prompt;
}
