# Practises خ against ح, and ق.
id: market
he: בשוק
en: At the market
sentences:
  - id: kilo-of-tomatoes
    he: בכמה קילו עגבניות?
    en: How much is a kilo of tomatoes?
    ar: بْقَدّيش كيلو البَنْدورة؟
    ipa: b ʔ a d d eː ʃ | k iː l o | l b a n d oː r a
    also:
      - ar: بْكَم كيلو البَنْدورة؟
        ipa: b k a m | k iː l o | l b a n d oː r a
      - ar: قَدّيش كيلو البَنْدورة؟
        ipa: ʔ a d d eː ʃ | k iː l o | l b a n d oː r a

  - id: half-kilo-cucumbers
    he: תן לי חצי קילו מלפפונים (לגבר)
    en: Give me half a kilo of cucumbers (to a man)
    ar: أَعْطيني نُصّ كيلو خْيار
    ipa: ʔ a ʕ tˤ iː n i | n u sˤ sˤ | k iː l o | x j aː r

  - id: vegetables-fresh
    he: הירקות טריים?
    en: Are the vegetables fresh?
    ar: الخُضْرة طازا؟
    ipa: i l x u dˤ r a | tˤ aː z a

  - id: are-figs-local
    he: התאנים האלה מקומיות?
    en: Are these figs local?
    ar: هاذا التّين بَلَدي؟
    ipa: h aː d a | t t iː n | b a l a d i
    also:
      - ar: هَالتّين بَلَدي؟
        ipa: h a t t iː n | b a l a d i

  - id: pick-a-watermelon
    he: תבחר לי אבטיח מתוק (לגבר)
    en: Pick me a sweet watermelon (to a man)
    ar: نَقّيلي بَطّيخة حِلْوة
    ipa: n a ʔ ʔ iː l i | b a tˤ tˤ iː x a | ħ i l w e

  - id: bunch-of-parsley
    he: צרור פטרוזיליה וצרור נענע
    en: A bunch of parsley and a bunch of mint
    ar: ضُمِّة بَقْدونِس وْضُمِّة نَعْنَع
    ipa: dˤ u m m i t | b a ʔ d uː n i s | u dˤ u m m i t | n a ʕ n a ʕ

  - id: may-i-taste-grapes
    he: אפשר לטעום את הענבים?
    en: May I taste the grapes?
    ar: بَقْدَر أَذوق العِنَب؟
    ipa: b a ʔ d a r | ʔ a d uː ʔ | i l ʕ i n a b
    also:
      - ar: مُمْكِن أَذوق العِنَب؟
        ipa: m u m k i n | ʔ a d uː ʔ | i l ʕ i n a b

  - id: give-me-a-discount
    he: זה הרבה, תבוא לקראתי קצת (לגבר)
    en: That's a lot, give me a better price (to a man)
    ar: كْثير، راعيني شْوَيّ
    ipa: k t iː r | r aː ʕ iː n i | ʃ w a j j

  - id: last-price
    he: מה המחיר האחרון?
    en: What's your last price?
    ar: شو آخِر سِعِر؟
    ipa: ʃ u | ʔ aː x i r | s i ʕ i r

  - id: cheaper-next-door
    he: אצל השכן שלך יותר זול (לגבר)
    en: It's cheaper at your neighbour's (to a man)
    ar: عِنْد جارَك أَرْخَص
    ipa: ʕ i n d | dʒ aː r a k | ʔ a r x a sˤ

  - id: make-it-fifty
    he: תעשה לי בחמישים ואני לוקח (לגבר)
    en: Make it fifty and I'll take it (to a man)
    ar: خَلّيها بْخَمْسين وْباخُذْها
    ipa: x a l l iː h a | b x a m s iː n | u b aː x u d h a
    feminine:
      he: תעשה לי בחמישים ואני לוקחת (לגבר)

  - id: peaches-not-ripe
    he: האפרסקים עוד לא בשלים
    en: The peaches aren't ripe yet
    ar: الخوخ لِسّا مِش مِسْتِوي
    ipa: i l x oː x | l i s s a | m i ʃ | m i s t i w i

  - id: anything-else-f
    he: רוצה עוד משהו? (לאישה)
    en: Would you like anything else? (to a woman)
    ar: بِدِّك إِشي ثاني؟
    ipa: b i d d i k | ʔ i ʃ i | t aː n i
    also:
      - ar: بِدِّك كَمان إِشي؟
        ipa: b i d d i k | k a m aː n | ʔ i ʃ i

  - id: put-them-in-a-bag
    he: שים לי אותם בשקית (לגבר)
    en: Put them in a bag for me (to a man)
    ar: حُطِّلّي إيّاهُم في كيس
    ipa: ħ u tˤ tˤ i l l i | j j aː h u m | f i | k iː s
    also:
      - ar: حُطِّلّي إيّاهُم بْكيس
        ipa: ħ u tˤ tˤ i l l i | j j aː h u m | b k iː s

  - id: change-for-hundred
    he: יש לך לפרוט מאה? (לגבר)
    en: Can you break a hundred? (to a man)
    ar: مَعَك فْراطِة مِيّة؟
    ipa: m a ʕ a k | f r aː tˤ i t | m i j j e
    also:
      - ar: مَعَك فَكِّة مِيّة؟
        ipa: m a ʕ a k | f a k k i t | m i j j e

  - id: keep-the-change
    he: תשמור את העודף (לגבר)
    en: Keep the change (to a man)
    ar: خَلّي الباقي إِلَك
    ipa: x a l l i | l b aː ʔ i | ʔ i l a k

  - id: only-looking
    he: אני רק מסתכל, תודה
    en: I'm only looking, thanks
    ar: بَسّ بَتْفَرَّج، شُكْرًا
    ipa: b a s s | b a t f a r r a dʒ | ʃ u k r a n
    feminine:
      he: אני רק מסתכלת, תודה
