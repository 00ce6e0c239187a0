# Works that several games cite. A work that only one game cites belongs in that game's entry.
version: 1
sources:
  - id: bell-1979
    type: book
    authors: ["Bell, R. C."]
    year: 1979
    title: The Board Game Book
    secondHand: true

  - id: bell-2007
    type: chapter
    authors: ["Bell, R."]
    year: 2007
    title: Notes on Pavement Games of Greece and Rome
    editors: ["Finkel, I."]
    container: Ancient Board Games in Perspective
    pages: 98–99
    publisher: British Museum Press
    place: London
    secondHand: true

  - id: culin-1895
    type: book
    authors: ["Culin, S."]
    year: 1895
    title: Korean Games with Notes on the Corresponding Games of China and Japan
    publisher: University of Pennsylvania
    place: Philadelphia
    secondHand: true

  - id: culin-1907
    type: book
    authors: ["Culin, S."]
    year: 1907
    title: Games of the North American Indians
    publisher: University of Nebraska Press
    place: Lincoln
    secondHand: true

  - id: datta-1933
    type: article
    authors: ["Datta, J."]
    year: 1933
    title: A Few Types of Sedentary Games of Lower Bengal
    container: Journal and Proceedings of the Asiatic Society of Bengal
    volume: 29
    issue: 1
    pages: 167–170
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
