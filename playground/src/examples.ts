// Puzzles to start with. `sudocube generate` made them all.

export const EXAMPLES = [
  { title: "Singles only", note: "Easy", puzzle: "..47.6...1.3.9..78....5.3..4......27..53.29..98......3..6.2....57..6.4.2...8.37.." },
  { title: "Pairs and pointing", note: "Medium", puzzle: "8.6..31.....6.2.....2.4...62.1..8..3.4.....1.6..2..4.77...9.3.....3.7.....35..9.4" },
  { title: "Wings and fish", note: "Hard", puzzle: "..6....93...8....22.9.5.1...9...8..7...5.3...5..2...6...5.3.8.13....5...81....6.." },
  { title: "A Swordfish", note: "Hard", puzzle: ".9..3..5.7.3..5.69....98...3...7.1..2.......5..9.5...2...92....61.3..9.7.2..1..3." },
  { title: "A short chain", note: "Expert", puzzle: ".......466.5...9..92.8........2.78.37..6.9..48.15.4........8.59..6...3.745......." },
  { title: "Chain after chain", note: "Fiendish", puzzle: "...75.8.....3.91...4...2...5.....7..73.495.16..6.....9...5...8...31.6.....7.28..." },
  { title: "Six by six", note: "Easy", puzzle: "2..1...41.3......26......5.62...6..4" },
  {
    title: "A jigsaw",
    note: "Medium",
    puzzle: "https://sudokupad.app/fpuzzlesN4Ig5gTglgJiBcBtRwC%2BAaNmNdzkEApmFAPYB2CAjPkSRdbcWZfDQLrooHMPwBMTeq0HZMPYQgAMQltNl8AzPhIA3QqwAuEAK6F0EufEUHVAQwA2ehAFYVUdVt37DfKqcvX4AdgWsOXKBqGgjaegZ0RgAsHlaECFF%2BCKKgkXwpriJJ8DLiwU7hmQgmIOZxxdnK4mn%2Blaic3DUJ2Rn5oc4RvCKxXlWpXcnZuUEOIfBhLk05PfFsdXmjBZMDxjMIAJx1DSOO7YVTMaWeswBs2XbVKxf9kgLn2WeXt483Rn3gi3vLz2t320XwRILXbjDoAw5lLw0J5Ga4fEETTq3Gy%2FF4AuFTXzAsaIgEnX4ADgexP%2BB2yQNefAp8JxYKmKKO5WM9zElNYWLZCA5NKWSKM%2BMZXkSpJWROxvPBv024q%2BfL4BNRLM58DFuAB3MxJMCANVOuyuqmBtF%2BuyGpWZue9U4IAAzlAAF6zTZAA",
  },
  {
    title: "A killer",
    note: "Easy",
    puzzle: "https://sudokupad.app/fpuzzlesN4Ig5gTglgJiBcBtRoxQG4FMB2CAuEArpgDQjoCGANsQgGwC%2BJwTLz4GO%2BRp51t8AOysRzUSwC6JFONlj5bSdMVzUnXPALEylGpgQAOVSKkyFx8%2BzRYNW3roEBOBqZWW3Hl8o43u2vnoIAEwWnuauoT5cmjw6%2FPpCoV5mYakmyklW6n728QgAzKpRtrEBAgAsLlIgANZQVFSYEADGFGAJKCDNmA0AzgiIIABKAIwAwiMgZENBE1PD%2BXPVDgkgIwYgrF09VP1Iw%2BNB86Nj%2BcezR9OzZ8t58GuCm%2BzdfQMHY%2BXH4wCs5x8gt0C9xGky2L12bxOdD%2B0MBAjWZzBOz2gxOj2m4w2GLGjgBcSBCKeoHBKOGs1%2B00Wn0pY1%2BcNWI2hSNe%2BxmY3RC3ZeLKDKOzIhrNmWM5G3pCDWoOeyMhs1xNLlw3KOOO32VYvuQV%2B%2FNJQ0Wl0Vc2mSqO6oeRO2LNRizORtOxyVn1NuO1kMW0NtFIN7uGqth%2BPhI0%2BLtZSo5Q1VYboXNNIz5UstBuF4bGov9DMR8YFqNVk2mUdzw0ESzT4sD5pJkNV%2BqGUZNJeBGeJ0tZqptPv%2B01VdPrhODqKjbZrHcLdpjQczOqjnqHfp5paZE8hUaTUYVQyLuKd5ebqKL1YMY2rjkP3JWpclTYT6%2BHQwPjp7I0bFqzI%2BnRe9t9pp7uawXl5f15hkWSYHo8MZPhWrIHgWQzHpMMZxv%2BOoHoOx43A%2Bjx9sMB4fse1LDMe07HrOZ7An%2Bz7ISmxzHmGx6pnOGoXhRkIHmux6bj2TLVL0UAAF4JM4QA",
  },
];
