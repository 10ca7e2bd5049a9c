import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { triPeaksCoaches } from './coaches';

serve(answer.bind(null, triPeaksCoaches));
