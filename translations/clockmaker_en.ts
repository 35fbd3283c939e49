<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
    <context>
        <name>clockmaker::ActionList</name>
        <message numerus="yes">
            <source>%n more</source>
            <extracomment>Lists the actions that are not in view.</extracomment>
            <translation>
                <numerusform>%n more</numerusform>
                <numerusform>%n more</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AnalysisForm</name>
        <message numerus="yes">
            <source>Simulate %Ln run(s)</source>
            <translation>
                <numerusform>Simulate %Ln run</numerusform>
                <numerusform>Simulate %Ln runs</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CanvasState</name>
        <message numerus="yes">
            <source>%n to fix</source>
            <translation>
                <numerusform>%n to fix</numerusform>
                <numerusform>%n to fix</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::HelpWindow</name>
        <message numerus="yes">
            <source>%n passage(s) found</source>
            <translation>
                <numerusform>%n passage found</numerusform>
                <numerusform>%n passages found</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::JournalPanel</name>
        <message numerus="yes">
            <source>%n found</source>
            <translation>
                <numerusform>%n found</numerusform>
                <numerusform>%n found</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MethodCards</name>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>And %n more.</numerusform>
                <numerusform>And %n more.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenGame</name>
        <message numerus="yes">
            <source>The last %n line(s) of the journal could not be played again, so the game stands where they began. Nothing has left the file.</source>
            <translation>
                <numerusform>The last %n line of the journal could not be played again, so the game stands where they began. Nothing has left the file.</numerusform>
                <numerusform>The last %n lines of the journal could not be played again, so the game stands where they began. Nothing has left the file.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenProject</name>
        <message numerus="yes">
            <source>The old file can no longer be read, so the copy lacks %n saved game(s) or version(s). They are in the project's backups.</source>
            <translation>
                <numerusform>The old file can no longer be read, so the copy lacks %n saved game or version. They are in the project's backups.</numerusform>
                <numerusform>The old file can no longer be read, so the copy lacks %n saved games or versions. They are in the project's backups.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProblemBar</name>
        <message numerus="yes">
            <source>%n problems</source>
            <translation>
                <numerusform>%n problems</numerusform>
                <numerusform>%n problems</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n remarks</source>
            <translation>
                <numerusform>%n remarks</numerusform>
                <numerusform>%n remarks</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ReachSwitch</name>
        <message numerus="yes">
            <source>%Ln simulated run(s)</source>
            <translation>
                <numerusform>%Ln simulated run</numerusform>
                <numerusform>%Ln simulated runs</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Tr</name>
        <message numerus="yes">
            <source>%1 and %n more</source>
            <comment>records</comment>
            <extracomment>%1 is a list of records.</extracomment>
            <translation>
                <numerusform>%1 and %n more</numerusform>
                <numerusform>%1 and %n more</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%1, once in each of %n turn(s)</source>
            <translation>
                <numerusform>%1, once in each of %n turn</numerusform>
                <numerusform>%1, once in each of %n turns</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln run(s) with seed %1.</source>
            <translation>
                <numerusform>%Ln run with seed %1.</numerusform>
                <numerusform>%Ln runs with seed %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more change(s), under Why</source>
            <translation>
                <numerusform>%n more change, under Why</numerusform>
                <numerusform>%n more changes, under Why</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more on the whole sheet</source>
            <translation>
                <numerusform>%n more on the whole sheet</numerusform>
                <numerusform>%n more on the whole sheet</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more step(s) ran, too many to list.</source>
            <translation>
                <numerusform>%n more step ran, too many to list.</numerusform>
                <numerusform>%n more steps ran, too many to list.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n qualify</source>
            <comment>records</comment>
            <translation>
                <numerusform>%n qualify</numerusform>
                <numerusform>%n qualify</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n steps</source>
            <extracomment>The heading over a selection of two or more steps.</extracomment>
            <translation>
                <numerusform>%n steps</numerusform>
                <numerusform>%n steps</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>A game of %n turn(s)</source>
            <translation>
                <numerusform>A game of %n turn</numerusform>
                <numerusform>A game of %n turns</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Change the faces of %n row(s)</source>
            <translation>
                <numerusform>Change the faces of %n row</numerusform>
                <numerusform>Change the faces of %n rows</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Leave %n card(s) face down in the %1 pile of %2</source>
            <translation>
                <numerusform>Leave %n card face down in the %1 pile of %2</numerusform>
                <numerusform>Leave %n cards face down in the %1 pile of %2</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the %1 pile of %2</source>
            <translation>
                <numerusform>Return %n × %3 to the %1 pile of %2</numerusform>
                <numerusform>Return %n × %3 to the %1 pile of %2</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the bottom of the %1 pile of %2</source>
            <translation>
                <numerusform>Return %n × %3 to the bottom of the %1 pile of %2</numerusform>
                <numerusform>Return %n × %3 to the bottom of the %1 pile of %2</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the top of the %1 pile of %2</source>
            <translation>
                <numerusform>Return %n × %3 to the top of the %1 pile of %2</numerusform>
                <numerusform>Return %n × %3 to the top of the %1 pile of %2</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Still going after %n turn(s).</source>
            <translation>
                <numerusform>Still going after %n turn.</numerusform>
                <numerusform>Still going after %n turns.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>The current game, %n more turn(s)</source>
            <translation>
                <numerusform>The current game, %n more turn</numerusform>
                <numerusform>The current game, %n more turns</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>The game has gone back %n line(s) further, as its journal is damaged there.</source>
            <translation>
                <numerusform>The game has gone back %n line further, as its journal is damaged there.</numerusform>
                <numerusform>The game has gone back %n lines further, as its journal is damaged there.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>The journal of “%1” is damaged: its last %n line(s) cannot be played again. It is left as it is. Open the project in the window, to restore a backup or to play on from before the damage.</source>
            <translation>
                <numerusform>The journal of “%1” is damaged: its last %n line cannot be played again. It is left as it is. Open the project in the window, to restore a backup or to play on from before the damage.</numerusform>
                <numerusform>The journal of “%1” is damaged: its last %n lines cannot be played again. It is left as it is. Open the project in the window, to restore a backup or to play on from before the damage.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>The time limit left %Ln run(s) unplayed.</source>
            <translation>
                <numerusform>The time limit left %Ln run unplayed.</numerusform>
                <numerusform>The time limit left %Ln runs unplayed.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>a sample of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>a sample of %Ln position like the one that you see</numerusform>
                <numerusform>a sample of %Ln positions like the one that you see</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>and %n more</source>
            <translation>
                <numerusform>and %n more</numerusform>
                <numerusform>and %n more</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>any of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>any of %Ln position like the one that you see</numerusform>
                <numerusform>any of %Ln positions like the one that you see</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>the player takes the action “%1” %n time(s)</source>
            <translation>
                <numerusform>the player takes the action “%1” %n time</numerusform>
                <numerusform>the player takes the action “%1” %n times</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>tied on %n priorities</source>
            <translation>
                <numerusform>tied on %n priorities</numerusform>
                <numerusform>tied on %n priorities</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>“%1” and %n more file(s) of its set exist already. Replace them?</source>
            <translation>
                <numerusform>“%1” and %n more file of its set exist already. Replace them?</numerusform>
                <numerusform>“%1” and %n more files of its set exist already. Replace them?</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>“%1” needs %n value(s) in brackets.</source>
            <translation>
                <numerusform>“%1” needs %n value in brackets.</numerusform>
                <numerusform>“%1” needs %n values in brackets.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>“%1” takes at most %n value(s).</source>
            <translation>
                <numerusform>“%1” takes at most %n value.</numerusform>
                <numerusform>“%1” takes at most %n values.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TrailList</name>
        <message numerus="yes">
            <source>%n open</source>
            <translation>
                <numerusform>%n open</numerusform>
                <numerusform>%n open</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>And %n more: the arrow keys reach them.</source>
            <translation>
                <numerusform>And %n more: the arrow keys reach them.</numerusform>
                <numerusform>And %n more: the arrow keys reach them.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::VersionsDialog</name>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>And %n more.</numerusform>
                <numerusform>And %n more.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::WhyView</name>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>And %n more.</numerusform>
                <numerusform>And %n more.</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CommanderCard</name>
        <message numerus="yes">
            <source>%n hit(s)</source>
            <translation>
                <numerusform>%n hit</numerusform>
                <numerusform>%n hits</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n test due</numerusform>
                <numerusform>%n tests due</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::DispatchPanel</name>
        <message numerus="yes">
            <source>%1 And %n more like it.</source>
            <extracomment>%1 is the first thing that is due, as a sentence: "Arder offers battle to Borath."</extracomment>
            <translation>
                <numerusform>%1 And %n more like it.</numerusform>
                <numerusform>%1 And %n more like it.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Show %n smaller matter(s)</source>
            <translation>
                <numerusform>Show %n smaller matter</numerusform>
                <numerusform>Show %n smaller matters</numerusform>
            </translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::HitSheetsPanel</name>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n test due</numerusform>
                <numerusform>%n tests due</numerusform>
            </translation>
        </message>
    </context>
</TS>
