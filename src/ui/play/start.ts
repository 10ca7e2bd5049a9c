import { startTablePage } from './open-table';

startTablePage();
