import { drawIllustrations } from '../board/illustrations';
import { Notices } from '../kit/notices';
import { startPageServices } from '../shell/page-services';
import { guardSecondPresses } from '../kit/second-press';

guardSecondPresses();
drawIllustrations();
startPageServices(new Notices());
