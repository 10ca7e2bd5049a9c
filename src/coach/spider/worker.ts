import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { spiderCoaches } from './coaches';

serve(answer.bind(null, spiderCoaches));
