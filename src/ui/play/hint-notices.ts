import { numberOf } from '../../core/deal';
import { effect } from '@preact/signals-core';
import { isFetch } from '../../core/explain/reason';
import type { Reply, Suggestion } from '../../hints/hints';
import { worded } from '../../i18n/explain';
import { sentences } from '../../i18n/joining';
import { adviceWords } from '../../i18n/moves';
import { hintWords, objectionWords } from '../../i18n/reasons';
import { t } from '../../i18n/t';
import { percentOf } from '../../review/chances';
import { bindCommands } from '../board/commands';
import { controlsOf } from '../kit/actions';
import { find, setData } from '../kit/elements';
import { follow } from '../kit/follow';
import { isOver } from './outcome';
import type { Parts } from './parts';
import { tellKindly } from './simple-mode';

/** An answer that comes sooner than this needs no word of thinking before it. */
const THINKING_DELAY_MS = 150;
/** A press of Hint that comes sooner than this after the last is a double tap, or a held key. */
const SECOND_PRESS_MS = 550;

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

/** What there is against the obvious move, or against a next best one. */
function asideTo({ play }: Parts, { passedOver, standing }: Suggestion): string | undefined {
  if (passedOver) return objectionWords(play.position.value, passedOver.move, passedOver.objection);
  const drawback = standing?.code === 'weaker' ? standing.drawback : undefined;
  return drawback && drawback.code !== 'unclear' ? worded(t.reasons.against, drawback) : undefined;
}

function showReply(parts: Parts, reply: Reply | undefined, onGone: () => void): void {
  const { play, help, notices, preview } = parts;
  const isSimple = parts.settings.get('simple');
  if (isSimple && showSimply(parts, reply)) return;
  const position = play.position.value;
  const { canPeek } = help.hints;
  const peek = canPeek && !isSimple ? { [t.coach.peek()]: help.hints.peek } : {};
  const isComparing = reply?.kind === 'move' && !isSimple && (reply.passedOver ?? reply.standing);
  const isAboutCards = isComparing ? 'all' : true;
  const advise = (text: string, actions = {}, aside = ''): void => {
    // A slow reader gets longer for a longer hint.
    const seconds = 15 + (text + aside).length / 8;
    notices.show('hint', { text, aside, actions, seconds, isAboutCards, onGone });
  };
  const finish = help.finish.offer.value && { [t.hint.finish()]: help.finish.start };
  switch (reply?.kind) {
    case undefined:
      notices.clear('hint');
      break;
    case 'move': {
      const hasPlan = reply.plan.length > 1 && !isSimple;
      const showMe = hasPlan && { [t.hint.showPlan()]: preview.start.bind(preview, reply.plan) };
      const standing = reply.standing && worded(t.hint.standing, reply.standing);
      const text = sentences(standing, hintWords(position, reply.move, reply.reason));
      // Simple mode's large type has no room for an aside.
      advise(text, { ...showMe, ...(finish ?? peek) }, isSimple ? '' : asideTo(parts, reply));
      break;
    }
    case 'peek':
    case 'way-on': {
      const { kind, move, reason } = reply;
      const hint = isFetch(reason) ? t.hint.drawUntil(reason) : adviceWords(position, move);
      advise(sentences(hint, kind === 'peek' ? t.coach.peeked() : t.coach.knowsNow()), finish);
      break;
    }
    case 'drawing':
      notices.show('hint', { text: t.hint.drawUntil(reply), isAboutCards: true });
      break;
    case 'drawn':
      advise(t.hint.drawn(reply));
      break;
    case 'nothing-useful':
      // The notice of a game that is over says as much, and has the ways on.
      if (isOver(parts)) notices.clear('hint');
      else advise(t.reasons.of.nothing(), peek);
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

/** Shows each reply, and makes Hint give the next best move if it is pressed while the last can still be read. */
function followReplies(parts: Parts): void {
  const { play, help, preview, settings } = parts;
  const { hints } = help;
  let [isOnShow, pressedAt] = [false, -Infinity];
  const show = (): void => {
    showReply(parts, hints.reply.peek(), () => (isOnShow = false));
    isOnShow = true;
  };
  hints.reply.subscribe(show);
  follow(
    () => preview.isOn.value,
    (isOn, isFirst) => {
      if (!isOn && !isFirst) show();
    },
  );
  const run = (): Promise<void> => {
    const isSecond = performance.now() - pressedAt < SECOND_PRESS_MS;
    pressedAt = performance.now();
    if (isSecond && isOnShow && hints.reply.value?.kind === 'move') return Promise.resolve();
    return isOnShow && !settings.get('simple') ? hints.another() : hints.hint();
  };
  bindCommands({ hint: { run, isEnabled: () => !play.isWon.value } });
}

/** All that the coach and the solver have to say in a notice. */
export function followHints(parts: Parts): void {
  const { play, help, notices } = parts;
  const { facts } = help;
  play.hint.subscribe((hint) => {
    setData(find('[data-table]', HTMLElement), { hintFrom: hint?.from });
  });
  followReplies(parts);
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
