# Only sounds that Hebrew has, with w and a clear h.
id: first-words
he: מילים ראשונות
en: First words
sentences:
  - id: welcome
    he: ברוכים הבאים
    en: Welcome
    ar: أَهْلًا وْسَهْلًا
    ipa: ʔ a h l a n | u s a h l a n
    also:
      - ar: أَهْلًا وَسَهْلًا
        ipa: ʔ a h l a n | w a s a h l a n
      - ar: أَهْلا وْسَهْلا
        ipa: ʔ a h l a | w s a h l a

  - id: how-are-you-today
    he: מה שלומך היום? (לגבר)
    en: How are you today? (to a man)
    ar: كيفَك اليوم؟
    ipa: k iː f a k | i l j oː m

  - id: all-fine
    he: הכול בסדר
    en: Everything is fine
    ar: كُلُّه تَمام
    ipa: k u l l o | t a m aː m
    also:
      - ar: كُلّ إِشي تَمام
        ipa: k u l l | ʔ i ʃ i | t a m aː m

  - id: and-how-are-you-f
    he: ואת, מה שלומך? (לאישה)
    en: And you, how are you? (to a woman)
    ar: وْإِنْتي كيفِك؟
    ipa: w ʔ i n t i | k iː f i k

  - id: your-name-f
    he: איך קוראים לך? (לאישה)
    en: What is your name? (to a woman)
    ar: شو اسْمِك؟
    ipa: ʃ u | s m i k
    also:
      - ar: شو إِسْمِك؟
        ipa: ʃ u | ʔ i s m i k

  - id: your-name-m
    he: ואתה, איך קוראים לך? (לגבר)
    en: And what is your name? (to a man)
    ar: وْإِنْتَ شو اسْمَك؟
    ipa: w ʔ i n t a | ʃ u | s m a k
    also:
      - ar: وْإِنْتَ شو إِسْمَك؟
        ipa: w ʔ i n t a | ʃ u | ʔ i s m a k

  - id: no-problem
    he: אין בעיה
    en: No problem
    ar: مِش مُشْكِلة
    ipa: m i ʃ | m u ʃ k i l e
    also:
      - ar: فِشّ مُشْكِلة
        ipa: f i ʃ ʃ | m u ʃ k i l e
      - ar: ما في مُشْكِلة
        ipa: m a | f iː | m u ʃ k i l e

  - id: yes-of-course
    he: כן, בטח
    en: Yes, of course
    ar: آه، أَكيد
    ipa: ʔ aː h | ʔ a k iː d
    also:
      - ar: أَيْوا، أَكيد
        ipa: ʔ a j w a | ʔ a k iː d

  - id: no-not-today
    he: לא, לא היום
    en: No, not today
    ar: لَأ، مِش اليوم
    ipa: l a ʔ | m i ʃ | i l j oː m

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

  - id: where-from-f
    he: מאיפה את? (לאישה)
    en: Where are you from? (to a woman)
    ar: مِن وين إِنْتي؟
    ipa: m i n | w eː n | ʔ i n t i
    also:
      - ar: مْنين إِنْتي؟
        ipa: m n eː n | ʔ i n t i
      - ar: إِنْتي مِن وين؟
        ipa: ʔ i n t i | m i n | w eː n
      - ar: إِنْتي مْنين؟
        ipa: ʔ i n t i | m n eː n

  - id: who-is-it
    he: מי זה?
    en: Who is this?
    ar: مين هاذا؟
    ipa: m iː n | h aː d a

  - id: see-you
    he: יאללה, נתראה (לגבר)
    en: OK, see you (to a man)
    ar: يَلّا، بَشوفَك
    ipa: j a l l a | b a ʃ uː f a k
