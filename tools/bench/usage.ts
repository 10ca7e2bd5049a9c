import { readFileSync } from 'node:fs';

/** What a process has used so far. Linux only, as it reads /proc. */
export function usageOf(pid: number): { peakMb: number; cpuSeconds: number } {
  if (process.platform !== 'linux') return { peakMb: NaN, cpuSeconds: NaN };
  const [user = NaN, system = NaN] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .map(Number);
  const peakMb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;
  return { peakMb, cpuSeconds: (user + system) / 100 };
}
