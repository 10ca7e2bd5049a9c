import type { Game } from '../../games/catalogue';
import type { Par } from '../../hints/par';
import { t } from '../../i18n/t';

/** What a deal's par is and how sure it is, in a sentence. */
export function parMeaning({ adviser }: Game, { verdict, moves: par, kind, settled }: Par): string {
  if (verdict === 'winnable') return t.par.meaning[kind]({ par, adviser });
  return verdict === 'unwinnable' || settled ? t.par.meaning[verdict]() : '';
}
