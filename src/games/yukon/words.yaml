name:
  ja: ユーコン
  ru: Юкон
  zh-CN: 育空纸牌
  other: Yukon
line:
  en: No stock, and any face-up card can move.
  de: Ohne Talon, und jede offene Karte darf sich bewegen.
  es: Sin mazo, y toda carta a la vista se puede mover.
  fr: Pas de pioche, et toute carte visible peut bouger.
  ja: 山札はなし。表向きならどのカードも動かせます。
  pt-BR: Sem monte, e toda carta aberta pode se mover.
  ru: 'Без колоды: ходить может любая открытая карта.'
  zh-CN: 没有发牌堆，明牌都能移动。
