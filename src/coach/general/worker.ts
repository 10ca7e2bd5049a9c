import type { Networks } from '../../games/tuning';
import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { generalCoaches } from './coaches';

declare const self: { onmessage: (event: { readonly data: Networks }) => void };

// It serves many families, so its first message brings the weights of the one that is being played.
self.onmessage = ({ data }): void => {
  serve(answer.bind(null, generalCoaches(data)));
};
