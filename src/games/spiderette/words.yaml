name:
  ja: スパイダレット
  ru: Паучок
  zh-CN: 小蜘蛛纸牌
  other: Spiderette
games:
  spiderette-1:
    name:
      en: Spiderette, 1 suit
      de: Spiderette, 1 Farbe
      es: Spiderette, 1 palo
      fr: Spiderette, 1 couleur
      ja: スパイダレット マーク1種
      pt-BR: Spiderette, 1 naipe
      ru: Паучок, 1 масть
      zh-CN: 单花色小蜘蛛纸牌
    line:
      en: A small, quick Spider, at its gentlest.
      de: Ein kleines, schnelles Spider in der leichtesten Form.
      es: Un Spider pequeño y rápido, en su forma más fácil.
      fr: Un petit Spider rapide, dans sa forme la plus facile.
      ja: 小さくて手軽なスパイダーの、いちばんやさしい形。
      pt-BR: Um Spider pequeno e rápido, na forma mais fácil.
      ru: Маленький быстрый «Паук», самый простой.
      zh-CN: 小巧快捷的蜘蛛纸牌，最轻松。
  spiderette-2:
    name:
      en: Spiderette, 2 suits
      de: Spiderette, 2 Farben
      es: Spiderette, 2 palos
      fr: Spiderette, 2 couleurs
      ja: スパイダレット マーク2種
      pt-BR: Spiderette, 2 naipes
      ru: Паучок, 2 масти
      zh-CN: 双花色小蜘蛛纸牌
    line:
      en: A small Spider in red and black.
      de: Ein kleines Spider in Rot und Schwarz.
      es: Un Spider pequeño, con rojas y negras.
      fr: Un petit Spider en rouge et noir.
      ja: 赤と黒の小さなスパイダー。
      pt-BR: Um Spider pequeno, em vermelho e preto.
      ru: Маленький «Паук» с красными и чёрными.
      zh-CN: 一红一黑的小蜘蛛纸牌。
  spiderette-4:
    name:
      en: Spiderette, 4 suits
      de: Spiderette, 4 Farben
      es: Spiderette, 4 palos
      fr: Spiderette, 4 couleurs
      ja: スパイダレット マーク4種
      pt-BR: Spiderette, 4 naipes
      ru: Паучок, 4 масти
      zh-CN: 四花色小蜘蛛纸牌
    line:
      en: Short, and hard to win.
      de: Kurz, und schwer zu gewinnen.
      es: Corto y difícil de ganar.
      fr: Court, et difficile à gagner.
      ja: 短いけれど、クリアは難しめ。
      pt-BR: Curto e difícil de vencer.
      ru: Партия короткая, а выиграть трудно.
      zh-CN: 一局很短，却很难赢。
