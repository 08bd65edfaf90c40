name: Fewest Moves
uuid: 4b4e78af-ff74-4131-8b31-19bdbe03b16c
source: LeetCode 3609
license: unknown
