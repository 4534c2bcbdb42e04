# New, in this order: the rolled r, ق as the town's glottal stop, خ and غ.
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

  - id: what-to-drink-f
    he: מה את רוצה לשתות? (לאישה)
    en: What would you like to drink? (to a woman)
    ar: شو بِدِّك تِشْرَبي؟
    ipa: ʃ u | b i d d i k | t i ʃ r a b i

  - id: cold-water
    he: יש מים קרים?
    en: Is there cold water?
    ar: في مَيّ بارْدة؟
    ipa: f iː | m a j j | b aː r d e

  - id: food-is-tasty
    he: האוכל טעים מאוד
    en: The food is very tasty
    ar: الأَكِل زاكي كْثير
    ipa: i l ʔ a k i l | z aː k i | k t iː r
    also:
      - ar: الأَكِل كْثير زاكي
        ipa: i l ʔ a k i l | k t iː r | z aː k i

  - id: bless-your-hands-f
    he: תודה, יבורכו ידייך (לאישה)
    en: Thank you, bless your hands (to a woman)
    ar: شُكْرًا، يِسْلَمو إيديكي
    ipa: ʃ u k r a n | j i s l a m u | ʔ iː d eː k i
    also:
      - ar: شُكْرًا، يِسْلَمو دَيّاتِك
        ipa: ʃ u k r a n | j i s l a m u | d a j j aː t i k

  - id: black-coffee
    he: ספל קפה בלי סוכר
    en: A cup of unsweetened coffee
    ar: فِنْجان قَهْوة سادة
    ipa: f i n dʒ aː n | ʔ a h w e | s aː d a

  - id: coffee-with-cardamom
    he: הקפה עם הל?
    en: Is the coffee made with cardamom?
    ar: القَهْوة فيها هيل؟
    ipa: i l ʔ a h w e | f iː h a | h eː l
    also:
      - ar: القَهْوة بْهيل؟
        ipa: i l ʔ a h w e | b h eː l

  - id: price-of-knafeh
    he: בכמה הכנאפה?
    en: How much is the knafeh?
    ar: بْقَدّيش الِكْنافة؟
    ipa: b ʔ a d d eː ʃ | l i k n aː f e
    also:
      - ar: بْكَم الِكْنافة؟
        ipa: b k a m | l i k n aː f e
      - ar: قَدّيش الِكْنافة؟
        ipa: ʔ a d d eː ʃ | l i k n aː f e

  - id: want-to-taste
    he: רוצה לטעום? (לגבר)
    en: Do you want a taste? (to a man)
    ar: بِدَّك تْذوق؟
    ipa: b i d d a k | t d uː ʔ

  - id: more-bread
    he: אפשר עוד לחם?
    en: Could I have more bread?
    ar: مُمْكِن كَمان خُبِز؟
    ipa: m u m k i n | k a m aː n | x u b i z

  - id: tea-is-hot
    he: תיזהר, התה חם (לגבר)
    en: Careful, the tea is hot (to a man)
    ar: دير بالَك، الشّاي سُخُن
    ipa: d iː r | b aː l a k | i ʃ ʃ aː j | s u x u n

  - id: take-another-f
    he: קחי עוד קצת (לאישה)
    en: Take a little more (to a woman)
    ar: خُذي كَمان شْوَيّ
    ipa: x u d i | k a m aː n | ʃ w a j j

  - id: enough-thanks
    he: מספיק, תודה
    en: That's enough, thanks
    ar: بِكَفّي، شُكْرًا
    ipa: b i k a f f i | ʃ u k r a n
    also:
      - ar: خَلَص، شُكْرًا
        ipa: x a l a sˤ | ʃ u k r a n

  - id: a-bit-expensive
    he: זה קצת יקר
    en: That's a bit expensive
    ar: هاذا غالي شْوَيّ
    ipa: h aː d a | ɣ aː l i | ʃ w a j j
    also:
      - ar: هاذا شْوَيّ غالي
        ipa: h aː d a | ʃ w a j j | ɣ aː l i

  - id: falafel-in-pita
    he: פלאפל בפיתה, בלי צ׳יפס
    en: Falafel in a pita, no chips
    ar: رْغيف فَلافِل بَلا شِبْس
    ipa: r ɣ iː f | f a l aː f i l | b a l a | ʃ i b s
    also:
      - ar: رْغيف فَلافِل بِدون شِبْس
        ipa: r ɣ iː f | f a l aː f i l | b i d uː n | ʃ i b s

  - id: lunch-tomorrow
    he: בואו נאכל צהריים מחר
    en: Let's have lunch tomorrow
    ar: خَلّينا نِتْغَدّى بُكْرا
    ipa: x a l l iː n a | n i t ɣ a d d a | b u k r a
