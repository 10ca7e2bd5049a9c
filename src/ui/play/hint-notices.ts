import { numberOf } from '../../core/deal';
import { effect } from '@preact/signals-core';
import type { Reply } from '../../hints/hints';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { t } from '../../i18n/t';
import { percentOf } from '../../review/chances';
import { controlsOf } from '../kit/actions';
import { find, setData } from '../kit/elements';
import { follow } from '../kit/follow';
import type { Parts } from './parts';
import { tellKindly } from './simple-mode';

/** An answer that comes sooner than this needs no word of thinking before it. */
const THINKING_DELAY_MS = 150;

function showDeadDeal({ play, help, notices }: Parts, text: string): void {
  notices.show('dead deal', {
    text: sentences(text, help.hints.canPeek && t.coach.solverKnows()),
    actions: { [t.board.newGame()]: play.newGame },
  });
}

/** The player has yet to see the table that it speaks of, so it must not cover a card. */
function showWentBack({ notices }: Parts, text: string): void {
  notices.show('hint', { text, seconds: 8, isAboutCards: true });
}

/** Returns whether Simple mode has words of its own for a reply. */
function showSimply(parts: Parts, reply: Reply | undefined): boolean {
  if (reply?.kind === 'lost') tellKindly(parts, 'hint', t.simple.lost());
  else if (reply?.kind === 'nothing-useful' || reply?.kind === 'astray')
    tellKindly(parts, 'hint', t.simple.noWayOn());
  else if (reply?.kind === 'went-back')
    showWentBack(parts, reply.to === 'none' ? t.simple.noWayBack() : t.simple.wentBack());
  else return false;
  return true;
}

function showReply(parts: Parts, reply: Reply | undefined): void {
  const { play, help, notices } = parts;
  const isSimple = parts.settings.get('simple');
  if (isSimple && showSimply(parts, reply)) return;
  const position = play.position.value;
  const { canPeek } = help.hints;
  const peek = canPeek && !isSimple ? { [t.coach.peek()]: help.hints.peek } : {};
  const advise = (text: string, actions = {}): void => {
    notices.show('hint', { text, actions, seconds: 20, isAboutCards: true });
  };
  switch (reply?.kind) {
    case undefined:
      notices.clear('hint');
      break;
    case 'move':
      advise(sentences(adviceWords(position, reply.move), worded(t.reasons.of, reply.reason)), peek);
      break;
    case 'peek':
      advise(sentences(adviceWords(position, reply.move), t.coach.peeked()));
      break;
    case 'way-on':
      advise(sentences(adviceWords(position, reply.move), t.coach.knowsNow()));
      break;
    case 'nothing-useful':
      advise(t.reasons.of.nothing(), peek);
      break;
    case 'no-coach':
      advise(t.coach.failed(), peek);
      break;
    case 'guess':
      if (reply.move)
        advise(
          sentences(t.review.position.unknown(), t.help.guess({ advice: adviceWords(position, reply.move) })),
        );
      else notices.show('hint', { text: sentences(t.review.position.unknown(), t.help.nothingToTry()) });
      break;
    case 'lost':
    case 'astray':
      // This says more than "stuck", and there is no room for both on a phone.
      notices.clear('outcome');
      notices.show('hint', {
        text: sentences(
          reply.kind === 'lost' ? t.review.position.lost() : t.help.noSolution(),
          canPeek && t.coach.solverKnows(),
        ),
        actions: { [t.help.goBack()]: help.hints.goBack },
        isAboutCards: true,
      });
      break;
    case 'dead-deal':
      showDeadDeal(parts, t.help.deadDealHint());
      break;
    case 'solution':
      notices.show('playback', {
        text: sentences(t.help.showingSolution(), canPeek && t.coach.solverKnows()),
        seconds: 5,
      });
      break;
    case 'no-solution':
      notices.say(t.help.noSolution());
      break;
    case 'went-back':
      showWentBack(parts, t.help.wentBack[reply.to]());
      break;
    case 'refused':
      notices.say(worded(t.help.refusal, reply.refusal));
  }
}

function followThinking({ help, notices }: Parts): void {
  effect(() => {
    const isThinking = help.hints.isThinking.value;
    for (const button of controlsOf('hint')) button.setAttribute('aria-busy', String(isThinking));
    if (!isThinking) return undefined;
    const timer = setTimeout(() => {
      notices.show('thinking', { text: t.help.thinking(), seconds: 120 });
    }, THINKING_DELAY_MS);
    return (): void => {
      clearTimeout(timer);
      notices.clear('thinking');
    };
  });
}

/** All that the coach and the solver have to say in a notice. */
export function followHints(parts: Parts): void {
  const { play, help, notices } = parts;
  const { hints, facts } = help;
  play.hint.subscribe((hint) => {
    setData(find('[data-table]', HTMLElement), { hintFrom: hint?.from });
  });
  hints.reply.subscribe(showReply.bind(null, parts));
  followThinking(parts);
  follow(
    () => facts.value.verdict === 'unwinnable' && facts.value.deal,
    (deal) => {
      if (deal) showDeadDeal(parts, t.help.deadDeal({ deal: numberOf(deal) }));
      else notices.clear('dead deal');
    },
  );
}

export function followIndicator({ help, notices }: Parts): void {
  const mark = find('#indicator', HTMLElement);
  let announced: string | undefined;
  help.indicator.subscribe((indication) => {
    mark.hidden = indication === undefined;
    if (indication === undefined) return;
    const isChance = typeof indication === 'number';
    const verdict = isChance
      ? t.coach.chance({ percent: percentOf(indication) })
      : t.help.indicator[indication]();
    mark.dataset['verdict'] = isChance ? 'chance' : indication;
    mark.textContent = verdict;
    if (indication === 'checking' || verdict === announced) return;
    notices.addAnnouncement(
      isChance ? t.kit.headingSaid({ heading: verdict }) : t.help.indicatorSaid({ verdict }),
    );
    announced = verdict;
  });
}
