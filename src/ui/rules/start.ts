import { drawIllustrations } from '../../table/draw/illustration';
import { Notices } from '../kit/notices';
import { openApp } from '../shell/app';
import { startPageServices } from '../shell/page-services';

// Storage is opened only for the settings, so its troubles are not this page's to tell.
const { notices } = openApp(new Notices(), () => undefined);
drawIllustrations();
startPageServices(notices);
