VAR steps = 0
VAR score = 0
-> start

== start
~ steps++
{ RANDOM(1, 6) <= 3: -> enemy_attacks | -> you_attack }

== enemy_attacks
~ steps++
~ score--
{ RANDOM(1, 10) <= 7: -> melee | -> start }

== you_attack
~ steps++
~ score++
{ RANDOM(1, 6) <= 4: -> melee | -> enemy_attacks }

== melee
~ steps++
{ RANDOM(1, 6) + RANDOM(1, 6) >= 10: -> finish | -> start }

== finish
~ steps++
-> END
