import type { Analyst } from '../../review/analyst';
import type { Cursor } from '../../review/cursor';
import type { ReadLink } from '../../review/link';
import type { Notices } from '../kit/notices';

/** What the views of this screen follow. */
export interface Parts {
  readonly link: ReadLink;
  readonly analyst: Analyst;
  readonly cursor: Cursor;
  readonly notices: Notices;
}
