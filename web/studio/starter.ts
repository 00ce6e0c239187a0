/** What a new draft begins as. */
export const STARTER = `// Change anything: the board follows. Try (hex 3) for (square 5).
// Point at a word to learn what it means.

(game "My Game"
    (players 2)
    (equipment {
        (board (square 5))
        (piece "Disc" Each)
    })
    (rules
        (play (move Add (to (sites Empty))))
        (end (if (is Line 4) (result Mover Win)))
    )
)
`;
