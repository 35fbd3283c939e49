#include "tests/import/specimens.h"

namespace clockmaker::testing {
namespace {

QList<Specimen> paragraphSpecimens()
{
    return {
        {"run-on",
         "A raid, first played in 1987. Use 2 gangs. 1. Throw D6. 1,2,3. Quiet, go to 3 4,5,6. Dogs bark, go "
         "to 2 AND 3. "
         "2. Throw D10. 1-8 They search. After 3 moves, go to 1 9,0 They sleep. Go to 3. 3. Do you: Press "
         "on? Go to 4 "
         "Hide? Go to 1. 4. Throw D6. 1,2. Gold. 3,4. Dust. 5. A trap. 6. A guard. When the alarm sounds, go "
         "to 2. "
         "If none after two moves, go to 1. See issue 40 for more.",
         "1 d6: 1,2,3>3 | 4,5,6>2>3\n2 d10: 1-8~3>1 | 9,10>3\n3 choose: >4 | >1\n"
         "4 d6: 1,2~the_alarm_sounds~2>2>1 | 3,4~the_alarm_sounds~2>2>1 | 5~the_alarm_sounds~2>2>1 | "
         "6~the_alarm_sounds~2>2>1"},
        {"pdf",
         "THE MILL\n\nRules\n1. Find a die.\n2. Read on.\n\n1\nThe café is shut. To knock, turn\nto 2. To "
         "leave, turn to\n\n"
         "7\n\f3.\n\n2\nNobody comes for 20 minutes. Go back to 1.\n\n8\n\f3\nYou go home. The end.\n",
         "1 choose: >2 | >3\n2 say: >1\n3 say:"},
        {"faces on lines",
         "1. Roll a D6.\n1. Rain. Go to 2.\n2. Fog. Go to 3.\n3. Sun. Go to 2.\n4. Sun. Go to 2.\n5. Sun. Go "
         "to 2.\n"
         "6. Snow. Go to 3.\n2. March. Go to 3.\n3. Camp. Go to 9.\n",
         "1 d6: 1>2 | 2>3 | 3>2 | 4>2 | 5>2 | 6>3\n2 say: >3\n3 say: >9?"},
        {"markdown paragraphs",
         "# Tower\n\n## 0. Gate\nThrow 2D6.\n\n| 2D6 | Result |\n|---|---|\n| 2–6 | Shut, see **10**. |\n"
         "| 7+ | Open: [turn to 25](#25) |\n\n## 10. Wall\n- [Climb](#25)\n- [Give up](#0)\n\n## 25. "
         "Top\nThe end.\n",
         "0 2d6: 2-6>10 | 7+>25\n10 choose: >25 | >0\n25 say:"},
        {"section signs", "§1 A fork. Left: §2. Right: §3.\n§2 A wall. Return to §1.\n§3 Out. The end.\n",
         "1 choose: >2 | >3\n2 say: >1\n3 say:"},
        {"mixed numbering", "1. Go to 2.\n\n2: Go to 3.\n\n§3 Go to 4.\n\n4\nThe end.\n",
         "1 say: >2\n2 say: >3\n3 say: >4\n4 say:"},
        {"list in a paragraph",
         "1. Begin. Go to 2.\n\n2. Take these:\n1. Rope\n2. Lamp\n3. Bread\nThen go to 3.\n\n3. Walk 5 "
         "miles. Go to 1.\n",
         "1 say: >2\n2 say: >3\n3 say: >1"},
        {"second roll",
         "1. Throw D6.\n1-3 A sail. Throw D6: 1-4 Friend, go to 2. 5,6 Foe, go to 3.\n4-6 Nothing, go to 1.\n"
         "2. Hail her. The end.\n3. Fight. The end.\n",
         "1 d6: 1-3>1x | 4-6>1\n1x d6: 1-4>2 | 5,6>3\n2 say:\n3 say:"},
        {"loose wording", "1\nTry the door at 2.\n\n2\nGo on to the end at 30.\n\n30\nThe end.\n",
         "1 say: >2\n2 say: >30\n30 say:"},
        {"one lettered line",
         "1. Is there cover?\na. If yes, go to 2.\n2. Fight for three moves, then go to 1a.\n",
         "1 check: >2\n2 say: ~3>1a"},
        {"logic tree",
         "1. Is he hurt?\na. If no, go to 2.\nb. If yes and he can walk, go to 2b.\nc. Lie still.\n"
         "2. Is he armed?\na. If no, run.\nb. If a foe is near, shoot (60%).\nc. Wait.\n",
         "1 check: >2 | >2b |\n2 check:  |  |"},
    };
}

QList<Specimen> tableSpecimens()
{
    return {
        {"csv", "d100,Weather\n01-33,Rain\n34 to 66,\"Fog, thick\"\n67–00,Sun\n",
         "1 d100: 1-33 | 34-66 | 67-100"},
        {"unquoted faces", "D6,Order\n1,3,5,Hold\n2,4,Charge\n6,Flee\n", "1 d6: 1,3,5 | 2,4 | 6"},
        {"two tables in tsv",
         "Wind\nd6\tFrom\n1-4\tWest\n5,6\tEast\n\nSea\n2d6\tState\n6 or less\tCalm\n7+\tRough\n",
         "1 d6: 1-4 | 5,6\n1 2d6: 6orless | 7+"},
        {"side by side", "d6;Name;d6;Name\n1;Ann;4;Di\n2;Bo;5;Ed\n3;Cy;6;Flo\n",
         "1 d6: 1 | 2 | 3 | 4 | 5 | 6"},
        {"plain lines", "1,2,3 Hold\n4-8 Advance, then\nfire\n9,0 Charge\n", "1 d10: 1,2,3 | 4-8 | 9,10"},
        {"d66", "11-26 Plain\n31-46 Wood\n51-66 Hill\n", "1 d66: 11-26 | 31-46 | 51-66"},
        {"unnumbered", "d4 Loot\nA ring\n3 coins\nA map\nA key\n", "1 d4: 1 | 2 | 3 | 4"},
        {"weights", "Result,Weight\nRain,3\nSun,5\nSnow,1\n", "1 d9: 1-3 | 4-8 | 9"},
        {"across", "| D6 | 1-2 | 3-5 | 6 |\n|---|---|---|---|\n| Morale | Rout | Hold | Rally |\n",
         "1 d6: 1-2 | 3-5 | 6"},
        {"faces in cells", "Troops,Charge,Hold,Flee\nElite,1-4,5-6,-\nLevy,1,2-3,4-6\n",
         "1 d6: 1-4/1 | 5-6/2-3 | /4-6"},
        {"roster", "Name,Skill,Wounded,Arms\nArn,3,no,Pike\nBel,+2,yes,Bow\n", "sheet 2x3"},
        {"roster with ranges", "Name,Range,Dice\nA,12,2\nB,24,1\n", "sheet 2x2"},
        {"two headers", ",Values,Values\nName,Skill,Hits\nArn,3,1\nBel,2,1\n", "sheet 2x2"},
        {"units", "d6,Weather,Lasts\n,,days\n1-3,Rain,2\n4-6,Sun,3\n", "1 d6: 1-3 | 4-6"},
        {"ranges of bonuses", "Danger,Save,Bonus\nLow,10-11,+3 to +5\nHigh,12-15,+6 to +8\n", "sheet 2x2"},
        {"bare weights", "Goblins,3\nOrcs,2\nDragon,1\n", "1 d6: 1-3 | 4-5 | 6"},
        {"not for dice", "| Danger | Save |\n|---|---|\n| Low | 10–11 |\n| High | 12–15 |\n", "sheet 2x1"},
        {"html",
         "<html><h2>Luck</h2><table><tr><th>d6<th>Event<tr><td>1&ndash;5<td>2d6 "
         "wolves<br>howl<tr><td>6<td>Gold</table>",
         "1 d6: 1-5 | 6"},
    };
}

QList<Specimen> storySpecimens()
{
    return {
        {"twee",
         ":: StoryTitle\nCave\n\n:: StoryData\n{\"start\":\"Mouth\"}\n\n:: Style [stylesheet]\nb{}\n\n"
         ":: Mouth [dark] {\"position\":\"100,200\"}\n[[In->Hall]] [[Pit<-Jump]] [[Run|Out][$x to 1]] "
         "[[web->https://example.org]]\n"
         ":: Hall\n(set: $a to 1)(link-goto: \"Back\", \"Mouth\") <<link \"On\">><<goto \"Pit\">><</link>> "
         "[[$where]]\n"
         ":: Pit {bad\n<<include 'Hall'>>\n\\:: not a header\n",
         "Mouth choose: >Hall | >Pit | >Out?\nHall choose: >Mouth | >Pit\nPit say: >Hall"},
        {"twine page",
         "<!DOCTYPE html><script>var s='<tw-storydata name=\"no\">'</script><tw-storydata name=\"S\" "
         "startnode=\"2\">"
         "<tw-passagedata pid=\"1\" name=\"A &amp; B\" position=\"5,5\">Done</tw-passagedata>"
         "<tw-passagedata pid=\"2\" name=\"C\">[[Go-&gt;A &amp; B]]</tw-passagedata></tw-storydata>",
         "A & B say:\nC choose: >A & B"},
        {"foundry",
         R"([{"name":"Road","formula":"1d6","results":[{"range":[1,4],"text":"[[/r 2d4]] @UUID[Actor.x]{wolves}"},)"
         R"({"range":[5,6],"name":"Loot","documentUuid":"RollTable.zz"}]},)"
         R"({"name":"Loot","formula":"","results":[{"range":[1,2],"weight":2,"description":"<p>Gold</p>"},)"
         R"({"range":[3,3],"text":"Gems"}]},)"
         R"({"name":"Omens","formula":"1d2","replacement":false,"results":[{"range":[1,1],"text":"Owl"},)"
         R"({"range":[2,2],"text":"Owl"}]}])",
         "1 1d6: 1-4 | 5-6\n1 1d3: 1-2 | 3\n1 draw:  |"},
    };
}

} // namespace

QList<Specimen> specimens()
{
    return paragraphSpecimens() + tableSpecimens() + storySpecimens();
}

} // namespace clockmaker::testing
