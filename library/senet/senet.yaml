version: 1
name: Senet
identifiers: { dlp: DLP.Games.3 }
aliases: [Znt]
description: >-
  A race game of ancient Egypt, on three rows of ten squares. Its rules are lost, and those here are modern
  suggestions. The Digital Ludeme Project held 346 records of it in 2020, and a selection is given here.
category: board/race/escape
periods: [Ancient]
regions: [Northern Africa, Western Asia]
place: Egypt
coordinates: 30°1'55.75"N, 31°4'31.13"E
date: 2970–301 BCE
caillois: { mimicry: false, ilinx: false, manner: ludus }
credit: Astragal's research notes, and the Digital Ludeme Project database of August 2020
secondHand: true

rulesets:
  - name: Kendall, Sticks
    type: Suggested
    rules: >-
      Seven pieces each alternate on squares 1 to 14 of a track that winds back and forth. Four sticks score 1 to 4,
      or 5 for none. Landing on an enemy makes the two change places, but two side by side can be neither displaced
      nor passed. Every piece must stop on 26, Happiness. Square 27, Water, sends it back to 15, Rebirth. Leaving
      needs a 3 from 28, Three Truths, a 2 from 29, Re-Atoum, and a 1 from 30, and a piece that fails falls in the
      Water. The first to bear all off wins. Options give five pieces each, extra throws on 1, 4 and 5, retreat,
      pairs that may be passed, and waiting in the Water for a 4.
    sources:
      - kendall-1978
    secondHand: true
    silences:
      - point: What it means that play starts at square 15.
        reading: It only names the first free square.
      - point: Whether a piece can leave straight from square 26.
        reading: It can, with a 5.
      - point: When an exit fails.
        reading: Only when nothing else can move.
      - point: Where a drowned piece goes if square 15 is taken.
        reading: To the nearest free square below it.
      - point: What a player does who cannot move.
        reading: They pass. An option makes them retreat.
      - point: Whether a pair bars its own side.
        reading: It bars only the enemy.
      - point: What becomes of a piece that has the throw to leave, but stands behind a pair.
        reading: It waits. Only a wrong throw sends it to the Water, and no pair stops that fall.

  - name: Kendall, Astragals
    type: Suggested
    rules: As Kendall, Sticks, with a knucklebone for a die.
    sources:
      - kendall-1978
    secondHand: true
    silences:
      - point: What a knucklebone scores.
        reading: From 1 to 4, all equally likely. So no piece leaves straight from square 26.
      - point: What it means that play starts at square 15.
        reading: It only names the first free square.
      - point: When an exit fails.
        reading: Only when nothing else can move.
      - point: Where a drowned piece goes if square 15 is taken.
        reading: To the nearest free square below it.
      - point: What a player does who cannot move.
        reading: They pass. An option makes them retreat.
      - point: Whether a pair bars its own side.
        reading: It bars only the enemy.
      - point: What becomes of a piece that has the throw to leave, but stands behind a pair.
        reading: It waits. Only a wrong throw sends it to the Water, and no pair stops that fall.

  - name: Bell, Capturing
    id: 529
    type: Suggested
    rules: >-
      Ten pieces each alternate on squares 1 to 20, and throws score 1 to 4. A piece that is hit is lost. Marked
      squares are safe, but must be left at the first chance, and bearing off needs an exact throw. Whoever bears
      off most wins.
    sources:
      - { source: bell-1979, pages: 27–28 }
    secondHand: true
    silences:
      - point: Which squares are marked.
        reading: The last five.
      - point: What it is to leave a marked square at the first chance.
        reading: If a piece on one can move on or bear off, no other piece may move.
      - point: How likely each throw is.
        reading: All four are equally likely.
      - point: When the game ends.
        reading: As soon as either side has no piece on the board.

  - name: Bell, Popular
    type: Suggested
    rules: >-
      Ten pieces each start off the board. Throws of 1 to 5 enter them on squares 30 to 26, which are safe, and they
      run towards square 1. A piece that is hit starts again. The first to reach square 1 scores 5 and must fill the
      odd squares up to 19, and the other player the even ones. Settled pieces are safe. Finishing scores 10.
    reference: Soubeyrand 1995
    secondHand: true
    unchecked:
      - That this account is Soubeyrand's, of 1995, is recalled.
    silences:
      - point: Who wins.
        reading: The first to finish.
      - point: When a piece is settled.
        reading: >-
          When it stands on one of its side's squares, and all the lower ones are filled. It then moves no more.
      - point: Whether square 1 needs an exact throw.
        reading: It does.

evidence:
  - id: DLP.Evidence.2
    type: Artistic depiction
    place: Saqqara
    coordinates: 29°50'59.34"N, 31°13'0.04"E
    date: 2592–2566 BCE
    rules: A 3×10 board with some squares marked, and seven pieces a side.
    content: A wall painting in Hesy-Re's tomb shows the board with its pieces and four throwing sticks.
    confidence: 100
    genders: [Male]
    socialStatus: [Nobility]
    sources:
      - { source: quibell-1913, pages: 17–20 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.68
    type: Contemporary text
    place: Medum
    coordinates: 29°23'7.55"N, 31°9'30.75"E
    date: 2543–2436 BCE
    rules: Only the game's name.
    content: The game is named among the offerings listed in Rahotep's tomb.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Elite]
    sources:
      - { source: petrie-1892, pages: pl. 13 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.69
    type: Contemporary text
    place: Giza
    coordinates: 29°58'44.83"N, 31°7'51.69"E
    date: 2435–2306 BCE
    rules: One piece can overtake another.
    content: Two people play in a scene in Ankhmare's tomb, and the words over one of them speak of passing.
    confidence: 100
    socialStatus: [Non-Elite, Elite]
    sources:
      - { source: porter-1973, pages: 207 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.871
    type: Artifact
    place: Tel Arad, Israel
    coordinates: 31°16'50.28"N, 35°7'32.86"E
    date: 2900 BCE to 2600 BCE
    rules: A 3×10 board.
    content: Thirty squares are cut into a block of limestone from the Early Bronze Age town.
    confidence: 100
    sources:
      - { source: sebbane-2001, pages: 226 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.890
    type: Artifact
    place: Tell es-Safi, Israel
    coordinates: 31°41'59.22"N, 34°50'48.77"E
    date: 2870 BCE to 2490 BCE
    rules: Three rows of squares.
    content: >-
      A broken board with up to eight squares left in a row. Two of them are marked, perhaps the 16th and the 29th.
    confidence: 100
    uncertainty: [Incomplete]
    sources:
      - { source: shai-2014, pages: 39 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.3
    type: Artifact
    place: Saqqara, Egypt
    coordinates: 29°52'23.92"N, 31°13'7.73"E
    date: 2435 BCE to 525 BCE
    rules: A 3×10 board.
    content: A board scratched into the temple of Userkaf's pyramid, at some time after it was built.
    confidence: 100
    spaces: [Outside, Ritual]
    uncertainty: [Graffiti, Uncertain date]
    sources:
      - { source: piccione-1990, pages: 384–385 }
      - { source: pusch-1979, pages: 169 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.83
    type: Contemporary text
    place: Meir, Egypt
    coordinates: 27°25'42.98"N, 30°42'16.53"E
    date: 2305 BCE to 2118 BCE
    rules: A piece can overtake another.
    content: >-
      In the tomb chapel of Pepi-ankh Heryib two players are shown with their words. One boasts of a throw, and the
      other answers that the passing is his.
    confidence: 100
    uncertainty: [Translated from another language, Game not named]
    sources:
      - piccione-1990
      - pusch-1979
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.900
    type: Artifact
    place: Hama, Syria
    coordinates: 35°8'27.20"N, 36°45'18.72"E
    date: 2100 BCE to 2001 BCE
    rules: A 3×10 board.
    content: Each of the thirty incised squares has a hole bored in its middle.
    confidence: 100
    sources:
      - { source: fugmann-1958, pages: "76, 80" }
      - { source: swiny-1986, pages: 42 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.159
    type: Artifact
    place: Marki Alonia, Cyprus
    coordinates: 35°1'24.69"N, 33°19'29.15"E
    date: 2000 BCE to 1800 BCE
    rules: Three rows of squares.
    content: A fragment of a very small board, with thirteen hollows left. It is kept in Larnaca.
    confidence: 100
    uncertainty: [Incomplete]
    sources:
      - frankel-2006
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.892
    type: Artifact
    place: Megiddo, Israel
    coordinates: 32°34'43.20"N, 35°10'5.04"E
    date: 2000 BCE to 1550 BCE
    rules: A 3×10 board.
    content: Nine hollows can be seen in each row, and the tenth is unclear.
    confidence: 100
    sources:
      - { source: guillaume-2013, pages: 1106–1107 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.14
    type: Artifact
    place: Heliopolis, Egypt
    coordinates: 30°7'58.78"N, 31°17'59.91"E
    date: 1980 BCE to 1760 BCE
    rules: A 3×10 board, marked on square 15 and on 26 to 29.
    content: A board in the Middle Kingdom's manner, from the precinct of a temple. It is in Cairo's Egyptian Museum.
    confidence: 100
    spaces: [Ritual]
    sources:
      - { source: piccione-1990, pages: 393 }
      - { source: pusch-1979, pages: 183 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.15
    type: Artifact
    place: Buhen, Sudan
    coordinates: 21°55'0.00"N, 31°17'0.00"E
    date: 1980 BCE to 1540 BCE
    rules: A 3×10 board, marked on squares 26 to 29.
    content: A board from the Egyptian fort in Nubia. Its whereabouts are unknown.
    confidence: 100
    spaces: [Military]
    sources:
      - { source: emery-1979, pages: "146, 220" }
      - { source: piccione-1990, pages: 394–395 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.165
    type: Artifact
    place: Alambra, Cyprus
    coordinates: 34°59'3.60"N, 33°23'45.46"E
    date: 1899 BCE to 1650 BCE
    rules: Three rows of squares.
    content: A broken board, of which six places in each row are left. It is in the Cyprus Museum.
    confidence: 100
    uncertainty: [Incomplete]
    sources:
      - { source: coleman-1996, pages: 174–175 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.11
    type: Artifact
    place: Abydos, Egypt
    coordinates: 26°10'15.61"N, 31°55'28.07"E
    date: 1837 BCE to 1819 BCE
    rules: Three rows, marked on squares 26 to 29.
    content: A graffito in the tomb of Senusret III.
    confidence: 100
    uncertainty: [Graffiti, Uncertain date, Incomplete]
    sources:
      - { source: piccione-1990, pages: 390 }
      - { source: pusch-1979, pages: 189–190 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.160
    type: Artifact
    place: Episkopi, Cyprus
    coordinates: 34°40'11.32"N, 32°54'23.06"E
    date: 1720 BCE to 1475 BCE
    rules: Three rows of squares.
    content: Half a board from the settlement of Phaneromeni, with five places left in each row.
    confidence: 100
    uncertainty: [Incomplete]
    sources:
      - { source: swiny-1986, pages: 123 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.16
    type: Artifact
    place: Thebes, Egypt
    coordinates: 25°43'51.67"N, 32°35'49.20"E
    date: 1640 BCE to 1540 BCE
    rules: A 3×10 board, marked on squares 26 and 27.
    content: A board that was buried with Hornakht, also read as Akhhor. It is in Cairo.
    confidence: 100
    genders: [Male]
    socialStatus: [Elite]
    sources:
      - { source: piccione-1990, pages: 395 }
      - { source: pusch-1979, pages: 195–198 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.19
    type: Artifact
    place: Egypt
    date: 1539 BCE to 1077 BCE
    rules: Three rows of squares.
    content: A board in the Brooklyn Museum, numbered 36.2. The database gives no find-spot.
    confidence: 100
    socialStatus: [Elite]
    uncertainty: [Incomplete, Unknown provenience, Uncertain date]
    sources:
      - { source: piccione-1990, pages: 396–397 }
      - { source: pusch-1979, pages: 191 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.45
    type: Artifact
    place: Kubban, Egypt
    coordinates: 22°46'32.56"N, 32°35'49.31"E
    date: 1539 BCE to 1191 BCE
    rules: A 3×10 board, marked on squares 27 and 28.
    content: A board from a grave in Lower Nubia, kept at Aswan.
    confidence: 100
    socialStatus: [Elite]
    sources:
      - { source: piccione-1990, pages: 420–421 }
      - { source: pusch-1979, pages: 223–229 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.895
    type: Artifact
    place: Hazor, Israel
    coordinates: 33°1'2.57"N, 35°34'4.98"E
    date: 900 BCE to 801 BCE
    rules: A 3×10 board.
    content: A board of incised squares from the Iron Age building with pillars.
    confidence: 100
    sources:
      - { source: yadin-1960, pages: 34 }
      - { source: sebbane-2004, pages: 693 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.66
    type: Artifact
    place: Tell Defenneh, Egypt
    coordinates: 30°51'38.00"N, 32°10'17.00"E
    date: 664 BCE to 525 BCE
    rules: A 3×10 board.
    content: A late board from a fort in the eastern Delta. The British Museum has it as EA22323.
    confidence: 100
    socialStatus: [Military]
    sources:
      - { source: petrie-1888, pages: 74 }
      - { source: piccione-1990, pages: 444 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.133
    type: Artistic depiction
    place: Nuri, Sudan
    coordinates: 18°31'26.57"N, 31°52'29.41"E
    date: 600 BCE to 501 BCE
    content: A scene of Aramatelqo at play, now in Boston. The part with his opponent is lost.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    spaces: [Public]
    uncertainty: [Game not named, Incomplete]
    sources:
      - { source: piccione-1990, pages: 288 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.72
    type: Artistic depiction
    place: Saqqara, Egypt
    coordinates: 29°50'59.34"N, 31°13'0.04"E
    date: 2435 BCE to 2306 BCE
    rules: A game for two.
    content: Two men are shown at the board in Niykauhor's tomb.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Non-Elite, Elite]
    uncertainty: [Game not named]
    sources:
      - { source: piccione-1990, pages: 51–52 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.73
    type: Contemporary text
    place: Saqqara, Egypt
    coordinates: 29°50'59.34"N, 31°13'0.04"E
    date: 2435 BCE to 2306 BCE
    rules: Passing a piece seems to take it.
    content: Beside the players in Neferiretenef's tomb stand their words. One says that he gains by passing.
    confidence: 100
    uncertainty: [Game not named, Translated from another language]
    sources:
      - piccione-1990
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.79
    type: Contemporary text
    place: Egypt
    coordinates: 29°58'44.83"N, 31°7'51.69"E
    date: 2435 BCE to 2118 BCE
    rules: A piece can overtake another.
    content: A caption in Isesi-mery-netjer's tomb says that a player is passing.
    confidence: 100
    uncertainty: [Game not named, Translated from another language]
    sources:
      - { source: piccione-1990, pages: 57–58 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.4
    type: Artifact
    place: Egypt
    coordinates: 29°53'47.66"N, 31°12'16.46"E
    date: 2402 BCE to 1213 BCE
    rules: A 3×10 board.
    content: A board that someone scratched in Ptahshepses's mastaba.
    confidence: 100
    spaces: [Outside]
    uncertainty: [Graffiti, Uncertain date]
    sources:
      - { source: piccione-1990, pages: 385 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.907
    type: Artifact
    place: Qubbet el-Hawa, Egypt
    coordinates: 24°5'17.98"N, 32°51'51.61"E
    date: 2345 BCE to 525 BCE
    rules: A 3×10 board.
    content: Thirty squares are cut into the low wall round the court of Sebekhotep's tomb.
    confidence: 100
    uncertainty: [Graffiti, Uncertain date]
    sources:
      - { source: piccione-1990, pages: 389 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.10
    type: Artifact
    place: Egypt
    coordinates: 29°58'39.87"N, 31°8'6.94"E
    date: 2305 BCE to 525 BCE
    rules: A 3×10 board.
    content: A graffito in Seshemnefer IV's mastaba, which can be dated only loosely.
    confidence: 100
    uncertainty: [Graffiti, Uncertain date]
    sources:
      - { source: piccione-1990, pages: 388 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.90
    type: Artistic depiction
    place: Egypt
    coordinates: 25°34'51.27"N, 32°25'42.66"E
    date: 2118 BCE to 1980 BCE
    rules: A game for two.
    content: On a model granary, kept in Norwich, Init-itef plays another man while a servant brings water.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Elite, Non-Elite]
    spaces: [Private]
    uncertainty: [Game not named]
    sources:
      - piccione-1990
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.12
    type: Artifact
    place: El-Lahun, Egypt
    coordinates: 29°12'26.03"N, 30°58'22.45"E
    date: 1980 BCE to 1760 BCE
    rules: Three rows, marked on squares 15 and 26.
    content: Six columns are left of a board that was drawn on a stone. It is in Manchester.
    confidence: 100
    uncertainty: [Incomplete, Uncertain date, Graffiti]
    sources:
      - { source: piccione-1990, pages: 390–391 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.91
    type: Artistic depiction
    place: Beni Hasan, Egypt
    coordinates: 27°55'58.81"N, 30°52'54.43"E
    date: 1939 BCE to 1760 BCE
    rules: A game for two.
    content: A pair of players in the tomb of Baqet III, under a caption that names the number five.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    uncertainty: [Game not named]
    sources:
      - { source: piccione-1990, pages: 68–71 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.93
    type: Contemporary text
    place: Meir, Egypt
    coordinates: 27°25'42.98"N, 30°42'16.53"E
    date: 1939 BCE to 1760 BCE
    rules: Only the game's name.
    content: >-
      Spell 405 of the Coffin Texts, which speaks of the game, is written on the coffin of Rarewet, a governor's
      daughter.
    confidence: 100
    ages: [Adult]
    socialStatus: [Elite]
    sources:
      - piccione-1990
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.234
    type: Artifact
    place: Anoyira, Cyprus
    coordinates: 34°44'11.99"N, 32°43'45.95"E
    date: 1899 BCE to 1650 BCE
    rules: Three rows of squares.
    content: A fragment with ten hollows in three rows, kept at Episkopi.
    confidence: 100
    uncertainty: [Incomplete]
    sources:
      - swiny-1986
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.17
    type: Artifact
    place: Egypt
    coordinates: 25°43'51.67"N, 32°35'49.20"E
    date: 1640 BCE to 1540 BCE
    rules: A 3×10 board, marked on squares 26 to 29.
    content: The first Carnarvon tablet bears a board in the Middle Kingdom's manner.
    confidence: 100
    ages: [Adolescent, Child]
    sources:
      - { source: piccione-1990, pages: 396 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.39
    type: Artifact
    place: Zawiet el-Aryan, Egypt
    coordinates: 29°56'25.60"N, 31°9'5.13"E
    date: 1539 BCE to 1191 BCE
    rules: A 3×10 board, marked on squares 26, 28, 29 and 30.
    content: A board from a grave, now in Boston. Its last square has one stroke, and the 27th is blank.
    confidence: 100
    socialStatus: [Elite]
    sources:
      - { source: piccione-1990, pages: 416–417 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.25
    type: Artifact
    place: Egypt
    coordinates: 26°11'0.40"N, 31°55'21.50"E
    date: 1479 BCE to 1425 BCE
    rules: A 3×10 board, marked on squares 26 to 29.
    content: A board from Meryma'at's tomb, now in New York's Metropolitan Museum.
    confidence: 100
    genders: [Male]
    socialStatus: [Elite]
    sources:
      - { source: piccione-1990, pages: 404–405 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.421
    type: Artifact
    place: Hala Sultan Tekke, Cyprus
    coordinates: 34°53'16.22"N,33°36'13.83"E
    date: 1475 BCE to 1225 BCE
    rules: A 3×10 board.
    content: A board of thirty hollows from the Late Bronze Age town.
    confidence: 100
    sources:
      - { source: swiny-1986, pages: 36 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.124
    type: Artistic depiction
    place: Abydos, Egypt
    coordinates: 26°11'2.28"N, 31°55'6.28"E
    date: 1213 BCE to 1203 BCE
    content: >-
      In a picture from the Book of the Dead in the Osireion, king Merenptah plays with nobody to be seen across the
      board.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Royalty]
    spaces: [Ritual]
    uncertainty: [Game not named]
    sources:
      - { source: piccione-1990, pages: 278–279 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.917
    type: Artifact
    place: Lisht, Egypt
    coordinates: 29°34'22.95"N, 31°13'27.73"E
    date: 1189 BCE to 1077 BCE
    rules: A 3×10 board.
    content: A board from tomb 460, kept in the Metropolitan Museum.
    confidence: 100
    sources:
      - { source: piccione-1990, pages: 428–429 }
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

  - id: DLP.Evidence.97
    type: Contemporary text
    place: Deir el-Medina, Egypt
    coordinates: 25°43'40.96"N, 32°36'5.13"E
    date: 1163 BCE to 1150 BCE
    rules: Seven pieces, which can bar an opponent's way.
    content: >-
      The religious text on the game that is known as the Great Game Text, as it is written in Inherkau's tomb.
    confidence: 100
    ages: [Adult]
    genders: [Male]
    socialStatus: [Elite]
    uncertainty: [Translated from another language]
    sources:
      - piccione-1990
    credit: Digital Ludeme Project database, August 2020
    secondHand: true

sources:
  - id: kendall-1978
    type: book
    authors: ["Kendall, T."]
    year: 1978
    title: "Passing through the Netherworld: The Meaning and Play of Senet, an Ancient Egyptian Funerary Game"
    publisher: Kirk Game Company
    place: "Belmont, MA"
    secondHand: true

  - id: porter-1973
    type: book
    authors: ["Porter, B.", "Moss, R."]
    year: 1973
    title: "Topographical Bibliography of Ancient Egyptian Hieroglyphic Texts, Reliefs, and Paintings. Volume 3: Memphis"
    publisher: Clarendon Press
    place: Oxford
    secondHand: true

  - id: sebbane-2001
    type: article
    authors: ["Sebbane, M."]
    year: 2001
    title: "Board Games from Canaan …"
    container: Tel Aviv
    volume: 28
    pages: 213–230
    secondHand: true

  - id: shai-2014
    type: article
    authors: ["Shai, I.", "Greenfield, H.", "Regev, J.", "Boaretto, E.", "Eliyahu-Behar, A.", "Maeir, A."]
    year: 2014
    title: "The Early Bronze Age Remains at Tell es-Safi/Gath: An Interim Report"
    container: Tel Aviv
    volume: 41
    pages: 20–49
    secondHand: true

  - id: piccione-1990
    type: thesis
    authors: ["Piccione, P."]
    year: 1990
    title: The Historical Development of the Game of Senet and its significance for Egyptian Religion
    container: Unpublished Phd Thesis
    publisher: University of Chicago
    secondHand: true

  - id: pusch-1979
    type: book
    authors: ["Pusch, E."]
    year: 1979
    title: Das Senet-Brettspiel im Alten Ägypten
    place: Munich
    publisher: Deutsche Kunstverlag
    secondHand: true

  - id: fugmann-1958
    type: book
    authors: ["Fugmann, E."]
    year: 1958
    title: "Hama: fouilles et recherches 1931–1938 II.1: L’architecture des périodes préhellénistiques"
    place: Copenhagen
    publisher: Fondation Carlsberg
    secondHand: true

  - id: guillaume-2013
    type: chapter
    authors: ["Guillaume, P."]
    editors: ["Finkelstein, I.", "Ussishkin, D.", "Cline, E."]
    year: 2013
    title: Games
    container: "Megiddo V: The 2004–2008 Seasons"
    place: Tel Aviv
    publisher: Emery and Claire Yass Publications in Archaeology
    pages: 1106–1114
    secondHand: true

  - id: coleman-1996
    type: book
    authors: ["Coleman, J.", "Barlow, J.", "Mogelonsky, M.", "Sharr, K."]
    year: 1996
    title: "Alambra: A Middle Bronze Age Site in Cyprus"
    publisher: Paul Åströms Förlag
    place: Jonsered
    secondHand: true

  - id: sebbane-2004
    type: chapter
    authors: ["Sebbane, M."]
    editors: ["Ussishkin, D."]
    year: 2004
    title: "Appendix: And Incised Senet Board Game"
    container: The Renewed Arcahaeological Excavations at Lachish (1973–1994)
    place: Tel Aviv
    publisher: Emery and Claire Yass Publications in Archaeology
    pages: 690–694
    secondHand: true

  - id: petrie-1888
    type: book
    authors: ["Petrie, W.M.F."]
    year: 1888
    title: "Tanis Part II: Nebesheh (Am) and Deffeneh (Tahpanhes)"
    place: London
    publisher: Egypt Exploration Fund
    secondHand: true
