import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { pyramidCoaches } from './coaches';

serve(answer.bind(null, pyramidCoaches));
