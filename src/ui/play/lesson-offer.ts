import { hasBegun } from '../../play/record';
import type { SettingsStore } from '../../storage/settings';
import { pageAddress } from '../shell/addresses';
import type { Messages } from '../kit/notices';
import type { Controller } from '../../play/mid-end';

/** On a table that has yet to be played on, until it is taken, closed or played past. */
export function offerLesson(controller: Controller, messages: Messages, settings: SettingsStore): void {
  const isPlaying = (): boolean => hasBegun(controller.live.session.record);
  if (settings.values.lessonOffered || isPlaying()) return;
  messages.show('lesson', {
    text: 'New here?',
    actions: { '1-minute lesson': location.assign.bind(location, pageAddress('lesson/')) },
    onGone: settings.set.bind(settings, 'lessonOffered', true, undefined),
  });
  controller.follow(() => {
    if (isPlaying()) messages.clear('lesson');
  });
}
