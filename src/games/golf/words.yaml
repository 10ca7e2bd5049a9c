name:
  en: Golf
  de: Golf
  es: Golf
  fr: Golf
  ja: ゴルフ
  pt-BR: Golfe
  ru: Гольф
  zh-CN: 高尔夫
line:
  en: Quick to play, and hard to win.
  de: Schnell gespielt, schwer gewonnen.
  es: Rápido de jugar y difícil de ganar.
  fr: Vite joué, difficile à gagner.
  ja: すぐ遊べて、クリアは難しめ。
  pt-BR: Rápido de jogar, difícil de vencer.
  ru: Играть быстро, выиграть трудно.
  zh-CN: 玩起来快，赢下来难。
