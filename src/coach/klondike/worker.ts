import { serve } from '../../solver/serve';
import { answer } from '../answer';
import { klondikeCoaches } from './coaches';

serve(answer.bind(null, klondikeCoaches));
