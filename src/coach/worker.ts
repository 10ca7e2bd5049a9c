import type { Networks } from '../games/tuning';
import { serve } from '../solver/serve';
import { answer } from './answer';
import { generalCoaches } from './general/coaches';
import { ownCoaches } from './own-coaches';
import type { Weights } from './trained';

interface Learnt {
  readonly weights: Readonly<Record<string, Weights>>;
  readonly networks?: Networks;
}

declare const self: { onmessage: (event: { readonly data: Learnt }) => void };

// It serves every family, so its first message brings the weights of the one that is being played.
self.onmessage = ({ data: { weights, networks = {} } }): void => {
  serve(answer.bind(null, { ...ownCoaches(weights), ...generalCoaches(networks) }));
};
