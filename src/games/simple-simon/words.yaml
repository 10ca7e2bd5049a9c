name:
  ja: シンプルサイモン
  ru: Простак Саймон
  zh-CN: 简单西蒙
  other: Simple Simon
short:
  ja: サイモン
  ru: Саймон
  zh-CN: 简单西蒙
  other: Simple Simon
line:
  en: Like Spider, with every card face up and no stock.
  de: Wie Spider, aber alle Karten offen und ohne Talon.
  es: Como Spider, con todo a la vista y sin mazo.
  fr: Comme le Spider, toutes cartes visibles et sans pioche.
  ja: すべて表向きで、山札のないスパイダー。
  pt-BR: Como o Spider, com as cartas abertas e sem monte.
  ru: Как «Паук», но все карты открыты и колоды нет.
  zh-CN: 像蜘蛛纸牌，但全是明牌，没有发牌堆。
