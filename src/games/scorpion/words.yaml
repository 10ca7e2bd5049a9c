name:
  en: Scorpion
  de: Skorpion
  es: Escorpión
  fr: Scorpion
  ja: スコーピオン
  pt-BR: Escorpião
  ru: Скорпион
  zh-CN: 蝎子纸牌
line:
  en: Untangle four suits. Any face-up card can move.
  de: Entwirre vier Farben. Jede offene Karte darf sich bewegen.
  es: Desenreda cuatro palos. Toda carta a la vista se puede mover.
  fr: Démêlez quatre familles. Toute carte visible peut bouger.
  ja: 4種のマークをほどきます。表向きならどれでも動かせます。
  pt-BR: Desembarace quatro naipes. Toda carta aberta pode se mover.
  ru: Распутайте четыре масти. Ходит любая открытая карта.
  zh-CN: 理清四种花色，明牌都能移动。
