name:
  en: Wasp
  de: Wespe
  es: Avispa
  fr: Guêpe
  ja: ワスプ
  pt-BR: Vespa
  ru: Оса
  zh-CN: 黄蜂纸牌
line:
  en: 'A kinder Scorpion: any card may fill an empty pile.'
  de: 'Ein milderer Skorpion: Jede Karte darf auf einen leeren Stapel.'
  es: 'Un Escorpión más amable: una columna vacía admite cualquier carta.'
  fr: 'Un Scorpion plus doux : une colonne vide accepte toute carte.'
  ja: やさしいスコーピオン。空いた列にどのカードも置けます。
  pt-BR: 'Um Escorpião mais brando: a coluna vazia aceita qualquer carta.'
  ru: '«Скорпион» попроще: в пустую стопку идёт любая карта.'
  zh-CN: 轻松些的蝎子纸牌，空列可放任意牌。
