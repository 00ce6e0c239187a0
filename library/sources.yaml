# Works that several games cite. A work that only one game cites belongs in that game's entry.
version: 1
sources:
  - id: bell-1979
    type: book
    authors: ["Bell, R. C."]
    year: 1979
    title: The Board Game Book
    secondHand: true

  - id: dlp
    type: dataset
    authors: [Digital Ludeme Project]
    title: Ludii Games Database
    url: https://ludii.games

  - id: murray-1913
    type: book
    authors: ["Murray, H. J. R."]
    year: 1913
    title: A History of Chess
    publisher: Clarendon Press
    place: Oxford
    secondHand: true

  - id: murray-1951
    type: book
    authors: ["Murray, H. J. R."]
    year: 1951
    title: A History of Board-Games Other Than Chess
    publisher: Clarendon Press
    place: Oxford
    secondHand: true

  - id: parlett-1999
    type: book
    authors: ["Parlett, David"]
    year: 1999
    title: The Oxford History of Board Games
    publisher: Oxford University Press
    place: Oxford
    secondHand: true
