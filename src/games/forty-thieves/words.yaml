name:
  en: Forty Thieves
  de: Vierzig Räuber
  es: Cuarenta ladrones
  fr: Quarante voleurs
  ja: 40人の盗賊
  pt-BR: Quarenta Ladrões
  ru: Сорок разбойников
  zh-CN: 四十大盗
short:
  en: 40 Thieves
  de: 40 Räuber
  es: 40 ladrones
  fr: 40 voleurs
  ja: 40人の盗賊
  pt-BR: 40 Ladrões
  ru: Разбойники
  zh-CN: 四十大盗
line:
  en: Two decks and one pass. Long, and hard to win.
  de: 104 Karten, ein Durchgang. Lang und schwer zu gewinnen.
  es: Dos barajas y una pasada. Largo y difícil de ganar.
  fr: Deux jeux, un seul passage. Long et difficile à gagner.
  ja: トランプ2組で、山札は1周だけ。じっくり挑む難関です。
  pt-BR: Dois baralhos e uma passada. Longo e difícil de vencer.
  ru: 104 карты и один проход. Играть долго, выиграть трудно.
  zh-CN: 两副牌，只翻一遍。耗时长，难取胜。
