# Only sounds that Hebrew has, and w.
id: first-words
he: מילים ראשונות
en: First words
sentences:
  - id: welcome
    he: ברוכים הבאים
    en: Welcome
    ar: أَهْلًا وْسَهْلًا
    ipa: ʔ a h l a n | w s a h l a n
    also:
      - ar: أَهْلًا وَسَهْلًا
        ipa: ʔ a h l a n | w a s a h l a n
      - ar: أَهْلا وْسَهْلا
        ipa: ʔ a h l a | w s a h l a

  - id: how-are-you-today
    he: מה שלומך היום? (לגבר)
    en: How are you today? (to a man)
    ar: كِيفَك اليوم؟
    ipa: k iː f a k | i l j oː m
    also:
      - ipa: k eː f a k | i l j oː m

  - id: all-fine
    he: הכול בסדר
    en: Everything is fine
    ar: كُلُّه تَمام
    ipa: k u l l o | t a m aː m
    also:
      - ar: كُلّ إِشي تَمام
        ipa: k u l l | ʔ i ʃ i | t a m aː m

  - id: your-name-f
    he: איך קוראים לך? (לאישה)
    en: What is your name? (to a woman)
    ar: شو اسْمِك؟
    ipa: ʃ uː | s m i k
    also:
      - ar: شو إِسْمِك؟
        ipa: ʃ uː | ʔ i s m i k
      - ar: إيش اِسْمِك؟
        ipa: ʔ eː ʃ | i s m i k

  - id: no-problem
    he: אין בעיה
    en: No problem
    ar: مِش مُشْكِلة
    ipa: m i ʃ | m u ʃ k i l e
    also:
      - ar: مُش مُشْكِلة
        ipa: m u ʃ | m u ʃ k i l e
      - ar: فِشّ مُشْكِلة
        ipa: f i ʃ ʃ | m u ʃ k i l e
      - ar: ما في مُشْكِلة
        ipa: m aː | f iː | m u ʃ k i l e

  - id: dont-understand
    he: אני לא מבין
    en: I don't understand
    ar: أَنا مِش فاهِم
    ipa: ʔ a n a | m i ʃ | f aː h i m
    also:
      - ar: مِش فاهِم
        ipa: m i ʃ | f aː h i m
    feminine:
      he: אני לא מבינה
      ar: أَنا مِش فاهْمة
      ipa: ʔ a n a | m i ʃ | f aː h m e
      also:
        - ar: مِش فاهْمة
          ipa: m i ʃ | f aː h m e

  - id: slowly-please
    he: אפשר לאט לאט?
    en: Slowly, please?
    ar: مُمْكِن شْوَيّ شْوَيّ؟
    ipa: m u m k i n | ʃ w a j j | ʃ w a j j

  - id: where-do-you-live
    he: איפה אתה גר? (לגבר)
    en: Where do you live? (to a man)
    ar: وين ساكِن؟
    ipa: w eː n | s aː k i n
    also:
      - ar: وين إِنْتَ ساكِن؟
        ipa: w eː n | ʔ i n t a | s aː k i n
      - ar: إِنْتَ وين ساكِن؟
        ipa: ʔ i n t a | w eː n | s aː k i n

  - id: live-in-jaffa
    he: אני גר ביפו
    en: I live in Jaffa
    ar: أَنا ساكِن في يافا
    ipa: ʔ a n a | s aː k i n | f i | j aː f a
    also:
      - ar: أَنا ساكِن بْيافا
        ipa: ʔ a n a | s aː k i n | b j aː f a
    feminine:
      he: אני גרה ביפו
      ar: أَنا ساكْنة في يافا
      ipa: ʔ a n a | s aː k n e | f i | j aː f a
      also:
        - ar: أَنا ساكْنة بْيافا
          ipa: ʔ a n a | s aː k n e | b j aː f a

  - id: see-you
    he: יאללה, נתראה (לגבר)
    en: OK, see you (to a man)
    ar: يَلّا، بَشوفَك
    ipa: j a l l a | b a ʃ uː f a k
