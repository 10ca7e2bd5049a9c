import { withWords } from '../shell/words';
import { start } from './open-table';

void withWords().then(start);
