version: "@VERSION@"
description: Names, rules and decks of puzzles for Go, chess and six-piece burrs, built for @FAMILY@
license: MIT OR Apache-2.0
targets: [@PLACES@]
