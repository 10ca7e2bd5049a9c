import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { golfCoaches } from './coaches';

serve(answer.bind(null, golfCoaches));
