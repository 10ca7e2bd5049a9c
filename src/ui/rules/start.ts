import { drawIllustrations } from '../board/illustrations';
import { Notices } from '../kit/notices';
import { startPageServices } from '../shell/page-services';

drawIllustrations();
startPageServices(new Notices());
