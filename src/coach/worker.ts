import { serve } from '../solver/serve';
import { answer } from './answer';

serve(answer);
