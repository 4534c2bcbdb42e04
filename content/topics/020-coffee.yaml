# New: the rolled r, خ and غ, and ق as the town's glottal stop.
id: coffee
he: קפה ואוכל
en: Coffee and food
sentences:
  - id: want-tea
    he: אני רוצה תה בלי סוכר
    en: I want tea without sugar
    ar: بِدّي شاي بَلا سُكَّر
    ipa: b i d d i | ʃ aː j | b a l a | s u k k a r
    also:
      - ar: بِدّي شاي بِدون سُكَّر
        ipa: b i d d i | ʃ aː j | b i d uː n | s u k k a r
      - ar: بَدّي شاي بَلا سُكَّر
        ipa: b a d d i | ʃ aː j | b a l a | s u k k a r

  - id: what-to-drink-f
    he: מה את רוצה לשתות? (לאישה)
    en: What would you like to drink? (to a woman)
    ar: شو بِدِّك تِشْرَبي؟
    ipa: ʃ uː | b i d d i k | t i ʃ r a b i
    also:
      - ar: إيش بِدِّك تِشْرَبي؟
        ipa: ʔ eː ʃ | b i d d i k | t i ʃ r a b i

  - id: black-coffee
    he: ספל קפה בלי סוכר
    en: A cup of unsweetened coffee
    ar: فِنْجان قَهْوة سادة
    ipa: f i n dʒ aː n | ʔ a h w e | s aː d a

  - id: cold-water
    he: יש מים קרים?
    en: Is there cold water?
    ar: في مَيّ بارْدة؟
    ipa: f iː | m a j j | b aː r d e
    also:
      - ar: في مَيّة بارْدة؟
        ipa: f iː | m a j j e | b aː r d e

  - id: food-is-tasty
    he: האוכל טעים מאוד
    en: The food is very tasty
    ar: الأَكِل زاكي كْثير
    ipa: i l ʔ a k i l | z aː k i | k t iː r
    also:
      - ar: الأَكِل كْثير زاكي
        ipa: i l ʔ a k i l | k t iː r | z aː k i

  - id: more-bread
    he: אפשר עוד לחם?
    en: Could I have more bread?
    ar: مُمْكِن كَمان خُبِز؟
    ipa: m u m k i n | k a m aː n | x u b i z
    also:
      - ar: مُمْكِن كَمان خُبْز؟
        ipa: m u m k i n | k a m aː n | x u b z

  - id: bless-your-hands-f
    he: תודה, יבורכו ידייך (לאישה)
    en: Thank you, bless your hands (to a woman)
    ar: شُكْرًا، يِسْلَمو إيديكي
    ipa: ʃ u k r a n | j i s l a m u | ʔ iː d eː k i
    also:
      - ar: شُكْرًا، يِسْلَمو دَيّاتِك
        ipa: ʃ u k r a n | j i s l a m u | d a j j aː t i k

  - id: price-of-knafeh
    he: בכמה הכנאפה?
    en: How much is the knafeh?
    ar: بْقَدّيش الكْنافة؟
    ipa: b ʔ a d d eː ʃ | l i k n aː f e
    also:
      - ipa: b ʔ a d d eː ʃ | i l k n aː f e
      - ar: بْكَم الكْنافة؟
        ipa: b k a m | l i k n aː f e

  - id: a-bit-expensive
    he: זה קצת יקר
    en: That's a bit expensive
    ar: هاذا غالي شْوَيّ
    ipa: h aː d a | ɣ aː l i | ʃ w a j j
    also:
      - ar: هاد غالي شْوَيّ
        ipa: h aː d | ɣ aː l i | ʃ w a j j

  - id: lunch-tomorrow
    he: בואו נאכל צהריים מחר
    en: Let's have lunch tomorrow
    ar: خَلّينا نِتْغَدّى بُكْرا
    ipa: x a l l iː n a | n i t ɣ a d d a | b u k r a
