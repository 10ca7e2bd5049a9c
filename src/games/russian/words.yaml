name:
  en: Russian Solitaire
  de: Russisches Solitär
  es: Solitario ruso
  fr: Solitaire russe
  ja: ロシアンソリティア
  pt-BR: Paciência Russa
  ru: Русский пасьянс
  zh-CN: 俄罗斯纸牌
short:
  en: Russian
  de: Russisch
  es: Ruso
  fr: Russe
  ja: ロシアン
  pt-BR: Russa
  ru: Русский
  zh-CN: 俄罗斯纸牌
line:
  en: Yukon in one suit, and much harder.
  de: Yukon in einer Farbe, und viel schwerer.
  es: Yukon por palos, y mucho más difícil.
  fr: Le Yukon par famille, bien plus difficile.
  ja: 同じマークで重ねるユーコン。ずっと手ごわくなります。
  pt-BR: Yukon no mesmo naipe, e bem mais difícil.
  ru: '«Юкон» в масть, и гораздо труднее.'
  zh-CN: 同花色叠放的育空纸牌，难得多。
