import { start } from './open-table';

void start();
