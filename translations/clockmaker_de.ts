<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
    <context>
        <name>clockmaker::ActionList</name>
        <message numerus="yes">
            <source>%n more</source>
            <extracomment>Lists the actions that are not in view.</extracomment>
            <translation>
                <numerusform>%n weitere</numerusform>
                <numerusform>%n weitere</numerusform>
            </translation>
        </message>
        <message>
            <source>Actions</source>
            <translation>Aktionen</translation>
        </message>
        <message>
            <source>Choose</source>
            <translation>Wählen</translation>
        </message>
        <message>
            <source>Take an action</source>
            <translation>Aktion ausführen</translation>
        </message>
        <message>
            <source>Take an action…</source>
            <translation>Aktion ausführen…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AnalysisForm</name>
        <message>
            <source>A measure</source>
            <translation>Eine Messgröße</translation>
        </message>
        <message>
            <source>A value or a condition</source>
            <translation>Ein Wert oder eine Bedingung</translation>
        </message>
        <message>
            <source>A whole game</source>
            <translation>Eine ganze Partie</translation>
        </message>
        <message>
            <source>Add dice</source>
            <translation>Wurf hinzufügen</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Beliebig</translation>
        </message>
        <message>
            <source>As it is</source>
            <translation>Unverändert</translation>
        </message>
        <message>
            <source>Before the last edit</source>
            <translation>Vor der letzten Änderung</translation>
        </message>
        <message>
            <source>Choose a measure</source>
            <translation>Messgröße wählen</translation>
        </message>
        <message>
            <source>Compare with</source>
            <translation>Vergleichen mit</translation>
        </message>
        <message>
            <source>Dice %1</source>
            <translation>Wurf %1</translation>
        </message>
        <message>
            <source>Dice to compare</source>
            <translation>Würfel im Vergleich</translation>
        </message>
        <message>
            <source>Each record of</source>
            <translation>Jeder Eintrag aus</translation>
        </message>
        <message>
            <source>Every record</source>
            <translation>Jeder Eintrag</translation>
        </message>
        <message>
            <source>Exactly, if it can be done</source>
            <translation>Exakt, wenn möglich</translation>
        </message>
        <message>
            <source>Fixed answers</source>
            <translation>Feste Antworten</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Ablauf</translation>
        </message>
        <message>
            <source>Flows</source>
            <translation>Abläufe</translation>
        </message>
        <message>
            <source>For</source>
            <translation>Für</translation>
        </message>
        <message>
            <source>From</source>
            <translation>Von</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Partien</translation>
        </message>
        <message>
            <source>How</source>
            <translation>Wie</translation>
        </message>
        <message>
            <source>How often a row is reached</source>
            <translation>Wie oft eine Zeile erreicht wird</translation>
        </message>
        <message>
            <source>I want it to be</source>
            <translation>Zielwert</translation>
        </message>
        <message>
            <source>Keep a copy of it as it is now</source>
            <translation>Jetzigen Stand als Kopie merken</translation>
        </message>
        <message>
            <source>Leave %1 as it is</source>
            <translation>%1 unverändert lassen</translation>
        </message>
        <message>
            <source>Leave “%1” to its odds</source>
            <translation>„%1“ den Chancen überlassen</translation>
        </message>
        <message>
            <source>Measure</source>
            <translation>Messgröße</translation>
        </message>
        <message>
            <source>More turns</source>
            <translation>Weitere Runden</translation>
        </message>
        <message>
            <source>Name to save it under</source>
            <translation>Name zum Speichern</translation>
        </message>
        <message>
            <source>Nearby</source>
            <translation>Nahebei</translation>
        </message>
        <message>
            <source>Nothing</source>
            <translation>Nichts</translation>
        </message>
        <message>
            <source>Nothing: show every outcome</source>
            <translation>Nichts: alle Ausgänge zeigen</translation>
        </message>
        <message>
            <source>Of</source>
            <comment>a column of a record</comment>
            <translation>Von</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Ausgänge</translation>
        </message>
        <message>
            <source>Remove dice %1</source>
            <translation>Wurf %1 entfernen</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Ergebnis</translation>
        </message>
        <message>
            <source>Run it once</source>
            <translation>Einmal</translation>
        </message>
        <message>
            <source>Say, 60%</source>
            <translation>Etwa 60%</translation>
        </message>
        <message numerus="yes">
            <source>Simulate %Ln run(s)</source>
            <translation>
                <numerusform>%Ln Lauf simulieren</numerusform>
                <numerusform>%Ln Läufe simulieren</numerusform>
            </translation>
        </message>
        <message>
            <source>Split by record</source>
            <translation>Nach Eintrag aufteilen</translation>
        </message>
        <message>
            <source>Starting values</source>
            <translation>Anfangswerte</translation>
        </message>
        <message>
            <source>The chart’s title</source>
            <translation>Titel des Diagramms</translation>
        </message>
        <message>
            <source>The copy that was kept</source>
            <translation>Die gemerkte Kopie</translation>
        </message>
        <message>
            <source>The current game, from where it stands</source>
            <translation>Die laufende Partie, ab ihrem Stand</translation>
        </message>
        <message>
            <source>The design as it was opened</source>
            <translation>Der Entwurf beim Öffnen</translation>
        </message>
        <message>
            <source>The one that the flow runs for</source>
            <translation>Der, für den der Ablauf läuft</translation>
        </message>
        <message>
            <source>The one that the loop is at</source>
            <translation>Der, bei dem die Schleife steht</translation>
        </message>
        <message>
            <source>The one that was picked or drawn</source>
            <translation>Der ausgelesene oder gezogene</translation>
        </message>
        <message>
            <source>These odds are exact. Try 3D6, D66, D6 x 8, 4D6kh3 for the best three, 6D10cs&lt;=2 to count successes, or 2D6 &gt;= 10.</source>
            <translation>Diese Chancen sind exakt. Probieren Sie 3D6, D66, D6 x 8, 4D6kh3 für die besten drei, 6D10cs&lt;=2 zum Zählen von Erfolgen oder 2D6 &gt;= 10.</translation>
        </message>
        <message>
            <source>To</source>
            <translation>Bis</translation>
        </message>
        <message>
            <source>To the end</source>
            <translation>Bis zum Ende</translation>
        </message>
        <message>
            <source>Try another value</source>
            <translation>Anderen Wert probieren</translation>
        </message>
        <message>
            <source>Turns</source>
            <translation>Runden</translation>
        </message>
        <message>
            <source>Vary</source>
            <translation>Variieren</translation>
        </message>
        <message>
            <source>What to count</source>
            <translation>Was gezählt wird</translation>
        </message>
        <message>
            <source>What to look at</source>
            <translation>Was betrachtet wird</translation>
        </message>
        <message>
            <source>What to run</source>
            <translation>Was laufen soll</translation>
        </message>
        <message>
            <source>What to vary</source>
            <translation>Was variiert wird</translation>
        </message>
        <message>
            <source>Which record</source>
            <translation>Welcher Eintrag</translation>
        </message>
        <message>
            <source>Whose</source>
            <translation>Von wem</translation>
        </message>
        <message>
            <source>Work it out</source>
            <translation>Berechnen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AnswerBar</name>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>Leertaste</translation>
        </message>
        <message>
            <source>Your answer</source>
            <translation>Ihre Antwort</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AutoplayMenu</name>
        <message>
            <source>Clockmaker mode</source>
            <translation>Uhrmacher-Modus</translation>
        </message>
        <message>
            <source>Clockmaker mode is on</source>
            <translation>Uhrmacher-Modus ist an</translation>
        </message>
        <message>
            <source>Let the program play a step</source>
            <translation>Das Programm einen Schritt spielen lassen</translation>
        </message>
        <message>
            <source>Let the program play a turn</source>
            <translation>Das Programm eine Runde spielen lassen</translation>
        </message>
        <message>
            <source>Let the program play the game</source>
            <translation>Das Programm die Partie spielen lassen</translation>
        </message>
        <message>
            <source>The program plays %1</source>
            <translation>Das Programm spielt %1</translation>
        </message>
        <message>
            <source>The program plays every side</source>
            <translation>Das Programm spielt alle Seiten</translation>
        </message>
        <message>
            <source>The program rolls and draws without asking</source>
            <translation>Das Programm würfelt und zieht ohne Rückfrage</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Button</name>
        <message>
            <source>%1 (%2)</source>
            <translation>%1 (%2)</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CallHistory</name>
        <message>
            <source>There is no flow “%1”.</source>
            <translation>Es gibt keinen Ablauf „%1“.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Canvas</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>A jump cannot lead out of a loop. End the trail here instead, and the loop goes on.</source>
            <translation>Ein Sprung kann nicht aus einer Schleife hinausführen. Beenden Sie den Strang hier, dann läuft die Schleife weiter.</translation>
        </message>
        <message>
            <source>Add a group</source>
            <translation>Gruppe hinzufügen</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Notiz hinzufügen</translation>
        </message>
        <message>
            <source>Add a row</source>
            <translation>Zeile hinzufügen</translation>
        </message>
        <message>
            <source>Add a step here</source>
            <translation>Hier einen Schritt hinzufügen</translation>
        </message>
        <message>
            <source>Add a step: %1</source>
            <translation>Schritt hinzufügen: %1</translation>
        </message>
        <message>
            <source>Add the next step</source>
            <translation>Nächsten Schritt hinzufügen</translation>
        </message>
        <message>
            <source>Align</source>
            <translation>Ausrichten</translation>
        </message>
        <message>
            <source>Align bottoms</source>
            <translation>Unten ausrichten</translation>
        </message>
        <message>
            <source>Align centres</source>
            <translation>Mittig ausrichten</translation>
        </message>
        <message>
            <source>Align left sides</source>
            <translation>Links ausrichten</translation>
        </message>
        <message>
            <source>Align right sides</source>
            <translation>Rechts ausrichten</translation>
        </message>
        <message>
            <source>Align tops</source>
            <translation>Oben ausrichten</translation>
        </message>
        <message>
            <source>Always draw an arrow</source>
            <translation>Immer als Pfeil zeichnen</translation>
        </message>
        <message>
            <source>Back to %1</source>
            <extracomment>%1 is a place: "Battle, step 3".</extracomment>
            <translation>Zurück zu %1</translation>
        </message>
        <message>
            <source>Chart of the flow</source>
            <translation>Diagramm des Ablaufs</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Kopieren</translation>
        </message>
        <message>
            <source>Copy as a picture</source>
            <translation>Als Bild kopieren</translation>
        </message>
        <message>
            <source>Cut</source>
            <translation>Ausschneiden</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Double-click to step into this flow.</source>
            <translation>Ein Doppelklick führt in diesen Ablauf.</translation>
        </message>
        <message>
            <source>Drag to a step, to empty ground for a new one, or to a flow in the list to run it. Hold Shift to add another jump.</source>
            <translation>Ziehen Sie auf einen Schritt, auf eine freie Stelle für einen neuen oder auf einen Ablauf in der Liste, um ihn auszuführen. Mit Umschalt entsteht ein weiterer Sprung.</translation>
        </message>
        <message>
            <source>Duplicate</source>
            <translation>Duplizieren</translation>
        </message>
        <message>
            <source>Edit the text</source>
            <translation>Text bearbeiten</translation>
        </message>
        <message>
            <source>End here</source>
            <translation>Hier enden</translation>
        </message>
        <message>
            <source>Follow the jump</source>
            <translation>Dem Sprung folgen</translation>
        </message>
        <message>
            <source>Go back to what leads here</source>
            <translation>Zurück zu dem, was hierher führt</translation>
        </message>
        <message>
            <source>Go to a row that leads nowhere</source>
            <translation>Zu einer Zeile, die ins Leere führt</translation>
        </message>
        <message>
            <source>Link to a step…</source>
            <translation>Mit einem Schritt verbinden…</translation>
        </message>
        <message>
            <source>Move to a flow of its own</source>
            <translation>In eigenen Ablauf verschieben</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>Einfügen</translation>
        </message>
        <message>
            <source>Play from here</source>
            <translation>Ab hier spielen</translation>
        </message>
        <message>
            <source>Put these steps in a loop</source>
            <translation>Diese Schritte in eine Schleife setzen</translation>
        </message>
        <message>
            <source>Remove the jump</source>
            <translation>Sprung entfernen</translation>
        </message>
        <message>
            <source>Select all</source>
            <translation>Alles auswählen</translation>
        </message>
        <message>
            <source>Set as the start</source>
            <translation>Als Start festlegen</translation>
        </message>
        <message>
            <source>Show the map</source>
            <translation>Übersicht zeigen</translation>
        </message>
        <message>
            <source>Snap into line</source>
            <translation>Einrasten</translation>
        </message>
        <message>
            <source>Space evenly across</source>
            <translation>Waagerecht verteilen</translation>
        </message>
        <message>
            <source>Space evenly down</source>
            <translation>Senkrecht verteilen</translation>
        </message>
        <message>
            <source>Step back to the flow that ran this one</source>
            <translation>Zurück zum aufrufenden Ablauf</translation>
        </message>
        <message>
            <source>Step into the flow that it runs</source>
            <translation>In den aufgerufenen Ablauf wechseln</translation>
        </message>
        <message>
            <source>The arrow keys go from step to step. The Outline view has the same flow as a list.</source>
            <translation>Die Pfeiltasten führen von Schritt zu Schritt. Die Gliederung zeigt denselben Ablauf als Liste.</translation>
        </message>
        <message>
            <source>This jump leads to a step that is not there.</source>
            <translation>Dieser Sprung führt zu einem Schritt, den es nicht gibt.</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ordnen</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Vergrößern</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Verkleinern</translation>
        </message>
        <message>
            <source>Zoom to 100%</source>
            <translation>Auf 100 % zoomen</translation>
        </message>
        <message>
            <source>Zoom to fit</source>
            <translation>Einpassen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CanvasState</name>
        <message numerus="yes">
            <source>%n to fix</source>
            <translation>
                <numerusform>%n zu beheben</numerusform>
                <numerusform>%n zu beheben</numerusform>
            </translation>
        </message>
        <message>
            <source>dead end</source>
            <translation>Sackgasse</translation>
        </message>
        <message>
            <source>gap</source>
            <translation>Lücke</translation>
        </message>
        <message>
            <source>no ending</source>
            <translation>kein Ende</translation>
        </message>
        <message>
            <source>not reached</source>
            <translation>unerreicht</translation>
        </message>
        <message>
            <source>overlap</source>
            <translation>doppelt</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ChartCard</name>
        <message>
            <source>At least</source>
            <translation>Mindestens</translation>
        </message>
        <message>
            <source>At most</source>
            <translation>Höchstens</translation>
        </message>
        <message>
            <source>Chance shown</source>
            <translation>Gezeigte Chance</translation>
        </message>
        <message>
            <source>Exactly</source>
            <translation>Genau</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exportieren</translation>
        </message>
        <message>
            <source>Nothing to show yet</source>
            <translation>Noch nichts zu zeigen</translation>
        </message>
        <message>
            <source>Working it out…</source>
            <translation>Wird berechnet…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ChartView</name>
        <message>
            <source>A chart can be exported as .png, .pdf or .csv.</source>
            <translation>Ein Diagramm lässt sich als .png, .pdf oder .csv exportieren.</translation>
        </message>
        <message>
            <source>Export as a page (PDF)…</source>
            <translation>Als Seite exportieren (PDF)…</translation>
        </message>
        <message>
            <source>Export as a picture (PNG)…</source>
            <translation>Als Bild exportieren (PNG)…</translation>
        </message>
        <message>
            <source>Export as a table (CSV)…</source>
            <translation>Als Tabelle exportieren (CSV)…</translation>
        </message>
        <message>
            <source>Export the chart</source>
            <translation>Diagramm exportieren</translation>
        </message>
        <message>
            <source>Exported to %1.</source>
            <translation>Nach %1 exportiert.</translation>
        </message>
        <message>
            <source>PDF documents</source>
            <translation>PDF-Dokumente</translation>
        </message>
        <message>
            <source>Pictures</source>
            <translation>Bilder</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tabellen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CommandPalette</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>Command</source>
            <translation>Befehl</translation>
        </message>
        <message>
            <source>Type a command, or a step's number or title</source>
            <translation>Befehl, Nummer oder Titel eines Schritts eingeben</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ConditionField</name>
        <message>
            <source>%1: add a test</source>
            <translation>%1: Bedingung hinzufügen</translation>
        </message>
        <message>
            <source>A chance in a hundred</source>
            <translation>Eine Chance in Prozent</translation>
        </message>
        <message>
            <source>All must hold</source>
            <translation>Alle müssen gelten</translation>
        </message>
        <message>
            <source>Another test</source>
            <translation>Weitere Bedingung</translation>
        </message>
        <message>
            <source>How many must hold</source>
            <translation>Wie viele gelten müssen</translation>
        </message>
        <message>
            <source>One is enough</source>
            <translation>Eine genügt</translation>
        </message>
        <message>
            <source>Pick it</source>
            <translation>Auswählen</translation>
        </message>
        <message>
            <source>Remove this test</source>
            <translation>Diese Bedingung entfernen</translation>
        </message>
        <message>
            <source>Type it</source>
            <translation>Eintippen</translation>
        </message>
        <message>
            <source>What is tested</source>
            <translation>Was geprüft wird</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CounterRow</name>
        <message>
            <source>Add one to %1</source>
            <translation>%1 um eins erhöhen</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>%1 berichtigen</translation>
        </message>
        <message>
            <source>Take one from %1</source>
            <translation>%1 um eins verringern</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CountersCard</name>
        <message>
            <source>Correct</source>
            <translation>Berichtigen</translation>
        </message>
        <message>
            <source>Correct a variable or setting…</source>
            <translation>Variable oder Option berichtigen…</translation>
        </message>
        <message>
            <source>Correct by hand</source>
            <translation>Von Hand berichtigen</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>This game has no variable or setting to correct.</source>
            <translation>Diese Partie hat keine Variable oder Option zum Berichtigen.</translation>
        </message>
        <message>
            <source>Variable or setting</source>
            <translation>Variable oder Option</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CoverageStrip</name>
        <message>
            <source>%1 in two rows</source>
            <translation>%1 in zwei Zeilen</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1 von %2</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Click a gap or an overlap to give it to the selected row.</source>
            <translation>Klicken Sie auf eine Lücke oder Überschneidung, um sie der gewählten Zeile zu geben.</translation>
        </message>
        <message>
            <source>Faces covered</source>
            <translation>Abgedeckte Augen</translation>
        </message>
        <message>
            <source>Give a roll to a row</source>
            <translation>Wurf einer Zeile zuteilen</translation>
        </message>
        <message>
            <source>Select a row first, and then click the roll that it should take.</source>
            <translation>Wählen Sie zuerst eine Zeile und klicken Sie dann auf den Wurf, den sie erhalten soll.</translation>
        </message>
        <message>
            <source>again</source>
            <translation>erneut</translation>
        </message>
        <message>
            <source>all %1</source>
            <translation>alle %1</translation>
        </message>
        <message>
            <source>both</source>
            <translation>beide</translation>
        </message>
        <message>
            <source>gap</source>
            <translation>Lücke</translation>
        </message>
        <message>
            <source>not known before play</source>
            <translation>erst im Spiel bekannt</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DataEditor</name>
        <message>
            <source>Data editor</source>
            <translation>Dateneditor</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DesignMode</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>Add a flow first, with the plus sign at the left.</source>
            <translation>Fügen Sie zuerst mit dem Plus links einen Ablauf hinzu.</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Schritt hinzufügen</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Diagramm</translation>
        </message>
        <message>
            <source>Design</source>
            <comment>mode</comment>
            <translation>Entwurf</translation>
        </message>
        <message>
            <source>Lay the chart out afresh</source>
            <translation>Das Diagramm neu anordnen</translation>
        </message>
        <message>
            <source>Outline</source>
            <translation>Gliederung</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Tabelle</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ordnen</translation>
        </message>
        <message>
            <source>Tools</source>
            <translation>Werkzeuge</translation>
        </message>
        <message>
            <source>Try it</source>
            <translation>Testen</translation>
        </message>
        <message>
            <source>View: %1</source>
            <translation>Ansicht: %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DesignTools</name>
        <message>
            <source>Find where this is used</source>
            <translation>Verwendungen suchen</translation>
        </message>
        <message>
            <source>Renumber</source>
            <translation>Neu nummerieren</translation>
        </message>
        <message>
            <source>Renumber at random, as in a gamebook</source>
            <translation>Zufällig nummerieren, wie im Spielbuch</translation>
        </message>
        <message>
            <source>Renumber in reading order</source>
            <translation>In Lesereihenfolge nummerieren</translation>
        </message>
        <message>
            <source>The steps are renumbered. Jumps and cited numbers have followed.</source>
            <translation>Die Schritte sind neu nummeriert. Sprünge und genannte Nummern wurden angepasst.</translation>
        </message>
        <message>
            <source>Use another design…</source>
            <translation>Anderen Entwurf verwenden…</translation>
        </message>
        <message>
            <source>Versions of the design…</source>
            <translation>Versionen des Entwurfs…</translation>
        </message>
        <message>
            <source>step %1</source>
            <translation>Schritt %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DiceBox</name>
        <message>
            <source>Your dice: %1</source>
            <translation>Ihre Würfel: %1</translation>
        </message>
        <message>
            <source>Your total: %1</source>
            <translation>Ihre Summe: %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FindPanel</name>
        <message>
            <source>All</source>
            <translation>Alle</translation>
        </message>
        <message>
            <source>Close the results</source>
            <translation>Ergebnisse schließen</translation>
        </message>
        <message>
            <source>Find</source>
            <translation>Suchen</translation>
        </message>
        <message>
            <source>Find and replace</source>
            <translation>Suchen und ersetzen</translation>
        </message>
        <message>
            <source>Find next</source>
            <translation>Weitersuchen</translation>
        </message>
        <message>
            <source>Found: %1</source>
            <translation>Gefunden: %1</translation>
        </message>
        <message>
            <source>Match capitals</source>
            <translation>Groß/klein beachten</translation>
        </message>
        <message>
            <source>Nothing was replaced. Rules are left alone unless you ask, and a part's own name changes only when you rename it.</source>
            <translation>Nichts wurde ersetzt. Regeln werden nur auf Wunsch geändert, und der Name eines Teils ändert sich nur, wenn Sie ihn umbenennen.</translation>
        </message>
        <message>
            <source>Replace</source>
            <translation>Ersetzen</translation>
        </message>
        <message>
            <source>Replace all</source>
            <translation>Alle ersetzen</translation>
        </message>
        <message>
            <source>Replace in rules too</source>
            <translation>Auch in Regeln ersetzen</translation>
        </message>
        <message>
            <source>Replace with</source>
            <translation>Ersetzen durch</translation>
        </message>
        <message>
            <source>Replacements made: %1.</source>
            <translation>Ersetzungen: %1.</translation>
        </message>
        <message>
            <source>Results</source>
            <translation>Ergebnisse</translation>
        </message>
        <message>
            <source>Uses: %1</source>
            <translation>Verwendungen: %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FlowTextEditor</name>
        <message>
            <source>Edit the outline</source>
            <translation>Gliederung bearbeiten</translation>
        </message>
        <message>
            <source>Enter keeps it. Escape leaves it as it was.</source>
            <translation>Enter übernimmt, Esc verwirft.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FlowTextView</name>
        <message>
            <source>Add a row</source>
            <translation>Zeile hinzufügen</translation>
        </message>
        <message>
            <source>Add a row below</source>
            <translation>Zeile darunter hinzufügen</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Schritt hinzufügen</translation>
        </message>
        <message>
            <source>Add a step with the buttons above.</source>
            <translation>Fügen Sie mit den Schaltflächen oben einen Schritt hinzu.</translation>
        </message>
        <message>
            <source>Delete a row</source>
            <translation>Zeile löschen</translation>
        </message>
        <message>
            <source>Delete a step</source>
            <translation>Schritt löschen</translation>
        </message>
        <message>
            <source>Delete this row or step</source>
            <translation>Diese Zeile oder diesen Schritt löschen</translation>
        </message>
        <message>
            <source>Edit this line</source>
            <translation>Diese Zeile bearbeiten</translation>
        </message>
        <message>
            <source>Outline of the flow</source>
            <translation>Gliederung des Ablaufs</translation>
        </message>
        <message>
            <source>Step %1 is deleted, but is still used here: %2. Undo brings it back.</source>
            <translation>Schritt %1 ist gelöscht, wird aber hier noch verwendet: %2. „Rückgängig“ holt ihn zurück.</translation>
        </message>
        <message>
            <source>This kind of step has only one row.</source>
            <translation>Diese Art von Schritt hat nur eine Zeile.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FormGrid</name>
        <message>
            <source>Click here for the first, and Ctrl+Enter adds the next. Or paste cells from a spreadsheet.</source>
            <translation>Klicken Sie hier für die erste; Strg+Enter fügt die nächste hinzu. Oder fügen Sie Zellen aus einer Tabellenkalkulation ein.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Gallery</name>
        <message>
            <source>Carry on</source>
            <translation>Weitermachen</translation>
        </message>
        <message>
            <source>Clockmaker</source>
            <translation>Clockmaker</translation>
        </message>
        <message>
            <source>Delete “%1”…</source>
            <translation>„%1“ löschen…</translation>
        </message>
        <message>
            <source>Draw a solo opponent, check it, play it and print it.</source>
            <translation>Einen Solo-Gegner zeichnen, prüfen, spielen und drucken.</translation>
        </message>
        <message>
            <source>Examples</source>
            <translation>Beispiele</translation>
        </message>
        <message>
            <source>Import an article or table</source>
            <translation>Artikel oder Tabelle importieren</translation>
        </message>
        <message>
            <source>Kept by Clockmaker</source>
            <translation>Von Clockmaker aufbewahrt</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Neuer Entwurf</translation>
        </message>
        <message>
            <source>Not found, but backed up</source>
            <translation>Fehlt, ist aber gesichert</translation>
        </message>
        <message>
            <source>Open a file</source>
            <translation>Datei öffnen</translation>
        </message>
        <message>
            <source>Show all %1</source>
            <translation>Alle %1 zeigen</translation>
        </message>
        <message>
            <source>Start from a pattern</source>
            <translation>Mit einer Vorlage beginnen</translation>
        </message>
        <message>
            <source>Take “%1” off this list</source>
            <translation>„%1“ aus dieser Liste nehmen</translation>
        </message>
        <message>
            <source>a few steps to change and add to</source>
            <translation>ein paar Schritte zum Ändern und Ergänzen</translation>
        </message>
        <message>
            <source>each opens as a copy of your own</source>
            <translation>jedes öffnet sich als Ihre eigene Kopie</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::GameExports</name>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Export the battle report</source>
            <translation>Schlachtbericht exportieren</translation>
        </message>
        <message>
            <source>Export the chronicle</source>
            <translation>Chronik exportieren</translation>
        </message>
        <message>
            <source>Export the sheet</source>
            <translation>Bogen exportieren</translation>
        </message>
        <message>
            <source>Markdown</source>
            <translation>Markdown</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tabellen</translation>
        </message>
        <message>
            <source>Web page</source>
            <translation>Webseite</translation>
        </message>
        <message>
            <source>Writing the battle report…</source>
            <translation>Der Schlachtbericht wird geschrieben…</translation>
        </message>
        <message>
            <source>Writing the chronicle…</source>
            <translation>Die Chronik wird geschrieben…</translation>
        </message>
        <message>
            <source>Written to %1.</source>
            <translation>In %1 geschrieben.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::GameMenu</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>%1: %2, %3</source>
            <translation>%1: %2, %3</translation>
        </message>
        <message>
            <source>Branch %1</source>
            <translation>Zweig %1</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Delete the game…</source>
            <translation>Partie löschen…</translation>
        </message>
        <message>
            <source>Delete “%1” with its whole journal? This cannot be undone.</source>
            <translation>„%1“ samt Protokoll löschen? Das lässt sich nicht rückgängig machen.</translation>
        </message>
        <message>
            <source>End the game</source>
            <translation>Partie beenden</translation>
        </message>
        <message>
            <source>Export the battle report…</source>
            <translation>Schlachtbericht exportieren…</translation>
        </message>
        <message>
            <source>Games and branches</source>
            <translation>Partien und Zweige</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>New game…</source>
            <translation>Neue Partie…</translation>
        </message>
        <message>
            <source>Other branches of this game</source>
            <translation>Andere Zweige dieser Partie</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Umbenennen</translation>
        </message>
        <message>
            <source>Rename the game</source>
            <translation>Partie umbenennen</translation>
        </message>
        <message>
            <source>Rename the game…</source>
            <translation>Partie umbenennen…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::HelpWindow</name>
        <message>
            <source>%1: %2</source>
            <extracomment>A page of the manual, and a heading in it</extracomment>
            <translation>%1: %2</translation>
        </message>
        <message numerus="yes">
            <source>%n passage(s) found</source>
            <translation>
                <numerusform>%n Fundstelle</numerusform>
                <numerusform>%n Fundstellen</numerusform>
            </translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Zurück</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Contents</source>
            <comment>of the manual</comment>
            <translation>Inhalt</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Vorwärts</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>Hilfe</translation>
        </message>
        <message>
            <source>Passages found</source>
            <translation>Fundstellen</translation>
        </message>
        <message>
            <source>Search the manual</source>
            <translation>Handbuch durchsuchen</translation>
        </message>
        <message>
            <source>The manual is in English.</source>
            <extracomment>Shown only when translated</extracomment>
            <translation>Das Handbuch ist auf Englisch.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ImportController</name>
        <message>
            <source>Import</source>
            <translation>Importieren</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ImportDialog</name>
        <message>
            <source>%1. %2</source>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Add to this design</source>
            <translation>Zu diesem Entwurf hinzufügen</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Ctrl+Enter</source>
            <translation>Strg+Enter</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>Importieren</translation>
        </message>
        <message>
            <source>Make a new design</source>
            <translation>Neuen Entwurf anlegen</translation>
        </message>
        <message>
            <source>Paste or drop numbered paragraphs, a logic tree, dice tables, a roster, a Twine story or Foundry roll tables.</source>
            <translation>Fügen Sie nummerierte Abschnitte, einen Entscheidungsbaum, Würfeltabellen, eine Truppenliste, eine Twine-Geschichte oder Foundry-Tabellen ein, oder ziehen Sie sie hierher.</translation>
        </message>
        <message>
            <source>Reading</source>
            <translation>Wird gelesen</translation>
        </message>
        <message>
            <source>“%1” cannot be rolled, so the guess stands. Write dice such as 2d6+1.</source>
            <translation>„%1“ lässt sich nicht würfeln, daher bleibt die Vermutung. Schreiben Sie Würfel etwa als 2d6+1.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::InlineForm</name>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Esc</source>
            <translation>Esc</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Inspector</name>
        <message>
            <source>Add an effect</source>
            <translation>Effekt hinzufügen</translation>
        </message>
        <message>
            <source>Inspector</source>
            <translation>Inspektor</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::JournalPanel</name>
        <message numerus="yes">
            <source>%n found</source>
            <translation>
                <numerusform>%n gefunden</numerusform>
                <numerusform>%n gefunden</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Go to the journal</source>
            <translation>Zum Protokoll</translation>
        </message>
        <message>
            <source>Journal</source>
            <translation>Protokoll</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Notiz</translation>
        </message>
        <message>
            <source>Rewind</source>
            <translation>Zurückspulen</translation>
        </message>
        <message>
            <source>Rewinding starts a new branch. What you have played so far is kept.</source>
            <translation>Zurückspulen beginnt einen neuen Zweig. Das bisher Gespielte bleibt erhalten.</translation>
        </message>
        <message>
            <source>Search the journal</source>
            <translation>Protokoll durchsuchen</translation>
        </message>
        <message>
            <source>Search the whole game</source>
            <translation>Ganze Partie durchsuchen</translation>
        </message>
        <message>
            <source>Show earlier lines</source>
            <translation>Frühere Zeilen zeigen</translation>
        </message>
        <message>
            <source>Write a note in the journal</source>
            <translation>Notiz ins Protokoll schreiben</translation>
        </message>
        <message>
            <source>Write a note…</source>
            <translation>Notiz schreiben…</translation>
        </message>
        <message>
            <source>Write it</source>
            <translation>Eintragen</translation>
        </message>
        <message>
            <source>newest first</source>
            <translation>Neuestes zuerst</translation>
        </message>
        <message>
            <source>reading, %1%</source>
            <translation>liest, %1 %</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::LowerPanel</name>
        <message>
            <source>Put back</source>
            <translation>Zurückstellen</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Bögen</translation>
        </message>
        <message>
            <source>Where you are</source>
            <translation>Wo Sie sind</translation>
        </message>
        <message>
            <source>Why</source>
            <translation>Warum</translation>
        </message>
        <message>
            <source>this trail</source>
            <translation>dieser Strang</translation>
        </message>
        <message>
            <source>waiting</source>
            <translation>wartet</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MainWindow</name>
        <message>
            <source>About Clockmaker</source>
            <translation>Über Clockmaker</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Delete a project</source>
            <translation>Projekt löschen</translation>
        </message>
        <message>
            <source>Export as text…</source>
            <translation>Als Text exportieren…</translation>
        </message>
        <message>
            <source>Export to another program</source>
            <translation>Für ein anderes Programm exportieren</translation>
        </message>
        <message>
            <source>Export: %1…</source>
            <translation>Exportieren: %1…</translation>
        </message>
        <message>
            <source>Find a command or step…</source>
            <translation>Befehl oder Schritt suchen…</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>Hilfe</translation>
        </message>
        <message>
            <source>Import from the clipboard…</source>
            <translation>Aus der Zwischenablage importieren…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importieren…</translation>
        </message>
        <message>
            <source>Keys and steps</source>
            <translation>Tasten und Schritte</translation>
        </message>
        <message>
            <source>Move to the wastebasket</source>
            <translation>In den Papierkorb</translation>
        </message>
        <message>
            <source>Move “%1” to the wastebasket, with all its games?</source>
            <translation>„%1“ mit allen Partien in den Papierkorb verschieben?</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Neuer Entwurf</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Noch keine</translation>
        </message>
        <message>
            <source>Open a copy</source>
            <translation>Kopie öffnen</translation>
        </message>
        <message>
            <source>Open its last backup</source>
            <translation>Letzte Sicherung öffnen</translation>
        </message>
        <message>
            <source>Open recent</source>
            <translation>Zuletzt geöffnet</translation>
        </message>
        <message>
            <source>Open…</source>
            <translation>Öffnen…</translation>
        </message>
        <message>
            <source>Projects and examples</source>
            <translation>Projekte und Beispiele</translation>
        </message>
        <message>
            <source>Quit</source>
            <translation>Beenden</translation>
        </message>
        <message>
            <source>Restore a backup…</source>
            <translation>Sicherung wiederherstellen…</translation>
        </message>
        <message>
            <source>Save a copy…</source>
            <translation>Kopie speichern…</translation>
        </message>
        <message>
            <source>Save as…</source>
            <translation>Speichern unter…</translation>
        </message>
        <message>
            <source>Save now</source>
            <translation>Jetzt speichern</translation>
        </message>
        <message>
            <source>Saved. Every change is saved as you make it.</source>
            <translation>Gespeichert. Jede Änderung wird sofort gespeichert.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ManualView</name>
        <message>
            <source>Page of the manual</source>
            <translation>Seite des Handbuchs</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MapEditor</name>
        <message>
            <source>Add a space</source>
            <translation>Feld hinzufügen</translation>
        </message>
        <message>
            <source>Click the other space, or go to it with the arrow keys and press Enter.</source>
            <translation>Klicken Sie auf das andere Feld, oder gehen Sie mit den Pfeiltasten dorthin und drücken Sie Enter.</translation>
        </message>
        <message>
            <source>Double-click to place the first space.</source>
            <translation>Ein Doppelklick setzt das erste Feld.</translation>
        </message>
        <message>
            <source>Link to another space</source>
            <translation>Mit einem anderen Feld verbinden</translation>
        </message>
        <message>
            <source>Link two spaces</source>
            <translation>Zwei Felder verbinden</translation>
        </message>
        <message>
            <source>Move a space</source>
            <translation>Feld verschieben</translation>
        </message>
        <message>
            <source>Name of the space</source>
            <translation>Name des Felds</translation>
        </message>
        <message>
            <source>Remove a link</source>
            <translation>Verbindung entfernen</translation>
        </message>
        <message>
            <source>Remove from the map</source>
            <translation>Von der Landkarte entfernen</translation>
        </message>
        <message>
            <source>Remove “%1”</source>
            <translation>„%1“ entfernen</translation>
        </message>
        <message>
            <source>Rename the space</source>
            <translation>Feld umbenennen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MethodCards</name>
        <message>
            <source>%1 cut off. %2</source>
            <translation>%1 abgeschnitten. %2</translation>
        </message>
        <message>
            <source>%1 of runs have a value beyond those that were followed.</source>
            <translation>%1 der Läufe haben einen Wert jenseits der verfolgten.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>Und %n mehr.</numerusform>
                <numerusform>Und %n mehr.</numerusform>
            </translation>
        </message>
        <message>
            <source>Assumed for the player</source>
            <translation>Für den Spieler angenommen</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Change</source>
            <translation>Ändern</translation>
        </message>
        <message>
            <source>Fix</source>
            <comment>an answer, so that it is always given</comment>
            <translation>Festlegen</translation>
        </message>
        <message>
            <source>Fix the answer to “%1”</source>
            <translation>Antwort auf „%1“ festlegen</translation>
        </message>
        <message>
            <source>How it was worked out</source>
            <translation>So wurde gerechnet</translation>
        </message>
        <message>
            <source>Nothing was cut off.</source>
            <translation>Nichts wurde abgeschnitten.</translation>
        </message>
        <message>
            <source>Nothing. The player is never asked, so the dice and cards decide it all.</source>
            <translation>Nichts. Der Spieler wird nie gefragt, also entscheiden allein Würfel und Karten.</translation>
        </message>
        <message>
            <source>Open in Play</source>
            <translation>Im Spiel öffnen</translation>
        </message>
        <message>
            <source>Open one that reaches</source>
            <translation>Lauf nach Ausgang suchen</translation>
        </message>
        <message>
            <source>Other dice</source>
            <translation>Andere Würfel</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>Fortschritt</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>Lauf</translation>
        </message>
        <message>
            <source>Run number</source>
            <translation>Nummer des Laufs</translation>
        </message>
        <message>
            <source>See the odds if this question always has one answer</source>
            <translation>Die Chancen ansehen, wenn diese Frage immer dieselbe Antwort hat</translation>
        </message>
        <message>
            <source>Stopped early: start again</source>
            <translation>Vorzeitig gestoppt: neu starten</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Minimap</name>
        <message>
            <source>Map of the flow</source>
            <translation>Übersicht des Ablaufs</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Notices</name>
        <message>
            <source>Adopt</source>
            <translation>Übernehmen</translation>
        </message>
        <message>
            <source>Adopt it…</source>
            <translation>Übernehmen…</translation>
        </message>
        <message>
            <source>Adopt the edited design…</source>
            <translation>Geänderten Entwurf übernehmen…</translation>
        </message>
        <message>
            <source>Go on under the edited design? Nothing will be stranded.</source>
            <translation>Mit dem geänderten Entwurf weiterspielen? Nichts geht dabei verloren.</translation>
        </message>
        <message>
            <source>Go on under the edited design? This will be stranded:</source>
            <translation>Mit dem geänderten Entwurf weiterspielen? Dabei geht verloren:</translation>
        </message>
        <message>
            <source>Keep the old rules</source>
            <translation>Alte Regeln behalten</translation>
        </message>
        <message>
            <source>Rewound. The program’s dice will repeat.</source>
            <translation>Zurückgespult. Die Würfe des Programms wiederholen sich.</translation>
        </message>
        <message>
            <source>Rewound: see below what to put back. The dice will repeat.</source>
            <translation>Zurückgespult: Unten steht, was zurückzustellen ist. Die Würfe wiederholen sich.</translation>
        </message>
        <message>
            <source>Take fresh dice</source>
            <translation>Neue Würfel nehmen</translation>
        </message>
        <message>
            <source>The design has been edited. This game is still under its old rules.</source>
            <translation>Der Entwurf wurde geändert. Diese Partie folgt noch den alten Regeln.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OddsMode</name>
        <message>
            <source>%1 %2</source>
            <comment>a name and its number</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 (changed)</source>
            <translation>%1 (geändert)</translation>
        </message>
        <message>
            <source>As opened</source>
            <translation>Beim Öffnen</translation>
        </message>
        <message>
            <source>Before the edit</source>
            <translation>Vor der Änderung</translation>
        </message>
        <message>
            <source>Delete saved analysis</source>
            <translation>Gespeicherte Analyse löschen</translation>
        </message>
        <message>
            <source>Delete this saved analysis</source>
            <translation>Diese gespeicherte Analyse löschen</translation>
        </message>
        <message>
            <source>Dice compared with one another</source>
            <translation>Würfel im Vergleich miteinander</translation>
        </message>
        <message>
            <source>Dice lab</source>
            <translation>Würfellabor</translation>
        </message>
        <message>
            <source>How a value changes as the turns pass</source>
            <translation>Wie sich ein Wert im Lauf der Runden ändert</translation>
        </message>
        <message>
            <source>How each record or pair of a sheet ends up</source>
            <translation>Wie jeder Eintrag oder jedes Paar eines Bogens endet</translation>
        </message>
        <message>
            <source>How likely each outcome is</source>
            <translation>Wie wahrscheinlich jeder Ausgang ist</translation>
        </message>
        <message>
            <source>Kept copy</source>
            <translation>Gemerkte Kopie</translation>
        </message>
        <message>
            <source>No run was found that reaches “%1”.</source>
            <translation>Es wurde kein Lauf gefunden, der „%1“ erreicht.</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Noch keine</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>Jetzt</translation>
        </message>
        <message>
            <source>Odds</source>
            <comment>mode</comment>
            <translation>Chancen</translation>
        </message>
        <message>
            <source>Odds: %1</source>
            <translation>Chancen: %1</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Ausgänge</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Einträge</translation>
        </message>
        <message>
            <source>Save analysis</source>
            <translation>Analyse speichern</translation>
        </message>
        <message>
            <source>Saved analyses</source>
            <translation>Gespeicherte Analysen</translation>
        </message>
        <message>
            <source>Spread</source>
            <translation>Verteilung</translation>
        </message>
        <message>
            <source>Sweep</source>
            <translation>Messreihe</translation>
        </message>
        <message>
            <source>The values that a variable, or the game's length, can end at</source>
            <translation>Die möglichen Endwerte einer Variablen oder der Spieldauer</translation>
        </message>
        <message>
            <source>Turn by turn</source>
            <translation>Verlauf</translation>
        </message>
        <message>
            <source>Views</source>
            <translation>Ansichten</translation>
        </message>
        <message>
            <source>What changing one setting does, and which value gives the odds that you want</source>
            <translation>Was das Ändern einer Option bewirkt und welcher Wert die gewünschten Chancen ergibt</translation>
        </message>
        <message>
            <source>“%1” is saved in the design.</source>
            <translation>„%1“ ist im Entwurf gespeichert.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenGame</name>
        <message>
            <source>A game needs a name.</source>
            <translation>Eine Partie braucht einen Namen.</translation>
        </message>
        <message>
            <source>Game %1</source>
            <translation>Partie %1</translation>
        </message>
        <message>
            <source>No game has been started.</source>
            <translation>Es wurde keine Partie begonnen.</translation>
        </message>
        <message numerus="yes">
            <source>The last %n line(s) of the journal could not be played again, so the game stands where they began. Nothing has left the file.</source>
            <translation>
                <numerusform>%n Zeile am Ende des Protokolls ließ sich nicht nachspielen; die Partie steht daher davor. Aus der Datei wurde nichts entfernt.</numerusform>
                <numerusform>Die letzten %n Zeilen des Protokolls ließen sich nicht nachspielen; die Partie steht daher davor. Aus der Datei wurde nichts entfernt.</numerusform>
            </translation>
        </message>
        <message>
            <source>The program is playing. Stop it first.</source>
            <translation>Das Programm spielt. Halten Sie es zuerst an.</translation>
        </message>
        <message>
            <source>Trial</source>
            <translation>Probe</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenProject</name>
        <message>
            <source>Restore “%1”</source>
            <translation>„%1“ wiederherstellen</translation>
        </message>
        <message numerus="yes">
            <source>The old file can no longer be read, so the copy lacks %n saved game(s) or version(s). They are in the project's backups.</source>
            <translation>
                <numerusform>Die alte Datei ist nicht mehr lesbar, daher fehlt der Kopie %n gespeicherte Partie oder Version. Sie liegt in den Sicherungen des Projekts.</numerusform>
                <numerusform>Die alte Datei ist nicht mehr lesbar, daher fehlen der Kopie %n gespeicherte Partien oder Versionen. Sie liegen in den Sicherungen des Projekts.</numerusform>
            </translation>
        </message>
        <message>
            <source>The project has no such game.</source>
            <translation>Diese Partie gibt es im Projekt nicht.</translation>
        </message>
        <message>
            <source>The project has no such version.</source>
            <translation>Diese Version gibt es im Projekt nicht.</translation>
        </message>
        <message>
            <source>This is the project's own file. Choose another name.</source>
            <translation>Das ist die Datei des Projekts selbst. Wählen Sie einen anderen Namen.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OutlineModel</name>
        <message>
            <source>Rename</source>
            <translation>Umbenennen</translation>
        </message>
        <message>
            <source>Reorder</source>
            <translation>Umordnen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OutlinePanel</name>
        <message>
            <source>Add a map</source>
            <translation>Landkarte hinzufügen</translation>
        </message>
        <message>
            <source>Add a part</source>
            <translation>Teil hinzufügen</translation>
        </message>
        <message>
            <source>Add a turn sequence</source>
            <translation>Rundenfolge hinzufügen</translation>
        </message>
        <message>
            <source>Delete this part</source>
            <translation>Diesen Teil löschen</translation>
        </message>
        <message>
            <source>Delete “%1”</source>
            <translation>„%1“ löschen</translation>
        </message>
        <message>
            <source>Find where this part is used</source>
            <translation>Verwendungen dieses Teils suchen</translation>
        </message>
        <message>
            <source>Fold every heading</source>
            <translation>Alle einklappen</translation>
        </message>
        <message>
            <source>Move this part down</source>
            <translation>Diesen Teil nach unten</translation>
        </message>
        <message>
            <source>Move this part up</source>
            <translation>Diesen Teil nach oben</translation>
        </message>
        <message>
            <source>New map</source>
            <translation>Neue Landkarte</translation>
        </message>
        <message>
            <source>Notes and credit</source>
            <translation>Notizen, Urheber</translation>
        </message>
        <message>
            <source>Parts of the design</source>
            <translation>Teile des Entwurfs</translation>
        </message>
        <message>
            <source>Rename this part</source>
            <translation>Diesen Teil umbenennen</translation>
        </message>
        <message>
            <source>Spaces, and the links that join them.</source>
            <translation>Felder und die Verbindungen zwischen ihnen.</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>Runde</translation>
        </message>
        <message>
            <source>Turn sequence</source>
            <translation>Rundenfolge</translation>
        </message>
        <message>
            <source>Unfold every heading</source>
            <translation>Alle ausklappen</translation>
        </message>
        <message>
            <source>“%1” is deleted, but is still used here: %2. Undo brings it back.</source>
            <translation>„%1“ ist gelöscht, wird aber hier noch verwendet: %2. „Rückgängig“ holt es zurück.</translation>
        </message>
        <message>
            <source>“%1” is deleted. Undo brings it back.</source>
            <translation>„%1“ ist gelöscht. „Rückgängig“ holt es zurück.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OverviewChart</name>
        <message>
            <source>Chart of the flow</source>
            <translation>Diagramm des Ablaufs</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PairGrid</name>
        <message>
            <source>Pairs</source>
            <translation>Paare</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PickerBox</name>
        <message>
            <source>Choose…</source>
            <translation>Wählen…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PickerPopup</name>
        <message>
            <source>%1 “%2”</source>
            <translation>%1 „%2“</translation>
        </message>
        <message>
            <source>%1…</source>
            <translation>%1…</translation>
        </message>
        <message>
            <source>Nothing to pick</source>
            <translation>Nichts zur Auswahl</translation>
        </message>
        <message>
            <source>Search</source>
            <translation>Suchen</translation>
        </message>
        <message>
            <source>Search, or name a new one</source>
            <translation>Suchen oder Neues benennen</translation>
        </message>
        <message>
            <source>Type it, then press Enter</source>
            <translation>Eintippen, dann Enter drücken</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PictureView</name>
        <message>
            <source>Picture</source>
            <translation>Bild</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PieceCard</name>
        <message>
            <source>%1 in brief</source>
            <extracomment>The small form of a sheet, a deck or a map, beside the card.</extracomment>
            <translation>%1 in Kürze</translation>
        </message>
        <message>
            <source>Fold %1</source>
            <translation>%1 einklappen</translation>
        </message>
        <message>
            <source>More columns</source>
            <extracomment>Opens a sheet of which only some columns are in view.</extracomment>
            <translation>Mehr Spalten</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Öffnen</translation>
        </message>
        <message>
            <source>Open %1</source>
            <translation>%1 öffnen</translation>
        </message>
        <message>
            <source>Unfold %1</source>
            <translation>%1 ausklappen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PilesDrawing</name>
        <message>
            <source>%1 %2</source>
            <comment>a pile and how many cards it has</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1, on top: %2</source>
            <extracomment>%1 is a pile with its count, and %2 its top card.</extracomment>
            <translation>%1, oben: %2</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PlayMode</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>From the flow’s first step to</source>
            <translation>Vom ersten Schritt des Ablaufs bis</translation>
        </message>
        <message>
            <source>Make the move again</source>
            <translation>Zug wiederholen</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Spiel</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Speichern</translation>
        </message>
        <message>
            <source>Save a worked example</source>
            <translation>Musterfall speichern</translation>
        </message>
        <message>
            <source>Save this play as a worked example</source>
            <translation>Diesen Verlauf als Musterfall speichern</translation>
        </message>
        <message>
            <source>Saved among the design’s worked examples.</source>
            <translation>Bei den Musterfällen des Entwurfs gespeichert.</translation>
        </message>
        <message>
            <source>Saved among the design’s worked examples. It holds this game’s hidden values and secret rolls.</source>
            <translation>Unter den Musterfällen des Entwurfs gespeichert. Er enthält die verborgenen Werte und geheimen Würfe dieser Partie.</translation>
        </message>
        <message>
            <source>Take the last move back</source>
            <translation>Letzten Zug zurücknehmen</translation>
        </message>
        <message>
            <source>That step is no longer in the design.</source>
            <translation>Diesen Schritt gibt es im Entwurf nicht mehr.</translation>
        </message>
        <message>
            <source>This game is under older rules than the design’s, so it is no example of them.</source>
            <translation>Diese Partie folgt älteren Regeln als der Entwurf und taugt daher nicht als Musterfall.</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Titel</translation>
        </message>
        <message>
            <source>Try %1</source>
            <translation>%1 testen</translation>
        </message>
        <message>
            <source>the end of this run</source>
            <translation>zum Ende dieses Laufs</translation>
        </message>
        <message>
            <source>this line of the journal</source>
            <translation>zu dieser Zeile des Protokolls</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Preferences</name>
        <message>
            <source>%1 (model-translated)</source>
            <extracomment>%1 is a language, in its own words</extracomment>
            <translation>%1 (vom Sprachmodell übersetzt)</translation>
        </message>
        <message>
            <source>As the desktop</source>
            <translation>Wie der Desktop</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Dunkel</translation>
        </message>
        <message>
            <source>Language</source>
            <translation>Sprache</translation>
        </message>
        <message>
            <source>Large</source>
            <translation>Groß</translation>
        </message>
        <message>
            <source>Larger</source>
            <translation>Größer</translation>
        </message>
        <message>
            <source>Largest</source>
            <translation>Am größten</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>Später</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Hell</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Restart now</source>
            <translation>Jetzt neu starten</translation>
        </message>
        <message>
            <source>The language changes when Clockmaker next starts. If you restart now, your project opens again.</source>
            <translation>Die Sprache wechselt beim nächsten Start von Clockmaker. Wenn Sie jetzt neu starten, öffnet sich Ihr Projekt wieder.</translation>
        </message>
        <message>
            <source>Theme</source>
            <translation>Farbschema</translation>
        </message>
        <message>
            <source>Type size</source>
            <translation>Schriftgröße</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PreviewPane</name>
        <message>
            <source>Part on show</source>
            <translation>Gezeigter Teil</translation>
        </message>
        <message>
            <source>What was understood</source>
            <translation>Was verstanden wurde</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PrintMode</name>
        <message>
            <source>%1 files</source>
            <translation>%1-Dateien</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Hinzufügen</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exportieren</translation>
        </message>
        <message>
            <source>Export as %1</source>
            <translation>Als %1 exportieren</translation>
        </message>
        <message>
            <source>Export as %1…</source>
            <translation>Als %1 exportieren…</translation>
        </message>
        <message>
            <source>Lay out the pages</source>
            <translation>Seiten setzen</translation>
        </message>
        <message>
            <source>Laying out the pages…</source>
            <translation>Die Seiten werden gesetzt…</translation>
        </message>
        <message>
            <source>Page %1 of %2</source>
            <translation>Seite %1 von %2</translation>
        </message>
        <message>
            <source>Page width</source>
            <translation>Seitenbreite</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Druck</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Drucken…</translation>
        </message>
        <message>
            <source>Reset</source>
            <translation>Zurücksetzen</translation>
        </message>
        <message>
            <source>Saved as %1, with a file beside it for each further page.</source>
            <translation>Gespeichert als %1, daneben eine Datei für jede weitere Seite.</translation>
        </message>
        <message>
            <source>Saved as %1.</source>
            <translation>Gespeichert als %1.</translation>
        </message>
        <message>
            <source>The pages have been sent to the printer.</source>
            <translation>Die Seiten wurden an den Drucker gesendet.</translation>
        </message>
        <message>
            <source>The preview is out of date.</source>
            <translation>Die Vorschau ist veraltet.</translation>
        </message>
        <message>
            <source>Whole page</source>
            <translation>Ganze Seite</translation>
        </message>
        <message>
            <source>Writing the pages…</source>
            <translation>Die Seiten werden geschrieben…</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Vergrößern</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Verkleinern</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProblemBar</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message numerus="yes">
            <source>%n problems</source>
            <translation>
                <numerusform>%n Problem</numerusform>
                <numerusform>%n Probleme</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n remarks</source>
            <translation>
                <numerusform>%n Hinweis</numerusform>
                <numerusform>%n Hinweise</numerusform>
            </translation>
        </message>
        <message>
            <source>1 problem</source>
            <translation>1 Problem</translation>
        </message>
        <message>
            <source>1 remark</source>
            <translation>1 Hinweis</translation>
        </message>
        <message>
            <source>Checking…</source>
            <translation>Wird geprüft…</translation>
        </message>
        <message>
            <source>List all problems</source>
            <translation>Alle Probleme auflisten</translation>
        </message>
        <message>
            <source>List all problems (%1)</source>
            <translation>Alle Probleme auflisten (%1)</translation>
        </message>
        <message>
            <source>Next problem</source>
            <translation>Nächstes Problem</translation>
        </message>
        <message>
            <source>No problems</source>
            <translation>Keine Probleme</translation>
        </message>
        <message>
            <source>Previous problem</source>
            <translation>Voriges Problem</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProblemList</name>
        <message>
            <source>Problems</source>
            <translation>Probleme</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProjectPage</name>
        <message>
            <source>%1 (%2)</source>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>Redo</source>
            <translation>Wiederholen</translation>
        </message>
        <message>
            <source>Redo:</source>
            <translation>Wiederholen:</translation>
        </message>
        <message>
            <source>Try again</source>
            <translation>Erneut versuchen</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Rückgängig</translation>
        </message>
        <message>
            <source>Undo:</source>
            <translation>Rückgängig:</translation>
        </message>
        <message>
            <source>Your latest changes are not saved. %1</source>
            <translation>Ihre letzten Änderungen sind nicht gespeichert. %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Rail</name>
        <message>
            <source>Menu</source>
            <translation>Menü</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ReachSwitch</name>
        <message>
            <source>%1 cut off. %2</source>
            <translation>%1 abgeschnitten. %2</translation>
        </message>
        <message>
            <source>%1, %2 cut off</source>
            <translation>%1, %2 abgeschnitten</translation>
        </message>
        <message numerus="yes">
            <source>%Ln simulated run(s)</source>
            <translation>
                <numerusform>%Ln simulierter Lauf</numerusform>
                <numerusform>%Ln simulierte Läufe</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculated</source>
            <translation>Berechnet</translation>
        </message>
        <message>
            <source>How often</source>
            <translation>Wie oft</translation>
        </message>
        <message>
            <source>Odds mode lists what was assumed for the player.</source>
            <translation>Der Modus „Chancen“ nennt, was für den Spieler angenommen wurde.</translation>
        </message>
        <message>
            <source>Shade steps by how often they are reached</source>
            <translation>Schritte danach einfärben, wie oft sie erreicht werden</translation>
        </message>
        <message>
            <source>Working it out…</source>
            <translation>Wird berechnet…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RemarkList</name>
        <message>
            <source>Fault in the source</source>
            <translation>Fehler in der Quelle</translation>
        </message>
        <message>
            <source>Guess</source>
            <translation>Vermutung</translation>
        </message>
        <message>
            <source>Guesses, faults and anything left out will be listed here.</source>
            <translation>Hier erscheinen Vermutungen, Fehler und alles Weggelassene.</translation>
        </message>
        <message>
            <source>Kept as text</source>
            <translation>Als Text behalten</translation>
        </message>
        <message>
            <source>Left out</source>
            <translation>Weggelassen</translation>
        </message>
        <message>
            <source>Line %L1</source>
            <translation>Zeile %L1</translation>
        </message>
        <message>
            <source>Nothing was guessed or left out.</source>
            <translation>Nichts wurde vermutet oder weggelassen.</translation>
        </message>
        <message>
            <source>Pick the dice, or type your own and press Enter.</source>
            <translation>Wählen Sie die Würfel, oder geben Sie eigene ein und drücken Sie Enter.</translation>
        </message>
        <message>
            <source>Read it as</source>
            <translation>Lesen als</translation>
        </message>
        <message>
            <source>Show more</source>
            <translation>Mehr zeigen</translation>
        </message>
        <message>
            <source>To look over</source>
            <translation>Zum Durchsehen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RollRows</name>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RowColumns</name>
        <message>
            <source>Applies</source>
            <translation>Gilt</translation>
        </message>
        <message>
            <source>Effects</source>
            <translation>Effekte</translation>
        </message>
        <message>
            <source>Faces</source>
            <translation>Augen</translation>
        </message>
        <message>
            <source>Go to</source>
            <translation>Ziel</translation>
        </message>
        <message>
            <source>Label</source>
            <translation>Kurztext</translation>
        </message>
        <message>
            <source>Letter</source>
            <translation>Buchstabe</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>Anteil</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Ausgang</translation>
        </message>
        <message>
            <source>Roll again</source>
            <translation>Erneut würfeln</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Wert</translation>
        </message>
        <message>
            <source>Wait</source>
            <translation>Warten</translation>
        </message>
        <message>
            <source>What the player reads</source>
            <translation>Was der Spieler liest</translation>
        </message>
        <message>
            <source>Write faces as 1-3, or 1,3,5, or 7+, or 2 or less. For a name, click “Faces from a value”.</source>
            <translation>Schreiben Sie Augen als 1-3, 1,3,5, 7+ oder „2 or less“. Für einen Namen klicken Sie auf „Augen aus einem Wert“.</translation>
        </message>
        <message>
            <source>again</source>
            <extracomment>In a narrow column: the dice are rolled again.</extracomment>
            <translation>erneut</translation>
        </message>
        <message>
            <source>end</source>
            <translation>Ende</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SetUpPage</name>
        <message>
            <source>A new game</source>
            <translation>Eine neue Partie</translation>
        </message>
        <message>
            <source>Back to the current game</source>
            <translation>Zurück zur laufenden Partie</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Esc</source>
            <translation>Esc</translation>
        </message>
        <message>
            <source>Name of this game</source>
            <translation>Name dieser Partie</translation>
        </message>
        <message>
            <source>Start the game</source>
            <translation>Partie beginnen</translation>
        </message>
        <message>
            <source>The design has errors. You can still play: a trail that reaches one pauses and says why.</source>
            <translation>Der Entwurf hat Fehler. Sie können trotzdem spielen: Ein Strang, der auf einen stößt, hält an und nennt den Grund.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetModel</name>
        <message>
            <source>%1, %2: %3</source>
            <extracomment>A record, one of its columns and its value there.</extracomment>
            <translation>%1, %2: %3</translation>
        </message>
        <message>
            <source>%1, acting now</source>
            <translation>%1, jetzt am Zug</translation>
        </message>
        <message>
            <source>%1, out of the game</source>
            <extracomment>%1 is a record that is dead, routed or the like.</extracomment>
            <translation>%1, aus dem Spiel</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetTable</name>
        <message>
            <source>Space changes a value. Plus and minus step a number.</source>
            <translation>Die Leertaste ändert einen Wert. Plus und Minus erhöhen und verringern eine Zahl.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetView</name>
        <message>
            <source>Add a record</source>
            <translation>Eintrag hinzufügen</translation>
        </message>
        <message>
            <source>Correct</source>
            <translation>Berichtigen</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>%1 berichtigen</translation>
        </message>
        <message>
            <source>Correct the value (Enter)</source>
            <translation>Wert berichtigen (Enter)</translation>
        </message>
        <message>
            <source>From</source>
            <translation>Von</translation>
        </message>
        <message>
            <source>List the links</source>
            <translation>Verbindungen auflisten</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>Verschieben</translation>
        </message>
        <message>
            <source>Move %1</source>
            <translation>%1 verschieben</translation>
        </message>
        <message>
            <source>Move one %1</source>
            <translation>Eine Karte „%1“ verschieben</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>Place</source>
            <comment>on a track</comment>
            <translation>Platz</translation>
        </message>
        <message>
            <source>Remove the record</source>
            <translation>Eintrag entfernen</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Umbenennen</translation>
        </message>
        <message>
            <source>Rename %1</source>
            <translation>%1 umbenennen</translation>
        </message>
        <message>
            <source>Sheet</source>
            <translation>Bogen</translation>
        </message>
        <message>
            <source>Show the map</source>
            <translation>Landkarte zeigen</translation>
        </message>
        <message>
            <source>That value is hidden until the rules reveal it.</source>
            <translation>Dieser Wert bleibt verborgen, bis die Regeln ihn aufdecken.</translation>
        </message>
        <message>
            <source>To</source>
            <translation>Nach</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SourcePane</name>
        <message>
            <source>A Clockmaker design, which is taken as it is.</source>
            <translation>Ein Clockmaker-Entwurf, der unverändert übernommen wird.</translation>
        </message>
        <message>
            <source>Choose files…</source>
            <translation>Dateien wählen…</translation>
        </message>
        <message>
            <source>Paste an article, a table or a Twine story here. For example:

1. Throw D6. 1-4 All is quiet, go to 1. 5,6 Riders, go to 2.
2. They charge. The end.</source>
            <extracomment>An example of what can be imported. Keep "Throw D6" and "go to" in English: only these are understood.</extracomment>
            <translation>Fügen Sie hier einen Artikel, eine Tabelle oder eine Twine-Geschichte ein. Würfe und Sprünge werden nur auf Englisch erkannt. Ein Beispiel:

1. Throw D6. 1-4 Alles ruhig, go to 1. 5,6 Reiter, go to 2.
2. Sie greifen an. The end.</translation>
        </message>
        <message>
            <source>Source</source>
            <translation>Quelle</translation>
        </message>
        <message>
            <source>Source on show</source>
            <translation>Gezeigte Quelle</translation>
        </message>
        <message>
            <source>Source text</source>
            <translation>Text der Quelle</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SpaceMapView</name>
        <message>
            <source>Actual size</source>
            <translation>Originalgröße</translation>
        </message>
        <message>
            <source>Map</source>
            <translation>Landkarte</translation>
        </message>
        <message>
            <source>Show the whole map</source>
            <translation>Ganze Landkarte zeigen</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Vergrößern</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Verkleinern</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::StepCard</name>
        <message>
            <source>Dice and conditions</source>
            <translation>Würfel und Bedingungen</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>Die Karte</translation>
        </message>
        <message>
            <source>Why this step?</source>
            <translation>Warum dieser Schritt?</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TableEditor</name>
        <message>
            <source>Table editor</source>
            <translation>Tabelleneditor</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TopBar</name>
        <message>
            <source>Every change is saved in %1</source>
            <translation>Jede Änderung wird in %1 gespeichert</translation>
        </message>
        <message>
            <source>Not saved</source>
            <translation>Nicht gespeichert</translation>
        </message>
        <message>
            <source>Saved</source>
            <translation>Gespeichert</translation>
        </message>
        <message>
            <source>Saving</source>
            <translation>Speichert</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Tr</name>
        <message>
            <source>%1 %2</source>
            <extracomment>A number and the design's word for turns: "5 moves".</extracomment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a column and its value</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a modifier and its amount</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a noun and its relative clause</comment>
            <extracomment>Records and what is asked of them: "nations" and "that are at war".</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a number and a condition</comment>
            <extracomment>How many records meet a condition: "2 with a base", "3 that have not acted".</extracomment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a number of records</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a period and its year</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a question and its answer</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a turn and its number</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>a value and its condition</comment>
            <extracomment>A value and its condition: "80 if the nation is at war", "left on a D6 of 1–3".</extracomment>
            <translation>%1, %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>an answer and its chance</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <comment>what is done, and how often</comment>
            <extracomment>"run “Volley” 6 times"</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 %2 left</source>
            <comment>records</comment>
            <extracomment>A number of records, and what they are called: "8 spaces left", "8 spaces".</extracomment>
            <translation>noch %1 %2</translation>
        </message>
        <message>
            <source>%1 %2 of %3</source>
            <extracomment>A pass of a loop: "Shell 2 of 3".</extracomment>
            <translation>%1 %2 von %3</translation>
        </message>
        <message>
            <source>%1 %2 → %3</source>
            <translation>%1 %2 → %3</translation>
        </message>
        <message>
            <source>%1 %2, and otherwise %3</source>
            <extracomment>Sets a yes/no value: "mark the man as spent if his strength is 0, and otherwise mark the man as not spent". %2 is the condition, with its "if".</extracomment>
            <translation>%1, %2; sonst %3</translation>
        </message>
        <message>
            <source>%1 (%2 that begins on line %3)</source>
            <translation>%1 (%2, Beginn in Zeile %3)</translation>
        </message>
        <message>
            <source>%1 (%2 to %3)</source>
            <translation>%1 (%2 bis %3)</translation>
        </message>
        <message>
            <source>%1 (%2 unless given)</source>
            <translation>%1 (ohne Angabe %2)</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <comment>a flow and its terms</comment>
            <extracomment>Beside an arrow to a flow. %1 is its title, and %2 is "for the enemy".</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 (%2): %3</source>
            <translation>%1 (%2): %3</translation>
        </message>
        <message>
            <source>%1 (Enter for %2)</source>
            <translation>%1 (Enter für %2)</translation>
        </message>
        <message>
            <source>%1 (at first %2)</source>
            <translation>%1 (anfangs %2)</translation>
        </message>
        <message>
            <source>%1 (call each “%2”)</source>
            <extracomment>Gives a name to the record that a search is trying: "nations (call each “the other”)".</extracomment>
            <translation>%1 (jeweils „%2“ genannt)</translation>
        </message>
        <message>
            <source>%1 (call it “%2”)</source>
            <extracomment>Gives a name to the record that a search is trying: "nation (call it “the other”)".</extracomment>
            <translation>%1 („%2“ genannt)</translation>
        </message>
        <message>
            <source>%1 (house rule)</source>
            <translation>%1 (Hausregel)</translation>
        </message>
        <message>
            <source>%1 (missing)</source>
            <translation>%1 (fehlt)</translation>
        </message>
        <message>
            <source>%1 (not wanted: clear it)</source>
            <translation>%1 (überflüssig: bitte leeren)</translation>
        </message>
        <message>
            <source>%1 (on the back)</source>
            <translation>%1 (auf der Rückseite)</translation>
        </message>
        <message>
            <source>%1 (only once in a game)</source>
            <extracomment>%1 is the rule of a trigger.</extracomment>
            <translation>%1 (nur einmal pro Partie)</translation>
        </message>
        <message>
            <source>%1 (option)</source>
            <translation>%1 (Option)</translation>
        </message>
        <message>
            <source>%1 (out)</source>
            <extracomment>A record that is dead, or otherwise out of the game.</extracomment>
            <translation>%1 (ausgeschieden)</translation>
        </message>
        <message>
            <source>%1 (pending)</source>
            <extracomment>%1 is a change that takes effect later: "Level 3 → 6".</extracomment>
            <translation>%1 (anstehend)</translation>
        </message>
        <message>
            <source>%1 (step %2)</source>
            <extracomment>Marks a step of a loop. %2 is the step that begins it: "For each man (step 2)".</extracomment>
            <translation>%1 (Schritt %2)</translation>
        </message>
        <message>
            <source>%1 AND %2</source>
            <extracomment>Two things that must both be true.</extracomment>
            <translation>%1 UND %2</translation>
        </message>
        <message>
            <source>%1 Guessed: %2. (--correct %3=%4)</source>
            <translation>%1 Vermutet: %2. (--correct %3=%4)</translation>
        </message>
        <message>
            <source>%1 added</source>
            <translation>%1 hinzugefügt</translation>
        </message>
        <message>
            <source>%1 added to %2</source>
            <translation>%1 zu %2 hinzugefügt</translation>
        </message>
        <message>
            <source>%1 ahead</source>
            <extracomment>%1 wins an opposed roll. Its name may be a plural, so use no verb.</extracomment>
            <translation>%1 vorn</translation>
        </message>
        <message>
            <source>%1 ahead, or a tie</source>
            <extracomment>%1 wins an opposed roll, or ties. Its name may be a plural, so use no verb.</extracomment>
            <translation>%1 vorn oder Gleichstand</translation>
        </message>
        <message>
            <source>%1 and %2</source>
            <translation>%1 und %2</translation>
        </message>
        <message>
            <source>%1 and %2 are %3</source>
            <extracomment>%3 is the title of a yes/no column: "Arder and Borath are neighbours".</extracomment>
            <translation>%1 und %2 sind %3</translation>
        </message>
        <message>
            <source>%1 and %2 are joined by %3</source>
            <extracomment>%3 is a sheet of links, such as Roads.
----------
%3 is a sheet of links: "the town and the fort are joined by roads".</extracomment>
            <translation>%1 ist mit %2 über %3 verbunden</translation>
        </message>
        <message>
            <source>%1 and %2 are not %3</source>
            <translation>%1 und %2 sind nicht %3</translation>
        </message>
        <message>
            <source>%1 and %2 are not joined by %3</source>
            <translation>%1 ist mit %2 nicht über %3 verbunden</translation>
        </message>
        <message>
            <source>%1 and %2: %3</source>
            <translation>%1 und %2: %3</translation>
        </message>
        <message>
            <source>%1 and %2: %3.</source>
            <translation>%1 und %2: %3.</translation>
        </message>
        <message numerus="yes">
            <source>%1 and %n more</source>
            <comment>records</comment>
            <extracomment>%1 is a list of records.</extracomment>
            <translation>
                <numerusform>%1 und %n mehr</numerusform>
                <numerusform>%1 und %n weitere</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 and so on</source>
            <translation>%1 und so weiter</translation>
        </message>
        <message>
            <source>%1 as %2</source>
            <extracomment>A value, and the parameter or column that takes it: "the host as the victim".</extracomment>
            <translation>%1 als %2</translation>
        </message>
        <message>
            <source>%1 as %2</source>
            <comment>a loop and the name of its record</comment>
            <extracomment>Tells an inner loop by the name of its record: "For each nation as the target".</extracomment>
            <translation>%1 als %2</translation>
        </message>
        <message>
            <source>%1 at first</source>
            <translation>anfangs %1</translation>
        </message>
        <message>
            <source>%1 at the start.</source>
            <extracomment>Follows the title of a variable: "Wars: 0 at the start."</extracomment>
            <translation>anfangs %1.</translation>
        </message>
        <message>
            <source>%1 averages %2, give or take %3.</source>
            <translation>%1 ergibt im Mittel %2, plus/minus %3.</translation>
        </message>
        <message>
            <source>%1 between %2 and %3</source>
            <extracomment>"the level between the sender and the host"</extracomment>
            <translation>%1 zwischen %2 und %3</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <comment>a priority</comment>
            <extracomment>%1 is a record or a number of them, and %2 a priority: "Sierra by highest population".</extracomment>
            <translation>%1 nach Priorität: %2</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <comment>a winner and a margin</comment>
            <extracomment>%1 wins an opposed roll by the margin %2: "Attacker by 1–2".</extracomment>
            <translation>%1 um %2</translation>
        </message>
        <message>
            <source>%1 by lot</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>%1 durch Los</translation>
        </message>
        <message>
            <source>%1 by your choice</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>%1 nach Ihrer Wahl</translation>
        </message>
        <message>
            <source>%1 cannot be removed while %2 refers to it.</source>
            <translation>%1 lässt sich nicht entfernen, solange %2 darauf verweist.</translation>
        </message>
        <message>
            <source>%1 cannot be varied: it must be a number, or have from 1 to %2 values.</source>
            <translation>%1 lässt sich nicht variieren: Nötig sind eine Zahl oder 1 bis %2 Werte.</translation>
        </message>
        <message>
            <source>%1 cannot come to %2.</source>
            <extracomment>%1 is dice, and %2 a total: "2D6 cannot come to 13."</extracomment>
            <translation>%1 kann nicht %2 ergeben.</translation>
        </message>
        <message>
            <source>%1 cases</source>
            <translation>Fälle für %1</translation>
        </message>
        <message>
            <source>%1 columns</source>
            <extracomment>The name of a list: the columns of the table %1.</extracomment>
            <translation>%1 Spalten</translation>
        </message>
        <message>
            <source>%1 comes to %2</source>
            <comment>dice and their result</comment>
            <translation>%1 %2 ergibt</translation>
        </message>
        <message>
            <source>%1 comes up</source>
            <translation>%1 an die Reihe kommt</translation>
        </message>
        <message>
            <source>%1 continued</source>
            <extracomment>%1 is the number of a box that is too large for a page, and so is in parts.</extracomment>
            <translation>%1 (Forts.)</translation>
        </message>
        <message>
            <source>%1 deck</source>
            <translation>Deck %1</translation>
        </message>
        <message>
            <source>%1 dice %2</source>
            <extracomment>%2 describes them: "3 dice marked 0, 1, 1 and 2".</extracomment>
            <translation>%1 Würfel %2</translation>
        </message>
        <message>
            <source>%1 dice %2</source>
            <comment>successes</comment>
            <extracomment>%1 is 0, a number above 1, or a range: "2 dice hitting".</extracomment>
            <translation>%1 Würfel %2</translation>
        </message>
        <message>
            <source>%1 divided by %2 does not leave %3</source>
            <translation>%1 geteilt durch %2 hat nicht den Rest %3</translation>
        </message>
        <message>
            <source>%1 divided by %2 leaves %3</source>
            <extracomment>%3 is the remainder: "the round divided by 3 leaves 1".</extracomment>
            <translation>%1 geteilt durch %2 hat den Rest %3</translation>
        </message>
        <message>
            <source>%1 divided by %2, rounded down</source>
            <translation>%1 geteilt durch %2, abgerundet</translation>
        </message>
        <message>
            <source>%1 does not run for a record.</source>
            <translation>%1 läuft nicht für einen Eintrag.</translation>
        </message>
        <message>
            <source>%1 does not run for one of %2.</source>
            <translation>%1 läuft nicht für einen Eintrag aus %2.</translation>
        </message>
        <message>
            <source>%1 each</source>
            <extracomment>Both sides of an opposed roll throw the same dice: "2D6 each".</extracomment>
            <translation>je %1</translation>
        </message>
        <message>
            <source>%1 equals %2</source>
            <extracomment>Of two numbers: "the score equals the enemy score".</extracomment>
            <translation>%1 ist gleich %2</translation>
        </message>
        <message>
            <source>%1 exactly when %2</source>
            <extracomment>Two statements that are both true or both false: "he is a leader exactly when a leader fell".</extracomment>
            <translation>%1 genau dann, wenn gilt: %2</translation>
        </message>
        <message>
            <source>%1 for %2</source>
            <extracomment>A formula or a flow, and what it is used on: "the strength for the leader".</extracomment>
            <translation>%1 für %2</translation>
        </message>
        <message>
            <source>%1 for every %2</source>
            <extracomment>"add 2 to the resources for every space that has a base"</extracomment>
            <translation>%1 für jeden %2</translation>
        </message>
        <message>
            <source>%1 for “%2”</source>
            <extracomment>%1 is a key, and %2 what it reports: "C for “Critical Point reached”".
----------
%1 is "yes" or "no", and %2 the title of a parameter: "with yes for “mounted”".</extracomment>
            <translation>%1 für „%2“</translation>
        </message>
        <message>
            <source>%1 from %2 to %3</source>
            <extracomment>%1 is a statement about what one record does to another: "tribute is paid from Arder to Borath".</extracomment>
            <translation>%1 von %2 an %3</translation>
        </message>
        <message>
            <source>%1 from the %2 pile</source>
            <extracomment>A card and where it is: "the card from the reserve pile".</extracomment>
            <translation>%1 vom Stapel %2</translation>
        </message>
        <message>
            <source>%1 has %2</source>
            <extracomment>"the envoy has a court"</extracomment>
            <translation>bei %1 ist %2 gesetzt</translation>
        </message>
        <message>
            <source>%1 has a flank exposed to %2.</source>
            <translation>%1: offene Flanke gegenüber %2.</translation>
        </message>
        <message>
            <source>%1 has a form to be filled in first.</source>
            <translation>Für %1 ist zuerst ein Formular auszufüllen.</translation>
        </message>
        <message>
            <source>%1 has an ally's support against %2.</source>
            <translation>%1: Beistand eines Verbündeten gegen %2.</translation>
        </message>
        <message>
            <source>%1 has no %2</source>
            <extracomment>%2 is a column, with no article: "the envoy has no court".</extracomment>
            <translation>bei %1 ist %2 leer</translation>
        </message>
        <message>
            <source>%1 has no cards left, so there is no top card to look at.</source>
            <translation>%1 hat keine Karten mehr, daher gibt es keine oberste Karte zum Ansehen.</translation>
        </message>
        <message>
            <source>%1 has no change pending</source>
            <translation>Für %1 steht keine Änderung an</translation>
        </message>
        <message>
            <source>%1 has no column called “%2”.</source>
            <translation>In %1 gibt es keine Spalte namens „%2“.</translation>
        </message>
        <message>
            <source>%1 has no column of numbers called “%2” to be its cost.</source>
            <translation>%1 hat keine Zahlenspalte namens „%2“, die als Kosten dienen könnte.</translation>
        </message>
        <message>
            <source>%1 has no column “%2”.</source>
            <translation>%1 hat keine Spalte „%2“.</translation>
        </message>
        <message>
            <source>%1 has no least or most, so only the last of its pending changes can win.</source>
            <translation>Bei %1 gibt es kein Kleiner oder Größer, daher kann nur die letzte anstehende Änderung gelten.</translation>
        </message>
        <message>
            <source>%1 has no parameter called “%2”.</source>
            <translation>%1 hat keinen Parameter namens „%2“.</translation>
        </message>
        <message>
            <source>%1 has no parameter “%2”.</source>
            <translation>%1 hat keinen Parameter „%2“.</translation>
        </message>
        <message>
            <source>%1 has no pile called “%2”.</source>
            <translation>In %1 gibt es keinen Stapel namens „%2“.</translation>
        </message>
        <message>
            <source>%1 has no record “%2”.</source>
            <translation>%1 hat keinen Eintrag „%2“.</translation>
        </message>
        <message>
            <source>%1 has no room for more.</source>
            <translation>In %1 ist kein Platz mehr.</translation>
        </message>
        <message>
            <source>%1 has no such step in this game.</source>
            <translation>%1 hat in dieser Partie keinen solchen Schritt.</translation>
        </message>
        <message>
            <source>%1 in %2</source>
            <comment>a place on a track</comment>
            <extracomment>%1 is "the place of …", and %2 a sheet that is kept in order.</extracomment>
            <translation>%1 in %2</translation>
        </message>
        <message>
            <source>%1 in %2</source>
            <comment>a record and its sheet</comment>
            <extracomment>One record of a sheet: "man in the roster".</extracomment>
            <translation>„%1“-Eintrag aus %2</translation>
        </message>
        <message>
            <source>%1 in each turn</source>
            <translation>%1 in jeder Runde</translation>
        </message>
        <message>
            <source>%1 in loop %2</source>
            <extracomment>Tells an inner loop by its step: "next man in loop 2".</extracomment>
            <translation>%1 in Schleife %2</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <translation>%1 ist %2</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <comment>a record and its quality</comment>
            <extracomment>%2 is the title of a yes/no column: "the man is wounded".</extracomment>
            <translation>%1 ist %2</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <comment>after “when”</comment>
            <translation>%1 den Wert %2 hat</translation>
        </message>
        <message>
            <source>%1 is %2, with a change to %3 pending</source>
            <translation>%1 ist %2; eine Änderung auf %3 steht an</translation>
        </message>
        <message>
            <source>%1 is a multiple of %2</source>
            <translation>%1 ist ein Vielfaches von %2</translation>
        </message>
        <message>
            <source>%1 is about to change</source>
            <extracomment>Of a value and its pending changes: "the level is about to change".</extracomment>
            <translation>%1 hat eine anstehende Änderung</translation>
        </message>
        <message>
            <source>%1 is added to the roll.</source>
            <translation>%1 wird zum Wurf addiert.</translation>
        </message>
        <message>
            <source>%1 is added to the total.</source>
            <translation>%1 wird zur Summe addiert.</translation>
        </message>
        <message>
            <source>%1 is at least %2</source>
            <translation>%1 ist mindestens %2</translation>
        </message>
        <message>
            <source>%1 is at most %2</source>
            <translation>%1 ist höchstens %2</translation>
        </message>
        <message>
            <source>%1 is before this %2</source>
            <extracomment>%2 is the design's word for a turn: "turn of arrival is before this turn".</extracomment>
            <translation>%1 ist früher als %2 (aktuell)</translation>
        </message>
        <message>
            <source>%1 is empty, so there is nobody to run this for.</source>
            <translation>In %1 steht niemand, für den dies laufen könnte.</translation>
        </message>
        <message>
            <source>%1 is highest</source>
            <translation>%1 ist am höchsten</translation>
        </message>
        <message>
            <source>%1 is judged %2</source>
            <extracomment>After “when”. %1 is a record, and %2 a word such as "nearest".</extracomment>
            <translation>%1 gilt als %2</translation>
        </message>
        <message>
            <source>%1 is less than %2</source>
            <translation>%1 ist kleiner als %2</translation>
        </message>
        <message>
            <source>%1 is lowest</source>
            <translation>%1 ist am niedrigsten</translation>
        </message>
        <message>
            <source>%1 is missing</source>
            <translation>%1 fehlt</translation>
        </message>
        <message>
            <source>%1 is more than %2</source>
            <translation>%1 ist größer als %2</translation>
        </message>
        <message>
            <source>%1 is no longer in %2.</source>
            <translation>%1 ist nicht mehr in %2.</translation>
        </message>
        <message>
            <source>%1 is not %2</source>
            <translation>%1 ist nicht %2</translation>
        </message>
        <message>
            <source>%1 is not %2</source>
            <comment>a record and its quality</comment>
            <extracomment>%2 is the title of a yes/no column: "the man is not wounded".</extracomment>
            <translation>%1 ist nicht %2</translation>
        </message>
        <message>
            <source>%1 is not %2 or less</source>
            <translation>%1 ist nicht kleiner oder gleich %2</translation>
        </message>
        <message>
            <source>%1 is not %2 or more</source>
            <translation>%1 ist nicht größer oder gleich %2</translation>
        </message>
        <message>
            <source>%1 is not a multiple of %2</source>
            <translation>%1 ist kein Vielfaches von %2</translation>
        </message>
        <message>
            <source>%1 is not a number, so it cannot be the cost of a link.</source>
            <translation>%1 ist keine Zahl und kann daher nicht die Kosten einer Verbindung angeben.</translation>
        </message>
        <message>
            <source>%1 is not about to change</source>
            <translation>%1 hat keine anstehende Änderung</translation>
        </message>
        <message>
            <source>%1 is not less than %2</source>
            <translation>%1 ist nicht kleiner als %2</translation>
        </message>
        <message>
            <source>%1 is not more than %2</source>
            <translation>%1 ist nicht größer als %2</translation>
        </message>
        <message>
            <source>%1 is outside the loop</source>
            <extracomment>Marks a jump that leads out of a loop. %1 is a step's number.</extracomment>
            <translation>%1 liegt außerhalb der Schleife</translation>
        </message>
        <message>
            <source>%1 is taken off the roll.</source>
            <translation>%1 wird vom Wurf abgezogen.</translation>
        </message>
        <message>
            <source>%1 is taken off the total.</source>
            <translation>%1 wird von der Summe abgezogen.</translation>
        </message>
        <message>
            <source>%1 is this %2</source>
            <translation>%1 ist %2 (aktuell)</translation>
        </message>
        <message>
            <source>%1 is too large a number.</source>
            <translation>Die Zahl %1 ist zu groß.</translation>
        </message>
        <message>
            <source>%1 judged %2</source>
            <extracomment>"Sierra judged “nearest”"</extracomment>
            <translation>%1 gilt als %2</translation>
        </message>
        <message>
            <source>%1 minus %2</source>
            <translation>%1 minus %2</translation>
        </message>
        <message>
            <source>%1 mm</source>
            <translation>%1 mm</translation>
        </message>
        <message>
            <source>%1 moved to the %2 pile</source>
            <translation>%1 auf den Stapel %2 gelegt</translation>
        </message>
        <message>
            <source>%1 must be at least %2, not %3.</source>
            <translation>%1 muss mindestens %2 sein, nicht %3.</translation>
        </message>
        <message>
            <source>%1 must be at most %2, not %3.</source>
            <translation>%1 darf höchstens %2 sein, nicht %3.</translation>
        </message>
        <message>
            <source>%1 must be from %2 to %3, not %4.</source>
            <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
        </message>
        <message>
            <source>%1 must be run for one of %2.</source>
            <translation>%1 muss für einen Eintrag aus %2 laufen.</translation>
        </message>
        <message>
            <source>%1 named “%2”</source>
            <extracomment>"write down a new unit named “Replacement [count]”"</extracomment>
            <translation>%1, Name „%2“</translation>
        </message>
        <message>
            <source>%1 names</source>
            <extracomment>The name of a new list. %1 is what a chart's rows or columns go by: "Terrain names".</extracomment>
            <translation>%1 Namen</translation>
        </message>
        <message>
            <source>%1 number</source>
            <extracomment>Stands for a value in a text. %1 is the design's word for a turn: "It ends in move [move number]".</extracomment>
            <translation>%1-Nummer</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <extracomment>How many of a sheet's records are still in the game.
----------
A column and a record: "Rep of Ann".</extracomment>
            <translation>%1 von %2</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <comment>a column of a record</comment>
            <extracomment>A column of a record that takes many words: "the name of the first unit that is spent".</extracomment>
            <translation>%1 von (%2)</translation>
        </message>
        <message>
            <source>%1 of %2 gone</source>
            <translation>%1 von %2 vorbei</translation>
        </message>
        <message>
            <source>%1 of %2 is %3</source>
            <translation>%1 von %2 den Wert %3 hat</translation>
        </message>
        <message>
            <source>%1 of %2 starts as %3</source>
            <translation>%1 von %2 mit %3 beginnt</translation>
        </message>
        <message>
            <source>%1 of all %2</source>
            <extracomment>A column and its sheet: "Rep of all Crew".</extracomment>
            <translation>%1 aller Einträge aus %2</translation>
        </message>
        <message>
            <source>%1 of the time</source>
            <translation>in %1 der Fälle</translation>
        </message>
        <message>
            <source>%1 on %2</source>
            <comment>a die's success and its faces</comment>
            <extracomment>%1 is the designer's word for what a successful die does, and %2 its faces: "hitting on 1–2".</extracomment>
            <translation>%1 bei %2</translation>
        </message>
        <message>
            <source>%1 on the back of %2</source>
            <extracomment>%1 is a column of a deck: "the suit on the back of the top card of Orders".</extracomment>
            <translation>%1 auf der Rückseite (%2)</translation>
        </message>
        <message>
            <source>%1 once pending changes take effect</source>
            <extracomment>"the level once pending changes take effect"</extracomment>
            <translation>%1 nach den anstehenden Änderungen</translation>
        </message>
        <message>
            <source>%1 or %2</source>
            <translation>%1 oder %2</translation>
        </message>
        <message>
            <source>%1 or fewer %2</source>
            <extracomment>"2 or fewer engines lost"</extracomment>
            <translation>höchstens %1 %2</translation>
        </message>
        <message>
            <source>%1 or less</source>
            <translation>%1 oder weniger</translation>
        </message>
        <message>
            <source>%1 or more</source>
            <translation>%1 oder mehr</translation>
        </message>
        <message>
            <source>%1 pass</source>
            <extracomment>So many dice are successes. %1 is 0, a number above 1, or a range: "2 pass", "1–2 pass".</extracomment>
            <translation>%1 Erfolge</translation>
        </message>
        <message>
            <source>%1 passing</source>
            <extracomment>How many dice of a pool must be successes: "2 or more passing".</extracomment>
            <translation>Erfolge: %1</translation>
        </message>
        <message>
            <source>%1 plus %2</source>
            <translation>%1 plus %2</translation>
        </message>
        <message>
            <source>%1 pt</source>
            <translation>%1 pt</translation>
        </message>
        <message>
            <source>%1 put at the bottom of the %2 pile</source>
            <translation>%1 unter den Stapel %2 gelegt</translation>
        </message>
        <message>
            <source>%1 put on top of the %2 pile</source>
            <translation>%1 oben auf den Stapel %2 gelegt</translation>
        </message>
        <message>
            <source>%1 removed</source>
            <translation>%1 entfernt</translation>
        </message>
        <message>
            <source>%1 removed from %2</source>
            <translation>%1 aus %2 entfernt</translation>
        </message>
        <message>
            <source>%1 renamed %2</source>
            <translation>%1 in %2 umbenannt</translation>
        </message>
        <message>
            <source>%1 rolled %2</source>
            <extracomment>%1 is a side of an opposed roll: "Attacker rolled 7".</extracomment>
            <translation>Wurf für %1: %2</translation>
        </message>
        <message>
            <source>%1 rows</source>
            <extracomment>The name of a new list. %1 is the title of a look-up.</extracomment>
            <translation>%1 Zeilen</translation>
        </message>
        <message>
            <source>%1 runs for a record, so a phase cannot start it. Start a flow with an Each step instead.</source>
            <translation>%1 läuft für einen Eintrag und lässt sich daher nicht von einer Phase starten. Starten Sie stattdessen einen Ablauf mit einer Schleife.</translation>
        </message>
        <message>
            <source>%1 runs for a record, so a trigger cannot run it. Run a flow with an Each step instead.</source>
            <translation>%1 läuft für einen Eintrag und lässt sich daher nicht von einem Auslöser starten. Starten Sie stattdessen einen Ablauf mit einer Schleife.</translation>
        </message>
        <message>
            <source>%1 runs for one of %2, and has none to run for.</source>
            <translation>%1 läuft für einen Eintrag aus %2, doch es gibt keinen.</translation>
        </message>
        <message>
            <source>%1 runs for one of %2: say which.</source>
            <translation>%1 läuft für einen Eintrag aus %2: Geben Sie an, für welchen.</translation>
        </message>
        <message>
            <source>%1 shows a double</source>
            <translation>%1 zeigt einen Pasch</translation>
        </message>
        <message>
            <source>%1 shows no double</source>
            <translation>%1 zeigt keinen Pasch</translation>
        </message>
        <message>
            <source>%1 shuffled</source>
            <extracomment>%1 is a deck, and %2 one of its piles.</extracomment>
            <translation>%1 gemischt</translation>
        </message>
        <message>
            <source>%1 shuffled into the %2 pile</source>
            <translation>%1 in den Stapel %2 eingemischt</translation>
        </message>
        <message>
            <source>%1 shuffled, with the %2 pile</source>
            <translation>%1 gemischt, mit dem Stapel %2</translation>
        </message>
        <message>
            <source>%1 starts as %2</source>
            <comment>after “when”</comment>
            <translation>%1 mit %2 beginnt</translation>
        </message>
        <message>
            <source>%1 times</source>
            <comment>how often</comment>
            <extracomment>%1 is a number or dice: "6 times".</extracomment>
            <translation>%1-mal</translation>
        </message>
        <message>
            <source>%1 times %2</source>
            <extracomment>"the losses times 4"</extracomment>
            <translation>%1 mal %2</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <translation>%1 bis %2</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <comment>old faces changed to new ones</comment>
            <translation>%1 in %2</translation>
        </message>
        <message>
            <source>%1 towards %2</source>
            <extracomment>%1 is a value that one record has for another, %2: "the sender’s trust towards the host".</extracomment>
            <translation>%1 gegenüber %2</translation>
        </message>
        <message>
            <source>%1 was among the outcomes</source>
            <translation>%1 war unter den Ausgängen</translation>
        </message>
        <message>
            <source>%1 was not among the outcomes</source>
            <translation>%1 war nicht unter den Ausgängen</translation>
        </message>
        <message>
            <source>%1 when %2 (otherwise always)</source>
            <extracomment>"60% of the time when “Hesitation” is on (otherwise always)"</extracomment>
            <translation>%1, sofern gilt: %2 (sonst immer)</translation>
        </message>
        <message>
            <source>%1 when %2, and otherwise %3</source>
            <extracomment>%1 counts in the case %2, and %3 in any other: "he is mounted when it rains, and otherwise he is fit".</extracomment>
            <translation>%1 (sofern gilt: %2), und sonst: %3</translation>
        </message>
        <message>
            <source>%1 where %2</source>
            <extracomment>%1 is what a sheet's records are called, and %2 a test: "the number of" units where the morale is 0.</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 with %2</source>
            <translation>%1 mit %2</translation>
        </message>
        <message>
            <source>%1 · %2</source>
            <translation>%1 · %2</translation>
        </message>
        <message>
            <source>%1 · Page %2 of %3</source>
            <translation>%1 · Seite %2 von %3</translation>
        </message>
        <message>
            <source>%1 ÷ %2 (round down)</source>
            <translation>%1 ÷ %2 (abrunden)</translation>
        </message>
        <message>
            <source>%1 → %2</source>
            <extracomment>A value, and what it will be when its pending change lands.</extracomment>
            <translation>%1 → %2</translation>
        </message>
        <message>
            <source>%1%</source>
            <translation>%1 %</translation>
        </message>
        <message>
            <source>%1% of %2</source>
            <extracomment>"30% of the garrison"</extracomment>
            <translation>%1 % von %2</translation>
        </message>
        <message>
            <source>%1% of the time</source>
            <translation>in %1 % der Fälle</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <translation>%1, %2</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <comment>a condition and what is then done</comment>
            <extracomment>"if the man is loaded, subtract 1 from the ammunition"</extracomment>
            <translation>%1, dann %2</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <comment>a loop and what it does</comment>
            <extracomment>"for each diplomat that is active, run “At court”"</extracomment>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>%1, %2 against %3</source>
            <extracomment>"Oriente: lost on population, 2 against 6"</extracomment>
            <translation>%1, %2 gegen %3</translation>
        </message>
        <message>
            <source>%1, %2 for “%3”</source>
            <extracomment>"D100, 60 or less for “A hit”"</extracomment>
            <translation>%1, %2 für „%3“</translation>
        </message>
        <message>
            <source>%1, %2 of %3</source>
            <extracomment>A pass of a loop over records: "Dirk, 2 of 5".</extracomment>
            <translation>%1, %2 von %3</translation>
        </message>
        <message>
            <source>%1, %2 of up to %3</source>
            <extracomment>A pass of a loop that may end sooner: "Sierra, 2 of up to 3".</extracomment>
            <translation>%1, %2 von bis zu %3</translation>
        </message>
        <message>
            <source>%1, against %2</source>
            <translation>%1, abhängig von %2</translation>
        </message>
        <message>
            <source>%1, against %2</source>
            <comment>the winner’s value</comment>
            <extracomment>"Oriente (2), Habana (1): lost on population, against 6"</extracomment>
            <translation>%1, gegen %2</translation>
        </message>
        <message>
            <source>%1, and %2</source>
            <extracomment>Joins statements that have an "and" or an "or" of their own.</extracomment>
            <translation>%1, und %2</translation>
        </message>
        <message>
            <source>%1, and call it “%2”</source>
            <translation>%1 und ihn „%2“ nennen</translation>
        </message>
        <message>
            <source>%1, and perhaps more.</source>
            <extracomment>%1 is the modifiers of a roll that are known before it: "Cover +2".</extracomment>
            <translation>%1 und vielleicht weitere.</translation>
        </message>
        <message>
            <source>%1, and read the column for %2</source>
            <translation>%1 und die Spalte für %2 lesen</translation>
        </message>
        <message>
            <source>%1, and then only %2</source>
            <extracomment>A condition, and the chance that it is obeyed: "if he has a shot, and then only 60% of the time".</extracomment>
            <translation>%1, und dann nur %2</translation>
        </message>
        <message>
            <source>%1, as a pending change</source>
            <extracomment>A change that takes effect later: "add 1 to the level, as a pending change".</extracomment>
            <translation>%1 (als anstehende Änderung)</translation>
        </message>
        <message>
            <source>%1, but the chance fails</source>
            <extracomment>%1 is the label of a row whose condition held, and whose percentage did not come up.</extracomment>
            <translation>%1, doch die Chance bleibt aus</translation>
        </message>
        <message>
            <source>%1, continued</source>
            <translation>%1, Fortsetzung</translation>
        </message>
        <message>
            <source>%1, do</source>
            <extracomment>The same, where %1 says when: "Before you pick".</extracomment>
            <translation>%1 ausführen:</translation>
        </message>
        <message>
            <source>%1, from “%2”</source>
            <translation>%1, aus „%2“</translation>
        </message>
        <message>
            <source>%1, high</source>
            <translation>%1, oben</translation>
        </message>
        <message>
            <source>%1, if %2</source>
            <extracomment>When a flow is played, and a condition: "each turn, if it rains".</extracomment>
            <translation>%1, wenn gilt: %2</translation>
        </message>
        <message>
            <source>%1, if %2</source>
            <comment>odds and what they assume</comment>
            <extracomment>"Odds before modifiers, if Rep is 4"</extracomment>
            <translation>%1, wenn gilt: %2</translation>
        </message>
        <message>
            <source>%1, ignoring any minus sign</source>
            <translation>%1, ohne Vorzeichen</translation>
        </message>
        <message>
            <source>%1, jump %2</source>
            <translation>%1, Sprung %2</translation>
        </message>
        <message>
            <source>%1, kept between %2 and %3</source>
            <extracomment>"the level plus the shift, kept between 1 and 6"</extracomment>
            <translation>%1, begrenzt auf %2 bis %3</translation>
        </message>
        <message>
            <source>%1, line %2</source>
            <extracomment>A box of a chart, and one of its lines: "3, line 4–5".</extracomment>
            <translation>%1, Zeile %2</translation>
        </message>
        <message>
            <source>%1, looking for %2</source>
            <extracomment>"2D6, looking for a double"</extracomment>
            <translation>%1, Ziel: %2</translation>
        </message>
        <message>
            <source>%1, low</source>
            <translation>%1, unten</translation>
        </message>
        <message>
            <source>%1, modifier %2</source>
            <translation>%1, Modifikator %2</translation>
        </message>
        <message>
            <source>%1, on average</source>
            <translation>%1, im Mittel</translation>
        </message>
        <message numerus="yes">
            <source>%1, once in each of %n turn(s)</source>
            <translation>
                <numerusform>%1, einmal in %n Runde</numerusform>
                <numerusform>%1, je einmal in %n Runden</numerusform>
            </translation>
        </message>
        <message>
            <source>%1, or %2</source>
            <extracomment>Joins statements that have an "and" or an "or" of their own.</extracomment>
            <translation>%1, oder %2</translation>
        </message>
        <message>
            <source>%1, or else %2</source>
            <extracomment>Cases of which the first that holds is taken: "6 if war is declared, or else 1 if they are allies".</extracomment>
            <translation>%1; sonst %2</translation>
        </message>
        <message>
            <source>%1, or type %2</source>
            <extracomment>%1 is an event that can be reported, and %2 a letter that does so too.</extracomment>
            <translation>%1, oder %2 eingeben</translation>
        </message>
        <message>
            <source>%1, otherwise %2</source>
            <extracomment>"80 if the nation is at war, otherwise 40"</extracomment>
            <translation>%1; sonst %2</translation>
        </message>
        <message>
            <source>%1, page %2</source>
            <translation>%1, Seite %2</translation>
        </message>
        <message>
            <source>%1, priority %2</source>
            <translation>%1, Priorität %2</translation>
        </message>
        <message>
            <source>%1, record by record</source>
            <extracomment>%1 is an outcome, a step or a row.</extracomment>
            <translation>%1, nach Eintrag</translation>
        </message>
        <message>
            <source>%1, run once</source>
            <translation>%1, einmal ausgeführt</translation>
        </message>
        <message>
            <source>%1, step %2</source>
            <translation>%1, Schritt %2</translation>
        </message>
        <message>
            <source>%1, step %2, row %3</source>
            <translation>%1, Schritt %2, Zeile %3</translation>
        </message>
        <message>
            <source>%1, then</source>
            <translation>%1, dann</translation>
        </message>
        <message>
            <source>%1, turn by turn</source>
            <translation>%1, Runde für Runde</translation>
        </message>
        <message>
            <source>%1, up to as many as %2</source>
            <extracomment>%1 opens a loop, and %2 is its limit: "for each space, up to as many as the resources".</extracomment>
            <translation>%1, höchstens so viele wie %2</translation>
        </message>
        <message>
            <source>%1.</source>
            <translation>%1.</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>%1:</source>
            <extracomment>What all the lines below test: "Temper of the general:".</extracomment>
            <translation>%1:</translation>
        </message>
        <message>
            <source>%1:</source>
            <comment>a condition</comment>
            <extracomment>Opens a line of a rule. %1 is its condition: "If the man is wounded:".</extracomment>
            <translation>%1 →</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>%1: %2 %3 → %4</source>
            <translation>%1: %2 %3 → %4</translation>
        </message>
        <message>
            <source>%1: %2 (%3 → %4)</source>
            <translation>%1: %2 (%3 → %4)</translation>
        </message>
        <message>
            <source>%1: %2 at first</source>
            <extracomment>The value of a setting that rules can change: "Chaos: 5 at first".</extracomment>
            <translation>%1: anfangs %2</translation>
        </message>
        <message>
            <source>%1: %2 → %3</source>
            <translation>%1: %2 → %3</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>The name of a group, and the labels of its steps.</extracomment>
            <translation>%1: %2.</translation>
        </message>
        <message>
            <source>%1: Enter draws</source>
            <translation>%1: Die Eingabetaste zieht</translation>
        </message>
        <message>
            <source>%1: Enter draws, or type the number of your own</source>
            <translation>%1: Enter zieht, oder geben Sie die Nummer Ihrer Karte ein</translation>
        </message>
        <message>
            <source>%1: Enter rolls, or type your own (%2)</source>
            <translation>%1: Enter würfelt, oder geben Sie Ihren Wurf ein (%2)</translation>
        </message>
        <message>
            <source>%1: give the sides of up to %2 dice, such as “8, 6, 6”.</source>
            <translation>%1: Nennen Sie die Seitenzahlen von bis zu %2 Würfeln, etwa „8, 6, 6“.</translation>
        </message>
        <message>
            <source>%1: if that chance fails</source>
            <extracomment>On an arrow of a chart. %1 is the test of a line: "if at war, and then only 80% of the time".</extracomment>
            <translation>%1: wenn diese Chance ausbleibt</translation>
        </message>
        <message>
            <source>%1: no</source>
            <translation>%1: nein</translation>
        </message>
        <message>
            <source>%1: on %2, %3</source>
            <translation>%1: bei %2 %3</translation>
        </message>
        <message>
            <source>%1: press its number</source>
            <extracomment>%1 is what the numbered choices are: "Likelihood".</extracomment>
            <translation>%1: Nummer drücken</translation>
        </message>
        <message>
            <source>%1: total %2</source>
            <extracomment>%1 is a side of an opposed roll, and %2 its dice with their modifiers.</extracomment>
            <translation>%1: Summe aus %2</translation>
        </message>
        <message>
            <source>%1: yes</source>
            <translation>%1: ja</translation>
        </message>
        <message>
            <source>%1; %2</source>
            <extracomment>Tests that rank records, the weightiest first: "the senior first; the nearest".</extracomment>
            <translation>%1; %2</translation>
        </message>
        <message>
            <source>%1; on %2, %3</source>
            <extracomment>"D6: on 1–2, go to 15". The form with a semicolon follows a name and a colon.</extracomment>
            <translation>%1; bei %2 %3</translation>
        </message>
        <message>
            <source>%1; or = and how many count</source>
            <extracomment>%1 says how to type a die: "1 to 6".</extracomment>
            <translation>%1; oder = und die Zahl der Erfolge</translation>
        </message>
        <message>
            <source>%1; or = and the total</source>
            <translation>%1; oder = und die Summe</translation>
        </message>
        <message>
            <source>%1?</source>
            <translation>%1?</translation>
        </message>
        <message>
            <source>%1D%2</source>
            <comment>so many dice of so many sides</comment>
            <translation>%1D%2</translation>
        </message>
        <message>
            <source>%1w</source>
            <extracomment>The number of the list of waits that follows step %1.</extracomment>
            <translation>%1w</translation>
        </message>
        <message>
            <source>%1’s %2</source>
            <extracomment>%2 is a column of the record %1: "the envoy’s court".</extracomment>
            <translation>%2 von %1</translation>
        </message>
        <message numerus="yes">
            <source>%Ln run(s) with seed %1.</source>
            <translation>
                <numerusform>%Ln Lauf mit Startwert %1.</numerusform>
                <numerusform>%Ln Läufe mit Startwert %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more change(s), under Why</source>
            <translation>
                <numerusform>%n weitere Änderung unter „Warum“</numerusform>
                <numerusform>%n weitere Änderungen unter „Warum“</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more on the whole sheet</source>
            <translation>
                <numerusform>%n weiterer auf dem ganzen Bogen</numerusform>
                <numerusform>%n weitere auf dem ganzen Bogen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more step(s) ran, too many to list.</source>
            <translation>
                <numerusform>%n weiterer Schritt lief ab und wird nicht aufgeführt.</numerusform>
                <numerusform>%n weitere Schritte liefen ab, zu viele zum Aufführen.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n qualify</source>
            <comment>records</comment>
            <translation>
                <numerusform>%n kommt infrage</numerusform>
                <numerusform>%n kommen infrage</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n steps</source>
            <extracomment>The heading over a selection of two or more steps.</extracomment>
            <translation>
                <numerusform>%n Schritt</numerusform>
                <numerusform>%n Schritte</numerusform>
            </translation>
        </message>
        <message>
            <source>(%1 times)</source>
            <extracomment>An order that is given several times running. %1 is at least 2.</extracomment>
            <translation>(%1-mal)</translation>
        </message>
        <message>
            <source>(%1)</source>
            <translation>(%1)</translation>
        </message>
        <message>
            <source>(from the row to the column)</source>
            <translation>(von der Zeile zur Spalte)</translation>
        </message>
        <message>
            <source>(of the runs that ended)</source>
            <translation>(von den beendeten Läufen)</translation>
        </message>
        <message>
            <source>(p. %1)</source>
            <translation>(S. %1)</translation>
        </message>
        <message>
            <source>(weight %1)</source>
            <translation>(Gewicht %1)</translation>
        </message>
        <message>
            <source>+, − or 0</source>
            <translation>+, − oder 0</translation>
        </message>
        <message>
            <source>, </source>
            <translation>, </translation>
        </message>
        <message>
            <source>, or </source>
            <translation> oder </translation>
        </message>
        <message>
            <source>--%1 goes with --%2.</source>
            <translation>--%1 gehört zu --%2.</translation>
        </message>
        <message>
            <source>--%1 must be one of %2, not “%3”.</source>
            <translation>--%1 erwartet eines von %2, nicht „%3“.</translation>
        </message>
        <message>
            <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
            <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
        </message>
        <message>
            <source>--by must be subject, loop or found.</source>
            <translation>--by erwartet subject, loop oder found.</translation>
        </message>
        <message>
            <source>--correct needs KEY=VALUE, and not “%1”.</source>
            <translation>--correct braucht KEY=VALUE, nicht „%1“.</translation>
        </message>
        <message>
            <source>--dice takes whole numbers with commas between them, not “%1”.</source>
            <translation>--dice erwartet ganze Zahlen mit Kommas dazwischen, nicht „%1“.</translation>
        </message>
        <message>
            <source>--dice: %1: %2</source>
            <translation>--dice: %1: %2</translation>
        </message>
        <message>
            <source>--for needs --flow.</source>
            <translation>--for braucht --flow.</translation>
        </message>
        <message>
            <source>--for: this flow does not run for a record.</source>
            <translation>--for: Dieser Ablauf läuft nicht für einen Eintrag.</translation>
        </message>
        <message>
            <source>--game needs a project. Make one with “clockmaker import”.</source>
            <translation>--game braucht ein Projekt. Legen Sie mit „clockmaker import“ eines an.</translation>
        </message>
        <message>
            <source>--vary cannot follow a measure of every record.</source>
            <translation>--vary kann keine Messung aller Einträge verfolgen.</translation>
        </message>
        <message>
            <source>--vary follows one result: give one --outcome, --measure or --count.</source>
            <translation>--vary verfolgt ein Ergebnis: Geben Sie genau einmal --outcome, --measure oder --count an.</translation>
        </message>
        <message>
            <source>01 to 00; 00 is a hundred</source>
            <translation>01 bis 00; 00 ist hundert</translation>
        </message>
        <message>
            <source>1 die %1</source>
            <extracomment>%1 is the designer's word for what a successful die does: "1 die hitting".</extracomment>
            <translation>1 Würfel %1</translation>
        </message>
        <message>
            <source>1 passes</source>
            <extracomment>One die is a success.</extracomment>
            <translation>1 Erfolg</translation>
        </message>
        <message>
            <source>1 to %1</source>
            <translation>1 bis %1</translation>
        </message>
        <message>
            <source>1 to %1; Enter ends a short number</source>
            <translation>1 bis %1; Enter schließt eine kurze Zahl ab</translation>
        </message>
        <message>
            <source>1 to 10; a 0 counts as ten</source>
            <translation>1 bis 10; die 0 zählt als zehn</translation>
        </message>
        <message>
            <source>A %1 has no %2.</source>
            <translation>Ein %1 hat keine %2.</translation>
        </message>
        <message>
            <source>A %1 step has one row, so the rows have moved to a new step, %2.</source>
            <translation>Ein Schritt der Art „%1“ hat nur eine Zeile, daher stehen die Zeilen jetzt im neuen Schritt %2.</translation>
        </message>
        <message>
            <source>A Draw shuffles back only the pile that it draws to.</source>
            <translation>Eine Ziehung mischt nur den Stapel wieder ein, auf den sie legt.</translation>
        </message>
        <message>
            <source>A backup opens as a new project, and this one is left as it is.</source>
            <translation>Eine Sicherung öffnet sich als neues Projekt; dieses hier bleibt, wie es ist.</translation>
        </message>
        <message>
            <source>A campaign has from %1 to %2 parties.</source>
            <translation>Eine Kampagne hat %1 bis %2 Fraktionen.</translation>
        </message>
        <message>
            <source>A card gives the order, and priorities pick the unit.</source>
            <translation>Eine Karte gibt den Befehl, Prioritäten bestimmen die Einheit.</translation>
        </message>
        <message>
            <source>A card has from 0 to %L2 copies, so it cannot have %1.</source>
            <translation>Eine Karte gibt es 0- bis %L2-mal, also nicht %1-mal.</translation>
        </message>
        <message>
            <source>A card of %1</source>
            <translation>Eine Karte aus %1</translation>
        </message>
        <message>
            <source>A card that is moved to a pile is shuffled in, unless the rule says where it goes.</source>
            <translation>Eine Karte, die auf einen Stapel kommt, wird eingemischt, wenn die Regel nicht sagt, wohin sie gehört.</translation>
        </message>
        <message>
            <source>A card that is put on top of a pile is drawn first, and one at the bottom last.</source>
            <translation>Eine Karte, die oben auf einen Stapel kommt, wird zuerst gezogen, eine darunter gelegte zuletzt.</translation>
        </message>
        <message>
            <source>A chance in a hundred</source>
            <translation>Eine Chance in Prozent</translation>
        </message>
        <message>
            <source>A chance is a percentage from 0 to %L2, so it cannot be %1.</source>
            <translation>Eine Chance liegt zwischen 0 und %L2 Prozent, kann also nicht %1 sein.</translation>
        </message>
        <message>
            <source>A chance of</source>
            <translation>Eine Chance von</translation>
        </message>
        <message>
            <source>A chance of %1% came up</source>
            <translation>Eine Chance von %1 % ist eingetreten</translation>
        </message>
        <message>
            <source>A chance of %1% failed</source>
            <translation>Eine Chance von %1 % ist nicht eingetreten</translation>
        </message>
        <message>
            <source>A chart can show at most %L1 different results.</source>
            <translation>Ein Diagramm kann höchstens %L1 verschiedene Ergebnisse zeigen.</translation>
        </message>
        <message>
            <source>A chart of steps: a logic tree, a set of paragraphs or a table.</source>
            <translation>Ein Diagramm aus Schritten: ein Entscheidungsbaum, eine Folge von Abschnitten oder eine Tabelle.</translation>
        </message>
        <message>
            <source>A chart shows titles, rows and jumps, and cuts long ones short. Full texts, effects, modifiers, priorities and other rules are left out.</source>
            <translation>Ein Diagramm zeigt Titel, Zeilen und Sprünge und kürzt lange davon. Ganze Texte, Effekte, Modifikatoren, Prioritäten und andere Regeln fehlen.</translation>
        </message>
        <message>
            <source>A chart that rules cross-index by one value or two.</source>
            <translation>Eine Tabelle, in der Regeln nach einem oder zwei Werten nachschlagen.</translation>
        </message>
        <message>
            <source>A chart to cross-index, with one or two axes.</source>
            <translation>Eine Tabelle zum Nachschlagen, mit einer oder zwei Achsen.</translation>
        </message>
        <message>
            <source>A clock counts turns, and its title is the word for one: move, bound, month.</source>
            <translation>Eine Uhr zählt Runden, und ihr Titel ist das Wort für eine davon: Zug, Tag, Monat.</translation>
        </message>
        <message>
            <source>A deck can have at most %L1 cards.</source>
            <translation>Ein Deck kann höchstens %L1 Karten haben.</translation>
        </message>
        <message>
            <source>A deck in these proportions would need more than %L1 cards.</source>
            <translation>Ein Deck mit diesen Anteilen bräuchte mehr als %L1 Karten.</translation>
        </message>
        <message>
            <source>A deck needs from 2 to %1 piles.</source>
            <translation>Ein Deck braucht 2 bis %1 Stapel.</translation>
        </message>
        <message>
            <source>A deck, with one card for each</source>
            <translation>Ein Deck mit je einer Karte</translation>
        </message>
        <message>
            <source>A design can ask about at most %1 outcomes with “reached”.</source>
            <translation>Ein Entwurf kann mit „reached“ nach höchstens %1 Ausgängen fragen.</translation>
        </message>
        <message>
            <source>A design can hold %1 MB of pictures. Remove one, or choose a smaller one.</source>
            <translation>Ein Entwurf fasst %1 MB an Bildern. Entfernen Sie eines, oder wählen Sie ein kleineres.</translation>
        </message>
        <message>
            <source>A design can use at most %1 others.</source>
            <translation>Ein Entwurf kann höchstens %1 andere verwenden.</translation>
        </message>
        <message>
            <source>A design can use only “example:NAME”, or a .yaml file in its own folder.</source>
            <translation>Ein Entwurf kann nur „example:NAME“ oder eine .yaml-Datei aus seinem eigenen Ordner verwenden.</translation>
        </message>
        <message>
            <source>A design that joins another leaves behind its opening, worked examples, dashboard, saved odds and print settings.</source>
            <translation>Geht ein Entwurf in einem anderen auf, entfallen seine Eröffnung, Musterfälle, Lagetafel, gespeicherten Analysen und Druckeinstellungen.</translation>
        </message>
        <message>
            <source>A dice table</source>
            <translation>Eine Würfeltabelle</translation>
        </message>
        <message>
            <source>A dice table that runs across</source>
            <translation>Eine quer laufende Würfeltabelle</translation>
        </message>
        <message>
            <source>A dice table with equal rows</source>
            <translation>Eine Würfeltabelle mit gleich wahrscheinlichen Zeilen</translation>
        </message>
        <message>
            <source>A dice table, by its weights</source>
            <translation>Eine Würfeltabelle, nach Gewichten</translation>
        </message>
        <message>
            <source>A die must have from 1 to %1 sides.</source>
            <translation>Ein Würfel muss 1 bis %1 Seiten haben.</translation>
        </message>
        <message>
            <source>A die passes at or over</source>
            <translation>Erfolg bei mindestens</translation>
        </message>
        <message>
            <source>A die passes at or under</source>
            <translation>Erfolg bei höchstens</translation>
        </message>
        <message>
            <source>A die passes on</source>
            <translation>Erfolg bei genau</translation>
        </message>
        <message>
            <source>A die passes over</source>
            <translation>Erfolg bei mehr als</translation>
        </message>
        <message>
            <source>A die passes under</source>
            <translation>Erfolg bei weniger als</translation>
        </message>
        <message>
            <source>A die with %1 sides cannot show %2.</source>
            <translation>Ein Würfel mit %1 Seiten kann keine %2 zeigen.</translation>
        </message>
        <message>
            <source>A double in %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Ein Pasch in %1</translation>
        </message>
        <message>
            <source>A face must be a whole number, of at most %L1.</source>
            <translation>Eine Augenzahl muss eine ganze Zahl bis höchstens %L1 sein.</translation>
        </message>
        <message>
            <source>A face-down card</source>
            <extracomment>%1 is what its back shows.</extracomment>
            <translation>Eine verdeckte Karte</translation>
        </message>
        <message>
            <source>A face-down card (%1)</source>
            <translation>Eine verdeckte Karte (%1)</translation>
        </message>
        <message>
            <source>A few words</source>
            <translation>Ein paar Worte</translation>
        </message>
        <message>
            <source>A flank is exposed to the other</source>
            <translation>Eine Flanke liegt zum anderen offen</translation>
        </message>
        <message>
            <source>A flow has one start, but these steps are entered at both %1 and %2.</source>
            <translation>Ein Ablauf hat einen Start, doch diese Schritte werden bei %1 und bei %2 betreten.</translation>
        </message>
        <message>
            <source>A flow is a chart of steps, and a step has rows. A row can tell the player something, change a value, wait, and jump to another step. The kind of a step says how its row is found.</source>
            <translation>Ein Ablauf ist ein Diagramm aus Schritten, und ein Schritt hat Zeilen. Eine Zeile kann dem Spieler etwas sagen, einen Wert ändern, warten und zu einem anderen Schritt springen. Die Art eines Schritts bestimmt, wie seine Zeile gefunden wird.</translation>
        </message>
        <message>
            <source>A flow runs for one record, but these steps also read one from outside their loop.</source>
            <translation>Ein Ablauf läuft für einen Eintrag, doch diese Schritte lesen auch einen von außerhalb ihrer Schleife.</translation>
        </message>
        <message>
            <source>A flow starts at a step, but these steps are entered at row %1.</source>
            <translation>Ein Ablauf beginnt bei einem Schritt, doch diese Schritte werden bei Zeile %1 betreten.</translation>
        </message>
        <message>
            <source>A flow that runs as soon as a condition comes true.</source>
            <translation>Ein Ablauf, der startet, sobald eine Bedingung eintritt.</translation>
        </message>
        <message>
            <source>A flow that runs by itself as soon as something becomes true.</source>
            <translation>Ein Ablauf, der von selbst startet, sobald etwas eintritt.</translation>
        </message>
        <message>
            <source>A flow that the player may start at any time.</source>
            <translation>Ein Ablauf, den der Spieler jederzeit starten darf.</translation>
        </message>
        <message>
            <source>A flow that the step runs</source>
            <translation>Ein Ablauf, den der Schritt ausführt</translation>
        </message>
        <message>
            <source>A flowchart to play from</source>
            <translation>Ein Ablaufdiagramm zum Spielen</translation>
        </message>
        <message>
            <source>A folder of the compendium was left out.</source>
            <translation>Ein Ordner des Kompendiums wurde weggelassen.</translation>
        </message>
        <message>
            <source>A forecast has to replay a game with secrets from its beginning, and the journal of “%1” is damaged.</source>
            <translation>Eine Prognose muss eine Partie mit Geheimnissen von Anfang an nachspielen, und das Protokoll von „%1“ ist beschädigt.</translation>
        </message>
        <message>
            <source>A game begins once, with its first entry.</source>
            <translation>Eine Partie beginnt nur einmal, mit ihrer ersten Protokollzeile.</translation>
        </message>
        <message>
            <source>A game needs a name.</source>
            <translation>Eine Partie braucht einen Namen.</translation>
        </message>
        <message>
            <source>A game of %1. %2</source>
            <translation>Eine Partie %1. %2</translation>
        </message>
        <message numerus="yes">
            <source>A game of %n turn(s)</source>
            <translation>
                <numerusform>Eine Partie über %n Runde</numerusform>
                <numerusform>Eine Partie über %n Runden</numerusform>
            </translation>
        </message>
        <message>
            <source>A grid cannot become one deck. Make a deck of each column instead.</source>
            <translation>Aus einem Raster lässt sich kein einzelnes Deck machen. Machen Sie aus jeder Spalte eines.</translation>
        </message>
        <message>
            <source>A grid: each column is one case</source>
            <translation>Ein Raster: jede Spalte ein Fall</translation>
        </message>
        <message>
            <source>A grid: each line is one case</source>
            <translation>Ein Raster: jede Zeile ein Fall</translation>
        </message>
        <message>
            <source>A heading is needed here: a name, or a range such as 1-3.</source>
            <translation>Hier fehlt eine Überschrift: ein Name oder ein Bereich wie 1-3.</translation>
        </message>
        <message>
            <source>A house rule: the published rules lack this value</source>
            <translation>Hausregel: Dieser Wert fehlt in den veröffentlichten Regeln</translation>
        </message>
        <message>
            <source>A jump</source>
            <translation>Ein Sprung</translation>
        </message>
        <message>
            <source>A jump is missing</source>
            <translation>Ein Sprung fehlt</translation>
        </message>
        <message>
            <source>A jump leads nowhere.</source>
            <translation>Ein Sprung führt ins Leere.</translation>
        </message>
        <message>
            <source>A jump leads out of the loop's body, back to step %1. End the pass here instead: the next begins by itself.</source>
            <translation>Ein Sprung führt aus der Schleife hinaus, zurück zu Schritt %1. Beenden Sie den Durchgang hier: Der nächste beginnt von selbst.</translation>
        </message>
        <message>
            <source>A jump leads to step %1, which does not exist.</source>
            <translation>Ein Sprung führt zu Schritt %1, den es nicht gibt.</translation>
        </message>
        <message>
            <source>A jump to step %1 leads into the body of the loop at step %2. Only that step can begin a pass.</source>
            <translation>Ein Sprung zu Schritt %1 führt in die Schleife von Schritt %2 hinein. Nur jener Schritt kann einen Durchgang beginnen.</translation>
        </message>
        <message>
            <source>A jump to step %1 leads out of the body of the loop at step %2. End the pass here instead: after the last pass, step %2 takes its own exit.</source>
            <translation>Ein Sprung zu Schritt %1 führt aus der Schleife von Schritt %2 hinaus. Beenden Sie den Durchgang hier: Nach dem letzten geht es von Schritt %2 aus weiter.</translation>
        </message>
        <message>
            <source>A key must be plain text. Put quotes round text that begins with a brace.</source>
            <translation>Ein Schlüssel muss einfacher Text sein. Setzen Sie Text, der mit einer geschweiften Klammer beginnt, in Anführungszeichen.</translation>
        </message>
        <message>
            <source>A labelled group</source>
            <translation>Eine beschriftete Gruppe</translation>
        </message>
        <message>
            <source>A line that explains it</source>
            <translation>Eine Zeile zur Erklärung</translation>
        </message>
        <message>
            <source>A link cannot join %1 to itself.</source>
            <translation>Eine Verbindung kann %1 nicht mit sich selbst verbinden.</translation>
        </message>
        <message>
            <source>A link joins two different spaces, so “%1” was left out.</source>
            <translation>Eine Verbindung braucht zwei verschiedene Felder, daher wurde „%1“ ausgelassen.</translation>
        </message>
        <message>
            <source>A link needs a record at each end.</source>
            <translation>Eine Verbindung braucht an jedem Ende einen Eintrag.</translation>
        </message>
        <message>
            <source>A link of %1 has a cost that is none or below 0.</source>
            <translation>Die Kosten einer Verbindung aus %1 sind leer oder kleiner als 0.</translation>
        </message>
        <message>
            <source>A list of priorities, tried from the top</source>
            <translation>Eine Prioritätenliste, von oben geprüft</translation>
        </message>
        <message>
            <source>A look-up can have at most %L1 cells.</source>
            <translation>Eine Wertetabelle kann höchstens %L1 Zellen haben.</translation>
        </message>
        <message>
            <source>A look-up has nothing for a hidden value.</source>
            <translation>Eine Wertetabelle enthält nichts für einen verborgenen Wert.</translation>
        </message>
        <message>
            <source>A loop has one way in, but these steps are entered at both %1 and %2.</source>
            <translation>Eine Schleife hat nur einen Einstieg, doch in diese Schritte führen Sprünge bei %1 und bei %2.</translation>
        </message>
        <message>
            <source>A loop has one way out, but these steps lead on to both %1 and %2.</source>
            <translation>Eine Schleife hat nur einen Ausstieg, doch diese Schritte führen weiter zu %1 und zu %2.</translation>
        </message>
        <message>
            <source>A name cannot be empty.</source>
            <translation>Ein Name darf nicht leer sein.</translation>
        </message>
        <message>
            <source>A name cannot have a quotation mark in it.</source>
            <translation>Ein Name darf kein Anführungszeichen enthalten.</translation>
        </message>
        <message>
            <source>A name cannot have quotation marks in it.</source>
            <translation>Ein Name darf keine Anführungszeichen enthalten.</translation>
        </message>
        <message>
            <source>A name or a number</source>
            <translation>Name oder Nummer</translation>
        </message>
        <message>
            <source>A name or a value is missing at the end.</source>
            <translation>Am Ende fehlt ein Name oder ein Wert.</translation>
        </message>
        <message>
            <source>A name or a value is missing before “%1”.</source>
            <translation>Vor „%1“ fehlt ein Name oder ein Wert.</translation>
        </message>
        <message>
            <source>A new condition</source>
            <translation>Eine neue Bedingung</translation>
        </message>
        <message>
            <source>A new paragraph</source>
            <translation>Ein neuer Abschnitt</translation>
        </message>
        <message>
            <source>A new rule</source>
            <translation>Eine neue Regel</translation>
        </message>
        <message>
            <source>A note</source>
            <translation>Eine Notiz</translation>
        </message>
        <message>
            <source>A note cannot be empty.</source>
            <translation>Eine Notiz darf nicht leer sein.</translation>
        </message>
        <message>
            <source>A number</source>
            <translation>Eine Zahl</translation>
        </message>
        <message>
            <source>A number can have at most %1 digits.</source>
            <translation>Eine Zahl kann höchstens %1 Ziffern haben.</translation>
        </message>
        <message>
            <source>A number has grown past %L1.</source>
            <translation>Eine Zahl ist über %L1 gewachsen.</translation>
        </message>
        <message>
            <source>A number of times</source>
            <translation>Mehrmals</translation>
        </message>
        <message>
            <source>A pair needs two different records.</source>
            <translation>Ein Paar braucht zwei verschiedene Einträge.</translation>
        </message>
        <message>
            <source>A pending change to %1 is dropped.</source>
            <translation>Eine anstehende Änderung an %1 entfällt.</translation>
        </message>
        <message>
            <source>A phase</source>
            <translation>Eine Phase</translation>
        </message>
        <message>
            <source>A priority needs one of the keys %1.</source>
            <translation>Eine Priorität braucht einen der Schlüssel %1.</translation>
        </message>
        <message>
            <source>A project and the text form hold the whole design, so they take no --flow.</source>
            <translation>Projekt und Textform enthalten den ganzen Entwurf, daher ist --flow hier nicht möglich.</translation>
        </message>
        <message>
            <source>A record is larger than the limit of %1 MB.</source>
            <translation>Ein Datensatz ist größer als die erlaubten %1 MB.</translation>
        </message>
        <message>
            <source>A roll can have at most %L1 dice, each with 1 to %L2 sides.</source>
            <translation>Ein Wurf kann höchstens %L1 Würfel mit je 1 bis %L2 Seiten haben.</translation>
        </message>
        <message>
            <source>A roll can keep its dice only if none can come to more than %L1.</source>
            <translation>Ein Wurf kann seine Würfel nur behalten, wenn keiner mehr als %L1 ergeben kann.</translation>
        </message>
        <message>
            <source>A roll has too many different results to follow them all.</source>
            <translation>Ein Wurf hat zu viele verschiedene Ergebnisse, um alle zu verfolgen.</translation>
        </message>
        <message>
            <source>A roll off the table’s end</source>
            <translation>Ein Wurf jenseits der Tabelle</translation>
        </message>
        <message>
            <source>A roll with modifiers, made once in each turn.</source>
            <translation>Ein Wurf mit Modifikatoren, einmal pro Runde.</translation>
        </message>
        <message>
            <source>A row for each card</source>
            <translation>Eine Zeile je Karte</translation>
        </message>
        <message>
            <source>A row of this table rolls again, and drawing again would first have to wait.</source>
            <translation>Eine Zeile dieser Tabelle würfelt erneut, und ein erneutes Ziehen müsste erst warten.</translation>
        </message>
        <message>
            <source>A row of this table rolls again, and drawing again would repeat the step’s effects.</source>
            <translation>Eine Zeile dieser Tabelle würfelt erneut, und erneutes Ziehen würde die Effekte des Schritts wiederholen.</translation>
        </message>
        <message>
            <source>A row or a column has no heading.</source>
            <translation>Eine Zeile oder Spalte hat keine Überschrift.</translation>
        </message>
        <message>
            <source>A rule divides by zero.</source>
            <translation>Eine Regel teilt durch null.</translation>
        </message>
        <message>
            <source>A rule needs a number or a record, and has none.</source>
            <translation>Eine Regel braucht eine Zahl oder einen Eintrag, hat aber nichts.</translation>
        </message>
        <message>
            <source>A script or a style sheet of “%1” was left out.</source>
            <translation>Ein Skript oder Stylesheet von „%1“ wurde weggelassen.</translation>
        </message>
        <message>
            <source>A second document begins here, but a file holds one design.</source>
            <translation>Hier beginnt ein zweites Dokument, doch eine Datei enthält nur einen Entwurf.</translation>
        </message>
        <message>
            <source>A secret rule cannot be carried out. The checker, in Design, gives the cause.</source>
            <translation>Eine geheime Regel lässt sich nicht ausführen. Die Ursache steht bei den Problemen im Entwurf.</translation>
        </message>
        <message>
            <source>A sheet can have at most %L1 links.</source>
            <translation>Ein Bogen kann höchstens %L1 Verbindungen haben.</translation>
        </message>
        <message>
            <source>A sheet can have at most %L1 records or pairs.</source>
            <translation>Ein Bogen kann höchstens %L1 Einträge oder Paare haben.</translation>
        </message>
        <message>
            <source>A sheet holds at most %L1 records or pairs.</source>
            <translation>Ein Bogen fasst höchstens %L1 Einträge oder Paare.</translation>
        </message>
        <message>
            <source>A sheet of records</source>
            <translation>Ein Bogen mit Einträgen</translation>
        </message>
        <message>
            <source>A step has more than %L1 rows.</source>
            <translation>Ein Schritt hat mehr als %L1 Zeilen.</translation>
        </message>
        <message>
            <source>A step needs at least one row.</source>
            <translation>Ein Schritt braucht mindestens eine Zeile.</translation>
        </message>
        <message>
            <source>A step's number or name cannot have braces in it.</source>
            <translation>Nummer oder Name eines Schritts dürfen keine geschweiften Klammern enthalten.</translation>
        </message>
        <message>
            <source>A sum or a condition with a name.</source>
            <translation>Eine Rechnung oder Bedingung mit Namen.</translation>
        </message>
        <message>
            <source>A sum or a test that rules can use by its name.</source>
            <translation>Eine Rechnung oder Bedingung, die Regeln beim Namen nennen können.</translation>
        </message>
        <message>
            <source>A table of results can have at most %L1 cells.</source>
            <translation>Eine Ergebnistabelle kann höchstens %L1 Zellen haben.</translation>
        </message>
        <message>
            <source>A table of units, nations or men.</source>
            <translation>Eine Tabelle von Einheiten, Nationen oder Männern.</translation>
        </message>
        <message>
            <source>A throw must have from 0 to %1 dice.</source>
            <translation>Ein Wurf muss 0 bis %1 Würfel haben.</translation>
        </message>
        <message>
            <source>A total beyond the table takes the nearest row.</source>
            <translation>Für eine Summe jenseits der Tabelle gilt die nächstliegende Zeile.</translation>
        </message>
        <message>
            <source>A value is missing.</source>
            <translation>Ein Wert fehlt.</translation>
        </message>
        <message>
            <source>A value that changes during a game.</source>
            <translation>Ein Wert, der sich während einer Partie ändert.</translation>
        </message>
        <message>
            <source>A value that effects change during a game.</source>
            <translation>Ein Wert, den Effekte während einer Partie ändern.</translation>
        </message>
        <message>
            <source>A variable, an expression, SHEET.COLUMN, “SHEET: EXPRESSION” or @steps. May repeat.</source>
            <translation>Eine Variable, ein Ausdruck, SHEET.COLUMN, „SHEET: EXPRESSION“ oder @steps. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>A way costs</source>
            <translation>Ein Weg kostet</translation>
        </message>
        <message>
            <source>A weight is a number, zero or more.</source>
            <translation>Ein Gewicht ist eine Zahl ab null.</translation>
        </message>
        <message>
            <source>A weight is from 0 to %L2, so it cannot be %1.</source>
            <translation>Ein Gewicht liegt zwischen 0 und %L2, kann also nicht %1 sein.</translation>
        </message>
        <message>
            <source>A whole game</source>
            <translation>Eine ganze Partie</translation>
        </message>
        <message>
            <source>A worked example runs a flow from its first step, and this run began elsewhere, too long ago or under other rules.</source>
            <translation>Ein Musterfall spielt einen Ablauf vom ersten Schritt an, doch dieser Lauf begann anderswo, vor zu langer Zeit oder unter anderen Regeln.</translation>
        </message>
        <message>
            <source>A yes-or-no question has no “odds”. Give the “chance” of yes instead.</source>
            <translation>Eine Ja-Nein-Frage hat keine „odds“. Nennen Sie stattdessen mit „chance“ die Chance für Ja.</translation>
        </message>
        <message>
            <source>A “%1” is missing at the end.</source>
            <translation>Am Ende fehlt ein „%1“.</translation>
        </message>
        <message>
            <source>A “%2” is missing before “%1”.</source>
            <translation>Vor „%1“ fehlt ein „%2“.</translation>
        </message>
        <message>
            <source>About Clockmaker</source>
            <translation>Über Clockmaker</translation>
        </message>
        <message>
            <source>Across: %1</source>
            <extracomment>Says what the columns of a chart go by: "Across: Chaos".</extracomment>
            <translation>Spalten: %1</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Aktion</translation>
        </message>
        <message>
            <source>Action in his menu</source>
            <translation>Aktion in seinem Menü</translation>
        </message>
        <message>
            <source>Action of a party</source>
            <translation>Aktion einer Fraktion</translation>
        </message>
        <message>
            <source>Action of a side</source>
            <translation>Aktion einer Seite</translation>
        </message>
        <message>
            <source>Action of a unit</source>
            <translation>Aktion einer Einheit</translation>
        </message>
        <message>
            <source>Action of an envoy</source>
            <translation>Aktion eines Gesandten</translation>
        </message>
        <message>
            <source>Action of the page</source>
            <translation>Aktion der Seite</translation>
        </message>
        <message>
            <source>Action that goes to the next stage</source>
            <translation>Aktion, die zur nächsten Etappe führt</translation>
        </message>
        <message>
            <source>Action “%1”</source>
            <translation>Aktion „%1“</translation>
        </message>
        <message>
            <source>Actions</source>
            <translation>Aktionen</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Hinzufügen</translation>
        </message>
        <message>
            <source>Add</source>
            <comment>an amount</comment>
            <translation>Addiere</translation>
        </message>
        <message>
            <source>Add a card</source>
            <translation>Karte hinzufügen</translation>
        </message>
        <message>
            <source>Add a clock</source>
            <translation>Uhr hinzufügen</translation>
        </message>
        <message>
            <source>Add a column</source>
            <translation>Spalte hinzufügen</translation>
        </message>
        <message>
            <source>Add a condition</source>
            <translation>Bedingung hinzufügen</translation>
        </message>
        <message>
            <source>Add a deck</source>
            <translation>Deck hinzufügen</translation>
        </message>
        <message>
            <source>Add a flow</source>
            <translation>Ablauf hinzufügen</translation>
        </message>
        <message>
            <source>Add a formula</source>
            <translation>Formel hinzufügen</translation>
        </message>
        <message>
            <source>Add a group</source>
            <translation>Gruppe hinzufügen</translation>
        </message>
        <message>
            <source>Add a line</source>
            <translation>Zeile hinzufügen</translation>
        </message>
        <message>
            <source>Add a list of names</source>
            <translation>Namensliste hinzufügen</translation>
        </message>
        <message>
            <source>Add a local</source>
            <translation>Lokalen Wert hinzufügen</translation>
        </message>
        <message>
            <source>Add a look-up</source>
            <translation>Wertetabelle hinzufügen</translation>
        </message>
        <message>
            <source>Add a modifier</source>
            <translation>Neuer Modifikator</translation>
        </message>
        <message>
            <source>Add a name</source>
            <translation>Namen hinzufügen</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Notiz hinzufügen</translation>
        </message>
        <message>
            <source>Add a parameter</source>
            <translation>Parameter hinzufügen</translation>
        </message>
        <message>
            <source>Add a phase</source>
            <translation>Phase hinzufügen</translation>
        </message>
        <message>
            <source>Add a priority</source>
            <translation>Priorität hinzufügen</translation>
        </message>
        <message>
            <source>Add a question</source>
            <translation>Frage hinzufügen</translation>
        </message>
        <message>
            <source>Add a record</source>
            <translation>Eintrag hinzufügen</translation>
        </message>
        <message>
            <source>Add a record to a sheet</source>
            <translation>Eintrag in einen Bogen aufnehmen</translation>
        </message>
        <message>
            <source>Add a row</source>
            <translation>Zeile hinzufügen</translation>
        </message>
        <message>
            <source>Add a row for %1</source>
            <translation>Zeile für %1 hinzufügen</translation>
        </message>
        <message>
            <source>Add a row for them</source>
            <translation>Zeile dafür hinzufügen</translation>
        </message>
        <message>
            <source>Add a rule</source>
            <translation>Regel hinzufügen</translation>
        </message>
        <message>
            <source>Add a setting</source>
            <translation>Option hinzufügen</translation>
        </message>
        <message>
            <source>Add a sheet</source>
            <translation>Bogen hinzufügen</translation>
        </message>
        <message>
            <source>Add a space</source>
            <translation>Feld hinzufügen</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Schritt hinzufügen</translation>
        </message>
        <message>
            <source>Add a step to begin.</source>
            <translation>Fügen Sie zuerst einen Schritt hinzu.</translation>
        </message>
        <message>
            <source>Add a table</source>
            <translation>Tabelle hinzufügen</translation>
        </message>
        <message>
            <source>Add a trigger</source>
            <translation>Auslöser hinzufügen</translation>
        </message>
        <message>
            <source>Add a variable</source>
            <translation>Variable hinzufügen</translation>
        </message>
        <message>
            <source>Add a wait</source>
            <translation>Warten hinzufügen</translation>
        </message>
        <message>
            <source>Add a worked example</source>
            <translation>Musterfall hinzufügen</translation>
        </message>
        <message>
            <source>Add an action</source>
            <translation>Aktion hinzufügen</translation>
        </message>
        <message>
            <source>Add an answer</source>
            <translation>Antwort hinzufügen</translation>
        </message>
        <message>
            <source>Add an effect</source>
            <translation>Effekt hinzufügen</translation>
        </message>
        <message>
            <source>Add an event</source>
            <translation>Ereignis hinzufügen</translation>
        </message>
        <message>
            <source>Add step %1</source>
            <translation>Schritt %1 hinzufügen</translation>
        </message>
        <message>
            <source>Add the dice up</source>
            <extracomment>This and the next phrases say how dice are read. The value that ends each is in the field below.</extracomment>
            <translation>Würfel addieren</translation>
        </message>
        <message>
            <source>Add the missing columns</source>
            <translation>Fehlende Spalten hinzufügen</translation>
        </message>
        <message>
            <source>Add the missing rows</source>
            <translation>Fehlende Zeilen hinzufügen</translation>
        </message>
        <message>
            <source>Add to %1</source>
            <translation>Zu %1 hinzufügen</translation>
        </message>
        <message>
            <source>Add to a number</source>
            <translation>Zahl erhöhen</translation>
        </message>
        <message>
            <source>Add to “%1”</source>
            <translation>Zu „%1“ hinzufügen</translation>
        </message>
        <message>
            <source>Add, or set to</source>
            <translation>Addieren oder setzen auf</translation>
        </message>
        <message>
            <source>Added</source>
            <translation>Hinzugefügt</translation>
        </message>
        <message>
            <source>Adopted the edited design</source>
            <translation>Geänderten Entwurf übernommen</translation>
        </message>
        <message>
            <source>After any other wait, go to</source>
            <translation>Nach jedem anderen Warten weiter bei</translation>
        </message>
        <message>
            <source>After the last,</source>
            <extracomment>After the last pass of a loop. A chip follows: "go to 7".</extracomment>
            <translation>Nach dem letzten Durchgang</translation>
        </message>
        <message>
            <source>After “%1”: %2</source>
            <extracomment>What follows each result that opens with the word %1: "After “Shoot”: now not loaded".</extracomment>
            <translation>Nach „%1“: %2</translation>
        </message>
        <message>
            <source>Afterwards</source>
            <extracomment>Leads to what follows a loop.</extracomment>
            <translation>Danach</translation>
        </message>
        <message>
            <source>Again</source>
            <extracomment>Runs the flow that has just ended once more, such as an oracle.</extracomment>
            <translation>Noch einmal</translation>
        </message>
        <message>
            <source>Again, with changes…</source>
            <extracomment>Opens the form of a flow that is to be run again.</extracomment>
            <translation>Noch einmal, mit Änderungen…</translation>
        </message>
        <message>
            <source>Again: %1</source>
            <extracomment>%1 is the title of a flow or an action that has just ended.</extracomment>
            <translation>Noch einmal: %1</translation>
        </message>
        <message>
            <source>Align</source>
            <translation>Ausrichten</translation>
        </message>
        <message>
            <source>All of them</source>
            <translation>Alle</translation>
        </message>
        <message>
            <source>All the sheets together hold at most %L1 values.</source>
            <translation>Alle Bögen zusammen fassen höchstens %L1 Werte.</translation>
        </message>
        <message>
            <source>Also go to…</source>
            <translation>Auch weiter bei…</translation>
        </message>
        <message>
            <source>Also left out: %1.</source>
            <translation>Außerdem fehlen: %1.</translation>
        </message>
        <message>
            <source>Always</source>
            <translation>Immer</translation>
        </message>
        <message>
            <source>Always answer</source>
            <translation>Immer antworten</translation>
        </message>
        <message>
            <source>Always draw an arrow</source>
            <translation>Immer als Pfeil zeichnen</translation>
        </message>
        <message>
            <source>Always gives this answer to a question. May repeat.</source>
            <translation>Gibt auf eine Frage immer diese Antwort. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>Always hidden from the player</source>
            <translation>Immer vor dem Spieler verborgen</translation>
        </message>
        <message>
            <source>Among several, draw lots.</source>
            <translation>Unter mehreren entscheidet das Los.</translation>
        </message>
        <message>
            <source>Among several, go by these tests in order, and then by lot:</source>
            <translation>Unter mehreren entscheiden der Reihe nach diese Kriterien, dann das Los:</translation>
        </message>
        <message>
            <source>Amount</source>
            <translation>Betrag</translation>
        </message>
        <message>
            <source>An ally gives support against the other</source>
            <translation>Ein Verbündeter hilft gegen den anderen</translation>
        </message>
        <message>
            <source>An effect needs one of the keys %1.</source>
            <translation>Ein Effekt braucht einen der Schlüssel %1.</translation>
        </message>
        <message>
            <source>An empty field prints the generated words. For bold, press Ctrl+B or type **.</source>
            <translation>Bei leerem Feld wird der erzeugte Text gedruckt. Für Fettdruck drücken Sie Strg+B oder tippen Sie **.</translation>
        </message>
        <message>
            <source>An expression can have at most %L1 characters.</source>
            <translation>Ein Ausdruck kann höchstens %L1 Zeichen haben.</translation>
        </message>
        <message>
            <source>An image within it is damaged, or is not a PNG or JPEG.</source>
            <translation>Ein Bild darin ist beschädigt oder weder PNG noch JPEG.</translation>
        </message>
        <message>
            <source>An option or a house rule, which rules read and do not change.</source>
            <translation>Eine Variante oder Hausregel, die Regeln lesen, aber nicht ändern.</translation>
        </message>
        <message>
            <source>An option or house rule, chosen before a game.</source>
            <translation>Eine Variante oder Hausregel, vor der Partie gewählt.</translation>
        </message>
        <message>
            <source>And also go to</source>
            <translation>Und auch weiter bei</translation>
        </message>
        <message>
            <source>And …</source>
            <translation>Und …</translation>
        </message>
        <message>
            <source>Another flow</source>
            <translation>Ein anderer Ablauf</translation>
        </message>
        <message>
            <source>Another jump</source>
            <translation>Weiterer Sprung</translation>
        </message>
        <message>
            <source>Another program has changed the file.</source>
            <translation>Ein anderes Programm hat die Datei geändert.</translation>
        </message>
        <message>
            <source>Another program is using the file.</source>
            <translation>Ein anderes Programm benutzt die Datei.</translation>
        </message>
        <message>
            <source>Another window has this project open. Close it there first.</source>
            <translation>Dieses Projekt ist in einem anderen Fenster geöffnet. Schließen Sie es zuerst dort.</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>Antwort</translation>
        </message>
        <message>
            <source>Answer in words.</source>
            <translation>Antworten Sie in Worten.</translation>
        </message>
        <message>
            <source>Answer what is being asked first.</source>
            <translation>Beantworten Sie zuerst die offene Frage.</translation>
        </message>
        <message>
            <source>Answer with Y or N.</source>
            <translation>Antworten Sie mit J oder N.</translation>
        </message>
        <message>
            <source>Answer yes or no.</source>
            <translation>Antworten Sie mit ja oder nein.</translation>
        </message>
        <message>
            <source>Answers by the assumed odds.</source>
            <translation>Antwortet nach den angenommenen Chancen.</translation>
        </message>
        <message>
            <source>Any added to %1</source>
            <extracomment>%1 is a sheet.</extracomment>
            <translation>Jeder neue Eintrag in %1</translation>
        </message>
        <message>
            <source>Any card</source>
            <extracomment>A search has found a record.</extracomment>
            <translation>Beliebige Karte</translation>
        </message>
        <message>
            <source>Any one of %1</source>
            <translation>Ein beliebiger Eintrag aus %1</translation>
        </message>
        <message>
            <source>Any other</source>
            <extracomment>Any card or record that the lines above do not cover.</extracomment>
            <translation>Alle anderen</translation>
        </message>
        <message>
            <source>Anywhere</source>
            <translation>Beliebig</translation>
        </message>
        <message>
            <source>Applies if</source>
            <translation>Gilt, wenn</translation>
        </message>
        <message>
            <source>Arrange boxes as on the canvas</source>
            <translation>Kästen wie im Entwurf anordnen</translation>
        </message>
        <message>
            <source>Arrange boxes as on the canvas.</source>
            <translation>Ordnet die Kästen wie auf der Zeichenfläche an.</translation>
        </message>
        <message>
            <source>Arrow down</source>
            <translation>Pfeil abwärts</translation>
        </message>
        <message>
            <source>Arrow up</source>
            <translation>Pfeil aufwärts</translation>
        </message>
        <message>
            <source>Articles, tables and stories (%1);;All files (*)</source>
            <translation>Artikel, Tabellen und Geschichten (%1);;Alle Dateien (*)</translation>
        </message>
        <message>
            <source>As a deck…</source>
            <translation>Als Deck…</translation>
        </message>
        <message>
            <source>As a game begins</source>
            <translation>Wie zu Beginn einer Partie</translation>
        </message>
        <message>
            <source>As a trail of its own, without waiting</source>
            <translation>Als eigener Strang, ohne zu warten</translation>
        </message>
        <message>
            <source>As all rows</source>
            <translation>Wie alle Zeilen</translation>
        </message>
        <message>
            <source>As below</source>
            <translation>Wie unten</translation>
        </message>
        <message>
            <source>As each row</source>
            <translation>Je nach Zeile</translation>
        </message>
        <message>
            <source>As many dice as a value…</source>
            <translation>So viele Würfel wie ein Wert…</translation>
        </message>
        <message>
            <source>As printed</source>
            <translation>Wie gedruckt</translation>
        </message>
        <message>
            <source>As soon as</source>
            <translation>Sobald</translation>
        </message>
        <message>
            <source>As soon as…</source>
            <translation>Sobald…</translation>
        </message>
        <message>
            <source>Ask for the modifier</source>
            <translation>Nach dem Modifikator fragen</translation>
        </message>
        <message>
            <source>Ask the player which is</source>
            <translation>Den Spieler beurteilen lassen</translation>
        </message>
        <message>
            <source>Asked</source>
            <translation>Frage</translation>
        </message>
        <message>
            <source>Assumed</source>
            <translation>Angenommen</translation>
        </message>
        <message>
            <source>Assumed odds, for when nobody is there to answer</source>
            <translation>Angenommene Chancen, wenn niemand antwortet</translation>
        </message>
        <message>
            <source>Assumed odds, for when nobody is there to say</source>
            <translation>Angenommene Chancen, wenn niemand es meldet</translation>
        </message>
        <message>
            <source>At any prompt: :why, :undo, :actions, :note TEXT, :quit.</source>
            <translation>Jederzeit möglich: :why, :undo, :actions, :note TEXT, :quit.</translation>
        </message>
        <message>
            <source>At any time</source>
            <translation>Jederzeit</translation>
        </message>
        <message>
            <source>At character %1</source>
            <translation>Bei Zeichen %1</translation>
        </message>
        <message>
            <source>At character %1, “%2”</source>
            <translation>Bei Zeichen %1, „%2“</translation>
        </message>
        <message>
            <source>At first: %1</source>
            <translation>Anfangs: %1</translation>
        </message>
        <message>
            <source>At least</source>
            <translation>Mindestens</translation>
        </message>
        <message>
            <source>At most %1 searches of a map can lie one within another.</source>
            <translation>Höchstens %1 Suchen auf einer Landkarte können ineinander liegen.</translation>
        </message>
        <message>
            <source>At most %L1 values can be measured at once, counting each record.</source>
            <translation>Höchstens %L1 Werte lassen sich zugleich messen, jeden Eintrag mitgezählt.</translation>
        </message>
        <message>
            <source>At the bottom</source>
            <translation>Nach unten</translation>
        </message>
        <message>
            <source>At the end</source>
            <translation>Am Ende</translation>
        </message>
        <message>
            <source>At the start</source>
            <translation>Zu Beginn</translation>
        </message>
        <message>
            <source>At the start.</source>
            <translation>Zu Beginn.</translation>
        </message>
        <message>
            <source>Attacker</source>
            <translation>Angreifer</translation>
        </message>
        <message>
            <source>Autumn</source>
            <translation>Herbst</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Sicherungen</translation>
        </message>
        <message>
            <source>Ban</source>
            <translation>Verbot</translation>
        </message>
        <message>
            <source>Bar at the side:</source>
            <extracomment>The bar at the side of the steps that a loop repeats.</extracomment>
            <translation>Balken am Rand:</translation>
        </message>
        <message>
            <source>Barred until turn:</source>
            <translation>Verbannt bis Runde:</translation>
        </message>
        <message>
            <source>Before play, shuffle all the cards into the %1 pile.</source>
            <extracomment>%1 is the name of a deck's first pile, usually "draw".</extracomment>
            <translation>Mischen Sie vor dem Spiel alle Karten in den Stapel „%1“.</translation>
        </message>
        <message>
            <source>Before the jump</source>
            <translation>Vor dem Sprung</translation>
        </message>
        <message>
            <source>Before you pick</source>
            <extracomment>When a flow is played: before a record is picked.</extracomment>
            <translation>Vor der Auslese</translation>
        </message>
        <message>
            <source>Before “%1”</source>
            <extracomment>When a flow is played. %1 is a change that has just been given: "hits = 0".</extracomment>
            <translation>Vor „%1“</translation>
        </message>
        <message>
            <source>Began with %1</source>
            <translation>Zu Beginn: %1</translation>
        </message>
        <message>
            <source>Begin with a step</source>
            <translation>Beginnen Sie mit einem Schritt</translation>
        </message>
        <message>
            <source>Begin with “%1”</source>
            <translation>Beginnen Sie mit „%1“</translation>
        </message>
        <message>
            <source>Between</source>
            <comment>heads a list of links</comment>
            <translation>Zwischen</translation>
        </message>
        <message>
            <source>Black and white, to save ink</source>
            <translation>Schwarzweiß, spart Tinte</translation>
        </message>
        <message>
            <source>Bold</source>
            <translation>Fett</translation>
        </message>
        <message>
            <source>Book</source>
            <translation>Buch</translation>
        </message>
        <message>
            <source>Bookkeeping steps in full</source>
            <translation>Buchführung vollständig</translation>
        </message>
        <message>
            <source>Bookkeeping: keep out of the way</source>
            <translation>Buchführung: im Hintergrund halten</translation>
        </message>
        <message>
            <source>Broken jumps lead nowhere here either.</source>
            <translation>Defekte Sprünge führen auch hier ins Leere.</translation>
        </message>
        <message>
            <source>Build it from tests</source>
            <translation>Aus Bedingungen aufbauen</translation>
        </message>
        <message>
            <source>Button on his card</source>
            <translation>Schaltfläche auf seiner Karte</translation>
        </message>
        <message>
            <source>By chance</source>
            <extracomment>A row that has only a percentage.</extracomment>
            <translation>Per Zufall</translation>
        </message>
        <message>
            <source>By rows</source>
            <translation>Nach Zeilen</translation>
        </message>
        <message>
            <source>CSV gives a row's jumps and effects in words. It leaves out all that stands above a table: its text, effects, modifiers and other rules.</source>
            <translation>CSV gibt Sprünge und Effekte einer Zeile in Worten wieder. Alles, was über einer Tabelle steht, fehlt: Text, Effekte, Modifikatoren und andere Regeln.</translation>
        </message>
        <message>
            <source>CSV holds only dice tables, look-ups, sheets and decks. Other steps left out: %L1.</source>
            <translation>CSV enthält nur Würfeltabellen, Wertetabellen, Bögen und Decks. Ausgelassene andere Schritte: %L1.</translation>
        </message>
        <message>
            <source>Calendar</source>
            <translation>Kalender</translation>
        </message>
        <message>
            <source>Call it</source>
            <translation>Bezeichnung</translation>
        </message>
        <message>
            <source>Call it “%1”.</source>
            <translation>Er heißt „%1“.</translation>
        </message>
        <message>
            <source>Call the card</source>
            <translation>Karte nennen</translation>
        </message>
        <message>
            <source>Call the record</source>
            <translation>Eintrag nennen</translation>
        </message>
        <message>
            <source>Call the result “%1”.</source>
            <translation>Das Ergebnis heißt „%1“.</translation>
        </message>
        <message>
            <source>Call this step</source>
            <translation>Nummer dieses Schritts</translation>
        </message>
        <message>
            <source>Called</source>
            <translation>Genannt</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Cancelled.</source>
            <translation>Abgebrochen.</translation>
        </message>
        <message>
            <source>Card</source>
            <translation>Karte</translation>
        </message>
        <message>
            <source>Card %1</source>
            <translation>Karte %1</translation>
        </message>
        <message>
            <source>Card backs, for two-sided printing</source>
            <translation>Kartenrückseiten (beidseitig)</translation>
        </message>
        <message>
            <source>Card bot</source>
            <translation>Karten-Bot</translation>
        </message>
        <message>
            <source>Cards</source>
            <translation>Karten</translation>
        </message>
        <message>
            <source>Cards for a Draw step to turn.</source>
            <translation>Karten, die eine Ziehung aufdeckt.</translation>
        </message>
        <message>
            <source>Cards start in the first pile. A drawn card goes to the second, unless its step says otherwise.</source>
            <translation>Die Karten beginnen im ersten Stapel. Eine gezogene Karte kommt auf den zweiten, wenn ihr Schritt nichts anderes sagt.</translation>
        </message>
        <message>
            <source>Cards to draw from.</source>
            <translation>Karten zum Ziehen.</translation>
        </message>
        <message>
            <source>Caught in a loop that has no way out.</source>
            <translation>In einer Schleife ohne Ausweg gefangen.</translation>
        </message>
        <message>
            <source>Cells hold</source>
            <translation>Zellen enthalten</translation>
        </message>
        <message>
            <source>Cells that fell outside the grid, and are still on the clipboard: %1.</source>
            <translation>Zellen, die außerhalb des Rasters lagen und noch in der Zwischenablage sind: %1.</translation>
        </message>
        <message>
            <source>Cells with the same result share one row, with its text and effects.</source>
            <translation>Zellen mit demselben Ergebnis teilen sich eine Zeile samt Text und Effekten.</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Chance</translation>
        </message>
        <message>
            <source>Chance of %1</source>
            <translation>Chance für %1</translation>
        </message>
        <message>
            <source>Chance of at least this</source>
            <translation>Chance für mindestens so viel</translation>
        </message>
        <message>
            <source>Chance of at most this</source>
            <translation>Chance für höchstens so viel</translation>
        </message>
        <message>
            <source>Chance of being reached at least once</source>
            <translation>Chance, mindestens einmal erreicht zu werden</translation>
        </message>
        <message>
            <source>Chance of “%1”</source>
            <translation>Chance für „%1“</translation>
        </message>
        <message>
            <source>Change %1</source>
            <translation>%1 ändern</translation>
        </message>
        <message>
            <source>Change a condition</source>
            <translation>Bedingung ändern</translation>
        </message>
        <message>
            <source>Change a jump</source>
            <translation>Sprung ändern</translation>
        </message>
        <message>
            <source>Change a note</source>
            <translation>Notiz ändern</translation>
        </message>
        <message>
            <source>Change a part</source>
            <translation>Einen Teil ändern</translation>
        </message>
        <message>
            <source>Change a wait</source>
            <translation>Warten ändern</translation>
        </message>
        <message>
            <source>Change how the dice are read</source>
            <translation>Lesart der Würfel ändern</translation>
        </message>
        <message>
            <source>Change its number…</source>
            <translation>Nummer ändern…</translation>
        </message>
        <message numerus="yes">
            <source>Change the faces of %n row(s)</source>
            <translation>
                <numerusform>Augen von %n Zeile ändern</numerusform>
                <numerusform>Augen von %n Zeilen ändern</numerusform>
            </translation>
        </message>
        <message>
            <source>Change the flow to run</source>
            <translation>Auszuführenden Ablauf ändern</translation>
        </message>
        <message>
            <source>Change the headings</source>
            <translation>Überschriften ändern</translation>
        </message>
        <message>
            <source>Change the kind of a step</source>
            <translation>Art eines Schritts ändern</translation>
        </message>
        <message>
            <source>Change the map’s picture</source>
            <translation>Bild der Landkarte ändern</translation>
        </message>
        <message>
            <source>Change the number of sides</source>
            <translation>Zwischen einer und zwei Seiten wechseln</translation>
        </message>
        <message>
            <source>Change the opening position</source>
            <translation>Ausgangslage ändern</translation>
        </message>
        <message>
            <source>Change the table</source>
            <translation>Tabelle ändern</translation>
        </message>
        <message>
            <source>Change what a loop does</source>
            <translation>Inhalt einer Schleife ändern</translation>
        </message>
        <message>
            <source>Change what a sheet holds</source>
            <translation>Inhalt eines Bogens ändern</translation>
        </message>
        <message>
            <source>Change “%1”</source>
            <translation>„%1“ ändern</translation>
        </message>
        <message>
            <source>Changed</source>
            <translation>Geändert</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Diagramm</translation>
        </message>
        <message>
            <source>Check</source>
            <comment>kind of step</comment>
            <translation>Prüfung</translation>
        </message>
        <message>
            <source>Check these whenever a value changes. When one has just become true, play its flow, and then go on where you were.</source>
            <translation>Prüfen Sie diese Bedingungen, wann immer sich ein Wert ändert. Ist eine gerade eingetreten, spielen Sie ihren Ablauf und machen dann weiter, wo Sie waren.</translation>
        </message>
        <message>
            <source>Choose</source>
            <comment>kind of step</comment>
            <translation>Wahl</translation>
        </message>
        <message>
            <source>Choose %1</source>
            <comment>a record</comment>
            <extracomment>The player picks a record as he likes: "Choose a man that is alive".</extracomment>
            <translation>Zu wählen ist %1</translation>
        </message>
        <message>
            <source>Choose a picture</source>
            <translation>Bild wählen</translation>
        </message>
        <message>
            <source>Choose a sheet with two records or more, and add a column, to fill in its pairs here.</source>
            <translation>Wählen Sie einen Bogen mit mindestens zwei Einträgen und fügen Sie eine Spalte hinzu, um hier die Paare auszufüllen.</translation>
        </message>
        <message>
            <source>Choose a sheet, or say how many times.</source>
            <translation>Wählen Sie einen Bogen, oder geben Sie an, wie oft.</translation>
        </message>
        <message>
            <source>Choose a way on, correct a value or the design, or take the move back.</source>
            <translation>Wählen Sie, wie es weitergeht, berichtigen Sie einen Wert oder den Entwurf, oder nehmen Sie den Zug zurück.</translation>
        </message>
        <message>
            <source>Choose an outcome, a number or a condition to follow.</source>
            <translation>Wählen Sie einen Ausgang, eine Zahl oder eine Bedingung zum Verfolgen.</translation>
        </message>
        <message>
            <source>Choose another name</source>
            <translation>Anderen Namen wählen</translation>
        </message>
        <message>
            <source>Choose another picture…</source>
            <translation>Anderes Bild wählen…</translation>
        </message>
        <message>
            <source>Choose by lot</source>
            <translation>Auslosen</translation>
        </message>
        <message>
            <source>Choose one of this flow’s tables to fill it in as a grid.</source>
            <translation>Wählen Sie eine Tabelle dieses Ablaufs, um sie als Raster auszufüllen.</translation>
        </message>
        <message>
            <source>Choose or make a sheet for the spaces, to draw the map here.</source>
            <translation>Wählen oder erstellen Sie einen Bogen für die Felder, um hier die Landkarte zu zeichnen.</translation>
        </message>
        <message>
            <source>Choose…</source>
            <translation>Wählen…</translation>
        </message>
        <message>
            <source>Chosen by the assumed odds</source>
            <translation>Nach den angenommenen Chancen gewählt</translation>
        </message>
        <message>
            <source>Clear cells</source>
            <translation>Zellen leeren</translation>
        </message>
        <message>
            <source>Click a row first.</source>
            <translation>Klicken Sie zuerst auf eine Zeile.</translation>
        </message>
        <message>
            <source>Clock</source>
            <translation>Uhr</translation>
        </message>
        <message>
            <source>Clock “%1”</source>
            <translation>Uhr „%1“</translation>
        </message>
        <message>
            <source>Clockmaker %1</source>
            <translation>Clockmaker %1</translation>
        </message>
        <message>
            <source>Clockmaker design</source>
            <translation>Clockmaker-Entwurf</translation>
        </message>
        <message>
            <source>Clockmaker designs, checks, plays and prints mechanisms for solo wargames.</source>
            <translation>Clockmaker entwirft, prüft, spielt und druckt Mechanismen für Solo-Wargames.</translation>
        </message>
        <message>
            <source>Clockmaker projects</source>
            <translation>Clockmaker-Projekte</translation>
        </message>
        <message>
            <source>Clocks</source>
            <translation>Uhren</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Close the trail</source>
            <translation>Strang schließen</translation>
        </message>
        <message>
            <source>Closed “%1”</source>
            <translation>„%1“ geschlossen</translation>
        </message>
        <message>
            <source>Closing text</source>
            <translation>Schlusstext</translation>
        </message>
        <message>
            <source>Column %1</source>
            <translation>Spalte %1</translation>
        </message>
        <message>
            <source>Column: %1</source>
            <extracomment>What picks the column of a grid: "Column: side".</extracomment>
            <translation>Spalte: %1</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>Spalten</translation>
        </message>
        <message>
            <source>Columns go by</source>
            <translation>Spalten nach</translation>
        </message>
        <message>
            <source>Columns: %1</source>
            <translation>Spalten: %1</translation>
        </message>
        <message>
            <source>Comes first</source>
            <translation>Vorrang hat</translation>
        </message>
        <message>
            <source>Comes to</source>
            <translation>Ergibt</translation>
        </message>
        <message>
            <source>Commander's side</source>
            <translation>Seite des Kommandeurs</translation>
        </message>
        <message>
            <source>Compared with</source>
            <translation>Verglichen mit</translation>
        </message>
        <message>
            <source>Condition</source>
            <translation>Bedingung</translation>
        </message>
        <message>
            <source>Condition, if any</source>
            <translation>Bedingung, falls nötig</translation>
        </message>
        <message>
            <source>Confirm</source>
            <extracomment>Makes a row of a Choose step ask for a second key press.</extracomment>
            <translation>Bestätigen</translation>
        </message>
        <message>
            <source>Contents</source>
            <comment>of the manual</comment>
            <translation>Inhalt</translation>
        </message>
        <message>
            <source>Copied from the design “%1”. Bringing that in again replaces it.</source>
            <translation>Aus dem Entwurf „%1“ kopiert. Wird dieser erneut eingebunden, wird die Kopie ersetzt.</translation>
        </message>
        <message>
            <source>Copies</source>
            <translation>Anzahl</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Kopieren</translation>
        </message>
        <message>
            <source>Copy the whole table</source>
            <translation>Ganze Tabelle kopieren</translation>
        </message>
        <message>
            <source>Correct</source>
            <translation>Berichtigen</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>%1 berichtigen</translation>
        </message>
        <message>
            <source>Corrected by hand</source>
            <translation>Von Hand berichtigt</translation>
        </message>
        <message>
            <source>Corrects a guess. It may repeat.</source>
            <translation>Berichtigt eine Vermutung. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>Count dice at or over</source>
            <translation>Würfel zählen mit mindestens</translation>
        </message>
        <message>
            <source>Count dice at or under</source>
            <translation>Würfel zählen mit höchstens</translation>
        </message>
        <message>
            <source>Count dice equal to</source>
            <translation>Würfel zählen mit genau</translation>
        </message>
        <message>
            <source>Count dice over</source>
            <translation>Würfel zählen mit mehr als</translation>
        </message>
        <message>
            <source>Count dice under</source>
            <translation>Würfel zählen mit weniger als</translation>
        </message>
        <message>
            <source>Count each die that passes as %1.</source>
            <extracomment>%1 is the designer's word for what a successful die does: "hitting".</extracomment>
            <translation>Jeder erfolgreiche Würfel zählt als %1.</translation>
        </message>
        <message>
            <source>Counted in</source>
            <translation>Gezählt in</translation>
        </message>
        <message>
            <source>Counters</source>
            <translation>Zähler</translation>
        </message>
        <message>
            <source>Counting %1</source>
            <translation>%1 zählen</translation>
        </message>
        <message>
            <source>Counts how often an outcome, a step or a row is reached. May repeat.</source>
            <translation>Zählt, wie oft ein Ausgang, ein Schritt oder eine Zeile erreicht wird. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>Counts turns, and has a turn sequence.</source>
            <translation>Zählt Runden und hat eine Rundenfolge.</translation>
        </message>
        <message>
            <source>Create “%1”</source>
            <translation>„%1“ anlegen</translation>
        </message>
        <message>
            <source>Credit</source>
            <translation>Urheber</translation>
        </message>
        <message>
            <source>Credit for “%1”, which this design uses</source>
            <translation>Urheber von „%1“, das dieser Entwurf verwendet</translation>
        </message>
        <message>
            <source>Credits</source>
            <translation>Danksagung</translation>
        </message>
        <message>
            <source>Crossed swords</source>
            <translation>Gekreuzte Schwerter</translation>
        </message>
        <message>
            <source>Cut</source>
            <translation>Ausschneiden</translation>
        </message>
        <message>
            <source>Cut off</source>
            <translation>Abgeschnitten</translation>
        </message>
        <message>
            <source>Cut off: %1.</source>
            <translation>Abgeschnitten: %1.</translation>
        </message>
        <message>
            <source>D%1</source>
            <extracomment>A die with so many sides.</extracomment>
            <translation>D%1</translation>
        </message>
        <message>
            <source>D100</source>
            <translation>D100</translation>
        </message>
        <message>
            <source>D66: one die gives the row, and one the column</source>
            <translation>D66: ein Würfel für die Zeile, einer für die Spalte</translation>
        </message>
        <message>
            <source>Dashboard page “%1”</source>
            <translation>Seite „%1“ der Lagetafel</translation>
        </message>
        <message>
            <source>Dashed: %1</source>
            <extracomment>In a map's legend. %1 is a column of its links, such as "Rough".</extracomment>
            <translation>Gestrichelt: %1</translation>
        </message>
        <message>
            <source>Deal a card face down</source>
            <translation>Karte verdeckt austeilen</translation>
        </message>
        <message>
            <source>Dealt in secret</source>
            <translation>Verdeckt ausgeteilt</translation>
        </message>
        <message>
            <source>Decide, or say what you see.</source>
            <translation>Entscheiden Sie, oder sagen Sie, was Sie sehen.</translation>
        </message>
        <message>
            <source>Deck</source>
            <translation>Deck</translation>
        </message>
        <message>
            <source>Deck empty</source>
            <extracomment>A search has found no record.</extracomment>
            <translation>Deck leer</translation>
        </message>
        <message>
            <source>Deck “%1”</source>
            <translation>Deck „%1“</translation>
        </message>
        <message>
            <source>Decks</source>
            <translation>Decks</translation>
        </message>
        <message>
            <source>Decks to cut out</source>
            <translation>Decks zum Ausschneiden</translation>
        </message>
        <message>
            <source>Defender</source>
            <translation>Verteidiger</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Delete a row</source>
            <translation>Zeile löschen</translation>
        </message>
        <message>
            <source>Delete row %1</source>
            <translation>Zeile %1 löschen</translation>
        </message>
        <message>
            <source>Delete step %1</source>
            <translation>Schritt %1 löschen</translation>
        </message>
        <message>
            <source>Describes the flows.</source>
            <translation>Beschreibt die Abläufe.</translation>
        </message>
        <message>
            <source>Design, play and print solo wargame mechanisms.</source>
            <translation>Mechanismen für Solo-Wargames entwerfen, spielen und drucken.</translation>
        </message>
        <message>
            <source>Designer’s note</source>
            <translation>Notiz des Autors</translation>
        </message>
        <message>
            <source>Designer’s notes</source>
            <translation>Notizen des Autors</translation>
        </message>
        <message>
            <source>Designs in the text form</source>
            <translation>Entwürfe in Textform</translation>
        </message>
        <message>
            <source>Destroyed</source>
            <translation>Vernichtet</translation>
        </message>
        <message>
            <source>Details</source>
            <translation>Details</translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Würfel</translation>
        </message>
        <message>
            <source>Dice badge</source>
            <translation>Würfelangabe</translation>
        </message>
        <message>
            <source>Dice table</source>
            <translation>Würfeltabelle</translation>
        </message>
        <message>
            <source>Dice that are read as digits cannot explode.</source>
            <translation>Würfel, die als Ziffern gelesen werden, können nicht explodieren.</translation>
        </message>
        <message>
            <source>Dispatches</source>
            <translation>Depeschen</translation>
        </message>
        <message>
            <source>Do</source>
            <extracomment>Comes before the title of a flow, which is played and then left: "Do Morale test".</extracomment>
            <translation>Ausführen:</translation>
        </message>
        <message>
            <source>Do as it says.</source>
            <translation>Tun Sie, was dort steht.</translation>
        </message>
        <message>
            <source>Do it for each in turn, finishing one before the next.</source>
            <translation>Tun Sie es der Reihe nach für jeden; schließen Sie einen ab, bevor der nächste beginnt.</translation>
        </message>
        <message>
            <source>Do not read on</source>
            <translation>Nicht weiterlesen</translation>
        </message>
        <message>
            <source>Do not refill the %1 pile when it is empty.</source>
            <translation>Füllen Sie den Stapel „%1“ nicht auf, wenn er leer ist.</translation>
        </message>
        <message>
            <source>Do not roll again</source>
            <translation>Nicht erneut würfeln</translation>
        </message>
        <message>
            <source>Do not turn the top card over. What is on its back?</source>
            <translation>Decken Sie die oberste Karte nicht auf. Was steht auf ihrer Rückseite?</translation>
        </message>
        <message>
            <source>Do the first that applies</source>
            <translation>Das erste Zutreffende ausführen</translation>
        </message>
        <message>
            <source>Do the next step %1</source>
            <extracomment>Beside an arrow. %1 is "twice", "for each unit" or "if it rains".</extracomment>
            <translation>Nächsten Schritt ausführen (%1)</translation>
        </message>
        <message>
            <source>Double-click to add a space. Drag it to move it, or on to another to link them.</source>
            <translation>Ein Doppelklick fügt ein Feld hinzu. Ziehen Sie es, um es zu verschieben, oder auf ein anderes, um beide zu verbinden.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>kind of step</comment>
            <translation>Ziehung</translation>
        </message>
        <message>
            <source>Draw a card</source>
            <translation>Karte ziehen</translation>
        </message>
        <message>
            <source>Draw a card, then obey the first line that applies.</source>
            <translation>Ziehen Sie eine Karte und befolgen Sie die erste zutreffende Zeile.</translation>
        </message>
        <message>
            <source>Draw at random from the %1 pile</source>
            <translation>Zufällig vom Stapel %1 ziehen</translation>
        </message>
        <message>
            <source>Draw at random from the %1 pile, and put the card on the %2 pile.</source>
            <translation>Ziehen Sie zufällig vom Stapel „%1“ und legen Sie die Karte auf den Stapel „%2“.</translation>
        </message>
        <message>
            <source>Draw cards here instead of rolling</source>
            <translation>Hier Karten ziehen statt würfeln</translation>
        </message>
        <message>
            <source>Draw lots</source>
            <translation>Auslosen</translation>
        </message>
        <message>
            <source>Draw the top card of the %1 pile, and put it on the %2 pile.</source>
            <extracomment>%1 and %2 are the names of piles, usually "draw" and "discard".</extracomment>
            <translation>Ziehen Sie die oberste Karte vom Stapel „%1“ und legen Sie sie auf den Stapel „%2“.</translation>
        </message>
        <message>
            <source>Drawn from the deck</source>
            <translation>Vom Deck gezogen</translation>
        </message>
        <message>
            <source>Duplicate</source>
            <translation>Duplizieren</translation>
        </message>
        <message>
            <source>Each</source>
            <comment>kind of step</comment>
            <translation>Schleife</translation>
        </message>
        <message>
            <source>Each as a trail of its own</source>
            <translation>Jeweils als eigener Strang</translation>
        </message>
        <message>
            <source>Each is a table of its own</source>
            <translation>Jede ist eine eigene Tabelle</translation>
        </message>
        <message>
            <source>Each of the %1 %2</source>
            <extracomment>"Each of the 8 spaces has acted"</extracomment>
            <translation>%1: Jeder Eintrag %2</translation>
        </message>
        <message>
            <source>Each passage needs a name of its own, so this one is called “%1”.</source>
            <translation>Jede Passage braucht einen eigenen Namen, daher heißt diese „%1“.</translation>
        </message>
        <message>
            <source>Each record</source>
            <translation>Jeder Eintrag</translation>
        </message>
        <message>
            <source>Each record needs a name of its own, so this one is called “%1”.</source>
            <translation>Jeder Eintrag braucht einen eigenen Namen, daher heißt dieser „%1“.</translation>
        </message>
        <message>
            <source>Each row gives a value to</source>
            <translation>Jede Zeile liefert einen Wert für</translation>
        </message>
        <message>
            <source>Each time</source>
            <extracomment>Leads to the steps that a loop repeats.</extracomment>
            <translation>Jedes Mal</translation>
        </message>
        <message>
            <source>Each time, do</source>
            <translation>Jedes Mal ausführen</translation>
        </message>
        <message>
            <source>Each time, go to</source>
            <translation>Jedes Mal weiter bei</translation>
        </message>
        <message>
            <source>Edit</source>
            <translation>Bearbeiten</translation>
        </message>
        <message>
            <source>Edit text</source>
            <translation>Text bearbeiten</translation>
        </message>
        <message>
            <source>Effect</source>
            <translation>Effekt</translation>
        </message>
        <message>
            <source>Effect on entry</source>
            <translation>Effekt zu Beginn</translation>
        </message>
        <message>
            <source>Effects</source>
            <translation>Effekte</translation>
        </message>
        <message>
            <source>Eight runs in ten lie inside the band.</source>
            <translation>Acht von zehn Läufen liegen innerhalb des Bandes.</translation>
        </message>
        <message>
            <source>End</source>
            <translation>Ende</translation>
        </message>
        <message>
            <source>End here</source>
            <translation>Hier enden</translation>
        </message>
        <message>
            <source>End the game</source>
            <translation>Partie beenden</translation>
        </message>
        <message>
            <source>End the pass here</source>
            <translation>Durchgang hier beenden</translation>
        </message>
        <message>
            <source>End the trail at %1</source>
            <translation>Den Strang bei %1 beenden</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Enter</translation>
        </message>
        <message>
            <source>Enter for “%1”</source>
            <translation>Enter für „%1“</translation>
        </message>
        <message>
            <source>Envoy's rank</source>
            <translation>Rang des Gesandten</translation>
        </message>
        <message>
            <source>Envoys</source>
            <translation>Gesandte</translation>
        </message>
        <message>
            <source>Equal sign</source>
            <translation>Gleichheitszeichen</translation>
        </message>
        <message>
            <source>Error</source>
            <translation>Fehler</translation>
        </message>
        <message>
            <source>Errors: %1. Warnings: %2.</source>
            <translation>Fehler: %1. Warnungen: %2.</translation>
        </message>
        <message>
            <source>Errors: %1. Warnings: %2. “clockmaker check” lists them.</source>
            <translation>Fehler: %1. Warnungen: %2. „clockmaker check“ listet sie auf.</translation>
        </message>
        <message>
            <source>Event</source>
            <translation>Ereignis</translation>
        </message>
        <message>
            <source>Event table</source>
            <translation>Ereignistabelle</translation>
        </message>
        <message>
            <source>Event “%1”</source>
            <translation>Ereignis „%1“</translation>
        </message>
        <message>
            <source>Events</source>
            <translation>Ereignisse</translation>
        </message>
        <message>
            <source>Every answer is taken to be as likely as any other.</source>
            <translation>Alle Antworten gelten als gleich wahrscheinlich.</translation>
        </message>
        <message>
            <source>Every jump into the step leads to another row.</source>
            <translation>Jeder Sprung in den Schritt führt zu einer anderen Zeile.</translation>
        </message>
        <message>
            <source>Every roll and answer was followed, in exact fractions.</source>
            <translation>Jeder Wurf und jede Antwort wurde verfolgt, in exakten Brüchen.</translation>
        </message>
        <message>
            <source>Every row leads somewhere or ends.</source>
            <translation>Jede Zeile führt weiter oder endet.</translation>
        </message>
        <message>
            <source>Every trail has ended</source>
            <translation>Alle Stränge sind beendet</translation>
        </message>
        <message>
            <source>Every turn</source>
            <translation>Jede Runde</translation>
        </message>
        <message>
            <source>Exact</source>
            <translation>Exakt</translation>
        </message>
        <message>
            <source>Exact fractions would take too long to work out.</source>
            <translation>Exakte Brüche zu berechnen würde zu lange dauern.</translation>
        </message>
        <message>
            <source>Exactly</source>
            <translation>Genau</translation>
        </message>
        <message>
            <source>Exactly the value</source>
            <translation>Genau der Wert</translation>
        </message>
        <message>
            <source>Example: %1</source>
            <translation>Beispiel: %1</translation>
        </message>
        <message>
            <source>Expect</source>
            <translation>Erwartet</translation>
        </message>
        <message>
            <source>Expected a number from %1 to %2.</source>
            <translation>Erwartet wird eine Zahl von %1 bis %2.</translation>
        </message>
        <message>
            <source>Expected a number, not “%1”.</source>
            <translation>Erwartet wird eine Zahl, nicht „%1“.</translation>
        </message>
        <message>
            <source>Expected a whole number, not “%1”.</source>
            <translation>Erwartet wird eine ganze Zahl, nicht „%1“.</translation>
        </message>
        <message>
            <source>Expected keys with values, as in “key: value”.</source>
            <translation>Erwartet werden Schlüssel mit Werten, wie in „Schlüssel: Wert“.</translation>
        </message>
        <message>
            <source>Expected one of %1, not “%2”.</source>
            <translation>Erwartet wird eines von %1, nicht „%2“.</translation>
        </message>
        <message>
            <source>Expected text, not a list or a map. Put quotes round text that holds a colon or begins with a brace or a bracket.</source>
            <translation>Erwartet wird Text, keine Liste oder Zuordnung. Setzen Sie Text in Anführungszeichen, wenn er einen Doppelpunkt enthält oder mit einer geschweiften oder eckigen Klammer beginnt.</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exportieren</translation>
        </message>
        <message>
            <source>Export as text</source>
            <translation>Als Text exportieren</translation>
        </message>
        <message>
            <source>Exported</source>
            <translation>Exportiert</translation>
        </message>
        <message>
            <source>FILE is a project (.clockmaker), a design in the text form (.yaml), or example:NAME.
“clockmaker COMMAND --help” lists a command's options, and --version gives the version.
Exit status: 0 done; 1 the design has errors or a worked example fails; 2 bad usage or unreadable input.</source>
            <translation>FILE ist ein Projekt (.clockmaker), ein Entwurf in der Textform (.yaml) oder example:NAME.
„clockmaker COMMAND --help“ listet die Optionen eines Befehls auf, --version nennt die Version.
Exit-Status: 0 fertig; 1 der Entwurf hat Fehler oder ein Musterfall schlägt fehl; 2 falscher Aufruf oder unlesbare Eingabe.</translation>
        </message>
        <message>
            <source>Face down: %1</source>
            <translation>Verdeckt: %1</translation>
        </message>
        <message>
            <source>Faces</source>
            <translation>Augen</translation>
        </message>
        <message>
            <source>Faces from a value</source>
            <translation>Augen aus einem Wert</translation>
        </message>
        <message>
            <source>Failed</source>
            <extracomment>On the other arrow.</extracomment>
            <translation>Misslungen</translation>
        </message>
        <message>
            <source>Fill in from your game.</source>
            <translation>Aus Ihrer Partie einsetzen.</translation>
        </message>
        <message>
            <source>Fill the sheets in</source>
            <translation>Bögen ausfüllen</translation>
        </message>
        <message>
            <source>First</source>
            <translation>Erster</translation>
        </message>
        <message>
            <source>First give the last line a highest roll, and its results.</source>
            <translation>Geben Sie der letzten Zeile zuerst einen höchsten Wurf und ihre Ergebnisse.</translation>
        </message>
        <message>
            <source>First put back</source>
            <translation>Zuvor zurücklegen</translation>
        </message>
        <message>
            <source>First side</source>
            <translation>Erste Seite</translation>
        </message>
        <message>
            <source>First that applies</source>
            <extracomment>How to read a list of conditions in a flowchart.</extracomment>
            <translation>Das erste Zutreffende</translation>
        </message>
        <message>
            <source>First year</source>
            <translation>Erstes Jahr</translation>
        </message>
        <message>
            <source>Fixed values only</source>
            <translation>Nur feste Werte</translation>
        </message>
        <message>
            <source>Flag</source>
            <translation>Flagge</translation>
        </message>
        <message>
            <source>Fled</source>
            <translation>Geflohen</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Ablauf</translation>
        </message>
        <message>
            <source>Flow %1, starting at %2</source>
            <translation>Ablauf %1, beginnt bei %2</translation>
        </message>
        <message>
            <source>Flow to run</source>
            <translation>Ablauf</translation>
        </message>
        <message>
            <source>Flow to start</source>
            <translation>Startet den Ablauf</translation>
        </message>
        <message>
            <source>Flows</source>
            <translation>Abläufe</translation>
        </message>
        <message>
            <source>Flows of one or two steps</source>
            <translation>Abläufe mit einem oder zwei Schritten</translation>
        </message>
        <message>
            <source>Flows of one step</source>
            <translation>Abläufe mit einem Schritt</translation>
        </message>
        <message>
            <source>Flows: %L1. Steps: %L2.</source>
            <translation>Abläufe: %L1. Schritte: %L2.</translation>
        </message>
        <message>
            <source>Follow both, as separate trails.</source>
            <translation>Folgen Sie beiden, als getrennte Stränge.</translation>
        </message>
        <message>
            <source>Follow each page of cards with their backs.</source>
            <translation>Lässt auf jede Kartenseite die Rückseiten folgen.</translation>
        </message>
        <message>
            <source>Footnote</source>
            <translation>Fußnote</translation>
        </message>
        <message>
            <source>For</source>
            <translation>Für</translation>
        </message>
        <message>
            <source>For %1, set “%2” to %3. That gives %4.</source>
            <translation>Setzen Sie für %1 „%2“ auf %3. Das ergibt %4.</translation>
        </message>
        <message>
            <source>For %1. %2</source>
            <extracomment>%1 is the record that a draw or a question is for, and %2 is the question, if there is one.</extracomment>
            <translation>Für %1. %2</translation>
        </message>
        <message>
            <source>For %1: %2</source>
            <extracomment>A modifier of one side of an opposed roll: "For the attacker: +1 if he is mounted".</extracomment>
            <translation>Für %1: %2</translation>
        </message>
        <message>
            <source>For a distance, add up “%1” along the way that gives the least.</source>
            <extracomment>%1 is a column of a sheet of links.</extracomment>
            <translation>Addieren Sie für eine Entfernung „%1“ entlang des Wegs mit der kleinsten Summe.</translation>
        </message>
        <message>
            <source>For a distance, count the links of the shortest way.</source>
            <translation>Zählen Sie für eine Entfernung die Verbindungen des kürzesten Wegs.</translation>
        </message>
        <message>
            <source>For all rows</source>
            <translation>Für alle Zeilen</translation>
        </message>
        <message>
            <source>For all rows, and if none applies</source>
            <translation>Für alle Zeilen, und wenn keine gilt</translation>
        </message>
        <message>
            <source>For each</source>
            <translation>Für jeden</translation>
        </message>
        <message>
            <source>For each of</source>
            <translation>Für jeden aus</translation>
        </message>
        <message>
            <source>For one %1, called “%2”.</source>
            <extracomment>"For one diplomat, called “the envoy”."</extracomment>
            <translation>Für einen %1, „%2“ genannt.</translation>
        </message>
        <message>
            <source>For one %1.</source>
            <extracomment>%1 is what a sheet's records are called: "For one nation."</extracomment>
            <translation>Für einen %1.</translation>
        </message>
        <message>
            <source>For the rest of the turn</source>
            <translation>Für den Rest der Runde</translation>
        </message>
        <message>
            <source>For the rest of this table</source>
            <extracomment>At the foot of a table that is too large for one box. An arrow or a chip leads to the rest.</extracomment>
            <translation>Rest dieser Tabelle</translation>
        </message>
        <message>
            <source>For the whole game</source>
            <translation>Für die ganze Partie</translation>
        </message>
        <message>
            <source>Formula</source>
            <translation>Formel</translation>
        </message>
        <message>
            <source>Formula “%1”</source>
            <translation>Formel „%1“</translation>
        </message>
        <message>
            <source>Formulas</source>
            <translation>Formeln</translation>
        </message>
        <message>
            <source>Found</source>
            <translation>Gefunden</translation>
        </message>
        <message>
            <source>Foundry roll tables</source>
            <translation>Foundry-Würfeltabellen</translation>
        </message>
        <message>
            <source>Free software under the GNU General Public License, version 3 or later, with no warranty. What you design with it is yours.</source>
            <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung. Was Sie damit entwerfen, gehört Ihnen.</translation>
        </message>
        <message>
            <source>Fresh dice from here on</source>
            <translation>Ab hier neue Würfel</translation>
        </message>
        <message>
            <source>From</source>
            <translation>Von</translation>
        </message>
        <message>
            <source>From</source>
            <comment>subtract an amount from a variable</comment>
            <translation>Von</translation>
        </message>
        <message>
            <source>From a file…</source>
            <translation>Aus einer Datei…</translation>
        </message>
        <message>
            <source>From the current game</source>
            <translation>Aus der laufenden Partie</translation>
        </message>
        <message>
            <source>From the value up to another</source>
            <translation>Vom Wert bis zu einem anderen</translation>
        </message>
        <message>
            <source>Gather and shuffle a deck</source>
            <translation>Deck einsammeln und mischen</translation>
        </message>
        <message>
            <source>German and French are model-translated. Qt's own dialogs are in the words of Qt's translators.</source>
            <translation>Deutsch und Französisch hat ein Sprachmodell übersetzt. Die Texte in Qts eigenen Dialogen stammen von den Qt-Übersetzern.</translation>
        </message>
        <message>
            <source>Give a whole number.</source>
            <translation>Nennen Sie eine ganze Zahl.</translation>
        </message>
        <message>
            <source>Give at least one row a weight.</source>
            <translation>Geben Sie mindestens einer Zeile ein Gewicht.</translation>
        </message>
        <message>
            <source>Give bookkeeping steps in full.</source>
            <translation>Druckt Buchführungsschritte vollständig.</translation>
        </message>
        <message>
            <source>Give each die of this roll.</source>
            <translation>Geben Sie jeden Würfel dieses Wurfs an.</translation>
        </message>
        <message>
            <source>Give every roll exactly one row before making a deck of this table.</source>
            <translation>Geben Sie jedem Wurf genau eine Zeile, bevor Sie aus dieser Tabelle ein Deck machen.</translation>
        </message>
        <message>
            <source>Give example:NAME wherever a file is expected.</source>
            <translation>Geben Sie example:NAME an, wo eine Datei erwartet wird.</translation>
        </message>
        <message>
            <source>Give the notes on steps and rows.</source>
            <translation>Druckt die Notizen zu Schritten und Zeilen.</translation>
        </message>
        <message>
            <source>Give the odds of each row.</source>
            <translation>Nennt die Chancen jeder Zeile.</translation>
        </message>
        <message>
            <source>Give them a level.</source>
            <translation>Geben Sie ihnen eine Stufe.</translation>
        </message>
        <message>
            <source>Given</source>
            <translation>Gegeben</translation>
        </message>
        <message>
            <source>Given these dice and answers, expect this result.</source>
            <translation>Mit diesen Würfeln und Antworten wird dieses Ergebnis erwartet.</translation>
        </message>
        <message>
            <source>Given these dice and answers, expect this result. It is replayed after each change.</source>
            <translation>Mit diesen Würfeln und Antworten wird dieses Ergebnis erwartet. Er wird nach jeder Änderung nachgespielt.</translation>
        </message>
        <message>
            <source>Gives %1.</source>
            <extracomment>%1 takes the value of a table's row: "Gives the shells."</extracomment>
            <translation>Liefert %1.</translation>
        </message>
        <message>
            <source>Gives a value</source>
            <translation>Liefert einen Wert</translation>
        </message>
        <message>
            <source>Gives the chance of an outcome, a step or a row for each record.</source>
            <translation>Nennt für jeden Eintrag die Chance eines Ausgangs, eines Schritts oder einer Zeile.</translation>
        </message>
        <message>
            <source>Gives the exact odds of dice, such as 2d6 or 4d6dl1.</source>
            <translation>Nennt die exakten Chancen von Würfeln wie 2d6 oder 4d6dl1.</translation>
        </message>
        <message>
            <source>Gives the odds of a flow's outcomes, and of its variables at the end.</source>
            <translation>Nennt die Chancen für die Ausgänge eines Ablaufs und für die Endwerte seiner Variablen.</translation>
        </message>
        <message>
            <source>Gives the player a paragraph or an instruction.</source>
            <translation>Gibt dem Spieler einen Abschnitt oder eine Anweisung.</translation>
        </message>
        <message>
            <source>Gives the same dice every time.</source>
            <translation>Liefert jedes Mal dieselben Würfe.</translation>
        </message>
        <message>
            <source>Gives yes or no for “%1”.</source>
            <translation>Liefert ja oder nein für „%1“.</translation>
        </message>
        <message>
            <source>Go on</source>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>Go on at once</source>
            <translation>Sofort weiter</translation>
        </message>
        <message>
            <source>Go on to %1</source>
            <translation>Weiter zu %1</translation>
        </message>
        <message>
            <source>Go on when you are ready.</source>
            <translation>Fahren Sie fort, wenn Sie bereit sind.</translation>
        </message>
        <message>
            <source>Go on with</source>
            <translation>Weiter mit</translation>
        </message>
        <message>
            <source>Go to</source>
            <translation>Weiter bei</translation>
        </message>
        <message>
            <source>Go to %1</source>
            <translation>Weiter bei %1</translation>
        </message>
        <message>
            <source>Go to a lettered line:</source>
            <extracomment>A jump to one line of a step, such as 3f.</extracomment>
            <translation>Sprung zu einer Zeile mit Buchstaben:</translation>
        </message>
        <message>
            <source>Go to which step?</source>
            <translation>Weiter bei welchem Schritt?</translation>
        </message>
        <message>
            <source>Graphviz chart (DOT)</source>
            <translation>Graphviz-Diagramm (DOT)</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>Gruppe</translation>
        </message>
        <message>
            <source>He is out of the battle</source>
            <translation>Er ist aus der Schlacht</translation>
        </message>
        <message>
            <source>Heading</source>
            <translation>Überschrift</translation>
        </message>
        <message>
            <source>Heading of a group that begins here</source>
            <translation>Überschrift einer hier beginnenden Gruppe</translation>
        </message>
        <message>
            <source>Hidden while</source>
            <translation>Verborgen, solange</translation>
        </message>
        <message>
            <source>Hide it</source>
            <translation>Verbergen</translation>
        </message>
        <message>
            <source>Highest die %1</source>
            <translation>Höchster Würfel %1</translation>
        </message>
        <message>
            <source>His hits</source>
            <translation>Seine Treffer</translation>
        </message>
        <message>
            <source>His influence</source>
            <translation>Sein Einfluss</translation>
        </message>
        <message>
            <source>His tests due</source>
            <translation>Seine fälligen Tests</translation>
        </message>
        <message>
            <source>His turns in place</source>
            <translation>Seine Runden vor Ort</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Verlauf</translation>
        </message>
        <message>
            <source>Hit sheets</source>
            <translation>Trefferbögen</translation>
        </message>
        <message>
            <source>Hits in one block</source>
            <translation>Treffer in einem Block</translation>
        </message>
        <message>
            <source>Hits that carry over</source>
            <translation>Übertragene Treffer</translation>
        </message>
        <message>
            <source>Holds</source>
            <translation>Enthält</translation>
        </message>
        <message>
            <source>Holds if</source>
            <translation>Gilt, wenn</translation>
        </message>
        <message>
            <source>House rules in force</source>
            <translation>Geltende Hausregeln</translation>
        </message>
        <message>
            <source>House rules in force: %1</source>
            <translation>Geltende Hausregeln: %1</translation>
        </message>
        <message>
            <source>House rules in force: see page %1.</source>
            <translation>Geltende Hausregeln: siehe Seite %1.</translation>
        </message>
        <message>
            <source>How likely each row should be, against the others</source>
            <translation>Wie wahrscheinlich jede Zeile im Vergleich zu den anderen sein soll</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>Wie viele</translation>
        </message>
        <message>
            <source>How many threads simulate; by default one for each core.</source>
            <translation>Wie viele Threads simulieren; sonst einer je Kern.</translation>
        </message>
        <message>
            <source>How many times</source>
            <translation>Wie oft</translation>
        </message>
        <message>
            <source>How the dice are read</source>
            <translation>Lesart der Würfel</translation>
        </message>
        <message>
            <source>How to play</source>
            <translation>So wird gespielt</translation>
        </message>
        <message>
            <source>If a line applies:</source>
            <extracomment>Comes before what follows each line of a list of conditions, which may all fail.</extracomment>
            <translation>Wenn eine Zeile zutrifft:</translation>
        </message>
        <message>
            <source>If a roll fails</source>
            <extracomment>The last line of a list of percentages.</extracomment>
            <translation>Wenn ein Wurf misslingt</translation>
        </message>
        <message>
            <source>If accents or dashes look wrong, the file is in another encoding.</source>
            <translation>Wenn Umlaute oder Striche falsch aussehen, hat die Datei eine andere Kodierung.</translation>
        </message>
        <message>
            <source>If any</source>
            <translation>Wenn vorhanden</translation>
        </message>
        <message>
            <source>If no line applies,</source>
            <translation>Wenn keine Zeile zutrifft,</translation>
        </message>
        <message>
            <source>If none</source>
            <translation>Wenn keiner</translation>
        </message>
        <message>
            <source>If none applies,</source>
            <translation>Wenn nichts zutrifft,</translation>
        </message>
        <message>
            <source>If none is left, reshuffle the %1 pile</source>
            <translation>Wenn keine übrig ist, den Stapel %1 neu mischen</translation>
        </message>
        <message>
            <source>If pending changes clash</source>
            <translation>Bei widersprüchlichen Änderungen</translation>
        </message>
        <message>
            <source>If that cannot happen, give the value a range.</source>
            <translation>Wenn das nicht vorkommen kann, geben Sie dem Wert Grenzen.</translation>
        </message>
        <message>
            <source>If that chance fails,</source>
            <extracomment>Follows a line that is obeyed only some of the time: "If that chance fails, go to 3".</extracomment>
            <translation>Wenn diese Chance ausbleibt,</translation>
        </message>
        <message>
            <source>If that fails,</source>
            <extracomment>After a row that holds only some of the time. "go to 3" follows.</extracomment>
            <translation>Andernfalls</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>Importieren</translation>
        </message>
        <message>
            <source>In %1</source>
            <extracomment>Over the number of a card's copies. %1 is a pile, such as "discard".</extracomment>
            <translation>In %1</translation>
        </message>
        <message>
            <source>In %1, a card whose number of copies is hidden is printed once.</source>
            <translation>In %1 wird eine Karte, deren Anzahl verborgen ist, einmal gedruckt.</translation>
        </message>
        <message>
            <source>In %1, a roll of %2 has more than one row.</source>
            <translation>In %1 hat ein Wurf von %2 mehr als eine Zeile.</translation>
        </message>
        <message>
            <source>In %1, a roll of %2 leads nowhere.</source>
            <translation>In %1 führt ein Wurf von %2 ins Leere.</translation>
        </message>
        <message>
            <source>In Play, this choice has to be confirmed.</source>
            <translation>Im Spiel muss diese Wahl bestätigt werden.</translation>
        </message>
        <message>
            <source>In a Check, test from that line on. Elsewhere, simply obey it.</source>
            <translation>In einer Prüfung prüfen Sie ab dieser Zeile weiter. Sonst befolgen Sie sie einfach.</translation>
        </message>
        <message>
            <source>In each</source>
            <translation>Pro</translation>
        </message>
        <message>
            <source>In each %1</source>
            <translation>Pro %1</translation>
        </message>
        <message>
            <source>In each turn, a phase begins once every trail is waiting or has ended.</source>
            <translation>In jeder Runde beginnt eine Phase, sobald alle Stränge warten oder beendet sind.</translation>
        </message>
        <message>
            <source>In one sentence</source>
            <translation>In einem Satz</translation>
        </message>
        <message>
            <source>In one sentence, for print</source>
            <translation>In einem Satz, für den Druck</translation>
        </message>
        <message>
            <source>In play %1, %2.</source>
            <translation>Im Spiel %1, %2.</translation>
        </message>
        <message>
            <source>In play, this run stops at a fault in a text.</source>
            <translation>Im Spiel hält dieser Lauf bei einem Fehler in einem Text an.</translation>
        </message>
        <message>
            <source>In secret</source>
            <extracomment>Marks a step whose result is kept from the player.</extracomment>
            <translation>Verdeckt</translation>
        </message>
        <message>
            <source>In step %1, %2.</source>
            <translation>Schritt %1: %2.</translation>
        </message>
        <message>
            <source>In step %1, every row rolls again.</source>
            <translation>In Schritt %1 würfelt jede Zeile erneut.</translation>
        </message>
        <message>
            <source>In step %1, row %2 has a jump for when its percentage fails.</source>
            <translation>In Schritt %1 hat Zeile %2 einen Sprung für den Fall, dass ihre Chance ausbleibt.</translation>
        </message>
        <message>
            <source>In step %1, row %2 is never taken.</source>
            <translation>In Schritt %1 kommt Zeile %2 nie zum Zug.</translation>
        </message>
        <message>
            <source>In step %1, row %2 leads nowhere.</source>
            <translation>In Schritt %1 führt Zeile %2 ins Leere.</translation>
        </message>
        <message>
            <source>In step %1, row %2 never waits.</source>
            <translation>In Schritt %1 wartet Zeile %2 nie.</translation>
        </message>
        <message>
            <source>In step %1, the jump of row %2 is never taken.</source>
            <translation>In Schritt %1 wird der Sprung von Zeile %2 nie genommen.</translation>
        </message>
        <message>
            <source>In the flow last run</source>
            <translation>Im zuletzt ausgeführten Ablauf</translation>
        </message>
        <message>
            <source>In the loop of %1: %2</source>
            <extracomment>%1 is the step that begins a loop: "In the loop of 2: For each man."</extracomment>
            <translation>In der Schleife von %1: %2</translation>
        </message>
        <message>
            <source>In the runs that end, the average is %1.</source>
            <translation>In den Läufen, die enden, ist der Mittelwert %1.</translation>
        </message>
        <message>
            <source>In the turn sequence, %1.</source>
            <translation>Rundenfolge: %1.</translation>
        </message>
        <message>
            <source>In the words for paper: %1</source>
            <extracomment>%1 is a sentence that says what is wrong.</extracomment>
            <translation>Im Drucktext: %1</translation>
        </message>
        <message>
            <source>In this column</source>
            <translation>In dieser Spalte</translation>
        </message>
        <message>
            <source>In this order</source>
            <translation>In dieser Reihenfolge</translation>
        </message>
        <message>
            <source>In your own words</source>
            <translation>In Ihren eigenen Worten</translation>
        </message>
        <message>
            <source>In “%1”, these stay as text and are not run: %2</source>
            <translation>In „%1“ bleibt dies Text und wird nicht ausgeführt: %2</translation>
        </message>
        <message>
            <source>Insert a column to the left</source>
            <translation>Spalte links einfügen</translation>
        </message>
        <message>
            <source>Insert a row above</source>
            <translation>Zeile darüber einfügen</translation>
        </message>
        <message>
            <source>Insert a value</source>
            <translation>Wert einfügen</translation>
        </message>
        <message>
            <source>Insert a value or a roll</source>
            <translation>Wert oder Wurf einfügen</translation>
        </message>
        <message>
            <source>Is a fault, and stops play</source>
            <translation>Ist ein Fehler und hält das Spiel an</translation>
        </message>
        <message>
            <source>Is this true?</source>
            <translation>Trifft das zu?</translation>
        </message>
        <message>
            <source>It can be advanced while</source>
            <translation>Sie kann vorrücken, solange</translation>
        </message>
        <message>
            <source>It could not be moved to the wastebasket: %1</source>
            <translation>Es ließ sich nicht in den Papierkorb verschieben: %1</translation>
        </message>
        <message>
            <source>It does not fire again until the condition has been no. So have the flow make it no: test for a ship that is badly damaged and not sunk, and sink every such ship.</source>
            <translation>Er löst erst wieder aus, nachdem die Bedingung „nein“ war. Der Ablauf sollte sie also auf „nein“ bringen: Prüfen Sie auf ein Schiff, das schwer beschädigt und nicht gesunken ist, und versenken Sie jedes solche Schiff.</translation>
        </message>
        <message>
            <source>It does not use all its dice.</source>
            <translation>Er verbraucht nicht alle seine Würfel.</translation>
        </message>
        <message>
            <source>It ends at</source>
            <translation>Endet bei</translation>
        </message>
        <message>
            <source>It ends at %1, not at %2.</source>
            <translation>Er endet bei %1, nicht bei %2.</translation>
        </message>
        <message>
            <source>It fails. %1</source>
            <translation>Fehlgeschlagen. %1</translation>
        </message>
        <message>
            <source>It goes from %1 at “%2” to %3 at “%4”.</source>
            <translation>Der Wert reicht von %1 bei „%2“ bis %3 bei „%4“.</translation>
        </message>
        <message>
            <source>It goes from %1 to %2.</source>
            <translation>Der Wert geht von %1 auf %2.</translation>
        </message>
        <message>
            <source>It goes round %1 for ever, with no roll or question.</source>
            <translation>Es kreist endlos durch %1, ohne Wurf oder Frage.</translation>
        </message>
        <message>
            <source>It goes to the %1 pile.</source>
            <translation>Sie kommt auf den Stapel %1.</translation>
        </message>
        <message>
            <source>It has been working far too long with no roll or question.</source>
            <translation>Es läuft schon viel zu lange ohne Wurf oder Frage.</translation>
        </message>
        <message>
            <source>It has more cells than its headings leave room for.</source>
            <translation>Sie hat mehr Zellen, als unter ihre Überschriften passen.</translation>
        </message>
        <message>
            <source>It has more than %1 million pixels.</source>
            <translation>Sie hat mehr als %1 Millionen Pixel.</translation>
        </message>
        <message>
            <source>It has no answer to “%1”.</source>
            <translation>Er hat keine Antwort auf „%1“.</translation>
        </message>
        <message>
            <source>It has no bearing on play.</source>
            <translation>Auf das Spiel hat das keinen Einfluss.</translation>
        </message>
        <message>
            <source>It has no flow to run.</source>
            <translation>Er hat keinen Ablauf zum Ausführen.</translation>
        </message>
        <message>
            <source>It has no jump, and is not marked as an end.</source>
            <translation>Es gibt dort keinen Sprung, und es ist kein Ende markiert.</translation>
        </message>
        <message>
            <source>It has no percentage, so that jump is never taken.</source>
            <translation>Sie hat keinen Prozentsatz, daher wird dieser Sprung nie genommen.</translation>
        </message>
        <message>
            <source>It has reached %1.</source>
            <translation>Es ist bei %1.</translation>
        </message>
        <message>
            <source>It has too many cases to try them all, so a gap, an overlap or an endless loop at step %1 may have been missed.</source>
            <translation>Es sind zu viele Fälle, um alle zu prüfen. Eine Lücke, Überschneidung oder Endlosschleife bei Schritt %1 kann daher unentdeckt sein.</translation>
        </message>
        <message>
            <source>It has too many shapes to draw quickly. Save it as a PNG.</source>
            <translation>Sie hat zu viele Formen, um schnell gezeichnet zu werden. Speichern Sie sie als PNG.</translation>
        </message>
        <message>
            <source>It has too much detail to keep in a design.</source>
            <translation>Sie ist zu detailreich, um in einem Entwurf gespeichert zu werden.</translation>
        </message>
        <message>
            <source>It holds</source>
            <translation>Er enthält</translation>
        </message>
        <message>
            <source>It is a row</source>
            <translation>Sie ist eine gewöhnliche Zeile</translation>
        </message>
        <message>
            <source>It is an ending</source>
            <translation>Es ist ein Ende</translation>
        </message>
        <message>
            <source>It is damaged at line %1: %2</source>
            <translation>Sie ist in Zeile %1 beschädigt: %2</translation>
        </message>
        <message>
            <source>It is damaged, or is not a PNG, JPEG or SVG file.</source>
            <translation>Sie ist beschädigt oder keine PNG-, JPEG- oder SVG-Datei.</translation>
        </message>
        <message>
            <source>It is larger than %1 MB.</source>
            <translation>Sie ist größer als %1 MB.</translation>
        </message>
        <message>
            <source>It is still asking questions after %L1 answers.</source>
            <translation>Er stellt nach %L1 Antworten immer noch Fragen.</translation>
        </message>
        <message>
            <source>It is tested after the effects of each step and row. When it has turned from no to yes, the flow runs, and then play goes on from where it was.</source>
            <translation>Die Bedingung wird nach den Effekten jedes Schritts und jeder Zeile geprüft. Ist sie von nein zu ja gewechselt, läuft der Ablauf, und danach geht das Spiel an derselben Stelle weiter.</translation>
        </message>
        <message>
            <source>It is the header</source>
            <translation>Sie ist die Kopfzeile</translation>
        </message>
        <message>
            <source>It needs %1.</source>
            <extracomment>%1 lists a flow's parameters: "It needs the host and the level (3 unless given)."</extracomment>
            <translation>Benötigt: %1.</translation>
        </message>
        <message>
            <source>It never reaches the outcome “%1”.</source>
            <translation>Er erreicht nie den Ausgang „%1“.</translation>
        </message>
        <message>
            <source>It obeys no row, but should end at %1.</source>
            <translation>Er befolgt keine Zeile, sollte aber bei %1 enden.</translation>
        </message>
        <message>
            <source>It passes.</source>
            <translation>Bestanden.</translation>
        </message>
        <message>
            <source>It runs out of choices at %1.</source>
            <translation>Bei %1 gehen ihm die Entscheidungen aus.</translation>
        </message>
        <message>
            <source>It runs out of dice at %1.</source>
            <translation>Bei %1 gehen ihm die Würfel aus.</translation>
        </message>
        <message>
            <source>It serves every row</source>
            <translation>Es gilt für jede Zeile</translation>
        </message>
        <message>
            <source>It shows part of another file. Save it with its images embedded.</source>
            <translation>Sie zeigt einen Teil einer anderen Datei. Speichern Sie sie mit eingebetteten Bildern.</translation>
        </message>
        <message>
            <source>It stays in the list of games.</source>
            <translation>Sie bleibt in der Liste der Partien.</translation>
        </message>
        <message>
            <source>It takes too long to play.</source>
            <translation>Ihn zu spielen dauert zu lange.</translation>
        </message>
        <message>
            <source>It was %1 when the turn began.</source>
            <translation>Zu Beginn der Runde war es %1.</translation>
        </message>
        <message>
            <source>It will be %1 when the changes land.</source>
            <translation>Sobald die Änderungen wirken, ist es %1.</translation>
        </message>
        <message>
            <source>Its backup failed: %1</source>
            <translation>Seine Sicherung ist fehlgeschlagen: %1</translation>
        </message>
        <message>
            <source>Its condition cannot be worked out: it divides by zero, lacks a value or grows too large.</source>
            <translation>Die Bedingung lässt sich nicht berechnen: Sie teilt durch null, ihr fehlt ein Wert oder sie wird zu groß.</translation>
        </message>
        <message>
            <source>Its condition never holds, or an earlier row wins whenever it does.</source>
            <translation>Ihre Bedingung trifft nie zu, oder es gilt dann immer schon eine frühere Zeile.</translation>
        </message>
        <message>
            <source>Its design will be replaced. Its games and versions are kept.</source>
            <translation>Sein Entwurf wird ersetzt. Seine Partien und Versionen bleiben erhalten.</translation>
        </message>
        <message>
            <source>Its kind</source>
            <translation>Ihre Art</translation>
        </message>
        <message>
            <source>Its links set: %1</source>
            <translation>Ihre Links setzen: %1</translation>
        </message>
        <message>
            <source>Its name in the sheet</source>
            <translation>Name im Bogen</translation>
        </message>
        <message>
            <source>Its name on the sheet</source>
            <translation>Sein Name auf dem Bogen</translation>
        </message>
        <message>
            <source>Its number, or y or n for the top line</source>
            <translation>Die Nummer, oder j oder n für die oberste Zeile</translation>
        </message>
        <message>
            <source>Its own flow turns its condition to no and back to yes.</source>
            <translation>Sein eigener Ablauf setzt seine Bedingung auf nein und wieder auf ja.</translation>
        </message>
        <message>
            <source>Its parts are nested more than %1 deep, or contain themselves.</source>
            <translation>Ihre Teile sind mehr als %1 Ebenen tief verschachtelt oder enthalten sich selbst.</translation>
        </message>
        <message>
            <source>Its place in the order</source>
            <translation>Ihr Platz in der Reihenfolge</translation>
        </message>
        <message>
            <source>Its short name</source>
            <translation>Kurzname</translation>
        </message>
        <message>
            <source>Its spaces are</source>
            <translation>Die Felder sind</translation>
        </message>
        <message>
            <source>Its stands at full strength</source>
            <translation>Ihre Basen bei voller Stärke</translation>
        </message>
        <message>
            <source>Its title</source>
            <translation>Titel</translation>
        </message>
        <message>
            <source>Its turn</source>
            <translation>Seine Runde</translation>
        </message>
        <message>
            <source>Its weight when nobody chooses</source>
            <translation>Ihr Gewicht, wenn niemand wählt</translation>
        </message>
        <message>
            <source>Join two comparisons with “and”: 1 &lt; a and a &lt; 5.</source>
            <translation>Verbinden Sie zwei Vergleiche mit „and“: 1 &lt; a and a &lt; 5.</translation>
        </message>
        <message>
            <source>Just once</source>
            <translation>Nur einmal</translation>
        </message>
        <message>
            <source>Keep it face down. You may read the back of its top card.</source>
            <translation>Halten Sie den Stapel verdeckt. Die Rückseite der obersten Karte dürfen Sie lesen.</translation>
        </message>
        <message>
            <source>Keep the %1 pile face down, and do not look through it.</source>
            <translation>Halten Sie den Stapel „%1“ verdeckt und sehen Sie ihn nicht durch.</translation>
        </message>
        <message>
            <source>Keep the paper upright.</source>
            <translation>Druckt im Hochformat.</translation>
        </message>
        <message>
            <source>Keep the result at %1 or less.</source>
            <translation>Das Ergebnis beträgt höchstens %1.</translation>
        </message>
        <message>
            <source>Keep the result at %1 or more.</source>
            <translation>Das Ergebnis beträgt mindestens %1.</translation>
        </message>
        <message>
            <source>Keep the result between %1 and %2.</source>
            <translation>Das Ergebnis bleibt zwischen %1 und %2.</translation>
        </message>
        <message>
            <source>Keep the result face down.</source>
            <translation>Lassen Sie das Ergebnis verdeckt.</translation>
        </message>
        <message>
            <source>Keep the total</source>
            <translation>Summe merken</translation>
        </message>
        <message>
            <source>Keep the total, calling it</source>
            <translation>Summe merken als</translation>
        </message>
        <message>
            <source>Keep track of</source>
            <translation>Führen Sie Buch über</translation>
        </message>
        <message>
            <source>Key</source>
            <comment>of the keyboard</comment>
            <translation>Taste</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Tasten</translation>
        </message>
        <message>
            <source>Keys and steps</source>
            <translation>Tasten und Schritte</translation>
        </message>
        <message>
            <source>Kind</source>
            <translation>Art</translation>
        </message>
        <message>
            <source>Kind of step</source>
            <translation>Art des Schritts</translation>
        </message>
        <message>
            <source>Label</source>
            <translation>Kurztext</translation>
        </message>
        <message>
            <source>Last turn</source>
            <translation>Letzte Runde</translation>
        </message>
        <message>
            <source>Last turn of a ban at the other's court</source>
            <translation>Letzte Runde eines Banns am Hof des anderen</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>Später</translation>
        </message>
        <message>
            <source>Layout of the table</source>
            <translation>Anordnung der Tabelle</translation>
        </message>
        <message>
            <source>Leads nowhere yet.</source>
            <translation>Führt noch ins Leere.</translation>
        </message>
        <message>
            <source>Least</source>
            <translation>Minimum</translation>
        </message>
        <message numerus="yes">
            <source>Leave %n card(s) face down in the %1 pile of %2</source>
            <translation>
                <numerusform>%n Karte verdeckt im Stapel %1 von %2 lassen</numerusform>
                <numerusform>%n Karten verdeckt im Stapel %1 von %2 lassen</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave it to its odds</source>
            <translation>Den Chancen überlassen</translation>
        </message>
        <message>
            <source>Leave it to the rules</source>
            <translation>Den Regeln überlassen</translation>
        </message>
        <message>
            <source>Leave off the chart</source>
            <translation>Im Diagramm weglassen</translation>
        </message>
        <message>
            <source>Leave off the printed sheets</source>
            <translation>Auf den gedruckten Bögen weglassen</translation>
        </message>
        <message>
            <source>Legend</source>
            <translation>Legende</translation>
        </message>
        <message>
            <source>Length</source>
            <translation>Länge</translation>
        </message>
        <message>
            <source>Less than the value</source>
            <translation>Weniger als der Wert</translation>
        </message>
        <message>
            <source>Let pending changes take effect</source>
            <translation>Anstehende Änderungen anwenden</translation>
        </message>
        <message>
            <source>Let the trail end there</source>
            <translation>Den Strang dort enden lassen</translation>
        </message>
        <message>
            <source>Let “%1” fire only once</source>
            <translation>„%1“ nur einmal auslösen</translation>
        </message>
        <message>
            <source>Lets the player decide, or report what he sees.</source>
            <translation>Lässt den Spieler entscheiden oder melden, was er sieht.</translation>
        </message>
        <message>
            <source>Letter</source>
            <translation>Letter</translation>
        </message>
        <message>
            <source>Level of a pair</source>
            <translation>Stufe eines Paars</translation>
        </message>
        <message>
            <source>Level once pending changes land</source>
            <translation>Stufe nach den anstehenden Änderungen</translation>
        </message>
        <message>
            <source>Libraries</source>
            <translation>Bibliotheken</translation>
        </message>
        <message>
            <source>Licence</source>
            <translation>Lizenz</translation>
        </message>
        <message>
            <source>Line %1</source>
            <translation>Zeile %1</translation>
        </message>
        <message>
            <source>Line %1 needs a name.</source>
            <translation>Zeile %1 braucht einen Namen.</translation>
        </message>
        <message>
            <source>Link</source>
            <translation>Verbindung</translation>
        </message>
        <message>
            <source>Links</source>
            <translation>Verbindungen</translation>
        </message>
        <message>
            <source>Links can only join the records of a plain sheet.</source>
            <translation>Verbindungen gibt es nur zwischen den Einträgen eines einfachen Bogens.</translation>
        </message>
        <message>
            <source>Links on a map</source>
            <translation>Verbindungen auf einer Landkarte</translation>
        </message>
        <message>
            <source>List</source>
            <translation>Liste</translation>
        </message>
        <message>
            <source>List “%1”</source>
            <translation>Liste „%1“</translation>
        </message>
        <message>
            <source>Lists</source>
            <translation>Listen</translation>
        </message>
        <message>
            <source>Lists and maps are nested more than %1 deep.</source>
            <translation>Listen und Zuordnungen sind mehr als %1 Ebenen tief verschachtelt.</translation>
        </message>
        <message>
            <source>Lists the examples.</source>
            <translation>Listet die Beispiele auf.</translation>
        </message>
        <message>
            <source>Lists the problems, and replays the worked examples.</source>
            <translation>Listet die Probleme auf und spielt die Musterfälle nach.</translation>
        </message>
        <message>
            <source>Locals</source>
            <translation>Lokale Werte</translation>
        </message>
        <message>
            <source>Logic tree</source>
            <translation>Entscheidungsbaum</translation>
        </message>
        <message>
            <source>Look at the face of the top card. Which card is it?</source>
            <translation>Sehen Sie sich die Vorderseite der obersten Karte an. Welche Karte ist es?</translation>
        </message>
        <message>
            <source>Look at the next card</source>
            <translation>Nächste Karte ansehen</translation>
        </message>
        <message>
            <source>Look-up</source>
            <translation>Wertetabelle</translation>
        </message>
        <message>
            <source>Look-up “%1”</source>
            <translation>Wertetabelle „%1“</translation>
        </message>
        <message>
            <source>Look-ups</source>
            <translation>Wertetabellen</translation>
        </message>
        <message>
            <source>Looking at a deck does not shuffle any cards back.</source>
            <translation>Beim Ansehen eines Decks werden keine Karten wieder eingemischt.</translation>
        </message>
        <message>
            <source>Loops can be nested at most %1 deep.</source>
            <translation>Höchstens %1 Schleifen können ineinander liegen.</translation>
        </message>
        <message>
            <source>Lose the changes</source>
            <translation>Änderungen verwerfen</translation>
        </message>
        <message>
            <source>Lowest die %1</source>
            <translation>Niedrigster Würfel %1</translation>
        </message>
        <message>
            <source>Made</source>
            <extracomment>On the arrow from a list of percentages, when the dice are at or under one.</extracomment>
            <translation>Gelungen</translation>
        </message>
        <message>
            <source>Main</source>
            <comment>name of a flow</comment>
            <translation>Hauptablauf</translation>
        </message>
        <message>
            <source>Main</source>
            <comment>the first flow of a design</comment>
            <translation>Hauptablauf</translation>
        </message>
        <message>
            <source>Make a deck</source>
            <translation>Deck erstellen</translation>
        </message>
        <message>
            <source>Make a deck, and keep the table</source>
            <translation>Deck erstellen und Tabelle behalten</translation>
        </message>
        <message>
            <source>Make a flow of steps</source>
            <translation>Ablauf aus Schritten bilden</translation>
        </message>
        <message>
            <source>Make a list of the columns’ names</source>
            <translation>Liste aus den Spaltennamen erstellen</translation>
        </message>
        <message>
            <source>Make a list of the rows’ names</source>
            <translation>Liste aus den Zeilennamen erstellen</translation>
        </message>
        <message>
            <source>Makes a design from articles, tables, Twine stories and Foundry roll tables.</source>
            <translation>Macht aus Artikeln, Tabellen, Twine-Geschichten und Foundry-Würfeltabellen einen Entwurf.</translation>
        </message>
        <message>
            <source>Map</source>
            <translation>Landkarte</translation>
        </message>
        <message>
            <source>Map: %1</source>
            <extracomment>%1 is a sheet of links: "Map: Roads".</extracomment>
            <translation>Landkarte: %1</translation>
        </message>
        <message>
            <source>Margin</source>
            <comment>of an opposed roll</comment>
            <extracomment>Heads the rows of an opposed roll: by how much the first side won.</extracomment>
            <translation>Differenz</translation>
        </message>
        <message>
            <source>Margin %1</source>
            <extracomment>How far the first side of an opposed roll is ahead: "Margin −2".</extracomment>
            <translation>Differenz %1</translation>
        </message>
        <message>
            <source>Margins</source>
            <translation>Ränder</translation>
        </message>
        <message>
            <source>Mark</source>
            <translation>Zeichen</translation>
        </message>
        <message>
            <source>Mark it as an end</source>
            <translation>Als Ende markieren</translation>
        </message>
        <message>
            <source>Mark the place, and play on.</source>
            <translation>Markieren Sie die Stelle und spielen Sie weiter.</translation>
        </message>
        <message>
            <source>Markdown gives the rules in words, for a reader to carry out.</source>
            <translation>Markdown gibt die Regeln in Worten wieder, die der Leser ausführt.</translation>
        </message>
        <message>
            <source>Mean: %1</source>
            <translation>Mittelwert: %1</translation>
        </message>
        <message>
            <source>Mean: %1 (exactly %2)</source>
            <translation>Mittelwert: %1 (genau %2)</translation>
        </message>
        <message>
            <source>Merged “%1” into “%2”</source>
            <translation>„%1“ mit „%2“ vereint</translation>
        </message>
        <message>
            <source>Mermaid chart</source>
            <translation>Mermaid-Diagramm</translation>
        </message>
        <message>
            <source>Modifier</source>
            <translation>Modifikator</translation>
        </message>
        <message>
            <source>Modifiers</source>
            <translation>Modifikatoren</translation>
        </message>
        <message>
            <source>More</source>
            <translation>Mehr</translation>
        </message>
        <message>
            <source>More for this jump</source>
            <translation>Mehr zu diesem Sprung</translation>
        </message>
        <message>
            <source>More for this row</source>
            <translation>Mehr zu dieser Zeile</translation>
        </message>
        <message>
            <source>More for this step</source>
            <translation>Mehr zu diesem Schritt</translation>
        </message>
        <message>
            <source>More than %L1 trails and calls would be open at once.</source>
            <translation>Es wären mehr als %L1 Stränge und Aufrufe zugleich offen.</translation>
        </message>
        <message>
            <source>More than one column covers %1.</source>
            <translation>Mehr als eine Spalte gilt für %1.</translation>
        </message>
        <message>
            <source>More than one row covers %1.</source>
            <translation>Mehr als eine Zeile gilt für %1.</translation>
        </message>
        <message>
            <source>More than one row covers a roll of %1.</source>
            <translation>Mehr als eine Zeile deckt einen Wurf von %1 ab.</translation>
        </message>
        <message>
            <source>More than one row covers the roll, whose total is hidden.</source>
            <translation>Mehr als eine Zeile deckt den Wurf ab, dessen Summe verborgen ist.</translation>
        </message>
        <message>
            <source>More than the value</source>
            <translation>Mehr als der Wert</translation>
        </message>
        <message>
            <source>Most</source>
            <translation>Maximum</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>Verschieben</translation>
        </message>
        <message>
            <source>Move a card</source>
            <translation>Karte verschieben</translation>
        </message>
        <message>
            <source>Move a record along its track</source>
            <translation>Eintrag auf seiner Leiste verschieben</translation>
        </message>
        <message>
            <source>Move a row</source>
            <translation>Zeile verschieben</translation>
        </message>
        <message>
            <source>Move down</source>
            <translation>Nach unten</translation>
        </message>
        <message>
            <source>Move up</source>
            <translation>Nach oben</translation>
        </message>
        <message>
            <source>Must hold</source>
            <translation>Muss gelten</translation>
        </message>
        <message>
            <source>N</source>
            <comment>the key for no</comment>
            <translation>N</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>Name in rules</source>
            <translation>Name in Regeln</translation>
        </message>
        <message>
            <source>Name of a level, from the lowest</source>
            <translation>Name einer Stufe, ab der untersten</translation>
        </message>
        <message>
            <source>Name of a stage, from the first</source>
            <translation>Name einer Etappe, ab der ersten</translation>
        </message>
        <message>
            <source>Name of the phase</source>
            <translation>Name der Phase</translation>
        </message>
        <message>
            <source>Name the file to write with -o.</source>
            <translation>Nennen Sie die Ausgabedatei mit -o.</translation>
        </message>
        <message>
            <source>Names</source>
            <translation>Namen</translation>
        </message>
        <message>
            <source>Names that a value can be one of. An earlier name counts as less.</source>
            <translation>Namen, die ein Wert annehmen kann. Ein früherer Name gilt als kleiner.</translation>
        </message>
        <message>
            <source>Nearest, as the player judges</source>
            <translation>Am nächsten, nach Urteil des Spielers</translation>
        </message>
        <message>
            <source>Needs your answer now</source>
            <translation>Wartet auf Ihre Antwort</translation>
        </message>
        <message>
            <source>Needs your choice now</source>
            <translation>Wartet auf Ihre Wahl</translation>
        </message>
        <message>
            <source>Needs your draw now</source>
            <translation>Wartet auf Ihre Karte</translation>
        </message>
        <message>
            <source>Needs your roll now</source>
            <translation>Wartet auf Ihren Wurf</translation>
        </message>
        <message>
            <source>Never</source>
            <translation>Nie</translation>
        </message>
        <message>
            <source>New action</source>
            <translation>Neue Aktion</translation>
        </message>
        <message>
            <source>New clock</source>
            <translation>Neue Uhr</translation>
        </message>
        <message>
            <source>New column</source>
            <translation>Neue Spalte</translation>
        </message>
        <message>
            <source>New deck</source>
            <translation>Neues Deck</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Neuer Entwurf</translation>
        </message>
        <message>
            <source>New event</source>
            <translation>Neues Ereignis</translation>
        </message>
        <message>
            <source>New example</source>
            <translation>Neuer Musterfall</translation>
        </message>
        <message>
            <source>New flow</source>
            <translation>Neuer Ablauf</translation>
        </message>
        <message>
            <source>New formula</source>
            <translation>Neue Formel</translation>
        </message>
        <message>
            <source>New game…</source>
            <translation>Neue Partie…</translation>
        </message>
        <message>
            <source>New headings, with commas between them</source>
            <translation>Neue Überschriften, mit Kommas dazwischen</translation>
        </message>
        <message>
            <source>New house rule</source>
            <translation>Neue Hausregel</translation>
        </message>
        <message>
            <source>New list</source>
            <translation>Neue Liste</translation>
        </message>
        <message>
            <source>New local</source>
            <translation>Neuer lokaler Wert</translation>
        </message>
        <message>
            <source>New local number</source>
            <translation>Neue lokale Zahl</translation>
        </message>
        <message>
            <source>New look-up</source>
            <translation>Neue Wertetabelle</translation>
        </message>
        <message>
            <source>New name</source>
            <translation>Neuer Name</translation>
        </message>
        <message>
            <source>New number variable</source>
            <translation>Neue Zahlvariable</translation>
        </message>
        <message>
            <source>New parameter</source>
            <translation>Neuer Parameter</translation>
        </message>
        <message>
            <source>New question</source>
            <translation>Neue Frage</translation>
        </message>
        <message>
            <source>New setting</source>
            <translation>Neue Option</translation>
        </message>
        <message>
            <source>New sheet</source>
            <translation>Neuer Bogen</translation>
        </message>
        <message>
            <source>New step</source>
            <translation>Neuer Schritt</translation>
        </message>
        <message>
            <source>New step: %1</source>
            <translation>Neuer Schritt: %1</translation>
        </message>
        <message>
            <source>New trigger</source>
            <translation>Neuer Auslöser</translation>
        </message>
        <message>
            <source>New variable</source>
            <translation>Neue Variable</translation>
        </message>
        <message>
            <source>New yes/no variable</source>
            <translation>Neue Ja/Nein-Variable</translation>
        </message>
        <message>
            <source>New “how many” question</source>
            <translation>Neue Frage „Wie viele?“</translation>
        </message>
        <message>
            <source>Next %1</source>
            <translation>Weiter: %1</translation>
        </message>
        <message>
            <source>Next pass</source>
            <translation>Nächster Durchgang</translation>
        </message>
        <message>
            <source>No</source>
            <translation>Nein</translation>
        </message>
        <message>
            <source>No %1 qualifies</source>
            <translation>%1: Nichts kommt infrage</translation>
        </message>
        <message>
            <source>No %1 qualifies: %2</source>
            <extracomment>%1 is what a record is called, and %2 the cause: "No space qualifies: no resources".</extracomment>
            <translation>%1: Nichts kommt infrage (%2)</translation>
        </message>
        <message>
            <source>No anchor “%1” comes before this alias. Put quotes round text that begins with an asterisk.</source>
            <translation>Vor diesem Alias steht kein Anker „%1“. Setzen Sie Text, der mit einem Sternchen beginnt, in Anführungszeichen.</translation>
        </message>
        <message>
            <source>No cards</source>
            <translation>Keine Karten</translation>
        </message>
        <message>
            <source>No change</source>
            <translation>Keine Änderung</translation>
        </message>
        <message>
            <source>No column covers %1.</source>
            <translation>Keine Spalte gilt für %1.</translation>
        </message>
        <message>
            <source>No deck can match this table, because its odds depend on the game.</source>
            <translation>Kein Deck kann diese Tabelle nachbilden, denn ihre Chancen hängen von der Partie ab.</translation>
        </message>
        <message>
            <source>No deck has been chosen.</source>
            <translation>Es ist kein Deck gewählt.</translation>
        </message>
        <message>
            <source>No flow has been chosen.</source>
            <translation>Es ist kein Ablauf gewählt.</translation>
        </message>
        <message>
            <source>No flow in particular</source>
            <translation>Kein bestimmter Ablauf</translation>
        </message>
        <message>
            <source>No font is installed, so nothing can be printed.</source>
            <translation>Es ist keine Schrift installiert, daher lässt sich nichts drucken.</translation>
        </message>
        <message>
            <source>No guess has the key “%1”.</source>
            <translation>Keine Vermutung hat den Schlüssel „%1“.</translation>
        </message>
        <message>
            <source>No installed font has the character U+%1, on page %2. Install a font that has it, or change the text.</source>
            <translation>Keine installierte Schrift hat das Zeichen U+%1 auf Seite %2. Installieren Sie eine, die es hat, oder ändern Sie den Text.</translation>
        </message>
        <message>
            <source>No limit</source>
            <translation>Offen</translation>
        </message>
        <message>
            <source>No mark</source>
            <translation>Kein Zeichen</translation>
        </message>
        <message>
            <source>No name</source>
            <translation>Kein Name</translation>
        </message>
        <message>
            <source>No numbered paragraphs, dice table, roster, Twine story or Foundry table was found. Paragraphs and the rows of a table begin with their numbers.</source>
            <translation>Es wurden weder nummerierte Abschnitte noch eine Würfeltabelle, Truppenliste, Twine-Geschichte oder Foundry-Tabelle gefunden. Abschnitte und Tabellenzeilen beginnen mit ihrer Nummer.</translation>
        </message>
        <message>
            <source>No page is among those chosen. The last is page %1.</source>
            <translation>Die Auswahl enthält keine Seite. Die letzte ist Seite %1.</translation>
        </message>
        <message>
            <source>No problems.</source>
            <translation>Keine Probleme.</translation>
        </message>
        <message>
            <source>No result</source>
            <translation>Kein Ergebnis</translation>
        </message>
        <message>
            <source>No row covers %1.</source>
            <translation>Keine Zeile gilt für %1.</translation>
        </message>
        <message>
            <source>No row covers a roll of %1.</source>
            <translation>Keine Zeile deckt einen Wurf von %1 ab.</translation>
        </message>
        <message>
            <source>No row covers that, so play would stop there %1.</source>
            <translation>Keine Zeile deckt das ab, also bliebe das Spiel dort %1 stehen.</translation>
        </message>
        <message>
            <source>No row covers the roll, whose total is hidden.</source>
            <translation>Keine Zeile deckt den Wurf ab, dessen Summe verborgen ist.</translation>
        </message>
        <message>
            <source>No row has an outcome tag, so these are the odds of the steps.</source>
            <translation>Keine Zeile hat einen Ausgang, daher sind dies die Chancen der Schritte.</translation>
        </message>
        <message>
            <source>No row has the outcome %1.</source>
            <translation>Keine Zeile hat den Ausgang %1.</translation>
        </message>
        <message>
            <source>No row has the outcome “%1”.</source>
            <translation>Keine Zeile hat den Ausgang „%1“.</translation>
        </message>
        <message>
            <source>No row here has an outcome tag. Name a variable with --measure.</source>
            <translation>Keine Zeile hat hier einen Ausgang. Nennen Sie mit --measure eine Variable.</translation>
        </message>
        <message>
            <source>No row here has the outcome “%1”.</source>
            <translation>Keine Zeile hat hier den Ausgang „%1“.</translation>
        </message>
        <message>
            <source>No run came to an end.</source>
            <translation>Kein Lauf kam zu einem Ende.</translation>
        </message>
        <message>
            <source>No run came to an end. Give a number of turns, or look at what was cut off.</source>
            <translation>Kein Lauf kam zu einem Ende. Geben Sie eine Rundenzahl an, oder sehen Sie nach, was abgeschnitten wurde.</translation>
        </message>
        <message>
            <source>No sheet has been chosen.</source>
            <translation>Es ist kein Bogen gewählt.</translation>
        </message>
        <message>
            <source>No sheet is a track yet. On a sheet’s page, tick “Rules can change the order of its records”.</source>
            <translation>Noch ist kein Bogen eine Leiste. Kreuzen Sie auf der Seite eines Bogens „Regeln können die Reihenfolge der Einträge ändern“ an.</translation>
        </message>
        <message>
            <source>No side</source>
            <translation>Keine Seite</translation>
        </message>
        <message>
            <source>No step yet</source>
            <translation>Noch kein Schritt</translation>
        </message>
        <message>
            <source>No text yet</source>
            <translation>Noch kein Text</translation>
        </message>
        <message>
            <source>No text yet.</source>
            <translation>Noch kein Text.</translation>
        </message>
        <message>
            <source>No trail is waiting for that.</source>
            <translation>Darauf wartet kein Strang.</translation>
        </message>
        <message>
            <source>No trail is waiting for “%1”.</source>
            <translation>Kein Strang wartet auf „%1“.</translation>
        </message>
        <message>
            <source>No value tried reaches %1. The nearest is “%2” at %3, which gives %4.</source>
            <translation>Kein probierter Wert erreicht %1. Am nächsten kommt „%2“ mit %3, was %4 ergibt.</translation>
        </message>
        <message>
            <source>No way leads to it from the start, step %1.</source>
            <translation>Vom Start, Schritt %1, führt kein Weg dorthin.</translation>
        </message>
        <message>
            <source>No: %1</source>
            <translation>Nein: %1</translation>
        </message>
        <message>
            <source>Nobody in particular</source>
            <translation>Kein Bogen</translation>
        </message>
        <message>
            <source>None</source>
            <translation>Ohne</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no record is found</comment>
            <translation>Keiner</translation>
        </message>
        <message>
            <source>None applies when %1.</source>
            <translation>Keine trifft zu, wenn %1.</translation>
        </message>
        <message>
            <source>None is found</source>
            <translation>Keiner wird gefunden</translation>
        </message>
        <message>
            <source>None of its rows can be chosen.</source>
            <translation>Keine seiner Zeilen ist wählbar.</translation>
        </message>
        <message>
            <source>None of the %1 %2</source>
            <extracomment>"None of the 8 spaces has a base"</extracomment>
            <translation>%1: Kein Eintrag %2</translation>
        </message>
        <message>
            <source>None of the %1 qualifies</source>
            <extracomment>%1 is a number of records: "None of the 8 spaces qualifies".</extracomment>
            <translation>%1: Kein Eintrag kommt infrage</translation>
        </message>
        <message>
            <source>None of these</source>
            <translation>Nichts davon</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Noch keine</translation>
        </message>
        <message>
            <source>Not filled in</source>
            <translation>Nicht ausgefüllt</translation>
        </message>
        <message>
            <source>Not kept</source>
            <translation>Nicht merken</translation>
        </message>
        <message>
            <source>Not one run finished in time.</source>
            <translation>Kein einziger Lauf wurde rechtzeitig fertig.</translation>
        </message>
        <message>
            <source>Not saved</source>
            <translation>Nicht gespeichert</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Notiz</translation>
        </message>
        <message>
            <source>Note the result of %1 as “%2”.</source>
            <extracomment>"Note the result of D6 × 8 as “warriors”."</extracomment>
            <translation>Notieren Sie das Ergebnis von %1 als „%2“.</translation>
        </message>
        <message>
            <source>Notes</source>
            <comment>blank lines on a sheet</comment>
            <translation>Notizen</translation>
        </message>
        <message>
            <source>Notes and credit</source>
            <translation>Notizen, Urheber</translation>
        </message>
        <message>
            <source>Notes on pairs</source>
            <translation>Notizen zu Paaren</translation>
        </message>
        <message>
            <source>Notes on steps and rows</source>
            <translation>Notizen zu Schritten und Zeilen</translation>
        </message>
        <message>
            <source>Notes on steps, on rows and on the canvas are left out.</source>
            <translation>Notizen zu Schritten, zu Zeilen und auf der Zeichenfläche fehlen.</translation>
        </message>
        <message>
            <source>Nothing</source>
            <extracomment>In a box of a flowchart: there is nothing to do here.</extracomment>
            <translation>Nichts</translation>
        </message>
        <message>
            <source>Nothing has been chosen to change.</source>
            <translation>Es ist nichts zum Ändern gewählt.</translation>
        </message>
        <message>
            <source>Nothing is being asked.</source>
            <translation>Es ist nichts gefragt.</translation>
        </message>
        <message>
            <source>Nothing is called “%1” here.</source>
            <translation>Hier heißt nichts „%1“.</translation>
        </message>
        <message>
            <source>Nothing is chosen for printing.</source>
            <translation>Es ist nichts zum Drucken gewählt.</translation>
        </message>
        <message>
            <source>Nothing is due</source>
            <translation>Nichts steht an</translation>
        </message>
        <message>
            <source>Nothing is printed here.</source>
            <translation>Hier wird nichts gedruckt.</translation>
        </message>
        <message>
            <source>Nothing is repeated yet. Choose a step or a flow under “Each time, do”.</source>
            <translation>Noch wird nichts wiederholt. Wählen Sie unter „Jedes Mal ausführen“ einen Schritt oder einen Ablauf.</translation>
        </message>
        <message>
            <source>Nothing leads to it.</source>
            <translation>Nichts führt dorthin.</translation>
        </message>
        <message>
            <source>Nothing more</source>
            <translation>Nichts weiter</translation>
        </message>
        <message>
            <source>Nothing on the way can break out of it.</source>
            <translation>Nichts auf dem Weg führt daraus heraus.</translation>
        </message>
        <message>
            <source>Nothing was pasted, because the clipboard does not hold steps. Line %1: %2</source>
            <translation>Nichts wurde eingefügt, denn die Zwischenablage enthält keine Schritte. Zeile %1: %2</translation>
        </message>
        <message>
            <source>Nothing was pasted, because the design on the clipboard has no steps.</source>
            <translation>Nichts wurde eingefügt, denn der Entwurf in der Zwischenablage hat keine Schritte.</translation>
        </message>
        <message>
            <source>Nothing yet</source>
            <translation>Noch nichts</translation>
        </message>
        <message>
            <source>Nothing: one column</source>
            <translation>Nichts: eine Spalte</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>Jetzt</translation>
        </message>
        <message>
            <source>Nowhere yet</source>
            <translation>Noch offen</translation>
        </message>
        <message>
            <source>Number</source>
            <comment>of a step</comment>
            <translation>Nummer</translation>
        </message>
        <message>
            <source>Number of the present stage</source>
            <translation>Nummer der laufenden Etappe</translation>
        </message>
        <message>
            <source>Number to chart from it</source>
            <translation>Seine Zahl für das Diagramm</translation>
        </message>
        <message>
            <source>Number to chart turn by turn</source>
            <translation>Zahl für den Verlauf je Runde</translation>
        </message>
        <message>
            <source>Numbered paragraphs</source>
            <translation>Nummerierte Abschnitte</translation>
        </message>
        <message>
            <source>Numbered paragraphs (Markdown)</source>
            <translation>Nummerierte Abschnitte (Markdown)</translation>
        </message>
        <message>
            <source>Numbered paragraphs, with choices and dice.</source>
            <translation>Nummerierte Abschnitte mit Entscheidungen und Würfeln.</translation>
        </message>
        <message>
            <source>Numbers: %1</source>
            <extracomment>In a map's legend. %1 is a column of its links, such as "Days".</extracomment>
            <translation>Zahlen: %1</translation>
        </message>
        <message>
            <source>Numeric</source>
            <translation>Numerisch</translation>
        </message>
        <message>
            <source>Obey the first line that applies.</source>
            <translation>Befolgen Sie die erste zutreffende Zeile.</translation>
        </message>
        <message>
            <source>Obeys the first line whose condition holds.</source>
            <translation>Befolgt die erste Zeile, deren Bedingung zutrifft.</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>Chance</translation>
        </message>
        <message>
            <source>Odds before modifiers</source>
            <translation>Chancen ohne Modifikatoren</translation>
        </message>
        <message>
            <source>Odds if %1</source>
            <extracomment>"Odds if Rep is 4"</extracomment>
            <translation>Chancen, wenn gilt: %1</translation>
        </message>
        <message>
            <source>Odds with fixed modifiers only</source>
            <extracomment>The modifiers that depend on the game are left out, and the others are counted.</extracomment>
            <translation>Chancen nur mit festen Modifikatoren</translation>
        </message>
        <message>
            <source>Of</source>
            <translation>Wovon</translation>
        </message>
        <message>
            <source>Of equal ways, take the next space that comes first on its sheet.</source>
            <translation>Nehmen Sie bei gleich langen Wegen als nächstes Feld das, das auf seinem Bogen zuerst steht.</translation>
        </message>
        <message>
            <source>Of several values that it is set to, the highest counts.</source>
            <translation>Wird der Wert mehrmals gesetzt, zählt der höchste.</translation>
        </message>
        <message>
            <source>Of several values that it is set to, the lowest counts.</source>
            <translation>Wird der Wert mehrmals gesetzt, zählt der niedrigste.</translation>
        </message>
        <message>
            <source>Off the table</source>
            <translation>Jenseits der Tabelle</translation>
        </message>
        <message>
            <source>Offered if</source>
            <translation>Angeboten, wenn</translation>
        </message>
        <message>
            <source>On paper</source>
            <translation>Auf Papier</translation>
        </message>
        <message>
            <source>On the back of the card</source>
            <translation>Auf der Rückseite der Karte</translation>
        </message>
        <message>
            <source>On the chart</source>
            <translation>Im Diagramm</translation>
        </message>
        <message>
            <source>On the map</source>
            <translation>Auf der Landkarte</translation>
        </message>
        <message>
            <source>On the trail “%1”</source>
            <translation>Im Strang „%1“</translation>
        </message>
        <message>
            <source>On to %1</source>
            <translation>Weiter zu %1</translation>
        </message>
        <message>
            <source>On top</source>
            <translation>Nach oben</translation>
        </message>
        <message>
            <source>Once more, in the same game.</source>
            <translation>Noch einmal, in derselben Partie.</translation>
        </message>
        <message>
            <source>One flow, with those that it runs</source>
            <translation>Ein Ablauf samt aufgerufenen</translation>
        </message>
        <message>
            <source>One for each link</source>
            <translation>Eins je Verbindung</translation>
        </message>
        <message>
            <source>One of %1</source>
            <translation>Eines aus %1</translation>
        </message>
        <message>
            <source>One of a new list</source>
            <translation>Eines aus einer neuen Liste</translation>
        </message>
        <message>
            <source>One place back</source>
            <translation>Einen Platz zurück</translation>
        </message>
        <message>
            <source>One place forward</source>
            <translation>Einen Platz vor</translation>
        </message>
        <message>
            <source>One roll gives them all</source>
            <translation>Ein Wurf gilt für alle</translation>
        </message>
        <message>
            <source>One turn went on past %L1 rolls and answers, or %L2 turns of another clock.</source>
            <translation>Eine Runde überschritt %L1 Würfe und Antworten oder %L2 Takte einer Nebenuhr.</translation>
        </message>
        <message>
            <source>One value a die, in order; then the seed takes over.</source>
            <translation>Ein Wert je Würfel, der Reihe nach; danach gilt der Startwert.</translation>
        </message>
        <message>
            <source>One value or another</source>
            <translation>Der eine oder der andere Wert</translation>
        </message>
        <message>
            <source>Only %1.</source>
            <translation>Nur %1.</translation>
        </message>
        <message>
            <source>Only a flow's own steps can ask what a call reached.</source>
            <translation>Nur die eigenen Schritte eines Ablaufs können fragen, was ein Aufruf erreicht hat.</translation>
        </message>
        <message>
            <source>Only a plain sheet can be kept in order.</source>
            <translation>Nur ein einfacher Bogen kann eine Reihenfolge führen.</translation>
        </message>
        <message>
            <source>Only a plain sheet can gain or lose records.</source>
            <translation>Nur ein einfacher Bogen kann Einträge gewinnen oder verlieren.</translation>
        </message>
        <message>
            <source>Only a project holds games.</source>
            <translation>Nur ein Projekt enthält Partien.</translation>
        </message>
        <message>
            <source>Only a sheet of links has a cost.</source>
            <translation>Nur ein Bogen mit Verbindungen hat Kosten.</translation>
        </message>
        <message>
            <source>Only a variable or a column can be changed later, and “%1” is neither.</source>
            <translation>Nur eine Variable oder Spalte lässt sich später ändern, und „%1“ ist keines von beiden.</translation>
        </message>
        <message>
            <source>Only dice and numbers can be used here.</source>
            <translation>Hier sind nur Würfel und Zahlen möglich.</translation>
        </message>
        <message>
            <source>Only if</source>
            <translation>Nur wenn</translation>
        </message>
        <message>
            <source>Only if…</source>
            <translation>Nur wenn…</translation>
        </message>
        <message>
            <source>Only once in a game</source>
            <translation>Nur einmal pro Partie</translation>
        </message>
        <message>
            <source>Only sometimes</source>
            <translation>Nur manchmal</translation>
        </message>
        <message>
            <source>Only the first %1 cards of %2 are printed.</source>
            <translation>Nur die ersten %1 Karten von %2 werden gedruckt.</translation>
        </message>
        <message>
            <source>Only the first %L1 cards are printed.</source>
            <translation>Nur die ersten %L1 Karten werden gedruckt.</translation>
        </message>
        <message>
            <source>Only the first %L1 cells of the sheets are printed.</source>
            <translation>Nur die ersten %L1 Zellen der Bögen werden gedruckt.</translation>
        </message>
        <message>
            <source>Only the first is shown.</source>
            <translation>Nur das erste wird gezeigt.</translation>
        </message>
        <message>
            <source>Only the last row</source>
            <translation>Nur für die letzte Zeile</translation>
        </message>
        <message>
            <source>Only the program can make this draw, as part of it is secret.</source>
            <translation>Nur das Programm kann hier ziehen, da ein Teil davon geheim ist.</translation>
        </message>
        <message>
            <source>Only the steps of its own flow can read the dice of “%1”.</source>
            <translation>Nur die Schritte desselben Ablaufs können die Würfel von „%1“ lesen.</translation>
        </message>
        <message>
            <source>Only those where</source>
            <translation>Nur die, für die gilt</translation>
        </message>
        <message>
            <source>Only when</source>
            <translation>Nur wenn</translation>
        </message>
        <message>
            <source>Only whole numbers can be used.</source>
            <translation>Nur ganze Zahlen sind möglich.</translation>
        </message>
        <message>
            <source>Only words</source>
            <translation>Nur Text</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Öffnen</translation>
        </message>
        <message>
            <source>Open this backup</source>
            <translation>Diese Sicherung öffnen</translation>
        </message>
        <message>
            <source>Opens the window.</source>
            <translation>Öffnet das Fenster.</translation>
        </message>
        <message>
            <source>Opposed</source>
            <comment>a roll with two sides</comment>
            <translation>Vergleichend</translation>
        </message>
        <message>
            <source>Or else go to</source>
            <translation>Sonst weiter bei</translation>
        </message>
        <message>
            <source>Or wait for something else</source>
            <translation>Oder auf etwas anderes warten</translation>
        </message>
        <message>
            <source>Or …</source>
            <translation>Oder …</translation>
        </message>
        <message>
            <source>Or, if sooner</source>
            <translation>Oder, falls früher</translation>
        </message>
        <message>
            <source>Order: %1</source>
            <extracomment>%1 lists the tests that rank records: "Order: the senior first; the nearest."</extracomment>
            <translation>Reihenfolge: %1</translation>
        </message>
        <message>
            <source>Other cells that are marked for you to correct: %1.</source>
            <translation>Weitere Zellen, die zum Berichtigen markiert sind: %1.</translation>
        </message>
        <message>
            <source>Other rows</source>
            <extracomment>Before the exit that is taken by the rows that have none of their own.</extracomment>
            <translation>Übrige Zeilen</translation>
        </message>
        <message>
            <source>Other variables</source>
            <translation>Andere Variablen</translation>
        </message>
        <message>
            <source>Otherwise</source>
            <translation>Sonst</translation>
        </message>
        <message>
            <source>Otherwise draw lots.</source>
            <translation>Sonst entscheidet das Los.</translation>
        </message>
        <message>
            <source>Otherwise go by these tests in order, and then by lot:</source>
            <translation>Sonst entscheiden der Reihe nach diese Kriterien, dann das Los:</translation>
        </message>
        <message>
            <source>Otherwise go to %1</source>
            <translation>Sonst weiter bei %1</translation>
        </message>
        <message>
            <source>Otherwise the trail ends</source>
            <translation>Sonst endet der Strang</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Ausgang</translation>
        </message>
        <message>
            <source>Outcome that is a smaller matter</source>
            <translation>Ausgang, der eine Randnotiz ergibt</translation>
        </message>
        <message>
            <source>Outcome that makes a dispatch</source>
            <translation>Ausgang, der eine Depesche ergibt</translation>
        </message>
        <message>
            <source>Outcome that makes a headline</source>
            <translation>Ausgang, der eine Schlagzeile ergibt</translation>
        </message>
        <message>
            <source>Outcome: %1.</source>
            <translation>Ausgang: %1.</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Ausgänge</translation>
        </message>
        <message>
            <source>Outcomes, reached at least once</source>
            <translation>Ausgänge, mindestens einmal erreicht</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Übersicht</translation>
        </message>
        <message>
            <source>Pairs can only be made of a plain sheet.</source>
            <translation>Paare lassen sich nur aus einem einfachen Bogen bilden.</translation>
        </message>
        <message>
            <source>Pairs of</source>
            <translation>Paare aus</translation>
        </message>
        <message>
            <source>Pairs, from one to the other</source>
            <translation>Paare, von einem zum anderen</translation>
        </message>
        <message>
            <source>Pairs, the same both ways</source>
            <translation>Paare, in beide Richtungen gleich</translation>
        </message>
        <message>
            <source>Paper</source>
            <translation>Papier</translation>
        </message>
        <message>
            <source>Paragraph %1 leads nowhere.</source>
            <translation>Abschnitt %1 führt ins Leere.</translation>
        </message>
        <message>
            <source>Paragraph flow</source>
            <translation>Abschnittsfolge</translation>
        </message>
        <message>
            <source>Paragraphs in columns</source>
            <translation>Abschnitte in Spalten</translation>
        </message>
        <message>
            <source>Parameters</source>
            <translation>Parameter</translation>
        </message>
        <message>
            <source>Parameters: %1</source>
            <translation>Parameter: %1</translation>
        </message>
        <message>
            <source>Part %1</source>
            <translation>Teil %1</translation>
        </message>
        <message>
            <source>Part of the one before</source>
            <translation>Teil des vorigen</translation>
        </message>
        <message>
            <source>Party is the player's own</source>
            <translation>Fraktion gehört dem Spieler</translation>
        </message>
        <message>
            <source>Party that an envoy serves</source>
            <translation>Fraktion, der ein Gesandter dient</translation>
        </message>
        <message>
            <source>Party that he is posted to</source>
            <translation>Fraktion, zu der er entsandt ist</translation>
        </message>
        <message>
            <source>Party's colour</source>
            <translation>Farbe der Fraktion</translation>
        </message>
        <message>
            <source>Pass</source>
            <comment>of a loop</comment>
            <extracomment>One time round a loop: "Pass 2 of 3".</extracomment>
            <translation>Durchgang</translation>
        </message>
        <message>
            <source>Pass %1</source>
            <extracomment>So many dice are successes. %1 is a number or a range: "Pass 2".</extracomment>
            <translation>Erfolge: %1</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>Einfügen</translation>
        </message>
        <message>
            <source>Paste a table</source>
            <translation>Tabelle einfügen</translation>
        </message>
        <message>
            <source>Paste below</source>
            <translation>Darunter einfügen</translation>
        </message>
        <message>
            <source>Paste cells</source>
            <translation>Zellen einfügen</translation>
        </message>
        <message>
            <source>Paste: %1</source>
            <translation>Einfügen: %1</translation>
        </message>
        <message>
            <source>Pasted text</source>
            <translation>Eingefügter Text</translation>
        </message>
        <message>
            <source>Paused</source>
            <translation>Angehalten</translation>
        </message>
        <message>
            <source>Paused: it needs a way on</source>
            <translation>Angehalten: Wie geht es weiter?</translation>
        </message>
        <message>
            <source>Pending changes</source>
            <translation>Anstehende Änderungen</translation>
        </message>
        <message>
            <source>Pending changes land</source>
            <translation>Anstehende Änderungen werden wirksam</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Person</translation>
        </message>
        <message>
            <source>Phase “%1”</source>
            <translation>Phase „%1“</translation>
        </message>
        <message>
            <source>Phases</source>
            <translation>Phasen</translation>
        </message>
        <message>
            <source>Pick</source>
            <comment>kind of step</comment>
            <translation>Auslese</translation>
        </message>
        <message>
            <source>Pick %1.</source>
            <extracomment>"Pick a diplomat that has no court."</extracomment>
            <translation>Gesucht ist %1.</translation>
        </message>
        <message>
            <source>Pick a value</source>
            <translation>Wert wählen</translation>
        </message>
        <message>
            <source>Pick at random %1</source>
            <extracomment>"Pick at random a man that is alive"</extracomment>
            <translation>Ausgelost wird %1</translation>
        </message>
        <message>
            <source>Pick each by lot when its turn comes, and none twice.</source>
            <translation>Losen Sie jeden erst aus, wenn er an die Reihe kommt, und keinen zweimal.</translation>
        </message>
        <message>
            <source>Pick each when its turn comes, and none twice. Go by these tests in order, and then by lot:</source>
            <translation>Bestimmen Sie jeden erst, wenn er an die Reihe kommt, und keinen zweimal. Es entscheiden der Reihe nach diese Kriterien, dann das Los:</translation>
        </message>
        <message>
            <source>Pick one of</source>
            <translation>Auslesen aus</translation>
        </message>
        <message>
            <source>Picks one record of a sheet by a list of priorities.</source>
            <translation>Bestimmt einen Eintrag eines Bogens nach einer Prioritätenliste.</translation>
        </message>
        <message>
            <source>Picture</source>
            <translation>Bild</translation>
        </message>
        <message>
            <source>Picture in the head of the page</source>
            <translation>Bild im Seitenkopf</translation>
        </message>
        <message>
            <source>Picture on every back</source>
            <translation>Bild auf jeder Rückseite</translation>
        </message>
        <message>
            <source>Picture on “%1”</source>
            <translation>Bild auf „%1“</translation>
        </message>
        <message>
            <source>Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp);;All files (*)</source>
            <translation>Bilder (*.png *.jpg *.jpeg *.svg *.gif *.bmp);;Alle Dateien (*)</translation>
        </message>
        <message>
            <source>Pictures in this design</source>
            <translation>Bilder in diesem Entwurf</translation>
        </message>
        <message>
            <source>Pictures left out: %1.</source>
            <translation>Weggelassene Bilder: %1.</translation>
        </message>
        <message>
            <source>Pictures: %1</source>
            <translation>Bilder: %1</translation>
        </message>
        <message>
            <source>Picture…</source>
            <translation>Bild…</translation>
        </message>
        <message>
            <source>Piles</source>
            <translation>Stapel</translation>
        </message>
        <message>
            <source>Place</source>
            <extracomment>A record's position in a row or on a track.</extracomment>
            <translation>Platz</translation>
        </message>
        <message>
            <source>Place</source>
            <comment>on a track</comment>
            <translation>Platz</translation>
        </message>
        <message>
            <source>Place 1 is the front. When one moves, the others close the gap.</source>
            <translation>Platz 1 ist vorn. Wird ein Eintrag verschoben, schließen die anderen die Lücke.</translation>
        </message>
        <message>
            <source>Place across the map</source>
            <translation>Lage auf der Karte, waagerecht</translation>
        </message>
        <message>
            <source>Place down the map</source>
            <translation>Lage auf der Karte, senkrecht</translation>
        </message>
        <message>
            <source>Places where the words for paper may be stale: %L1. Run the checker to see them.</source>
            <translation>Stellen, an denen der Drucktext veraltet sein kann: %L1. Prüfen Sie den Entwurf, um sie zu sehen.</translation>
        </message>
        <message>
            <source>Play again</source>
            <translation>Noch einmal spielen</translation>
        </message>
        <message>
            <source>Play goes round steps %1 for ever.</source>
            <translation>Das Spiel kreist endlos durch die Schritte %1.</translation>
        </message>
        <message>
            <source>Play on at the table, and say when something happens that a trail is waiting for.</source>
            <translation>Spielen Sie am Tisch weiter und melden Sie, wenn etwas geschieht, worauf ein Strang wartet.</translation>
        </message>
        <message>
            <source>Play repeats step %1 for ever.</source>
            <translation>Das Spiel wiederholt Schritt %1 endlos.</translation>
        </message>
        <message>
            <source>Play shows a record as out of the game when</source>
            <translation>Im Spiel gilt ein Eintrag als ausgeschieden, wenn</translation>
        </message>
        <message>
            <source>Play that flow to its End, then come back.</source>
            <translation>Spielen Sie diesen Ablauf bis zu seinem Ende und kehren Sie dann zurück.</translation>
        </message>
        <message>
            <source>Play would go on rolling for ever.</source>
            <translation>Das Spiel würde endlos weiterwürfeln.</translation>
        </message>
        <message>
            <source>Play would go on without a word, and might take the wrong row.</source>
            <translation>Das Spiel ginge ohne Hinweis weiter und nähme vielleicht die falsche Zeile.</translation>
        </message>
        <message>
            <source>Play would stop there.</source>
            <translation>Das Spiel bliebe dort stehen.</translation>
        </message>
        <message>
            <source>Play would take it for “no” without a word.</source>
            <translation>Das Spiel nähme sie ohne Hinweis als „nein“.</translation>
        </message>
        <message>
            <source>Player aid</source>
            <translation>Spielhilfe</translation>
        </message>
        <message>
            <source>Plays in the terminal.</source>
            <translation>Spielt im Terminal.</translation>
        </message>
        <message>
            <source>Positions too unlikely to follow.</source>
            <translation>Zu unwahrscheinliche Stellungen, um sie zu verfolgen.</translation>
        </message>
        <message>
            <source>Possible fix: %1</source>
            <translation>Mögliche Abhilfe: %1</translation>
        </message>
        <message>
            <source>Prefer it if</source>
            <translation>Bevorzugen, wenn</translation>
        </message>
        <message>
            <source>Press Enter for “%1”, or type a second digit.</source>
            <translation>Drücken Sie Enter für „%1“, oder geben Sie eine zweite Ziffer ein.</translation>
        </message>
        <message>
            <source>Press Enter for “%1”.</source>
            <translation>Drücken Sie Enter für „%1“.</translation>
        </message>
        <message>
            <source>Press Enter if you mean “%1”.</source>
            <translation>Drücken Sie Enter, wenn Sie „%1“ meinen.</translation>
        </message>
        <message>
            <source>Press Space for “%1”, or %2.</source>
            <extracomment>%2 lists other keys: "C for “Critical Point reached”".</extracomment>
            <translation>Drücken Sie die Leertaste für „%1“ oder %2.</translation>
        </message>
        <message>
            <source>Press Space for “%1”.</source>
            <translation>Drücken Sie die Leertaste für „%1“.</translation>
        </message>
        <message>
            <source>Press its number.</source>
            <translation>Drücken Sie die Nummer.</translation>
        </message>
        <message>
            <source>Press the first that is true</source>
            <translation>Wählen Sie die erste Zeile, die zutrifft</translation>
        </message>
        <message>
            <source>Press the number of the first line that is true, or 0 for none. Y and N answer the top line.</source>
            <translation>Drücken Sie die Nummer der ersten Zeile, die zutrifft, oder 0 für keine. J und N beantworten die oberste Zeile.</translation>
        </message>
        <message>
            <source>Press the number of your choice, or Enter for “%1”.</source>
            <translation>Drücken Sie die Nummer Ihrer Wahl oder Enter für „%1“.</translation>
        </message>
        <message>
            <source>Press the number of your choice, or Space for “%1”.</source>
            <translation>Drücken Sie die Nummer Ihrer Wahl oder die Leertaste für „%1“.</translation>
        </message>
        <message>
            <source>Press the number of your choice.</source>
            <translation>Drücken Sie die Nummer Ihrer Wahl.</translation>
        </message>
        <message>
            <source>Preview of the chart</source>
            <translation>Vorschau des Diagramms</translation>
        </message>
        <message>
            <source>Preview of the sheet</source>
            <translation>Vorschau des Bogens</translation>
        </message>
        <message>
            <source>Print JSON, for scripts.</source>
            <translation>Gibt JSON aus, für Skripte.</translation>
        </message>
        <message>
            <source>Print from this game of the project, with its settings and its version of the design.</source>
            <translation>Aus dieser Partie des Projekts drucken, mit ihren Optionen und ihrer Fassung des Entwurfs.</translation>
        </message>
        <message>
            <source>Printed before the jump</source>
            <translation>Gedruckt vor dem Sprung</translation>
        </message>
        <message>
            <source>Printed condition</source>
            <translation>Gedruckte Bedingung</translation>
        </message>
        <message>
            <source>Printed dice</source>
            <extracomment>A button that adds a field for the dice as a box's heading shows them.</extracomment>
            <translation>Gedruckte Würfel</translation>
        </message>
        <message>
            <source>Printed faces</source>
            <translation>Gedruckte Augen</translation>
        </message>
        <message>
            <source>Printed footnote</source>
            <translation>Gedruckte Fußnote</translation>
        </message>
        <message>
            <source>Printed heading</source>
            <translation>Gedruckte Überschrift</translation>
        </message>
        <message>
            <source>Printed result</source>
            <translation>Gedrucktes Ergebnis</translation>
        </message>
        <message>
            <source>Printed separately: %1</source>
            <extracomment>%1 is a list of the sheets and decks that a chart's rules read, and that are too large for it.</extracomment>
            <translation>Separat gedruckt: %1</translation>
        </message>
        <message>
            <source>Printed under the heading</source>
            <translation>Gedruckt unter der Überschrift</translation>
        </message>
        <message>
            <source>Printed words</source>
            <translation>Gedruckter Text</translation>
        </message>
        <message>
            <source>Priorities</source>
            <translation>Prioritäten</translation>
        </message>
        <message>
            <source>Projects and designs (*.clockmaker *.yaml *.yml);;%1</source>
            <translation>Projekte und Entwürfe (*.clockmaker *.yaml *.yml);;%1</translation>
        </message>
        <message>
            <source>Put %1 back</source>
            <translation>%1 zurückstellen</translation>
        </message>
        <message>
            <source>Put %1 in this order: %2</source>
            <translation>%1 in diese Reihenfolge bringen: %2</translation>
        </message>
        <message>
            <source>Put it</source>
            <translation>Wohin</translation>
        </message>
        <message>
            <source>Put it back on the chart</source>
            <translation>Wieder ins Diagramm aufnehmen</translation>
        </message>
        <message>
            <source>Put it on</source>
            <translation>Ablegen auf</translation>
        </message>
        <message>
            <source>Put quotes round text that begins with an exclamation mark.</source>
            <translation>Setzen Sie Text, der mit einem Ausrufezeichen beginnt, in Anführungszeichen.</translation>
        </message>
        <message>
            <source>Put steps in a loop</source>
            <translation>Schritte in eine Schleife setzen</translation>
        </message>
        <message>
            <source>Question</source>
            <translation>Frage</translation>
        </message>
        <message>
            <source>Question %1</source>
            <translation>Frage %1</translation>
        </message>
        <message>
            <source>Question “%1”</source>
            <translation>Frage „%1“</translation>
        </message>
        <message>
            <source>Questions</source>
            <translation>Fragen</translation>
        </message>
        <message>
            <source>Questions about the table lead to an order.</source>
            <translation>Fragen zum Spieltisch führen zu einem Befehl.</translation>
        </message>
        <message>
            <source>Quick reference</source>
            <translation>Kurzübersicht</translation>
        </message>
        <message>
            <source>R</source>
            <comment>marks a stand that is rallying</comment>
            <translation>S</translation>
        </message>
        <message>
            <source>Rallying</source>
            <translation>Sammelt sich</translation>
        </message>
        <message>
            <source>Ranges are 95% intervals.</source>
            <translation>Die Spannen sind 95-%-Intervalle.</translation>
        </message>
        <message>
            <source>Ranges of numbers</source>
            <translation>Zahlenbereiche</translation>
        </message>
        <message>
            <source>Read %1 minus %2</source>
            <extracomment>How an opposed roll is read: "Read Attacker minus Defender".</extracomment>
            <translation>%1 minus %2 ablesen</translation>
        </message>
        <message>
            <source>Read down from where you enter.</source>
            <translation>Ab der Einstiegszeile abwärts lesen.</translation>
        </message>
        <message>
            <source>Read on</source>
            <translation>Weiterlesen</translation>
        </message>
        <message>
            <source>Read on.</source>
            <translation>Lesen Sie weiter.</translation>
        </message>
        <message>
            <source>Read the faces for %1.</source>
            <translation>Lesen Sie die Augen für %1.</translation>
        </message>
        <message>
            <source>Ready to go on</source>
            <translation>Kann weitergehen</translation>
        </message>
        <message>
            <source>Realm %1</source>
            <translation>Reich %1</translation>
        </message>
        <message>
            <source>Reason</source>
            <translation>Grund</translation>
        </message>
        <message>
            <source>Record</source>
            <translation>Eintrag</translation>
        </message>
        <message>
            <source>Record %1</source>
            <translation>Eintrag %1</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Einträge</translation>
        </message>
        <message>
            <source>Records as they stand when a game begins: men, units, nations.</source>
            <translation>Einträge, wie sie zu Beginn einer Partie stehen: Männer, Einheiten, Nationen.</translation>
        </message>
        <message>
            <source>Records can only be searched by count, any, all, first, sum, min or max.</source>
            <translation>Einträge lassen sich nur mit count, any, all, first, sum, min oder max durchsuchen.</translation>
        </message>
        <message>
            <source>Records to fill in</source>
            <translation>Einträge zum Ausfüllen</translation>
        </message>
        <message>
            <source>Records, each with a name</source>
            <translation>Einträge, jeder mit Namen</translation>
        </message>
        <message>
            <source>Relations</source>
            <translation>Beziehungen</translation>
        </message>
        <message>
            <source>Remark</source>
            <translation>Hinweis</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>Entfernen</translation>
        </message>
        <message>
            <source>Remove a jump</source>
            <translation>Sprung entfernen</translation>
        </message>
        <message>
            <source>Remove a record</source>
            <translation>Eintrag entfernen</translation>
        </message>
        <message>
            <source>Remove a row</source>
            <translation>Zeile entfernen</translation>
        </message>
        <message>
            <source>Remove a wait</source>
            <translation>Warten entfernen</translation>
        </message>
        <message>
            <source>Remove the column</source>
            <translation>Spalte entfernen</translation>
        </message>
        <message>
            <source>Remove the jump</source>
            <translation>Sprung entfernen</translation>
        </message>
        <message>
            <source>Remove the link</source>
            <translation>Verbindung entfernen</translation>
        </message>
        <message>
            <source>Remove the picture</source>
            <translation>Bild entfernen</translation>
        </message>
        <message>
            <source>Remove the row</source>
            <translation>Zeile entfernen</translation>
        </message>
        <message>
            <source>Remove the wait</source>
            <translation>Warten entfernen</translation>
        </message>
        <message>
            <source>Remove this answer</source>
            <translation>Diese Antwort entfernen</translation>
        </message>
        <message>
            <source>Remove this jump</source>
            <translation>Diesen Sprung entfernen</translation>
        </message>
        <message>
            <source>Remove “%1”</source>
            <translation>„%1“ entfernen</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Entfernt</translation>
        </message>
        <message>
            <source>Rename to “%1”</source>
            <translation>In „%1“ umbenennen</translation>
        </message>
        <message>
            <source>Renumbered: %1</source>
            <translation>Neu nummeriert: %1</translation>
        </message>
        <message>
            <source>Reorder</source>
            <translation>Umordnen</translation>
        </message>
        <message>
            <source>Repeat</source>
            <translation>Wiederholen</translation>
        </message>
        <message>
            <source>Repeats some steps for every record of a sheet, or a number of times.</source>
            <translation>Wiederholt einige Schritte für jeden Eintrag eines Bogens oder eine bestimmte Anzahl von Malen.</translation>
        </message>
        <message>
            <source>Replace</source>
            <translation>Ersetzen</translation>
        </message>
        <message>
            <source>Replace the output file if it exists.</source>
            <translation>Ersetzt die Ausgabedatei, falls es sie gibt.</translation>
        </message>
        <message>
            <source>Resize</source>
            <translation>Größe ändern</translation>
        </message>
        <message>
            <source>Restart a clock</source>
            <translation>Uhr neu starten</translation>
        </message>
        <message>
            <source>Restore a backup</source>
            <translation>Sicherung wiederherstellen</translation>
        </message>
        <message>
            <source>Result</source>
            <extracomment>A button that adds a field for the printed words of what is done.</extracomment>
            <translation>Ergebnis</translation>
        </message>
        <message>
            <source>Results</source>
            <translation>Ergebnisse</translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the %1 pile of %2</source>
            <translation>
                <numerusform>%n × %3 auf den Stapel %1 von %2 zurücklegen</numerusform>
                <numerusform>%n × %3 auf den Stapel %1 von %2 zurücklegen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the bottom of the %1 pile of %2</source>
            <translation>
                <numerusform>%n × %3 unter den Stapel %1 von %2 zurücklegen</numerusform>
                <numerusform>%n × %3 unter den Stapel %1 von %2 zurücklegen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the top of the %1 pile of %2</source>
            <translation>
                <numerusform>%n × %3 oben auf den Stapel %1 von %2 zurücklegen</numerusform>
                <numerusform>%n × %3 oben auf den Stapel %1 von %2 zurücklegen</numerusform>
            </translation>
        </message>
        <message>
            <source>Right-click one of them to align them, group them, or move them to a flow of their own.</source>
            <translation>Mit einem Rechtsklick auf einen davon können Sie sie ausrichten, gruppieren oder in einen eigenen Ablauf verschieben.</translation>
        </message>
        <message>
            <source>Roll</source>
            <comment>kind of step</comment>
            <translation>Wurf</translation>
        </message>
        <message>
            <source>Roll</source>
            <comment>the heading of a table's rolls</comment>
            <translation>Wurf</translation>
        </message>
        <message>
            <source>Roll %1</source>
            <translation>%1 würfeln</translation>
        </message>
        <message>
            <source>Roll again</source>
            <translation>Erneut würfeln</translation>
        </message>
        <message>
            <source>Roll in secret</source>
            <translation>Verdeckt würfeln</translation>
        </message>
        <message>
            <source>Rolled %1</source>
            <translation>%1 gewürfelt</translation>
        </message>
        <message>
            <source>Rolled %1 against %2%</source>
            <translation>%1 gegen %2 % gewürfelt</translation>
        </message>
        <message>
            <source>Rolled a double</source>
            <translation>Pasch gewürfelt</translation>
        </message>
        <message>
            <source>Rolled again</source>
            <translation>Erneut gewürfelt</translation>
        </message>
        <message>
            <source>Rolled no double</source>
            <translation>Keinen Pasch gewürfelt</translation>
        </message>
        <message>
            <source>Rolls dice and looks the result up in a table.</source>
            <translation>Würfelt und schlägt das Ergebnis in einer Tabelle nach.</translation>
        </message>
        <message>
            <source>Rolls that lead here</source>
            <translation>Würfe, die hierher führen</translation>
        </message>
        <message>
            <source>Rolls that lead here in “%1”</source>
            <translation>Würfe, die in „%1“ hierher führen</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Zeile</translation>
        </message>
        <message>
            <source>Row %1</source>
            <translation>Zeile %1</translation>
        </message>
        <message>
            <source>Row %1 above it has no condition, and has a jump for when its percentage fails.</source>
            <translation>Zeile %1 darüber hat keine Bedingung und einen Sprung für den Fall, dass ihre Chance ausbleibt.</translation>
        </message>
        <message>
            <source>Row %1 above it has no condition, so it always wins.</source>
            <translation>Zeile %1 darüber hat keine Bedingung und gilt daher immer.</translation>
        </message>
        <message>
            <source>Row %1, %2: %3</source>
            <extracomment>Where a cell is: its row's number and its column's title. %3 is what is wrong with it.</extracomment>
            <translation>Zeile %1, %2: %3</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>Zeilen</translation>
        </message>
        <message>
            <source>Rows %1 each claim %2. Play would stop there %3.</source>
            <translation>Die Zeilen %1 gelten jeweils für %2. Das Spiel bliebe dort %3 stehen.</translation>
        </message>
        <message>
            <source>Rows chosen, cards drawn, events and turns, in order</source>
            <translation>Gewählte Zeilen, gezogene Karten, Ereignisse und Runden, der Reihe nach</translation>
        </message>
        <message>
            <source>Rows go by</source>
            <translation>Zeilen nach</translation>
        </message>
        <message>
            <source>Rules can change the order of its records</source>
            <translation>Regeln können die Reihenfolge der Einträge ändern</translation>
        </message>
        <message>
            <source>Rules can use at most %L1 sheets, and as many parameters of one question.</source>
            <translation>Regeln können höchstens %L1 Bögen verwenden und ebenso viele Parameter einer Frage.</translation>
        </message>
        <message>
            <source>Rules cannot spell “%1”. Use letters, digits and underscores, and avoid dice and words such as “and”.</source>
            <translation>„%1“ lässt sich in Regeln nicht schreiben. Verwenden Sie Buchstaben, Ziffern und Unterstriche, aber keine Würfel und keine Wörter wie „and“.</translation>
        </message>
        <message>
            <source>Rules could not use “%1”. This name must be one word of letters, digits and underscores, and neither dice nor a word such as “and”.</source>
            <translation>Regeln könnten „%1“ nicht verwenden. Dieser Name muss ein Wort aus Buchstaben, Ziffern und Unterstrichen sein, aber kein Würfel und kein Wort wie „and“.</translation>
        </message>
        <message>
            <source>Rules that every record must keep</source>
            <translation>Regeln, die jeder Eintrag einhalten muss</translation>
        </message>
        <message>
            <source>Run</source>
            <comment>a trigger runs a flow</comment>
            <translation>Ausführen</translation>
        </message>
        <message>
            <source>Run a flow</source>
            <translation>Ablauf ausführen</translation>
        </message>
        <message>
            <source>Run another flow</source>
            <translation>Anderen Ablauf ausführen</translation>
        </message>
        <message>
            <source>Run by %1</source>
            <extracomment>%1 lists flows, phases, actions and triggers.</extracomment>
            <translation>Aufrufer: %1</translation>
        </message>
        <message>
            <source>Run “%1”</source>
            <translation>„%1“ ausführen</translation>
        </message>
        <message>
            <source>Run:</source>
            <translation>Ausführen:</translation>
        </message>
        <message>
            <source>Runs for one of</source>
            <translation>Läuft für einen Eintrag aus</translation>
        </message>
        <message>
            <source>Runs the flow once in each of N turns.</source>
            <translation>Führt den Ablauf N Runden lang je einmal aus.</translation>
        </message>
        <message>
            <source>Runs the opening and the turn sequence in place of one flow.</source>
            <translation>Führt statt eines Ablaufs die Eröffnung und die Rundenfolge aus.</translation>
        </message>
        <message>
            <source>Save a copy</source>
            <translation>Kopie speichern</translation>
        </message>
        <message>
            <source>Save a copy…</source>
            <translation>Kopie speichern…</translation>
        </message>
        <message>
            <source>Save as</source>
            <translation>Speichern unter</translation>
        </message>
        <message>
            <source>Save ink.</source>
            <translation>Spart Tinte.</translation>
        </message>
        <message>
            <source>Saved as %1</source>
            <translation>Gespeichert als %1</translation>
        </message>
        <message>
            <source>Saved games and named versions stay in the project.</source>
            <translation>Gespeicherte Partien und benannte Versionen bleiben im Projekt.</translation>
        </message>
        <message>
            <source>Saved games: %1</source>
            <translation>Gespeicherte Partien: %1</translation>
        </message>
        <message>
            <source>Say</source>
            <comment>kind of step</comment>
            <translation>Ansage</translation>
        </message>
        <message>
            <source>Say what the player is to judge, such as “nearest”.</source>
            <translation>Geben Sie an, was der Spieler beurteilen soll, etwa „am nächsten“.</translation>
        </message>
        <message>
            <source>Say what to measure.</source>
            <translation>Geben Sie an, was gemessen wird.</translation>
        </message>
        <message>
            <source>Say what to run: either --flow F, or --whole-game for the turn sequence.</source>
            <translation>Geben Sie an, was laufen soll: --flow F oder --whole-game für die Rundenfolge.</translation>
        </message>
        <message>
            <source>Say when this trigger fires.</source>
            <translation>Geben Sie an, wann dieser Auslöser greift.</translation>
        </message>
        <message>
            <source>Searches up to N times as far, from 1 to 10.</source>
            <translation>Sucht bis zu N-mal so weit, von 1 bis 10.</translation>
        </message>
        <message>
            <source>Second</source>
            <translation>Zweiter</translation>
        </message>
        <message>
            <source>Second side</source>
            <translation>Zweite Seite</translation>
        </message>
        <message>
            <source>Secret: the player sees nothing</source>
            <translation>Geheim: Der Spieler sieht nichts</translation>
        </message>
        <message>
            <source>See “%1”</source>
            <extracomment>%1 is the title of a flow. Its page follows.</extracomment>
            <translation>Siehe „%1“</translation>
        </message>
        <message>
            <source>Select a step on the chart to change it here.</source>
            <translation>Wählen Sie im Diagramm einen Schritt, um ihn hier zu ändern.</translation>
        </message>
        <message>
            <source>Select the steps that are to be repeated.</source>
            <translation>Wählen Sie die Schritte aus, die wiederholt werden sollen.</translation>
        </message>
        <message>
            <source>Select the steps that are to become a flow.</source>
            <translation>Wählen Sie die Schritte aus, die ein Ablauf werden sollen.</translation>
        </message>
        <message>
            <source>Sent on to %1</source>
            <translation>Weitergeschickt zu %1</translation>
        </message>
        <message>
            <source>Set</source>
            <translation>Setze</translation>
        </message>
        <message>
            <source>Set a parameter of the flow, or else a setting or variable. May repeat.</source>
            <translation>Setzt einen Parameter des Ablaufs, sonst eine Option oder Variable. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>Set a value</source>
            <translation>Wert setzen</translation>
        </message>
        <message>
            <source>Set the start</source>
            <translation>Start festlegen</translation>
        </message>
        <message>
            <source>Set the table as it stood in %1</source>
            <translation>Bauen Sie den Tisch wieder so auf wie in %1</translation>
        </message>
        <message>
            <source>Sets a parameter, setting, variable, SHEET.COLUMN or SHEET(RECORD).COLUMN. May repeat.</source>
            <translation>Setzt einen Parameter, eine Option, eine Variable, SHEET.COLUMN oder SHEET(RECORD).COLUMN. Mehrfach möglich.</translation>
        </message>
        <message>
            <source>Setting</source>
            <translation>Option</translation>
        </message>
        <message>
            <source>Setting “%1”</source>
            <translation>Option „%1“</translation>
        </message>
        <message>
            <source>Settings</source>
            <translation>Optionen</translation>
        </message>
        <message>
            <source>Settled by lot</source>
            <translation>Durch Los entschieden</translation>
        </message>
        <message>
            <source>Settles whether %1.</source>
            <extracomment>%1 is a statement: "Settles whether the weather is bad."</extracomment>
            <translation>Entscheidet, ob gilt: %1.</translation>
        </message>
        <message>
            <source>Several tests</source>
            <translation>Mehrere Bedingungen</translation>
        </message>
        <message>
            <source>Sheet</source>
            <translation>Bogen</translation>
        </message>
        <message>
            <source>Sheet of commanders</source>
            <translation>Bogen der Kommandeure</translation>
        </message>
        <message>
            <source>Sheet of envoys</source>
            <translation>Bogen der Gesandten</translation>
        </message>
        <message>
            <source>Sheet of pairs</source>
            <translation>Bogen der Paare</translation>
        </message>
        <message>
            <source>Sheet of parties</source>
            <translation>Bogen der Fraktionen</translation>
        </message>
        <message>
            <source>Sheet of sides</source>
            <translation>Bogen der Seiten</translation>
        </message>
        <message>
            <source>Sheet of units</source>
            <translation>Bogen der Einheiten</translation>
        </message>
        <message>
            <source>Sheet to chart</source>
            <translation>Bogen für das Diagramm</translation>
        </message>
        <message>
            <source>Sheet “%1”</source>
            <translation>Bogen „%1“</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Bögen</translation>
        </message>
        <message>
            <source>Sheets, pairs and decks can begin with at most %L1 cells in all.</source>
            <translation>Bögen, Paare und Decks dürfen anfangs zusammen höchstens %L1 Zellen haben.</translation>
        </message>
        <message>
            <source>Sheets: %L1.</source>
            <translation>Bögen: %L1.</translation>
        </message>
        <message>
            <source>Short flows</source>
            <translation>Kurze Abläufe</translation>
        </message>
        <message>
            <source>Show the flow’s own settings</source>
            <translation>Einstellungen des Ablaufs zeigen</translation>
        </message>
        <message>
            <source>Shown as</source>
            <translation>Angezeigt als</translation>
        </message>
        <message>
            <source>Shuffle a deck</source>
            <translation>Deck mischen</translation>
        </message>
        <message>
            <source>Sides of an envoy's die</source>
            <translation>Seiten seines Würfels</translation>
        </message>
        <message>
            <source>Sideways</source>
            <translation>Quer</translation>
        </message>
        <message>
            <source>Simulated</source>
            <translation>Simuliert</translation>
        </message>
        <message>
            <source>Simulated run %1</source>
            <translation>Simulierter Lauf %1</translation>
        </message>
        <message>
            <source>Simulates N runs, even where exact odds could be had.</source>
            <translation>Simuliert N Läufe, auch wenn exakte Chancen möglich wären.</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>Format</translation>
        </message>
        <message>
            <source>Skip any test that none passes.</source>
            <translation>Überspringen Sie Kriterien, die keiner erfüllt.</translation>
        </message>
        <message>
            <source>Smallest type</source>
            <translation>Kleinste Schrift</translation>
        </message>
        <message>
            <source>So the rule always finds none.</source>
            <translation>Die Regel findet daher nie etwas.</translation>
        </message>
        <message>
            <source>Some %1</source>
            <translation>Einige %1</translation>
        </message>
        <message>
            <source>Something about the tabletop, asked only when a rule needs the answer.</source>
            <translation>Etwas über den Spieltisch, nur gefragt, wenn eine Regel die Antwort braucht.</translation>
        </message>
        <message>
            <source>Something about the tabletop, asked when a rule needs it.</source>
            <translation>Etwas über den Spieltisch, gefragt, wenn eine Regel es braucht.</translation>
        </message>
        <message>
            <source>Something else</source>
            <translation>Etwas anderes</translation>
        </message>
        <message>
            <source>Something else is already called “%1”.</source>
            <translation>Etwas anderes heißt schon „%1“.</translation>
        </message>
        <message>
            <source>Something here has no name.</source>
            <translation>Etwas hier hat keinen Namen.</translation>
        </message>
        <message>
            <source>Something on the tabletop that a row can wait for.</source>
            <translation>Etwas auf dem Spieltisch, auf das eine Zeile warten kann.</translation>
        </message>
        <message>
            <source>Something that a party has due</source>
            <translation>Was bei einer Fraktion ansteht</translation>
        </message>
        <message>
            <source>Something that happens on the tabletop, and that a row can wait for.</source>
            <translation>Etwas, das auf dem Spieltisch geschieht und auf das eine Zeile warten kann.</translation>
        </message>
        <message>
            <source>Space %1</source>
            <translation>Feld %1</translation>
        </message>
        <message>
            <source>Spaces</source>
            <translation>Felder</translation>
        </message>
        <message>
            <source>Spaces and the links between them, along which rules measure and move.</source>
            <translation>Felder und ihre Verbindungen, entlang derer Regeln messen und bewegen.</translation>
        </message>
        <message>
            <source>Spread by these weights</source>
            <translation>Nach diesen Gewichten verteilen</translation>
        </message>
        <message>
            <source>Spread by weight</source>
            <translation>Nach Gewicht verteilen</translation>
        </message>
        <message>
            <source>Spread evenly</source>
            <translation>Gleich verteilen</translation>
        </message>
        <message>
            <source>Spread the rows</source>
            <translation>Zeilen verteilen</translation>
        </message>
        <message>
            <source>Spring</source>
            <translation>Frühling</translation>
        </message>
        <message>
            <source>Stages</source>
            <translation>Etappen</translation>
        </message>
        <message>
            <source>Stands destroyed</source>
            <translation>Vernichtete Basen</translation>
        </message>
        <message>
            <source>Stands that have fled</source>
            <translation>Geflohene Basen</translation>
        </message>
        <message>
            <source>Stands that may come back</source>
            <translation>Basen, die zurückkehren können</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Start</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a flow</comment>
            <translation>Start</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a game</comment>
            <translation>Beginn</translation>
        </message>
        <message>
            <source>Start at %1.</source>
            <translation>Beginnen Sie bei %1.</translation>
        </message>
        <message>
            <source>Start it in each turn</source>
            <translation>In jeder Runde starten</translation>
        </message>
        <message>
            <source>Start the flow here</source>
            <translation>Den Ablauf hier beginnen</translation>
        </message>
        <message>
            <source>Starts as</source>
            <translation>Anfangswert</translation>
        </message>
        <message>
            <source>Starts at</source>
            <translation>Beginnt bei</translation>
        </message>
        <message>
            <source>Starts or continues this game in a project, saving each step.</source>
            <translation>Beginnt diese Partie in einem Projekt oder setzt sie fort und speichert jeden Schritt.</translation>
        </message>
        <message>
            <source>Step</source>
            <translation>Schritt</translation>
        </message>
        <message>
            <source>Step %1</source>
            <translation>Schritt %1</translation>
        </message>
        <message>
            <source>Step %1 is never reached.</source>
            <translation>Schritt %1 wird nie erreicht.</translation>
        </message>
        <message>
            <source>Step %1 jumps out of a loop. Mend that first.</source>
            <translation>Schritt %1 springt aus einer Schleife hinaus. Beheben Sie das zuerst.</translation>
        </message>
        <message>
            <source>Step %1 leads nowhere if no row applies.</source>
            <translation>Schritt %1 führt ins Leere, wenn keine Zeile zutrifft.</translation>
        </message>
        <message>
            <source>Step %1 leads nowhere.</source>
            <translation>Schritt %1 führt ins Leere.</translation>
        </message>
        <message>
            <source>Step %1 runs flows or forks trails without end.</source>
            <translation>Schritt %1 führt endlos Abläufe aus oder verzweigt endlos Stränge.</translation>
        </message>
        <message>
            <source>Step %1: “%2” does not say which dice.</source>
            <translation>Schritt %1: „%2“ nennt keine Würfel.</translation>
        </message>
        <message>
            <source>Step %1: “%2” follows the last row.</source>
            <translation>Schritt %1: „%2“ folgt auf die letzte Zeile.</translation>
        </message>
        <message>
            <source>Step %1: “%2” has a condition, and no jump follows if it fails.</source>
            <translation>Schritt %1: „%2“ hat eine Bedingung, und für den Gegenfall folgt kein Sprung.</translation>
        </message>
        <message>
            <source>Step %1: “%2” may be something to wait for.</source>
            <translation>Schritt %1: Auf „%2“ soll vielleicht gewartet werden.</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Schritte</translation>
        </message>
        <message>
            <source>Steps and rows</source>
            <translation>Schritte und Zeilen</translation>
        </message>
        <message>
            <source>Steps reached</source>
            <translation>Erreichte Schritte</translation>
        </message>
        <message>
            <source>Steps taken</source>
            <translation>Zahl der Schritte</translation>
        </message>
        <message>
            <source>Steps with more than %L1 rows in all are not printed. Choose one flow at a time.</source>
            <translation>Schritte mit zusammen mehr als %L1 Zeilen werden nicht gedruckt. Wählen Sie jeweils einen Ablauf.</translation>
        </message>
        <message numerus="yes">
            <source>Still going after %n turn(s).</source>
            <translation>
                <numerusform>Läuft nach %n Runde noch.</numerusform>
                <numerusform>Läuft nach %n Runden noch.</numerusform>
            </translation>
        </message>
        <message>
            <source>Still leave it off</source>
            <translation>Weiterhin weglassen</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stopp</translation>
        </message>
        <message>
            <source>Stopped after %L1 answers in one turn.</source>
            <translation>Nach %L1 Antworten in einer Runde angehalten.</translation>
        </message>
        <message>
            <source>Stops after this many more turns.</source>
            <translation>Hält nach so vielen weiteren Runden an.</translation>
        </message>
        <message>
            <source>Stops simulating after N seconds; by default 8, or 60 with --runs.</source>
            <translation>Beendet die Simulation nach N Sekunden; sonst nach 8, mit --runs nach 60.</translation>
        </message>
        <message>
            <source>StoryData is not valid JSON, and was left out.</source>
            <translation>StoryData ist kein gültiges JSON und wurde weggelassen.</translation>
        </message>
        <message>
            <source>Straight to a row</source>
            <translation>Direkt zu einer Zeile</translation>
        </message>
        <message>
            <source>Subheading</source>
            <translation>Unterüberschrift</translation>
        </message>
        <message>
            <source>Subtract</source>
            <comment>an amount</comment>
            <translation>Abziehen</translation>
        </message>
        <message>
            <source>Subtract from a number</source>
            <translation>Zahl verringern</translation>
        </message>
        <message>
            <source>Subtract the second total from the first, and read the margin.</source>
            <translation>Ziehen Sie die zweite Summe von der ersten ab und lesen Sie bei der Differenz nach.</translation>
        </message>
        <message>
            <source>Such as 2, 5, 4</source>
            <translation>Etwa 2, 5, 4</translation>
        </message>
        <message>
            <source>Summer</source>
            <translation>Sommer</translation>
        </message>
        <message>
            <source>Sums</source>
            <translation>Rechnen</translation>
        </message>
        <message>
            <source>Switched off by the settings.</source>
            <translation>Durch die Optionen abgeschaltet.</translation>
        </message>
        <message>
            <source>Table %1</source>
            <translation>Tabelle %1</translation>
        </message>
        <message>
            <source>Table on show</source>
            <translation>Gezeigte Tabelle</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tabellen</translation>
        </message>
        <message>
            <source>Tables and sheets (CSV)</source>
            <translation>Tabellen und Bögen (CSV)</translation>
        </message>
        <message>
            <source>Tags: %1</source>
            <translation>Schlagwörter: %1</translation>
        </message>
        <message>
            <source>Take %1 off</source>
            <translation>%1 vom Tisch nehmen</translation>
        </message>
        <message>
            <source>Take it from</source>
            <translation>Nehmen von</translation>
        </message>
        <message>
            <source>Take line %1: %2</source>
            <translation>Zeile %1 nehmen: %2</translation>
        </message>
        <message>
            <source>Take the nearest row</source>
            <translation>Nächstliegende Zeile nehmen</translation>
        </message>
        <message>
            <source>Takes effect later, with the rest</source>
            <translation>Wird später wirksam, mit den übrigen</translation>
        </message>
        <message>
            <source>Takes the row at that end</source>
            <translation>Nimmt die Zeile an diesem Ende</translation>
        </message>
        <message>
            <source>Test</source>
            <translation>Vergleich</translation>
        </message>
        <message>
            <source>Text</source>
            <translation>Text</translation>
        </message>
        <message>
            <source>That action cannot be taken now.</source>
            <translation>Diese Aktion ist jetzt nicht möglich.</translation>
        </message>
        <message>
            <source>That card does not have the back that you saw.</source>
            <translation>Diese Karte hat nicht die Rückseite, die Sie gesehen haben.</translation>
        </message>
        <message>
            <source>That clock is not running now.</source>
            <translation>Diese Uhr läuft gerade nicht.</translation>
        </message>
        <message>
            <source>That happens when %1.</source>
            <translation>Das geschieht, wenn %1.</translation>
        </message>
        <message>
            <source>That is all</source>
            <translation>Das ist alles</translation>
        </message>
        <message>
            <source>That is not on offer now.</source>
            <translation>Das steht jetzt nicht zur Wahl.</translation>
        </message>
        <message>
            <source>That is not one of the answers.</source>
            <translation>Das ist keine der Antworten.</translation>
        </message>
        <message>
            <source>That is not part of this game.</source>
            <translation>Das gehört nicht zu dieser Partie.</translation>
        </message>
        <message>
            <source>That is not what is being asked.</source>
            <translation>Danach wird nicht gefragt.</translation>
        </message>
        <message>
            <source>That is too few dice for %1.</source>
            <translation>Das sind zu wenige Würfel für %1.</translation>
        </message>
        <message>
            <source>That is too many dice for %1.</source>
            <translation>Das sind zu viele Würfel für %1.</translation>
        </message>
        <message>
            <source>That is too much to paste. The most is %L1 rows, %L2 columns and %L3 characters.</source>
            <translation>Das ist zu viel zum Einfügen. Möglich sind höchstens %L1 Zeilen, %L2 Spalten und %L3 Zeichen.</translation>
        </message>
        <message>
            <source>That step is in a loop, and must be run for one of %1.</source>
            <translation>Dieser Schritt liegt in einer Schleife und muss für einen Eintrag aus %1 laufen.</translation>
        </message>
        <message>
            <source>That trail cannot go on yet.</source>
            <translation>Dieser Strang kann noch nicht weiter.</translation>
        </message>
        <message>
            <source>That trail is not open.</source>
            <translation>Dieser Strang ist nicht offen.</translation>
        </message>
        <message>
            <source>That trail is not waiting for this.</source>
            <translation>Darauf wartet dieser Strang nicht.</translation>
        </message>
        <message>
            <source>That value is hidden until the rules reveal it.</source>
            <translation>Dieser Wert bleibt verborgen, bis die Regeln ihn aufdecken.</translation>
        </message>
        <message>
            <source>The %1 pile of %2 is gone, so its cards go to the first.</source>
            <translation>Den Stapel %1 von %2 gibt es nicht mehr; seine Karten kommen auf den ersten.</translation>
        </message>
        <message>
            <source>The answer holds</source>
            <translation>Die Antwort gilt</translation>
        </message>
        <message>
            <source>The answer holds for the rest of the turn.</source>
            <translation>Die Antwort gilt für den Rest der Runde.</translation>
        </message>
        <message>
            <source>The answer holds for the whole game.</source>
            <translation>Die Antwort gilt für die ganze Partie.</translation>
        </message>
        <message>
            <source>The answer is</source>
            <translation>Die Antwort ist</translation>
        </message>
        <message>
            <source>The answer must be at least %1.</source>
            <translation>Die Antwort muss mindestens %1 sein.</translation>
        </message>
        <message>
            <source>The answer must be at most %1.</source>
            <translation>Die Antwort darf höchstens %1 sein.</translation>
        </message>
        <message>
            <source>The average is %1, and was %2.</source>
            <translation>Der Mittelwert ist %1, zuvor war er %2.</translation>
        </message>
        <message>
            <source>The average is %1.</source>
            <translation>Der Mittelwert ist %1.</translation>
        </message>
        <message>
            <source>The back</source>
            <translation>Ans Ende</translation>
        </message>
        <message>
            <source>The card to be moved is not in that pile.</source>
            <translation>Die zu bewegende Karte liegt nicht in diesem Stapel.</translation>
        </message>
        <message>
            <source>The cell for %1 is empty. Fill it in, or write “none”.</source>
            <translation>Die Zelle für %1 ist leer. Füllen Sie sie aus, oder schreiben Sie „none“.</translation>
        </message>
        <message>
            <source>The changes that were put off take effect.</source>
            <translation>Die anstehenden Änderungen werden wirksam.</translation>
        </message>
        <message>
            <source>The chart does not fit on page %1. Choose larger paper or smaller type.</source>
            <translation>Das Diagramm passt nicht auf Seite %1. Wählen Sie größeres Papier oder eine kleinere Schrift.</translation>
        </message>
        <message>
            <source>The charts have more than %L1 titles, notes, keys and pictures.</source>
            <translation>Die Diagramme haben mehr als %L1 Titel, Notizen, Legenden und Bilder.</translation>
        </message>
        <message>
            <source>The column is picked by</source>
            <translation>Spalte wird bestimmt durch</translation>
        </message>
        <message>
            <source>The column “%1” holds: %2.</source>
            <translation>Die Spalte „%1“ enthält: %2.</translation>
        </message>
        <message>
            <source>The copies of “%1” in %2 cannot be counted. %3</source>
            <translation>Die Anzahl von „%1“ in %2 lässt sich nicht bestimmen. %3</translation>
        </message>
        <message numerus="yes">
            <source>The current game, %n more turn(s)</source>
            <translation>
                <numerusform>Die laufende Partie, %n weitere Runde</numerusform>
                <numerusform>Die laufende Partie, %n weitere Runden</numerusform>
            </translation>
        </message>
        <message>
            <source>The current game, to its end</source>
            <translation>Die laufende Partie, bis zum Ende</translation>
        </message>
        <message>
            <source>The deck</source>
            <translation>Das Deck</translation>
        </message>
        <message>
            <source>The deck is empty</source>
            <translation>Das Deck ist leer</translation>
        </message>
        <message>
            <source>The deck is empty, and there are no cards to shuffle back.</source>
            <translation>Das Deck ist leer, und es gibt keine Karten zum Neumischen.</translation>
        </message>
        <message>
            <source>The deck “%1” has its cards in the table’s proportions.</source>
            <translation>Das Deck „%1“ hat seine Karten im Verhältnis der Tabelle.</translation>
        </message>
        <message>
            <source>The design</source>
            <translation>Der Entwurf</translation>
        </message>
        <message>
            <source>The design has errors, which are printed as they stand.</source>
            <translation>Der Entwurf hat Fehler, die unverändert gedruckt werden.</translation>
        </message>
        <message>
            <source>The design has more than %L1 flows, variables and other names.</source>
            <translation>Der Entwurf hat mehr als %L1 Abläufe, Variablen und andere Namen.</translation>
        </message>
        <message>
            <source>The design has more than %L1 steps.</source>
            <translation>Der Entwurf hat mehr als %L1 Schritte.</translation>
        </message>
        <message>
            <source>The design is larger than the limit of %1 MB.</source>
            <translation>Der Entwurf ist größer als die erlaubten %1 MB.</translation>
        </message>
        <message>
            <source>The designs use each other in a circle.</source>
            <translation>Die Entwürfe verwenden einander im Kreis.</translation>
        </message>
        <message>
            <source>The dice alone</source>
            <translation>Nur die Würfel</translation>
        </message>
        <message>
            <source>The dice and modifiers cannot come to any of its faces.</source>
            <translation>Würfel und Modifikatoren können keine ihrer Augenzahlen ergeben.</translation>
        </message>
        <message>
            <source>The dice cannot give any of its faces.</source>
            <translation>Die Würfel können keine ihrer Augenzahlen ergeben.</translation>
        </message>
        <message>
            <source>The dice, one by one</source>
            <translation>Die Würfel, einzeln</translation>
        </message>
        <message>
            <source>The die of this secret roll has no such face.</source>
            <translation>Der Würfel dieses geheimen Wurfs hat keine solche Seite.</translation>
        </message>
        <message>
            <source>The disk cannot be read or written. It may be full or unplugged.</source>
            <translation>Der Datenträger lässt sich nicht lesen oder beschreiben. Vielleicht ist er voll oder nicht angeschlossen.</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Der Datenträger ist voll.</translation>
        </message>
        <message>
            <source>The earlier results of this move are in the journal.</source>
            <translation>Die früheren Ergebnisse dieses Zugs stehen im Protokoll.</translation>
        </message>
        <message>
            <source>The edited design is missing from this game.</source>
            <translation>Der geänderte Entwurf fehlt in dieser Partie.</translation>
        </message>
        <message>
            <source>The end</source>
            <translation>Das Ende</translation>
        </message>
        <message>
            <source>The exact odds of these dice would pass the limit of about two seconds' work. Use fewer dice or fewer sides.</source>
            <translation>Die exakten Chancen dieser Würfel bräuchten mehr als die erlaubten etwa zwei Sekunden. Nehmen Sie weniger Würfel oder weniger Seiten.</translation>
        </message>
        <message>
            <source>The file cannot be opened.</source>
            <translation>Die Datei lässt sich nicht öffnen.</translation>
        </message>
        <message>
            <source>The file cannot be read: %1</source>
            <translation>Die Datei lässt sich nicht lesen: %1</translation>
        </message>
        <message>
            <source>The file cannot be written: %1</source>
            <translation>Die Datei lässt sich nicht schreiben: %1</translation>
        </message>
        <message>
            <source>The file does not hold the whole design.

%1</source>
            <translation>Die Datei enthält nicht den ganzen Entwurf.

%1</translation>
        </message>
        <message>
            <source>The file exists. Add --force to replace it.</source>
            <translation>Die Datei gibt es schon. Mit --force wird sie ersetzt.</translation>
        </message>
        <message>
            <source>The file exists. Give --force to replace it.</source>
            <translation>Die Datei gibt es schon. Mit --force wird sie ersetzt.</translation>
        </message>
        <message>
            <source>The file has been moved or deleted.</source>
            <translation>Die Datei wurde verschoben oder gelöscht.</translation>
        </message>
        <message>
            <source>The file is larger than the limit of %1 MB.</source>
            <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
        </message>
        <message>
            <source>The file is read-only.</source>
            <translation>Die Datei ist schreibgeschützt.</translation>
        </message>
        <message>
            <source>The file or its folder is missing, or may not be used.</source>
            <translation>Die Datei oder ihr Ordner fehlt oder darf nicht benutzt werden.</translation>
        </message>
        <message>
            <source>The file to write. Its ending chooses the format.</source>
            <translation>Die Ausgabedatei. Ihre Endung bestimmt das Format.</translation>
        </message>
        <message>
            <source>The file's name must end in one of: .%1</source>
            <translation>Der Dateiname braucht eine dieser Endungen: .%1</translation>
        </message>
        <message>
            <source>The first line of “%1” holds figures.</source>
            <translation>Die erste Zeile von „%1“ enthält Zahlen.</translation>
        </message>
        <message>
            <source>The first number that --vary tries.</source>
            <translation>Die erste Zahl, die --vary probiert.</translation>
        </message>
        <message>
            <source>The first pile</source>
            <translation>Erster Stapel</translation>
        </message>
        <message>
            <source>The first pile is face down. The player can look through any other that is not.</source>
            <translation>Der erste Stapel ist verdeckt. Jeden anderen, der offen liegt, darf der Spieler durchsehen.</translation>
        </message>
        <message>
            <source>The first value to try, %1, is above the last, %2.</source>
            <translation>Der erste Wert, %1, liegt über dem letzten, %2.</translation>
        </message>
        <message>
            <source>The flow does not exist.</source>
            <translation>Den Ablauf gibt es nicht.</translation>
        </message>
        <message>
            <source>The flow has no step “%1” to start at.</source>
            <translation>Der Ablauf hat keinen Schritt „%1“, bei dem er beginnen könnte.</translation>
        </message>
        <message>
            <source>The flow of each turns the condition of another to yes.</source>
            <translation>Der Ablauf eines jeden setzt die Bedingung eines anderen auf ja.</translation>
        </message>
        <message>
            <source>The folder is read-only.</source>
            <translation>Der Ordner ist schreibgeschützt.</translation>
        </message>
        <message>
            <source>The formula “%1” of “%2” cannot be rolled here.</source>
            <translation>Die Formel „%1“ von „%2“ lässt sich hier nicht würfeln.</translation>
        </message>
        <message>
            <source>The front</source>
            <translation>An die Spitze</translation>
        </message>
        <message>
            <source>The game</source>
            <translation>Die Partie</translation>
        </message>
        <message numerus="yes">
            <source>The game has gone back %n line(s) further, as its journal is damaged there.</source>
            <translation>
                <numerusform>Die Partie ist %n Zeile weiter zurückgegangen, da ihr Protokoll dort beschädigt ist.</numerusform>
                <numerusform>Die Partie ist %n Zeilen weiter zurückgegangen, da ihr Protokoll dort beschädigt ist.</numerusform>
            </translation>
        </message>
        <message>
            <source>The game has not ended. The program stops after %L1 turns or %L2 answers at a time.</source>
            <translation>Die Partie ist nicht zu Ende. Das Programm hält jeweils nach %L1 Runden oder %L2 Antworten an.</translation>
        </message>
        <message>
            <source>The game is over</source>
            <translation>Die Partie ist zu Ende</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>Die Partie ist zu Ende.</translation>
        </message>
        <message>
            <source>The grid has no column for %1.</source>
            <translation>Das Raster hat keine Spalte für %1.</translation>
        </message>
        <message>
            <source>The grid has no column for a hidden value.</source>
            <translation>Das Raster hat keine Spalte für einen verborgenen Wert.</translation>
        </message>
        <message>
            <source>The grid of step %1 lacks a column.</source>
            <translation>Dem Raster von Schritt %1 fehlt eine Spalte.</translation>
        </message>
        <message>
            <source>The guess “%1” cannot be corrected to “%2”.</source>
            <translation>Die Vermutung „%1“ lässt sich nicht in „%2“ ändern.</translation>
        </message>
        <message>
            <source>The heading “%1” cannot be read as numbers. Write them like 1-3, 5, 7+ or 2 or less.</source>
            <translation>Die Überschrift „%1“ lässt sich nicht als Zahlen lesen. Schreiben Sie etwa 1-3, 5, 7+ oder „2 or less“.</translation>
        </message>
        <message>
            <source>The heading “%1” is neither a range of numbers nor a name from a list or a sheet.</source>
            <translation>Die Überschrift „%1“ ist weder ein Zahlenbereich noch ein Name aus einer Liste oder einem Bogen.</translation>
        </message>
        <message>
            <source>The highest die of %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Der höchste Würfel von %1</translation>
        </message>
        <message>
            <source>The highest is “%1”, at %2.</source>
            <translation>Am höchsten liegt „%1“, mit %2.</translation>
        </message>
        <message>
            <source>The highest wins</source>
            <translation>Der höchste Wert gilt</translation>
        </message>
        <message>
            <source>The import was cancelled.</source>
            <translation>Der Import wurde abgebrochen.</translation>
        </message>
        <message>
            <source>The journal of “%1” is damaged, so the game cannot be opened.</source>
            <translation>Das Protokoll von „%1“ ist beschädigt, daher lässt sich die Partie nicht öffnen.</translation>
        </message>
        <message numerus="yes">
            <source>The journal of “%1” is damaged: its last %n line(s) cannot be played again. It is left as it is. Open the project in the window, to restore a backup or to play on from before the damage.</source>
            <translation>
                <numerusform>Das Protokoll von „%1“ ist beschädigt: %n Zeile an seinem Ende lässt sich nicht nachspielen. Es bleibt, wie es ist. Öffnen Sie das Projekt im Fenster, um eine Sicherung wiederherzustellen oder vor dem Schaden weiterzuspielen.</numerusform>
                <numerusform>Das Protokoll von „%1“ ist beschädigt: Seine letzten %n Zeilen lassen sich nicht nachspielen. Es bleibt, wie es ist. Öffnen Sie das Projekt im Fenster, um eine Sicherung wiederherzustellen oder vor dem Schaden weiterzuspielen.</numerusform>
            </translation>
        </message>
        <message>
            <source>The jump is always taken</source>
            <translation>Der Sprung gilt immer</translation>
        </message>
        <message>
            <source>The jumps to that row now lead to its step: %1. Undo brings it back.</source>
            <translation>Die Sprünge zu dieser Zeile führen jetzt zu ihrem Schritt: %1. „Rückgängig“ holt sie zurück.</translation>
        </message>
        <message>
            <source>The key “%1” is given twice.</source>
            <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
        </message>
        <message>
            <source>The keys at the head of the page were left out.</source>
            <translation>Die Schlüssel am Anfang der Seite wurden weggelassen.</translation>
        </message>
        <message>
            <source>The last number that --vary tries.</source>
            <translation>Die letzte Zahl, die --vary probiert.</translation>
        </message>
        <message>
            <source>The last that was set wins</source>
            <translation>Der zuletzt gesetzte Wert gilt</translation>
        </message>
        <message>
            <source>The least that it can be is %1.</source>
            <translation>Der kleinste erlaubte Wert ist %1.</translation>
        </message>
        <message>
            <source>The likeliest is “%1”, at %2.</source>
            <translation>Am wahrscheinlichsten ist „%1“, mit %2.</translation>
        </message>
        <message>
            <source>The link between %1 and %2 is listed twice. One link goes both ways.</source>
            <translation>Die Verbindung zwischen %1 und %2 ist doppelt aufgeführt. Eine Verbindung gilt in beide Richtungen.</translation>
        </message>
        <message>
            <source>The link between %1 costs %2. A cost must be 0 or more.</source>
            <translation>Die Verbindung zwischen %1 kostet %2. Kosten müssen mindestens 0 sein.</translation>
        </message>
        <message>
            <source>The look-up “%1” has nothing for %2.</source>
            <translation>Die Wertetabelle „%1“ enthält nichts für %2.</translation>
        </message>
        <message>
            <source>The loop cannot begin its passes at step %1, which is also reached from outside it.</source>
            <translation>Die Schleife kann ihre Durchgänge nicht bei Schritt %1 beginnen, der auch von außerhalb erreicht wird.</translation>
        </message>
        <message>
            <source>The lowest die of %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Der niedrigste Würfel von %1</translation>
        </message>
        <message>
            <source>The lowest wins</source>
            <translation>Der niedrigste Wert gilt</translation>
        </message>
        <message>
            <source>The main clock</source>
            <translation>Die Hauptuhr</translation>
        </message>
        <message>
            <source>The manual’s page on limits says how to open it all the same.</source>
            <translation>Die Handbuchseite „Limits“ erklärt, wie er sich trotzdem öffnen lässt.</translation>
        </message>
        <message>
            <source>The margins, in millimetres.</source>
            <translation>Die Ränder, in Millimetern.</translation>
        </message>
        <message>
            <source>The metadata of “%1” cannot be read, and was left out.</source>
            <translation>Die Metadaten von „%1“ sind unlesbar und wurden weggelassen.</translation>
        </message>
        <message>
            <source>The most that it can be is %1.</source>
            <translation>Der größte erlaubte Wert ist %1.</translation>
        </message>
        <message>
            <source>The name of a flow.</source>
            <translation>Der Name eines Ablaufs.</translation>
        </message>
        <message>
            <source>The name “%1” is already taken in %2.</source>
            <translation>Der Name „%1“ ist in %2 schon vergeben.</translation>
        </message>
        <message>
            <source>The name “%1” is used twice.</source>
            <translation>Der Name „%1“ kommt zweimal vor.</translation>
        </message>
        <message>
            <source>The name “%1” would change the meaning of a rule here: %2.</source>
            <translation>Der Name „%1“ würde hier den Sinn einer Regel ändern: %2.</translation>
        </message>
        <message>
            <source>The names are from the column “%1”.</source>
            <translation>Die Namen stammen aus der Spalte „%1“.</translation>
        </message>
        <message>
            <source>The names in that list</source>
            <translation>Die Namen in dieser Liste</translation>
        </message>
        <message>
            <source>The names in the headings are now under Lists: %1.</source>
            <translation>Die Namen aus den Überschriften stehen jetzt unter „Listen“: %1.</translation>
        </message>
        <message>
            <source>The names on the map of %1 are very small. Choose larger paper, or use its list of links.</source>
            <translation>Die Namen auf der Landkarte %1 sind sehr klein. Wählen Sie größeres Papier, oder nutzen Sie die Liste der Verbindungen.</translation>
        </message>
        <message>
            <source>The names that a value can be one of: cautious, bold, rash.</source>
            <translation>Die Namen, die ein Wert annehmen kann: vorsichtig, kühn, tollkühn.</translation>
        </message>
        <message>
            <source>The next card</source>
            <translation>Die nächste Karte</translation>
        </message>
        <message>
            <source>The next card (%1)</source>
            <translation>Die nächste Karte (%1)</translation>
        </message>
        <message>
            <source>The number</source>
            <translation>Die Zahl</translation>
        </message>
        <message>
            <source>The number of a step</source>
            <translation>Die Nummer eines Schritts</translation>
        </message>
        <message>
            <source>The number of turns must be from 1 to %L1.</source>
            <translation>Die Zahl der Runden muss zwischen 1 und %L1 liegen.</translation>
        </message>
        <message>
            <source>The numbered lines could be paragraphs or a table.</source>
            <translation>Die nummerierten Zeilen könnten Abschnitte oder eine Tabelle sein.</translation>
        </message>
        <message>
            <source>The odds are the same as before.</source>
            <translation>Die Chancen sind dieselben wie zuvor.</translation>
        </message>
        <message>
            <source>The odds of each row</source>
            <translation>Chancen jeder Zeile</translation>
        </message>
        <message>
            <source>The opposite sign</source>
            <extracomment>Turns a bonus into a penalty, or back.</extracomment>
            <translation>Umgekehrtes Vorzeichen</translation>
        </message>
        <message>
            <source>The other is his rival</source>
            <translation>Der andere ist sein Rivale</translation>
        </message>
        <message>
            <source>The other times, go to</source>
            <translation>Andernfalls weiter bei</translation>
        </message>
        <message>
            <source>The outcome whose chance --vary follows.</source>
            <translation>Der Ausgang, dessen Chance --vary verfolgt.</translation>
        </message>
        <message>
            <source>The output cannot be written: %1</source>
            <translation>Die Ausgabe lässt sich nicht schreiben: %1</translation>
        </message>
        <message>
            <source>The page nests its elements deeper than the limit of %L1.</source>
            <translation>Die Seite verschachtelt ihre Elemente tiefer als die erlaubten %L1 Ebenen.</translation>
        </message>
        <message>
            <source>The pages cannot be prepared, as there is no room for temporary files.</source>
            <translation>Die Seiten lassen sich nicht vorbereiten, da kein Platz für temporäre Dateien ist.</translation>
        </message>
        <message>
            <source>The pages cannot be prepared: %1</source>
            <translation>Die Seiten lassen sich nicht vorbereiten: %1</translation>
        </message>
        <message>
            <source>The pages follow the game's own version of the design, which differs from the present one.</source>
            <translation>Die Seiten folgen der Fassung des Entwurfs, mit der die Partie gespielt wird. Sie weicht von der jetzigen ab.</translation>
        </message>
        <message>
            <source>The percentages of “%1” add up to %L2, and not to 100.</source>
            <translation>Die Prozentwerte von „%1“ ergeben %L2, nicht 100.</translation>
        </message>
        <message>
            <source>The picture is on the clipboard.</source>
            <translation>Das Bild liegt in der Zwischenablage.</translation>
        </message>
        <message>
            <source>The picture “%1” cannot be shown.</source>
            <translation>Das Bild „%1“ lässt sich nicht anzeigen.</translation>
        </message>
        <message>
            <source>The pictures of “%1” were left out. Its note has their addresses.</source>
            <translation>Die Bilder von „%1“ wurden weggelassen. Ihre Adressen stehen in der Notiz.</translation>
        </message>
        <message>
            <source>The places run from 1 to %1.</source>
            <translation>Die Plätze reichen von 1 bis %1.</translation>
        </message>
        <message>
            <source>The player answers</source>
            <translation>Der Spieler antwortet</translation>
        </message>
        <message>
            <source>The player confirms it with Enter</source>
            <translation>Der Spieler bestätigt mit Enter</translation>
        </message>
        <message>
            <source>The player decides if</source>
            <translation>Der Spieler entscheidet, wenn</translation>
        </message>
        <message>
            <source>The player picks a column</source>
            <translation>Der Spieler wählt eine Spalte</translation>
        </message>
        <message>
            <source>The player picks a column of one grid</source>
            <translation>Der Spieler wählt eine Spalte eines Rasters</translation>
        </message>
        <message>
            <source>The positions of the steps are left out.</source>
            <translation>Die Positionen der Schritte fehlen.</translation>
        </message>
        <message>
            <source>The printer did not take the pages: %1</source>
            <translation>Der Drucker hat die Seiten nicht angenommen: %1</translation>
        </message>
        <message>
            <source>The program is playing</source>
            <translation>Das Programm spielt</translation>
        </message>
        <message>
            <source>The project has no such game.</source>
            <translation>Diese Partie gibt es im Projekt nicht.</translation>
        </message>
        <message>
            <source>The project has no such version.</source>
            <translation>Diese Version gibt es im Projekt nicht.</translation>
        </message>
        <message>
            <source>The project holds something that only a newer Clockmaker knows.</source>
            <translation>Das Projekt enthält etwas, das nur ein neuerer Clockmaker kennt.</translation>
        </message>
        <message>
            <source>The project is damaged: %1.</source>
            <translation>Das Projekt ist beschädigt: %1.</translation>
        </message>
        <message>
            <source>The project is in an older format, and cannot be backed up before it is brought up to date: %1</source>
            <translation>Das Projekt hat ein älteres Format und lässt sich vor der Umstellung nicht sichern: %1</translation>
        </message>
        <message>
            <source>The project is open in another window.</source>
            <translation>Das Projekt ist in einem anderen Fenster geöffnet.</translation>
        </message>
        <message>
            <source>The project keeps what it held. It now has: saved games %1, named versions %2.</source>
            <translation>Das Projekt behält, was es enthielt. Es hat jetzt: gespeicherte Partien %1, benannte Versionen %2.</translation>
        </message>
        <message>
            <source>The project that is there has not been replaced. %1</source>
            <translation>Das vorhandene Projekt wurde nicht ersetzt. %1</translation>
        </message>
        <message>
            <source>The range of %1 ends below its start.</source>
            <translation>Die Obergrenze von %1 liegt unter der Untergrenze.</translation>
        </message>
        <message>
            <source>The record that the flow runs for; by default the first.</source>
            <translation>Der Eintrag, für den der Ablauf läuft; sonst der erste.</translation>
        </message>
        <message>
            <source>The record that the flow runs for; otherwise the first of its sheet.</source>
            <translation>Der Eintrag, für den der Ablauf läuft; sonst der erste seines Bogens.</translation>
        </message>
        <message>
            <source>The role “%1” needs the role “%2”.</source>
            <translation>Die Rolle „%1“ braucht die Rolle „%2“.</translation>
        </message>
        <message>
            <source>The row reads on instead.</source>
            <translation>Die Zeile liest stattdessen weiter.</translation>
        </message>
        <message>
            <source>The row rolls again instead.</source>
            <translation>Die Zeile würfelt stattdessen erneut.</translation>
        </message>
        <message>
            <source>The rows below</source>
            <translation>Die Zeilen darunter</translation>
        </message>
        <message>
            <source>The rows cannot be spread, because these dice have no fixed faces.</source>
            <translation>Die Zeilen lassen sich nicht verteilen, denn diese Würfel haben keine festen Augen.</translation>
        </message>
        <message>
            <source>The rows go by the margin: 2+ is %1 by 2 or more, and -2 or less is %2 by as much.</source>
            <extracomment>%1 and %2 are the two sides of an opposed roll.</extracomment>
            <translation>Die Zeilen richten sich nach der Differenz: Bei 2+ liegt %1 um 2 oder mehr vorn, bei „-2 or less“ %2 um ebenso viel.</translation>
        </message>
        <message>
            <source>The rows of “%1” have no numbers. There are %2.</source>
            <translation>Die Zeilen von „%1“ haben keine Nummern. Es sind %2.</translation>
        </message>
        <message>
            <source>The rule has changed since it was left off.</source>
            <translation>Die Regel hat sich geändert, seit sie weggelassen wurde.</translation>
        </message>
        <message>
            <source>The rule has changed since these words were written.</source>
            <translation>Die Regel hat sich geändert, seit dieser Text geschrieben wurde.</translation>
        </message>
        <message>
            <source>The rule has changed since they were written.</source>
            <translation>Die Regel hat sich geändert, seit er geschrieben wurde.</translation>
        </message>
        <message>
            <source>The rules imply it</source>
            <translation>Ergibt sich aus den Regeln</translation>
        </message>
        <message>
            <source>The rules of “%1” take too long to check.</source>
            <translation>Die Regeln von „%1“ zu prüfen dauert zu lange.</translation>
        </message>
        <message>
            <source>The same</source>
            <translation>Ebenso</translation>
        </message>
        <message>
            <source>The same as here</source>
            <translation>Derselbe wie hier</translation>
        </message>
        <message>
            <source>The search of play was cut short.</source>
            <translation>Die Suche im Spielverlauf wurde abgebrochen.</translation>
        </message>
        <message>
            <source>The search of “%1” was cut short.</source>
            <translation>Die Suche in „%1“ wurde vorzeitig beendet.</translation>
        </message>
        <message>
            <source>The search was cut short before it could tell whether earlier steps rule that out.</source>
            <translation>Die Suche endete, bevor klar war, ob frühere Schritte das ausschließen.</translation>
        </message>
        <message>
            <source>The second pile</source>
            <translation>Zweiter Stapel</translation>
        </message>
        <message>
            <source>The seed of a simulation; by default 1.</source>
            <translation>Der Startwert einer Simulation; sonst 1.</translation>
        </message>
        <message>
            <source>The sheets cannot grow past %L1 cells in all.</source>
            <translation>Die Bögen können zusammen nicht über %L1 Zellen wachsen.</translation>
        </message>
        <message>
            <source>The sheet’s records did not suit its new kind, and have gone. Undo brings them back.</source>
            <translation>Die Einträge passten nicht zur neuen Art des Bogens und sind entfernt. „Rückgängig“ holt sie zurück.</translation>
        </message>
        <message>
            <source>The side that it decides for</source>
            <translation>Die Seite, für die er entscheidet</translation>
        </message>
        <message>
            <source>The smallest type, in points.</source>
            <translation>Die kleinste Schrift, in Punkt.</translation>
        </message>
        <message>
            <source>The step has no jump of its own, and is not marked as an end.</source>
            <translation>Der Schritt hat keinen eigenen Sprung und ist nicht als Ende markiert.</translation>
        </message>
        <message>
            <source>The step is part of a loop. Finish all its trails before you go back.</source>
            <translation>Der Schritt gehört zu einer Schleife. Beenden Sie alle seine Stränge, bevor Sie zurückgehen.</translation>
        </message>
        <message>
            <source>The steps are now the flow “%1”, which the selected step runs.</source>
            <translation>Die Schritte bilden jetzt den Ablauf „%1“, den der ausgewählte Schritt ausführt.</translation>
        </message>
        <message>
            <source>The story does not say where it starts.</source>
            <translation>Die Geschichte sagt nicht, wo sie beginnt.</translation>
        </message>
        <message>
            <source>The story starts at “%1”, which is not in the source.</source>
            <translation>Die Geschichte beginnt bei „%1“, was in der Quelle fehlt.</translation>
        </message>
        <message>
            <source>The table</source>
            <translation>Die Tabelle</translation>
        </message>
        <message>
            <source>The table goes by %1.</source>
            <extracomment>%1 is some dice with what is done to them: "D6 × 10".</extracomment>
            <translation>Die Tabelle richtet sich nach %1.</translation>
        </message>
        <message>
            <source>The table has no result for a roll of %1. Check the dice.</source>
            <translation>Die Tabelle hat kein Ergebnis für den Wurf %1. Prüfen Sie die Würfel.</translation>
        </message>
        <message>
            <source>The table “%1” is not among the sources, so its row only names it. Import the files together to have it rolled.</source>
            <translation>Die Tabelle „%1“ ist nicht unter den Quellen, daher nennt ihre Zeile sie nur. Importieren Sie die Dateien zusammen, damit darauf gewürfelt wird.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Die Prüfung</translation>
        </message>
        <message>
            <source>The text before the first passage is kept in the design's note.</source>
            <translation>Der Text vor der ersten Passage bleibt in der Notiz des Entwurfs erhalten.</translation>
        </message>
        <message>
            <source>The text cites step %1, which does not exist.</source>
            <translation>Der Text nennt Schritt %1, den es nicht gibt.</translation>
        </message>
        <message>
            <source>The text form holds the design alone. Left in the project: saved games %1, named versions %2.</source>
            <translation>Die Textform enthält nur den Entwurf. Im Projekt bleiben: gespeicherte Partien %1, benannte Versionen %2.</translation>
        </message>
        <message>
            <source>The text has more than the limit of %L1 lines.</source>
            <translation>Der Text hat mehr als die erlaubten %L1 Zeilen.</translation>
        </message>
        <message>
            <source>The text is larger than the limit of %1 MB.</source>
            <translation>Der Text ist größer als die erlaubten %1 MB.</translation>
        </message>
        <message>
            <source>The time is up</source>
            <translation>Die Zeit ist um</translation>
        </message>
        <message numerus="yes">
            <source>The time limit left %Ln run(s) unplayed.</source>
            <translation>
                <numerusform>Wegen des Zeitlimits blieb %Ln Lauf ungespielt.</numerusform>
                <numerusform>Wegen des Zeitlimits blieben %Ln Läufe ungespielt.</numerusform>
            </translation>
        </message>
        <message>
            <source>The total of this roll is kept as “%1”, and cards have no total.</source>
            <translation>Die Summe dieses Wurfs wird als „%1“ gemerkt, doch Karten haben keine Summe.</translation>
        </message>
        <message>
            <source>The total of “%1”</source>
            <translation>Die Summe von „%1“</translation>
        </message>
        <message>
            <source>The total to beat is %1.</source>
            <extracomment>Said to the second side of an opposed roll. %1 is what the first side came to.</extracomment>
            <translation>Zu übertreffen ist die Summe %1.</translation>
        </message>
        <message>
            <source>The trail cannot go on from there.</source>
            <translation>Von dort kann der Strang nicht weiter.</translation>
        </message>
        <message>
            <source>The trail starts here</source>
            <translation>Der Strang beginnt hier</translation>
        </message>
        <message>
            <source>The trigger %1 fires itself for ever.</source>
            <translation>Der Auslöser %1 löst sich endlos selbst aus.</translation>
        </message>
        <message>
            <source>The triggers %1 fire each other for ever.</source>
            <translation>Die Auslöser %1 lösen einander endlos aus.</translation>
        </message>
        <message>
            <source>The turns of a year</source>
            <translation>Die Runden eines Jahres</translation>
        </message>
        <message>
            <source>The two are neighbours</source>
            <translation>Die beiden sind Nachbarn</translation>
        </message>
        <message>
            <source>The two are “it” and “other”</source>
            <translation>Die beiden heißen „it“ und „other“</translation>
        </message>
        <message>
            <source>The value of %1 is dropped.</source>
            <translation>Der Wert von %1 entfällt.</translation>
        </message>
        <message>
            <source>The value or less</source>
            <translation>Der Wert oder weniger</translation>
        </message>
        <message>
            <source>The value or more</source>
            <translation>Der Wert oder mehr</translation>
        </message>
        <message>
            <source>The value that it gives</source>
            <translation>Der Wert, den sie liefert</translation>
        </message>
        <message>
            <source>The value that the rule sets would become none, and no rule tests for that.</source>
            <translation>Der Wert, den die Regel setzt, würde leer, und keine Regel prüft das.</translation>
        </message>
        <message>
            <source>The way there is %1.</source>
            <translation>Der Weg dorthin: %1.</translation>
        </message>
        <message>
            <source>The whole design</source>
            <translation>Der ganze Entwurf</translation>
        </message>
        <message>
            <source>The whole step</source>
            <translation>Der ganze Schritt</translation>
        </message>
        <message>
            <source>The words</source>
            <translation>Der Text</translation>
        </message>
        <message>
            <source>The words are still right</source>
            <translation>Der Text stimmt noch</translation>
        </message>
        <message>
            <source>The words for paper “%1” may be stale.</source>
            <translation>Der Drucktext „%1“ ist vielleicht veraltet.</translation>
        </message>
        <message>
            <source>The worked example “%1” fails.</source>
            <translation>Der Musterfall „%1“ schlägt fehl.</translation>
        </message>
        <message>
            <source>The worked examples from “%1” on were not played.</source>
            <translation>Die Musterfälle ab „%1“ wurden nicht gespielt.</translation>
        </message>
        <message>
            <source>Then</source>
            <extracomment>The heading of a list of waits or conditions, each with its own arrow.</extracomment>
            <translation>Dann</translation>
        </message>
        <message>
            <source>Then do the first that applies</source>
            <translation>Dann das erste Zutreffende ausführen</translation>
        </message>
        <message>
            <source>Then drag from a row to empty ground, and the next step appears there.</source>
            <translation>Ziehen Sie dann von einer Zeile auf eine freie Stelle, und dort erscheint der nächste Schritt.</translation>
        </message>
        <message>
            <source>Then go to</source>
            <translation>Dann weiter bei</translation>
        </message>
        <message>
            <source>Then read on to the rows below</source>
            <translation>Dann in den Zeilen darunter weiterlesen</translation>
        </message>
        <message>
            <source>Then roll again</source>
            <translation>Dann erneut würfeln</translation>
        </message>
        <message>
            <source>There are more rows than the dice have results. Choose bigger dice.</source>
            <translation>Es gibt mehr Zeilen, als die Würfel Ergebnisse haben. Wählen Sie größere Würfel.</translation>
        </message>
        <message>
            <source>There are more than the limit of %L1 steps to import.</source>
            <translation>Es wären mehr als die erlaubten %L1 Schritte zu importieren.</translation>
        </message>
        <message>
            <source>There are more than the limit of %L1 tables to import.</source>
            <translation>Es wären mehr als die erlaubten %L1 Tabellen zu importieren.</translation>
        </message>
        <message>
            <source>There are no %1</source>
            <translation>Es gibt keine %1</translation>
        </message>
        <message>
            <source>There are no cards to print.</source>
            <translation>Es gibt keine Karten zu drucken.</translation>
        </message>
        <message>
            <source>There are no more %1</source>
            <extracomment>%1 is what the records of a sheet are called: "There are no spaces".</extracomment>
            <translation>Es gibt keine %1 mehr</translation>
        </message>
        <message>
            <source>There are no sheets to print.</source>
            <translation>Es gibt keine Bögen zu drucken.</translation>
        </message>
        <message>
            <source>There are no tables to print.</source>
            <translation>Es gibt keine Tabellen zu drucken.</translation>
        </message>
        <message>
            <source>There are too many different positions to follow them all.</source>
            <translation>Es gibt zu viele verschiedene Stellungen, um alle zu verfolgen.</translation>
        </message>
        <message>
            <source>There are too many games to try them all, so %1 at step %2 may have been missed.</source>
            <translation>Es gibt zu viele Partien, um alle zu prüfen. In Schritt %2 wurde vielleicht übersehen: %1.</translation>
        </message>
        <message>
            <source>There are too many games to try them all, so %1 may have been missed.</source>
            <translation>Es gibt zu viele Partien, um alle zu prüfen. Vielleicht wurde übersehen: %1.</translation>
        </message>
        <message>
            <source>There are too many triggers for so many steps and rows.</source>
            <translation>Es gibt zu viele Auslöser für so viele Schritte und Zeilen.</translation>
        </message>
        <message>
            <source>There is no %1 in the %2 pile.</source>
            <translation>%1 liegt nicht im Stapel %2.</translation>
        </message>
        <message>
            <source>There is no action called “%1”.</source>
            <translation>Es gibt keine Aktion namens „%1“.</translation>
        </message>
        <message>
            <source>There is no card to draw</source>
            <extracomment>%1 is what a record of a sheet is called: "No space qualifies".</extracomment>
            <translation>Es gibt keine Karte zu ziehen</translation>
        </message>
        <message>
            <source>There is no clock called “%1”.</source>
            <translation>Es gibt keine Uhr namens „%1“.</translation>
        </message>
        <message>
            <source>There is no current game, so the sheets show how a game begins.</source>
            <translation>Es läuft keine Partie, daher zeigen die Bögen den Beginn einer Partie.</translation>
        </message>
        <message>
            <source>There is no deck called “%1”.</source>
            <translation>Es gibt kein Deck namens „%1“.</translation>
        </message>
        <message>
            <source>There is no ending after step %1.</source>
            <translation>Nach Schritt %1 gibt es kein Ende.</translation>
        </message>
        <message>
            <source>There is no event called “%1”.</source>
            <translation>Es gibt kein Ereignis namens „%1“.</translation>
        </message>
        <message>
            <source>There is no example “%1”. The examples are: %2.</source>
            <translation>Es gibt kein Beispiel „%1“. Die Beispiele sind: %2.</translation>
        </message>
        <message>
            <source>There is no flow called “%1”.</source>
            <translation>Es gibt keinen Ablauf namens „%1“.</translation>
        </message>
        <message>
            <source>There is no flow “%1”. The flows are: %2.</source>
            <translation>Es gibt keinen Ablauf „%1“. Die Abläufe sind: %2.</translation>
        </message>
        <message>
            <source>There is no formula, question or function called “%1”.</source>
            <translation>Es gibt keine Formel, Frage oder Funktion namens „%1“.</translation>
        </message>
        <message>
            <source>There is no game called “%1”.</source>
            <translation>Es gibt keine Partie namens „%1“.</translation>
        </message>
        <message>
            <source>There is no list, sheet or deck called “%1”.</source>
            <translation>„%1“ ist weder Liste noch Bogen noch Deck.</translation>
        </message>
        <message>
            <source>There is no number %1 here.</source>
            <translation>Die Nummer %1 gibt es hier nicht.</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable to set.</source>
            <translation>Es gibt keinen Parameter, keine Option und keine Variable zum Setzen.</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable “%1”.</source>
            <translation>„%1“ ist weder Parameter noch Option noch Variable.</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable “%1”. There are: %2.</source>
            <translation>„%1“ ist weder Parameter noch Option noch Variable. Es gibt: %2.</translation>
        </message>
        <message>
            <source>There is no parameter, setting, variable or column to vary.</source>
            <translation>Es gibt keinen Parameter, keine Option, Variable oder Spalte zum Variieren.</translation>
        </message>
        <message>
            <source>There is no picture called “%1”.</source>
            <translation>Es gibt kein Bild namens „%1“.</translation>
        </message>
        <message>
            <source>There is no question called “%1”.</source>
            <translation>Es gibt keine Frage namens „%1“.</translation>
        </message>
        <message>
            <source>There is no sheet called “%1”.</source>
            <translation>Es gibt keinen Bogen namens „%1“.</translation>
        </message>
        <message>
            <source>There is no sheet of links called “%1”.</source>
            <translation>Es gibt keinen Bogen mit Verbindungen namens „%1“.</translation>
        </message>
        <message>
            <source>There is no step or row “%1” in “%2”.</source>
            <translation>In „%2“ gibt es keinen Schritt und keine Zeile „%1“.</translation>
        </message>
        <message>
            <source>There is no such file.</source>
            <translation>Diese Datei gibt es nicht.</translation>
        </message>
        <message>
            <source>There is no text to import.</source>
            <translation>Es gibt keinen Text zum Importieren.</translation>
        </message>
        <message>
            <source>There is not enough memory.</source>
            <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
        </message>
        <message>
            <source>There is nothing left for the program to play.</source>
            <translation>Das Programm hat nichts mehr zu spielen.</translation>
        </message>
        <message>
            <source>There is nothing to draw. Measure a number or a condition.</source>
            <translation>Es gibt nichts zu zeichnen. Messen Sie eine Zahl oder eine Bedingung.</translation>
        </message>
        <message>
            <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
            <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst Zellen in einer Tabellenkalkulation.</translation>
        </message>
        <message>
            <source>There is nothing to paste. Copy some steps first.</source>
            <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst Schritte.</translation>
        </message>
        <message>
            <source>There is nothing to run again.</source>
            <translation>Es gibt nichts zu wiederholen.</translation>
        </message>
        <message>
            <source>These dice already have an option of this kind.</source>
            <translation>Diese Würfel haben schon einen Zusatz dieser Art.</translation>
        </message>
        <message>
            <source>These dice can give more than %1 different results, which is the limit for exact odds.</source>
            <translation>Diese Würfel können mehr als %1 verschiedene Ergebnisse liefern; das ist die Grenze für exakte Chancen.</translation>
        </message>
        <message>
            <source>These names are already in use, and keep their present meaning: %1.</source>
            <translation>Diese Namen sind schon vergeben und behalten ihre Bedeutung: %1.</translation>
        </message>
        <message>
            <source>These now lead nowhere: %1. Undo brings back what was deleted.</source>
            <translation>Diese führen jetzt ins Leere: %1. „Rückgängig“ holt das Gelöschte zurück.</translation>
        </message>
        <message>
            <source>These steps fork and also lead on to %1, but a flow comes back only once.</source>
            <translation>Diese Schritte verzweigen sich und führen auch weiter zu %1, doch ein Ablauf kehrt nur einmal zurück.</translation>
        </message>
        <message>
            <source>These steps share the local value “%1” with steps that would stay behind.</source>
            <translation>Diese Schritte teilen den lokalen Wert „%1“ mit Schritten, die zurückblieben.</translation>
        </message>
        <message>
            <source>These work on the page from which you asked for help.</source>
            <translation>Diese gelten auf der Seite, von der aus Sie die Hilfe aufgerufen haben.</translation>
        </message>
        <message>
            <source>They are equal</source>
            <translation>Sie sind gleich</translation>
        </message>
        <message>
            <source>They are neighbours.</source>
            <translation>Sie sind Nachbarn.</translation>
        </message>
        <message>
            <source>This JSON holds no Foundry roll table: nothing in it has a name and results.</source>
            <translation>Dieses JSON enthält keine Foundry-Würfeltabelle: Nichts darin hat einen Namen und Ergebnisse.</translation>
        </message>
        <message>
            <source>This action is on offer.</source>
            <translation>Diese Aktion steht zur Wahl.</translation>
        </message>
        <message>
            <source>This can be zero, and nothing can be divided by zero.</source>
            <translation>Das kann null sein, und durch null lässt sich nicht teilen.</translation>
        </message>
        <message>
            <source>This can pass %1, which is the largest number.</source>
            <translation>Das kann %1 übersteigen, die größte mögliche Zahl.</translation>
        </message>
        <message>
            <source>This cell is empty, so a rule that reads it will stop.</source>
            <translation>Diese Zelle ist leer, daher bleibt eine Regel stehen, die sie liest.</translation>
        </message>
        <message>
            <source>This design has no steps yet.</source>
            <translation>Dieser Entwurf hat noch keine Schritte.</translation>
        </message>
        <message>
            <source>This design is in version %1 of the text form, and needs a newer Clockmaker.</source>
            <translation>Dieser Entwurf hat Version %1 der Textform und braucht einen neueren Clockmaker.</translation>
        </message>
        <message>
            <source>This file holds values that are hidden from the player.</source>
            <translation>Diese Datei enthält Werte, die dem Spieler verborgen sind.</translation>
        </message>
        <message>
            <source>This flow</source>
            <translation>Dieser Ablauf</translation>
        </message>
        <message>
            <source>This flow already has a “%1”.</source>
            <translation>In diesem Ablauf gibt es „%1“ schon.</translation>
        </message>
        <message>
            <source>This flow has no dice tables yet. Add one to fill it in as a grid.</source>
            <translation>Dieser Ablauf hat noch keine Würfeltabellen. Fügen Sie eine hinzu, um sie als Raster auszufüllen.</translation>
        </message>
        <message>
            <source>This flow has no step or row “%1”.</source>
            <translation>In diesem Ablauf ist „%1“ weder Schritt noch Zeile.</translation>
        </message>
        <message>
            <source>This game has no such flow.</source>
            <translation>Diesen Ablauf gibt es in dieser Partie nicht.</translation>
        </message>
        <message>
            <source>This game has no such setting or variable.</source>
            <translation>Diese Partie hat keine solche Option oder Variable.</translation>
        </message>
        <message>
            <source>This grid has no columns.</source>
            <translation>Dieses Raster hat keine Spalten.</translation>
        </message>
        <message>
            <source>This has more than %1 parts inside one another. Move some into a formula.</source>
            <translation>Hier stecken mehr als %1 Teile ineinander. Verlegen Sie einige in eine Formel.</translation>
        </message>
        <message>
            <source>This has more than the limit of %L1 rows or %L2 columns.</source>
            <translation>Das hat mehr als die erlaubten %L1 Zeilen oder %L2 Spalten.</translation>
        </message>
        <message>
            <source>This is a PDF or a word processor's document. Open it, copy the text and paste it into Clockmaker, or save it as plain text.</source>
            <translation>Das ist ein PDF oder ein Dokument einer Textverarbeitung. Öffnen Sie es, kopieren Sie den Text und fügen Sie ihn in Clockmaker ein, oder speichern Sie es als reinen Text.</translation>
        </message>
        <message>
            <source>This is a folder, not a file.</source>
            <translation>Das ist ein Ordner, keine Datei.</translation>
        </message>
        <message>
            <source>This is not a Clockmaker design, which begins with the line “clockmaker: %1”.</source>
            <translation>Das ist kein Clockmaker-Entwurf; ein solcher beginnt mit der Zeile „clockmaker: %1“.</translation>
        </message>
        <message>
            <source>This is not a Clockmaker project.</source>
            <translation>Das ist kein Clockmaker-Projekt.</translation>
        </message>
        <message>
            <source>This is not a file.</source>
            <translation>Das ist keine Datei.</translation>
        </message>
        <message>
            <source>This is not a text file. Copy its words and paste them into Clockmaker.</source>
            <translation>Das ist keine Textdatei. Kopieren Sie ihren Text und fügen Sie ihn in Clockmaker ein.</translation>
        </message>
        <message>
            <source>This is not a text file: it holds a control character.</source>
            <translation>Das ist keine Textdatei: Sie enthält ein Steuerzeichen.</translation>
        </message>
        <message>
            <source>This is not valid JSON: %1.</source>
            <translation>Das ist kein gültiges JSON: %1.</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1. Indent with spaces, and put quotes round text that holds a colon or a brace.</source>
            <translation>Das ist kein gültiges YAML: %1. Rücken Sie mit Leerzeichen ein, und setzen Sie Text mit Doppelpunkt oder geschweifter Klammer in Anführungszeichen.</translation>
        </message>
        <message>
            <source>This is the file that is being read. Choose another name.</source>
            <translation>Diese Datei wird gerade gelesen. Wählen Sie einen anderen Namen.</translation>
        </message>
        <message>
            <source>This is the row for “%1”</source>
            <translation>Das ist die Zeile für „%1“</translation>
        </message>
        <message>
            <source>This looks like a spreadsheet's workbook. Open it, copy the cells and paste them into Clockmaker, or save the sheet as CSV.</source>
            <translation>Das sieht nach der Mappe einer Tabellenkalkulation aus. Öffnen Sie sie, kopieren Sie die Zellen und fügen Sie sie in Clockmaker ein, oder speichern Sie das Blatt als CSV.</translation>
        </message>
        <message>
            <source>This needs a face or a value to test, with no spaces: ro=1, cs&gt;=5 or cs&lt;=rep.</source>
            <translation>Hier fehlt eine Augenzahl oder ein Wert zum Prüfen, ohne Leerzeichen: ro=1, cs&gt;=5 oder cs&lt;=rep.</translation>
        </message>
        <message>
            <source>This page is from Twine 1, which cannot be read. Export the story as Twee source, and import that.</source>
            <translation>Diese Seite stammt aus Twine 1 und lässt sich nicht lesen. Exportieren Sie die Geschichte als Twee-Quelltext und importieren Sie diesen.</translation>
        </message>
        <message>
            <source>This page is left blank for two-sided printing.</source>
            <translation>Diese Seite bleibt für den beidseitigen Druck leer.</translation>
        </message>
        <message>
            <source>This page speaks of a Twine story, but holds none.</source>
            <translation>Diese Seite erwähnt eine Twine-Geschichte, enthält aber keine.</translation>
        </message>
        <message>
            <source>This project has no backups yet. They are made as you work on it.</source>
            <translation>Dieses Projekt hat noch keine Sicherungen. Sie entstehen, während Sie daran arbeiten.</translation>
        </message>
        <message>
            <source>This project is in version %1 of the format, and needs a newer Clockmaker.</source>
            <translation>Dieses Projekt hat Version %1 des Formats und braucht einen neueren Clockmaker.</translation>
        </message>
        <message>
            <source>This quotation is never closed.</source>
            <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
        </message>
        <message>
            <source>This roll has more than one result. Type the one to keep.</source>
            <translation>Dieser Wurf hat mehr als ein Ergebnis. Geben Sie das ein, das bleiben soll.</translation>
        </message>
        <message>
            <source>This run does not come out the same by itself. %1</source>
            <translation>Für sich allein geht dieser Lauf anders aus. %1</translation>
        </message>
        <message>
            <source>This run used face-down cards of your own, which the program did not know. Play it with the program’s cards to save it.</source>
            <translation>Dieser Lauf nutzte Ihre eigenen verdeckten Karten, die das Programm nicht kannte. Spielen Sie ihn mit den Karten des Programms, um ihn zu speichern.</translation>
        </message>
        <message>
            <source>This table has no fixed rolls to list. Edit it by its rows, or paste a whole table here.</source>
            <translation>Diese Tabelle hat keine festen Würfe zum Auflisten. Bearbeiten Sie sie nach Zeilen, oder fügen Sie hier eine ganze Tabelle ein.</translation>
        </message>
        <message>
            <source>This trail cannot go on</source>
            <translation>Dieser Strang kann nicht weiter</translation>
        </message>
        <message>
            <source>This view measures each record of a sheet, and the design has no sheet.</source>
            <translation>Diese Ansicht misst jeden Eintrag eines Bogens, doch der Entwurf hat keinen Bogen.</translation>
        </message>
        <message>
            <source>This “if” has no “%1”.</source>
            <translation>Diesem „if“ fehlt das „%1“.</translation>
        </message>
        <message>
            <source>Those before it took too long.</source>
            <translation>Die vorangehenden dauerten zu lange.</translation>
        </message>
        <message>
            <source>Those dice do not give that result.</source>
            <translation>Diese Würfel ergeben nicht dieses Ergebnis.</translation>
        </message>
        <message>
            <source>Those drawn</source>
            <translation>Die gezogenen</translation>
        </message>
        <message>
            <source>Throw the dice, and find the row.</source>
            <translation>Würfeln Sie und suchen Sie die Zeile.</translation>
        </message>
        <message>
            <source>Tick</source>
            <translation>Haken</translation>
        </message>
        <message>
            <source>Tick several to make a booklet.</source>
            <translation>Mehrere Haken ergeben ein Heft.</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ordnen</translation>
        </message>
        <message>
            <source>Tie</source>
            <extracomment>Both sides of an opposed roll have the same total.</extracomment>
            <translation>Gleichstand</translation>
        </message>
        <message>
            <source>Ties by lot</source>
            <translation>Bei Gleichstand losen</translation>
        </message>
        <message>
            <source>Times in a hundred that it happens</source>
            <translation>In wie viel Prozent der Fälle es geschieht</translation>
        </message>
        <message>
            <source>Times in a hundred that it is obeyed</source>
            <translation>In wie viel Prozent der Fälle sie gilt</translation>
        </message>
        <message>
            <source>Times in a hundred that it is “yes”</source>
            <translation>In wie viel Prozent der Fälle „ja“</translation>
        </message>
        <message>
            <source>Times that “%1” is reached</source>
            <translation>Wie oft „%1“ erreicht wird</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Titel</translation>
        </message>
        <message>
            <source>Title of the columns</source>
            <translation>Titel der Spalten</translation>
        </message>
        <message>
            <source>Title of the rows</source>
            <translation>Titel der Zeilen</translation>
        </message>
        <message>
            <source>Titles and arrows</source>
            <translation>Titel und Pfeile</translation>
        </message>
        <message>
            <source>To</source>
            <translation>Nach</translation>
        </message>
        <message>
            <source>To</source>
            <comment>add an amount to a variable</comment>
            <translation>Zu</translation>
        </message>
        <message>
            <source>To</source>
            <comment>set a variable to a value</comment>
            <translation>Auf</translation>
        </message>
        <message>
            <source>To give the total, press = first.</source>
            <translation>Um die Summe anzugeben, drücken Sie zuerst =.</translation>
        </message>
        <message>
            <source>To place</source>
            <translation>Auf Platz</translation>
        </message>
        <message>
            <source>Too many formulas are worked out from one another.</source>
            <translation>Zu viele Formeln werden auseinander berechnet.</translation>
        </message>
        <message>
            <source>Too many trails are open. Close or merge some first.</source>
            <translation>Zu viele Stränge sind offen. Schließen oder vereinen Sie zuerst einige.</translation>
        </message>
        <message>
            <source>Too much of this game is hidden to forecast it from what you have seen.</source>
            <translation>An dieser Partie ist zu viel verborgen, um aus dem Gesehenen eine Prognose zu stellen.</translation>
        </message>
        <message>
            <source>Total %1</source>
            <translation>Summe %1</translation>
        </message>
        <message>
            <source>Tracks</source>
            <translation>Leisten</translation>
        </message>
        <message>
            <source>Trail paused</source>
            <translation>Strang angehalten</translation>
        </message>
        <message>
            <source>Trails that wait</source>
            <translation>Wartende Stränge</translation>
        </message>
        <message>
            <source>Translations</source>
            <translation>Übersetzungen</translation>
        </message>
        <message>
            <source>Tries the values of anything that --set can set.</source>
            <translation>Probiert die Werte von allem, was --set setzen kann.</translation>
        </message>
        <message>
            <source>Trigger</source>
            <translation>Auslöser</translation>
        </message>
        <message>
            <source>Trigger “%1”</source>
            <translation>Auslöser „%1“</translation>
        </message>
        <message>
            <source>Triggered.</source>
            <translation>Ausgelöst.</translation>
        </message>
        <message>
            <source>Triggered: %1.</source>
            <extracomment>%1 is the condition of a trigger.</extracomment>
            <translation>Ausgelöst: %1.</translation>
        </message>
        <message>
            <source>Triggers</source>
            <translation>Auslöser</translation>
        </message>
        <message>
            <source>Triggers fire each other for ever: “%1” keeps firing before its flow has ended.</source>
            <translation>Auslöser lösen einander endlos aus: „%1“ greift immer wieder, bevor der eigene Ablauf beendet ist.</translation>
        </message>
        <message>
            <source>Try step %1 again</source>
            <translation>Schritt %1 erneut versuchen</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>Runde</translation>
        </message>
        <message>
            <source>Turn a table into a deck</source>
            <translation>Tabelle in ein Deck umwandeln</translation>
        </message>
        <message>
            <source>Turn by turn, the values times the turns can be at most %L1.</source>
            <translation>Im Verlauf dürfen Werte mal Runden höchstens %L1 ergeben.</translation>
        </message>
        <message>
            <source>Turn of the main clock</source>
            <translation>Runde der Hauptuhr</translation>
        </message>
        <message>
            <source>Turn sequence</source>
            <translation>Rundenfolge</translation>
        </message>
        <message>
            <source>Turn the paper sideways.</source>
            <translation>Druckt im Querformat.</translation>
        </message>
        <message>
            <source>Turns the next card of a deck.</source>
            <translation>Deckt die nächste Karte eines Decks auf.</translation>
        </message>
        <message>
            <source>Twee cannot roll dice, test conditions, wait or fork. These rules are given in words, and the reader picks the link.</source>
            <translation>Twee kann nicht würfeln, Bedingungen prüfen, warten oder verzweigen. Diese Regeln stehen in Worten da, und der Leser wählt den Link.</translation>
        </message>
        <message>
            <source>Twine story</source>
            <translation>Twine-Geschichte</translation>
        </message>
        <message>
            <source>Twine story (Twee)</source>
            <translation>Twine-Geschichte (Twee)</translation>
        </message>
        <message>
            <source>Two jumps:</source>
            <translation>Zwei Sprünge:</translation>
        </message>
        <message>
            <source>Two paragraphs are numbered %1. Jumps lead to the first, and this one is called “%2”.</source>
            <translation>Zwei Abschnitte tragen die Nummer %1. Sprünge führen zum ersten, und dieser heißt „%2“.</translation>
        </message>
        <message>
            <source>Two pictures are called “%1”.</source>
            <translation>Zwei Bilder heißen „%1“.</translation>
        </message>
        <message>
            <source>Type a name to add, then Enter</source>
            <translation>Neuen Namen eingeben, dann Enter</translation>
        </message>
        <message>
            <source>Type here</source>
            <translation>Hier schreiben</translation>
        </message>
        <message>
            <source>Type how many dice count, from %1.</source>
            <extracomment>%1 is a range: "2 to 12".</extracomment>
            <translation>Geben Sie ein, wie viele Würfel zählen, von %1.</translation>
        </message>
        <message>
            <source>Type it here</source>
            <translation>Hier eingeben</translation>
        </message>
        <message>
            <source>Type one of those.</source>
            <translation>Geben Sie eine dieser Möglichkeiten ein.</translation>
        </message>
        <message>
            <source>Type the total, from %1.</source>
            <translation>Geben Sie die Summe ein, von %1.</translation>
        </message>
        <message>
            <source>Type what you threw, or press Space to let the program roll.</source>
            <translation>Geben Sie Ihren Wurf ein, oder drücken Sie die Leertaste, damit das Programm würfelt.</translation>
        </message>
        <message>
            <source>Type y if you mean “%1”</source>
            <translation>Geben Sie j ein, wenn Sie „%1“ meinen</translation>
        </message>
        <message>
            <source>Type your answer, and press Enter.</source>
            <translation>Geben Sie Ihre Antwort ein, und drücken Sie Enter.</translation>
        </message>
        <message>
            <source>Typeface</source>
            <translation>Schrift</translation>
        </message>
        <message>
            <source>Unit's commander</source>
            <translation>Kommandeur der Einheit</translation>
        </message>
        <message>
            <source>Unknown key “%1”. Between braces, put quotes round text that holds a comma.</source>
            <translation>Unbekannter Schlüssel „%1“. Setzen Sie zwischen geschweiften Klammern Text mit Komma in Anführungszeichen.</translation>
        </message>
        <message>
            <source>Unknown key “%1”. The keys here are: %2.</source>
            <translation>Unbekannter Schlüssel „%1“. Hier gibt es diese Schlüssel: %2.</translation>
        </message>
        <message>
            <source>Unless given</source>
            <translation>Vorgabe</translation>
        </message>
        <message>
            <source>Unnamed</source>
            <translation>Namenlos</translation>
        </message>
        <message>
            <source>Until the next record, card or wait</source>
            <translation>Bis zum nächsten Eintrag, zur nächsten Karte oder zum Warten</translation>
        </message>
        <message>
            <source>Untitled</source>
            <translation>Unbenannt</translation>
        </message>
        <message>
            <source>Up to</source>
            <translation>Bis zu</translation>
        </message>
        <message>
            <source>Up to %1 %2</source>
            <extracomment>Heads a loop: "Up to 3 spaces".</extracomment>
            <translation>Bis zu %1 %2</translation>
        </message>
        <message>
            <source>Up to how many</source>
            <translation>Höchstens wie viele</translation>
        </message>
        <message>
            <source>Upright</source>
            <translation>Hoch</translation>
        </message>
        <message>
            <source>Usage: %1</source>
            <translation>Aufruf: %1</translation>
        </message>
        <message>
            <source>Use the generated words</source>
            <translation>Erzeugten Text verwenden</translation>
        </message>
        <message>
            <source>Use this picture</source>
            <translation>Dieses Bild verwenden</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Wert</translation>
        </message>
        <message>
            <source>Value</source>
            <comment>that a roll is compared with</comment>
            <translation>Wert</translation>
        </message>
        <message>
            <source>Values of %1 in %2 are dropped.</source>
            <translation>Die Werte von %1 in %2 entfallen.</translation>
        </message>
        <message>
            <source>Values that each trail keeps for itself.</source>
            <translation>Werte, die jeder Strang für sich führt.</translation>
        </message>
        <message>
            <source>Values that it is given each time it is run.</source>
            <translation>Werte, die er bei jedem Aufruf erhält.</translation>
        </message>
        <message>
            <source>Values turn by turn are always simulated.</source>
            <translation>Werte im Verlauf der Runden werden immer simuliert.</translation>
        </message>
        <message>
            <source>Variable</source>
            <translation>Variable</translation>
        </message>
        <message>
            <source>Variable “%1”</source>
            <translation>Variable „%1“</translation>
        </message>
        <message>
            <source>Variables</source>
            <translation>Variablen</translation>
        </message>
        <message>
            <source>Variables that change</source>
            <translation>Variablen, die sich ändern</translation>
        </message>
        <message>
            <source>Version</source>
            <translation>Version</translation>
        </message>
        <message>
            <source>Version %1 · %2</source>
            <translation>Version %1 · %2</translation>
        </message>
        <message>
            <source>Wait for</source>
            <translation>Warten auf</translation>
        </message>
        <message>
            <source>Wait for it</source>
            <translation>Darauf warten</translation>
        </message>
        <message>
            <source>Wait:</source>
            <translation>Warten:</translation>
        </message>
        <message>
            <source>Waiting for the other trails</source>
            <extracomment>A waiting trail, at the start of a turn, while another trail is being played.</extracomment>
            <translation>Wartet auf die anderen Stränge</translation>
        </message>
        <message>
            <source>Waiting for: %1</source>
            <translation>Wartet auf: %1</translation>
        </message>
        <message>
            <source>Waits for</source>
            <translation>Wartet auf</translation>
        </message>
        <message>
            <source>Warning</source>
            <translation>Warnung</translation>
        </message>
        <message>
            <source>Way to settle what is due</source>
            <translation>Aktion, die Anstehendes erledigt</translation>
        </message>
        <message>
            <source>Way up</source>
            <translation>Ausrichtung</translation>
        </message>
        <message>
            <source>Weigh an answer</source>
            <translation>Antwort gewichten</translation>
        </message>
        <message>
            <source>Weight</source>
            <translation>Gewicht</translation>
        </message>
        <message>
            <source>What %1 held is dropped.</source>
            <translation>Der Inhalt von %1 entfällt.</translation>
        </message>
        <message>
            <source>What changes</source>
            <extracomment>Head the columns of a list of pending changes.</extracomment>
            <translation>Was sich ändert</translation>
        </message>
        <message>
            <source>What is added to the roll?</source>
            <translation>Was wird zum Wurf addiert?</translation>
        </message>
        <message>
            <source>What is left off the chart may now be needed.</source>
            <translation>Was im Diagramm weggelassen ist, wird jetzt vielleicht gebraucht.</translation>
        </message>
        <message>
            <source>What it does</source>
            <translation>Wirkung</translation>
        </message>
        <message>
            <source>What the gallery and the printed pages say of this design.</source>
            <translation>Was Galerie und Ausdruck über diesen Entwurf sagen.</translation>
        </message>
        <message>
            <source>What the links of “%1” set is kept in its note, and is not run.</source>
            <translation>Was die Links von „%1“ setzen, steht in der Notiz und wird nicht ausgeführt.</translation>
        </message>
        <message>
            <source>What the player is asked</source>
            <translation>Was der Spieler gefragt wird</translation>
        </message>
        <message>
            <source>What the player reads</source>
            <translation>Was der Spieler liest</translation>
        </message>
        <message>
            <source>What the player reads afterwards</source>
            <translation>Was der Spieler danach liest</translation>
        </message>
        <message>
            <source>What the player reads first</source>
            <translation>Was der Spieler zuerst liest</translation>
        </message>
        <message>
            <source>What the player says when it happens</source>
            <translation>Was der Spieler meldet, wenn es geschieht</translation>
        </message>
        <message>
            <source>What the sheets show: blank, or opening for the start of a game.</source>
            <translation>Was die Bögen zeigen: blank für leer oder opening für den Beginn einer Partie.</translation>
        </message>
        <message>
            <source>What the terms mean</source>
            <translation>Begriffe</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Was gedruckt wird</translation>
        </message>
        <message>
            <source>What to say when it does not</source>
            <translation>Meldung, wenn es nicht gilt</translation>
        </message>
        <message>
            <source>What you have not seen</source>
            <translation>Was Sie nicht gesehen haben</translation>
        </message>
        <message>
            <source>Whatever happens, a trail goes on until the player closes it.</source>
            <translation>Was auch geschieht: Ein Strang läuft weiter, bis der Spieler ihn schließt.</translation>
        </message>
        <message>
            <source>Whatever is typed in them</source>
            <translation>Was hineingeschrieben wird</translation>
        </message>
        <message>
            <source>When %1, %2, %3.</source>
            <translation>Wenn %1, %2, %3.</translation>
        </message>
        <message>
            <source>When a game begins, run</source>
            <translation>Zu Beginn einer Partie ausführen</translation>
        </message>
        <message>
            <source>When the %1 pile is empty, shuffle the %2 pile to replace it.</source>
            <translation>Ist der Stapel „%1“ leer, mischen Sie den Stapel „%2“ und ersetzen ihn damit.</translation>
        </message>
        <message>
            <source>Which case</source>
            <translation>Welcher Fall</translation>
        </message>
        <message>
            <source>Which column applies?</source>
            <translation>Welche Spalte gilt?</translation>
        </message>
        <message>
            <source>Which column?</source>
            <translation>Welche Spalte?</translation>
        </message>
        <message>
            <source>Which of the %1?</source>
            <extracomment>%1 is what the records of a sheet are called: "Which of the spaces?"</extracomment>
            <translation>%1: Welcher Eintrag?</translation>
        </message>
        <message>
            <source>Which of these applies?</source>
            <translation>Was davon trifft zu?</translation>
        </message>
        <message>
            <source>Which of these is %1?</source>
            <extracomment>%1 is what the player is to judge: "nearest".</extracomment>
            <translation>Wer oder was ist %1?</translation>
        </message>
        <message>
            <source>Which of these is…</source>
            <translation>Wer oder was ist…</translation>
        </message>
        <message>
            <source>Which record to split by: subject, loop or found.</source>
            <translation>Nach welchem Eintrag aufgeteilt wird: subject, loop oder found.</translation>
        </message>
        <message>
            <source>Whichever has least</source>
            <translation>Wer am wenigsten hat</translation>
        </message>
        <message>
            <source>Whichever has most</source>
            <translation>Wer am meisten hat</translation>
        </message>
        <message>
            <source>Whichever passes a test</source>
            <translation>Wer eine Bedingung erfüllt</translation>
        </message>
        <message>
            <source>Whichever the player points to</source>
            <translation>Auf wen der Spieler zeigt</translation>
        </message>
        <message>
            <source>Who decides</source>
            <translation>Wer entscheidet</translation>
        </message>
        <message>
            <source>Who or what the question is about. It is asked afresh for each.</source>
            <translation>Um wen oder was es geht. Die Frage wird jeweils neu gestellt.</translation>
        </message>
        <message>
            <source>Who or where</source>
            <translation>Wer oder wo</translation>
        </message>
        <message>
            <source>Winter</source>
            <translation>Winter</translation>
        </message>
        <message>
            <source>With dice you can use abs(a), chance(a), doubles(2d6), highest(2d6), lowest(2d6), min(a, b) and max(a, b).</source>
            <translation>Mit Würfeln können Sie abs(a), chance(a), doubles(2d6), highest(2d6), lowest(2d6), min(a, b) und max(a, b) verwenden.</translation>
        </message>
        <message>
            <source>With house rules.</source>
            <translation>Mit Hausregeln.</translation>
        </message>
        <message>
            <source>With its aliases written out, the file holds more than %L1 values or %2 MB.</source>
            <translation>Mit ausgeschriebenen Aliasen enthält die Datei mehr als %L1 Werte oder %2 MB.</translation>
        </message>
        <message>
            <source>With no phases and no actions, the first flow runs: %1.</source>
            <translation>Ohne Phasen und Aktionen läuft der erste Ablauf: %1.</translation>
        </message>
        <message>
            <source>With real cards, deal one of your own too, and do not look at it.</source>
            <translation>Mit echten Karten teilen Sie auch eine eigene aus, ohne sie anzusehen.</translation>
        </message>
        <message>
            <source>With the starting values, “%1” does not come to a number.</source>
            <translation>Mit den Anfangswerten ergibt „%1“ keine Zahl.</translation>
        </message>
        <message>
            <source>With these outcomes</source>
            <translation>Mit diesen Ausgängen</translation>
        </message>
        <message>
            <source>Word for a die that passes</source>
            <extracomment>The placeholder is the usual word. A designer may give another, such as "hitting".</extracomment>
            <translation>Wort für einen Erfolg</translation>
        </message>
        <message>
            <source>Words</source>
            <translation>Text</translation>
        </message>
        <message>
            <source>Words beside a side's name</source>
            <translation>Text neben dem Namen einer Seite</translation>
        </message>
        <message>
            <source>Words beside his name</source>
            <translation>Text neben seinem Namen</translation>
        </message>
        <message>
            <source>Words for print</source>
            <translation>Text für den Druck</translation>
        </message>
        <message>
            <source>Words on the main button</source>
            <translation>Text der Hauptschaltfläche</translation>
        </message>
        <message>
            <source>Words under a party's name</source>
            <translation>Text unter dem Namen einer Fraktion</translation>
        </message>
        <message>
            <source>Words while its clock stands</source>
            <translation>Text, solange die Uhr steht</translation>
        </message>
        <message>
            <source>Work a pending change out and note it, but play on with the old value. All take effect together when a rule says so, or else when the %1 ends. Amounts are then added up, unless the value was also set: then only the last setting counts.</source>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>Berechnen und notieren Sie eine anstehende Änderung, aber spielen Sie mit dem alten Wert weiter. Alle werden zugleich wirksam, wenn eine Regel es sagt, sonst am Ende von „%1“. Beträge werden dann addiert, außer der Wert wurde auch gesetzt: Dann zählt nur das letzte Setzen.</translation>
        </message>
        <message>
            <source>Worked example</source>
            <translation>Musterfall</translation>
        </message>
        <message>
            <source>Worked example “%1”</source>
            <translation>Musterfall „%1“</translation>
        </message>
        <message>
            <source>Worked examples</source>
            <translation>Musterfälle</translation>
        </message>
        <message>
            <source>Worked examples that pass: %1 of %2.</source>
            <translation>Bestandene Musterfälle: %1 von %2.</translation>
        </message>
        <message>
            <source>Worked out in decimals, not simulated.</source>
            <translation>In Dezimalzahlen berechnet, nicht simuliert.</translation>
        </message>
        <message>
            <source>Working values left off the sheets: %1. Print the bookkeeping to include them.</source>
            <extracomment>%1 is a list of the names of variables and columns.</extracomment>
            <translation>Auf den Bögen weggelassene Hilfswerte: %1. Drucken Sie die Buchführung, um sie aufzunehmen.</translation>
        </message>
        <message>
            <source>Write it as NAME=VALUE.</source>
            <translation>Schreiben Sie es als NAME=VALUE.</translation>
        </message>
        <message>
            <source>Write it as QUESTION=ANSWER.</source>
            <translation>Schreiben Sie es als QUESTION=ANSWER.</translation>
        </message>
        <message>
            <source>Write only this page.</source>
            <translation>Schreibt nur diese Seite.</translation>
        </message>
        <message>
            <source>Writes a design in another format.</source>
            <translation>Schreibt einen Entwurf in einem anderen Format.</translation>
        </message>
        <message>
            <source>Writes player aids as PDF, SVG or PNG.</source>
            <translation>Schreibt Spielhilfen als PDF, SVG oder PNG.</translation>
        </message>
        <message>
            <source>Wrote %1</source>
            <translation>%1 geschrieben</translation>
        </message>
        <message>
            <source>Wrote %1. %2</source>
            <translation>%1 geschrieben. %2</translation>
        </message>
        <message>
            <source>Wrote %1. Pages: %2.</source>
            <translation>%1 geschrieben. Seiten: %2.</translation>
        </message>
        <message>
            <source>Y</source>
            <comment>the key for yes</comment>
            <translation>J</translation>
        </message>
        <message>
            <source>Yes</source>
            <translation>Ja</translation>
        </message>
        <message>
            <source>Yes or no</source>
            <translation>Ja oder nein</translation>
        </message>
        <message>
            <source>Yes: %1</source>
            <extracomment>%1 is a condition, under a question in a flowchart.</extracomment>
            <translation>Ja: %1</translation>
        </message>
        <message>
            <source>You choose %1; otherwise by lot</source>
            <translation>Sie wählen, %1; sonst durch Los</translation>
        </message>
        <message>
            <source>You choose which %1.</source>
            <extracomment>%1 is a condition: "You choose which if the nation is played by you."</extracomment>
            <translation>Sie wählen selbst, %1.</translation>
        </message>
        <message>
            <source>You choose which, with these tests as a guide:</source>
            <translation>Sie wählen, welcher; als Richtschnur dienen diese Kriterien:</translation>
        </message>
        <message>
            <source>You choose which.</source>
            <translation>Sie wählen, welcher.</translation>
        </message>
        <message>
            <source>You ended the game</source>
            <translation>Sie haben die Partie beendet</translation>
        </message>
        <message>
            <source>You may not read this file.</source>
            <translation>Sie dürfen diese Datei nicht lesen.</translation>
        </message>
        <message>
            <source>Your answer</source>
            <translation>Ihre Antwort</translation>
        </message>
        <message>
            <source>Your choice</source>
            <translation>Ihre Wahl</translation>
        </message>
        <message>
            <source>Your choice, or Enter for “%1”</source>
            <translation>Ihre Wahl, oder Enter für „%1“</translation>
        </message>
        <message>
            <source>Your latest changes are not saved. %1</source>
            <translation>Ihre letzten Änderungen sind nicht gespeichert. %1</translation>
        </message>
        <message>
            <source>Your next card (%1)</source>
            <translation>Ihre nächste Karte (%1)</translation>
        </message>
        <message>
            <source>Your own card</source>
            <translation>Ihre eigene Karte</translation>
        </message>
        <message>
            <source>[%1?]</source>
            <extracomment>Marks the part of a phrase that is being asked for: "the distance from [which town?] to …".</extracomment>
            <translation>[%1?]</translation>
        </message>
        <message>
            <source>a %1% chance comes up</source>
            <translation>eine Chance von %1 % tritt ein</translation>
        </message>
        <message>
            <source>a %1% chance fails</source>
            <translation>eine Chance von %1 % bleibt aus</translation>
        </message>
        <message>
            <source>a D100 shows more than %1</source>
            <translation>ein D100 zeigt mehr als %1</translation>
        </message>
        <message>
            <source>a D100 shows no more than %1</source>
            <translation>ein D100 zeigt höchstens %1</translation>
        </message>
        <message>
            <source>a card that is not in its pile</source>
            <translation>eine Karte, die nicht in ihrem Stapel liegt</translation>
        </message>
        <message>
            <source>a chance comes to %1%, which counts as 100%</source>
            <translation>eine Chance ergibt %1 %, was als 100 % zählt</translation>
        </message>
        <message>
            <source>a chance or a weight comes to %1, which is too large to count in full</source>
            <translation>eine Chance oder ein Gewicht ergibt %1, was zu groß ist, um voll zu zählen</translation>
        </message>
        <message>
            <source>a chance, a weight or a number of copies comes to %1, which counts as 0</source>
            <translation>eine Chance, ein Gewicht oder eine Kartenanzahl ergibt %1, was als 0 zählt</translation>
        </message>
        <message>
            <source>a chance, a weight or a number of copies that is out of range</source>
            <translation>eine Chance, ein Gewicht oder eine Kartenanzahl außerhalb des Bereichs</translation>
        </message>
        <message>
            <source>a choice with no row on offer</source>
            <translation>eine Wahl ohne wählbare Zeile</translation>
        </message>
        <message>
            <source>a condition that cannot be worked out</source>
            <translation>eine Bedingung, die sich nicht berechnen lässt</translation>
        </message>
        <message>
            <source>a die %1</source>
            <extracomment>%1 describes it: "a die marked 0, 1, 1 and 2".</extracomment>
            <translation>1 Würfel %1</translation>
        </message>
        <message>
            <source>a division by zero</source>
            <translation>eine Division durch null</translation>
        </message>
        <message>
            <source>a double</source>
            <translation>ein Pasch</translation>
        </message>
        <message>
            <source>a draw from an empty deck</source>
            <translation>eine Ziehung aus einem leeren Deck</translation>
        </message>
        <message>
            <source>a fault</source>
            <translation>ein Fehler</translation>
        </message>
        <message>
            <source>a hidden value</source>
            <translation>ein verborgener Wert</translation>
        </message>
        <message>
            <source>a link of “%1” has a cost that is none or below 0</source>
            <translation>die Kosten einer Verbindung aus „%1“ sind leer oder kleiner als 0</translation>
        </message>
        <message>
            <source>a link with a cost below 0</source>
            <translation>eine Verbindung mit Kosten unter 0</translation>
        </message>
        <message>
            <source>a look at the top of an empty deck</source>
            <translation>ein Blick auf die oberste Karte eines leeren Decks</translation>
        </message>
        <message>
            <source>a map</source>
            <translation>eine Landkarte</translation>
        </message>
        <message>
            <source>a number</source>
            <translation>eine Zahl</translation>
        </message>
        <message>
            <source>a number grows past %L1</source>
            <translation>eine Zahl wächst über %L1</translation>
        </message>
        <message>
            <source>a number that grows too large</source>
            <translation>eine Zahl, die zu groß wird</translation>
        </message>
        <message>
            <source>a part of its design cannot be read</source>
            <translation>ein Teil seines Entwurfs ist unlesbar</translation>
        </message>
        <message>
            <source>a record is missing</source>
            <translation>ein Datensatz fehlt</translation>
        </message>
        <message>
            <source>a record or a number that is missing</source>
            <translation>ein fehlender Eintrag oder eine fehlende Zahl</translation>
        </message>
        <message>
            <source>a roll of %1</source>
            <extracomment>%1 is a value that gives the die's sides: "a roll of the envoy’s die".</extracomment>
            <translation>ein Wurf mit %1</translation>
        </message>
        <message>
            <source>a roll of %1 becomes %2</source>
            <translation>wird ein Wurf von %1 zu %2</translation>
        </message>
        <message>
            <source>a roll with no row</source>
            <translation>ein Wurf ohne Zeile</translation>
        </message>
        <message>
            <source>a roll with several rows</source>
            <translation>ein Wurf mit mehreren Zeilen</translation>
        </message>
        <message>
            <source>a rule divides by zero</source>
            <translation>eine Regel teilt durch null</translation>
        </message>
        <message>
            <source>a rule looks at the top card of “%1” when it is empty</source>
            <translation>eine Regel sieht die oberste Karte von „%1“ an, wenn das Deck leer ist</translation>
        </message>
        <message>
            <source>a rule needs a number or a record, and has none</source>
            <translation>einer Regel fehlt eine Zahl oder ein Eintrag</translation>
        </message>
        <message>
            <source>a rule needs “%1” when nothing has been found for it</source>
            <translation>eine Regel braucht „%1“, obwohl dafür nichts gefunden wurde</translation>
        </message>
        <message>
            <source>a rule reads from “%1” when no record has been found for it</source>
            <translation>eine Regel liest aus „%1“, obwohl dafür kein Eintrag gefunden wurde</translation>
        </message>
        <message numerus="yes">
            <source>a sample of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>eine Stichprobe von %Ln Stellung, die der sichtbaren gleicht</numerusform>
                <numerusform>eine Stichprobe von %Ln Stellungen, die der sichtbaren gleichen</numerusform>
            </translation>
        </message>
        <message>
            <source>a sheet with too many records</source>
            <translation>ein Bogen mit zu vielen Einträgen</translation>
        </message>
        <message>
            <source>a text</source>
            <translation>ein Text</translation>
        </message>
        <message>
            <source>a time that is kept secret</source>
            <translation>einen geheimen Zeitpunkt</translation>
        </message>
        <message>
            <source>a value</source>
            <translation>ein Wert</translation>
        </message>
        <message>
            <source>a value that a look-up lacks</source>
            <translation>ein Wert, der in einer Wertetabelle fehlt</translation>
        </message>
        <message>
            <source>a value with no column</source>
            <translation>ein Wert ohne Spalte</translation>
        </message>
        <message>
            <source>a4, letter, a5 or a3.</source>
            <translation>a4, letter, a5 oder a3.</translation>
        </message>
        <message>
            <source>add</source>
            <comment>a modifier</comment>
            <extracomment>Beside the name of a value that modifies a roll.</extracomment>
            <translation>addieren</translation>
        </message>
        <message>
            <source>add %1</source>
            <extracomment>A modifier of a roll: "add the influence".</extracomment>
            <translation>plus %1</translation>
        </message>
        <message>
            <source>add %1 to %2</source>
            <translation>%2 erhöhen um %1</translation>
        </message>
        <message>
            <source>added to the first throw</source>
            <translation>zum ersten Wurf addiert</translation>
        </message>
        <message>
            <source>adding another roll to any die that shows %1</source>
            <translation>bei %1 nachwürfeln und addieren</translation>
        </message>
        <message>
            <source>adding another roll to any die that shows its highest face</source>
            <translation>bei höchster Augenzahl nachwürfeln und addieren</translation>
        </message>
        <message>
            <source>after %1</source>
            <translation>%1 später</translation>
        </message>
        <message>
            <source>after the last %1</source>
            <extracomment>When a loop is over: "after the last man".</extracomment>
            <translation>nach dem letzten Durchgang (%1)</translation>
        </message>
        <message>
            <source>after the last time</source>
            <translation>nach dem letzten Mal</translation>
        </message>
        <message>
            <source>again %1</source>
            <extracomment>A flow begins again. %1 is how it then differs: "again for the enemy".</extracomment>
            <translation>erneut %1</translation>
        </message>
        <message>
            <source>all</source>
            <comment>before a number</comment>
            <translation>alle</translation>
        </message>
        <message>
            <source>all %1</source>
            <comment>records</comment>
            <extracomment>How many records meet a priority: "all with a base", "none with a base".</extracomment>
            <translation>alle %1</translation>
        </message>
        <message>
            <source>alongside</source>
            <extracomment>A flow is started as a trail of its own.</extracomment>
            <translation>parallel</translation>
        </message>
        <message>
            <source>also</source>
            <extracomment>Comes before the condition of a second jump that is taken as well: "also on a D6 of 1–2".</extracomment>
            <translation>auch</translation>
        </message>
        <message>
            <source>always</source>
            <translation>immer</translation>
        </message>
        <message>
            <source>always %1</source>
            <extracomment>The answer that a question has been fixed at: "always yes".</extracomment>
            <translation>immer %1</translation>
        </message>
        <message>
            <source>an endless loop</source>
            <translation>eine Endlosschleife</translation>
        </message>
        <message>
            <source>and</source>
            <extracomment>Between jumps that are both taken. %1 is a condition: "go to 18 and, on a D6 of 1–2, go to 15".</extracomment>
            <translation>und</translation>
        </message>
        <message>
            <source>and</source>
            <comment>between two chips</comment>
            <translation>und</translation>
        </message>
        <message>
            <source>and</source>
            <comment>between two jumps</comment>
            <translation>und</translation>
        </message>
        <message>
            <source>and %1</source>
            <translation>und %1</translation>
        </message>
        <message numerus="yes">
            <source>and %n more</source>
            <translation>
                <numerusform>und %n mehr</numerusform>
                <numerusform>und %n mehr</numerusform>
            </translation>
        </message>
        <message>
            <source>and also</source>
            <translation>und auch</translation>
        </message>
        <message>
            <source>and otherwise</source>
            <extracomment>"80% of the time go to 4, and otherwise go to 3"</extracomment>
            <translation>und sonst</translation>
        </message>
        <message>
            <source>and type its number</source>
            <translation>und die Nummer eingeben</translation>
        </message>
        <message>
            <source>and, %1,</source>
            <translation>und, %1,</translation>
        </message>
        <message>
            <source>any %1</source>
            <extracomment>Words that a designer may type to find "there is at least one ship".</extracomment>
            <translation>irgendein %1</translation>
        </message>
        <message numerus="yes">
            <source>any of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>%Ln Stellung, die der sichtbaren gleicht</numerusform>
                <numerusform>eine von %Ln Stellungen, die der sichtbaren gleichen</numerusform>
            </translation>
        </message>
        <message>
            <source>any other</source>
            <translation>alle anderen</translation>
        </message>
        <message>
            <source>any other test</source>
            <translation>eine weitere Bedingung</translation>
        </message>
        <message>
            <source>anything but %1</source>
            <extracomment>The faces of a die: "anything but 6".</extracomment>
            <translation>alles außer %1</translation>
        </message>
        <message>
            <source>as many %1 as %2</source>
            <extracomment>%1 is a kind of die: "as many D10 as the strength".</extracomment>
            <translation>so viele %1 wie %2</translation>
        </message>
        <message>
            <source>as many %1 as %2</source>
            <comment>turns</comment>
            <extracomment>%1 is the design's word for turns: "as many moves as the distance".</extracomment>
            <translation>so viele %1 wie %2</translation>
        </message>
        <message>
            <source>as many dice %2 as %1</source>
            <extracomment>%2 describes them: "as many dice marked 0, 1, 1 and 2 as the strength".</extracomment>
            <translation>so viele Würfel %2 wie %1</translation>
        </message>
        <message>
            <source>as many times as %1</source>
            <extracomment>"as many times as the number of guns"</extracomment>
            <translation>so oft wie %1</translation>
        </message>
        <message>
            <source>as soon as %1</source>
            <extracomment>%1 is a statement: "as soon as the morale is 0". German begins "sobald gilt:", and French "dès que".</extracomment>
            <translation>sobald gilt: %1</translation>
        </message>
        <message>
            <source>ask “%1”</source>
            <extracomment>%1 is the title of a step.</extracomment>
            <translation>„%1“ fragen</translation>
        </message>
        <message>
            <source>assumed odds</source>
            <translation>angenommene Chancen</translation>
        </message>
        <message>
            <source>at %1</source>
            <translation>bei %1</translation>
        </message>
        <message>
            <source>at any time</source>
            <translation>jederzeit</translation>
        </message>
        <message>
            <source>at least one %1</source>
            <extracomment>Stands before a verb: "at least one nation" is not at war.</extracomment>
            <translation>mindestens ein %1</translation>
        </message>
        <message>
            <source>at the start</source>
            <translation>zu Beginn</translation>
        </message>
        <message>
            <source>becomes %1</source>
            <extracomment>What a pending change will make of a value: "becomes 4".</extracomment>
            <translation>wird %1</translation>
        </message>
        <message>
            <source>before an upgrade</source>
            <translation>vor einer Umstellung</translation>
        </message>
        <message>
            <source>both %1</source>
            <extracomment>Marks where conditions begin that must hold together: "he is fit, or both it rains and it is night".</extracomment>
            <translation>zugleich: %1</translation>
        </message>
        <message>
            <source>both %1 and %2</source>
            <translation>sowohl %1 als auch %2</translation>
        </message>
        <message>
            <source>but at least %1</source>
            <translation>aber mindestens %1</translation>
        </message>
        <message>
            <source>but at most %1</source>
            <translation>aber höchstens %1</translation>
        </message>
        <message>
            <source>by lot</source>
            <translation>durch Los</translation>
        </message>
        <message>
            <source>by the assumed odds</source>
            <translation>nach den angenommenen Chancen</translation>
        </message>
        <message>
            <source>by which ways</source>
            <translation>auf welchen Wegen</translation>
        </message>
        <message>
            <source>card</source>
            <comment>inside a sentence</comment>
            <translation>Karte</translation>
        </message>
        <message>
            <source>cards</source>
            <comment>inside a sentence</comment>
            <translation>Karten</translation>
        </message>
        <message>
            <source>change %1</source>
            <translation>%1 ändern</translation>
        </message>
        <message>
            <source>change %1 to %2</source>
            <extracomment>%1 is a part of an expression, and %2 what takes its place.</extracomment>
            <translation>%1 durch %2 ersetzen</translation>
        </message>
        <message>
            <source>chart, overview, book, tables, cards or sheets. Several make a booklet.</source>
            <translation>chart, overview, book, tables, cards oder sheets. Mehrere ergeben ein Heft.</translation>
        </message>
        <message>
            <source>clear %1</source>
            <extracomment>Sets a value to none: "clear the envoy’s court".</extracomment>
            <translation>%1 leeren</translation>
        </message>
        <message>
            <source>continued</source>
            <translation>Fortsetzung</translation>
        </message>
        <message>
            <source>continued, page %1</source>
            <translation>weiter auf Seite %1</translation>
        </message>
        <message>
            <source>counting the dice that show %1</source>
            <translation>Würfel mit %1 zählen</translation>
        </message>
        <message>
            <source>d MMMM yyyy</source>
            <extracomment>The date at the foot of a page, as a format of QDate's: "25 December 2026".</extracomment>
            <translation>d. MMMM yyyy</translation>
        </message>
        <message>
            <source>dice that cannot be rolled</source>
            <translation>Würfel, die sich nicht werfen lassen</translation>
        </message>
        <message>
            <source>did not qualify</source>
            <extracomment>Why records were passed over: "Oriente, Habana: did not qualify".</extracomment>
            <translation>nicht infrage gekommen</translation>
        </message>
        <message>
            <source>divided by %1</source>
            <translation>geteilt durch %1</translation>
        </message>
        <message>
            <source>do this %1</source>
            <extracomment>Opens a loop. %1 is how often: "do this 3 times".</extracomment>
            <translation>dies %1 tun</translation>
        </message>
        <message>
            <source>draw a card from %1</source>
            <translation>eine Karte aus %1 ziehen</translation>
        </message>
        <message>
            <source>draw a card from the %1 pile of %2</source>
            <translation>eine Karte vom Stapel %1 aus %2 ziehen</translation>
        </message>
        <message>
            <source>dropping the highest %1</source>
            <translation>die höchsten %1 streichen</translation>
        </message>
        <message>
            <source>dropping the lowest %1</source>
            <translation>die niedrigsten %1 streichen</translation>
        </message>
        <message>
            <source>each %1</source>
            <extracomment>%1 is the word for one turn of a clock: "each move".</extracomment>
            <translation>pro %1</translation>
        </message>
        <message>
            <source>each die at or over %1 passes</source>
            <translation>jeder Würfel mit mindestens %1 ist ein Erfolg</translation>
        </message>
        <message>
            <source>each die at or under %1 passes</source>
            <extracomment>%1 is a number or a value, as in the like phrases. A die that "passes" is a success.</extracomment>
            <translation>jeder Würfel mit höchstens %1 ist ein Erfolg</translation>
        </message>
        <message>
            <source>each die over %1 passes</source>
            <translation>jeder Würfel über %1 ist ein Erfolg</translation>
        </message>
        <message>
            <source>each die that shows %1 passes</source>
            <translation>jeder Würfel, der %1 zeigt, ist ein Erfolg</translation>
        </message>
        <message>
            <source>each die under %1 passes</source>
            <translation>jeder Würfel unter %1 ist ein Erfolg</translation>
        </message>
        <message>
            <source>either %1</source>
            <extracomment>Marks where alternatives begin: "he is fit, and either it rains or it is night".</extracomment>
            <translation>entweder %1</translation>
        </message>
        <message>
            <source>either %1 or %2</source>
            <translation>%1 oder %2</translation>
        </message>
        <message>
            <source>empty</source>
            <comment>a sheet with no records</comment>
            <translation>leer</translation>
        </message>
        <message>
            <source>en</source>
            <comment>the code of this language</comment>
            <extracomment>Never shown. It chooses the rules of grammar: "de" for German.</extracomment>
            <translation>de</translation>
        </message>
        <message>
            <source>end</source>
            <translation>Ende</translation>
        </message>
        <message>
            <source>end</source>
            <comment>of a trail</comment>
            <translation>Ende</translation>
        </message>
        <message>
            <source>end</source>
            <comment>typed in place of the number of a step</comment>
            <translation>Ende</translation>
        </message>
        <message>
            <source>end the game</source>
            <translation>die Partie beenden</translation>
        </message>
        <message>
            <source>end this pass</source>
            <extracomment>In a loop: nothing more is done in this pass, and the next one begins.</extracomment>
            <translation>diesen Durchgang beenden</translation>
        </message>
        <message>
            <source>entries in %1</source>
            <extracomment>The records of a sheet: "entries in the roster".</extracomment>
            <translation>Einträge aus %1</translation>
        </message>
        <message>
            <source>entry in %1</source>
            <extracomment>One record of a sheet: "entry in the roster".</extracomment>
            <translation>Eintrag aus %1</translation>
        </message>
        <message>
            <source>every %1</source>
            <extracomment>Stands before a verb: "every nation" is at war.
----------
"every man that is awake"</extracomment>
            <translation>jeder %1</translation>
        </message>
        <message>
            <source>every time</source>
            <translation>jedes Mal</translation>
        </message>
        <message>
            <source>face down</source>
            <translation>verdeckt</translation>
        </message>
        <message>
            <source>fewest %1</source>
            <translation>wenigste %1</translation>
        </message>
        <message>
            <source>fewest %1</source>
            <comment>a priority</comment>
            <extracomment>%1 is what records are ranked by: "fewest troops".</extracomment>
            <translation>am wenigsten %1</translation>
        </message>
        <message>
            <source>first %1</source>
            <extracomment>One of the two records of a pair: "first nation".</extracomment>
            <translation>%1 A</translation>
        </message>
        <message>
            <source>first in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1 als Erstes</translation>
        </message>
        <message>
            <source>first of two throws</source>
            <translation>erster von zwei Würfen</translation>
        </message>
        <message>
            <source>for %1</source>
            <comment>a record</comment>
            <extracomment>The record that a flow is run for: "for the enemy".</extracomment>
            <translation>für %1</translation>
        </message>
        <message>
            <source>for %1</source>
            <comment>what dice decide</comment>
            <extracomment>Follows the name of some dice, as do the like phrases: "D6 for the number of shells".</extracomment>
            <translation>für %1</translation>
        </message>
        <message>
            <source>for %1, %2</source>
            <extracomment>"for every nation that is at war, the army of that nation is ready"</extracomment>
            <translation>%1 erfüllt: %2</translation>
        </message>
        <message>
            <source>for at most one %1</source>
            <extracomment>"for at most one space that is open"</extracomment>
            <translation>für höchstens 1 %1</translation>
        </message>
        <message>
            <source>for each %1</source>
            <extracomment>"for each man that is active"</extracomment>
            <translation>je %1</translation>
        </message>
        <message>
            <source>for each %1, %2</source>
            <translation>für jeden %1: %2</translation>
        </message>
        <message>
            <source>for each of up to %1 %2</source>
            <extracomment>"for each of up to 3 spaces that are open"</extracomment>
            <translation>für bis zu %1 %2</translation>
        </message>
        <message>
            <source>for each|for every|each|every</source>
            <extracomment>How the title of a loop may begin: "Each shell". Divide the forms with |.</extracomment>
            <translation>für jeden|für jede|für jedes|für alle|jeder|jede|jedes|jeden|je|pro</translation>
        </message>
        <message>
            <source>for how many %1 to wait</source>
            <extracomment>Follows the name of some dice. %1 is the design's word for turns: "moves".</extracomment>
            <translation>für die Wartezeit (%1)</translation>
        </message>
        <message>
            <source>for how many times</source>
            <extracomment>Follows the name of some dice, under the title of a loop.</extracomment>
            <translation>für die Zahl der Durchgänge</translation>
        </message>
        <message>
            <source>for how many times to %1</source>
            <extracomment>Follows the name of some dice: "D6 for how many times to add 1 to the hits".</extracomment>
            <translation>für die Anzahl der Ausführungen: %1</translation>
        </message>
        <message>
            <source>for how many times to play “%1”</source>
            <extracomment>Follows the name of some dice. %1 is the title of a flow.</extracomment>
            <translation>dafür, wie oft „%1“ gespielt wird</translation>
        </message>
        <message>
            <source>for the column of the table</source>
            <extracomment>Follows the name of some dice, which pick the column of a table.</extracomment>
            <translation>für die Spalte der Tabelle</translation>
        </message>
        <message>
            <source>for the modifier “%1”</source>
            <translation>für den Modifikator „%1“</translation>
        </message>
        <message>
            <source>for the number of dice</source>
            <extracomment>Follows the name of some dice, which say how many others are thrown.</extracomment>
            <translation>für die Zahl der Würfel</translation>
        </message>
        <message>
            <source>for the place on the track</source>
            <extracomment>Follows the name of some dice, which say where a record goes on its track.</extracomment>
            <translation>für den Platz auf der Leiste</translation>
        </message>
        <message>
            <source>for “%1”</source>
            <extracomment>Follows the name of some dice. %1 is the label of a row or the title of a step.</extracomment>
            <translation>für „%1“</translation>
        </message>
        <message>
            <source>formulas</source>
            <translation>Formeln</translation>
        </message>
        <message>
            <source>gather and shuffle %1</source>
            <translation>%1 einsammeln und mischen</translation>
        </message>
        <message>
            <source>go back to %1 for the next %2</source>
            <extracomment>%1 is the step that begins a loop: "go back to 2 for the next man".</extracomment>
            <translation>zurück zu %1 für den nächsten Durchgang (%2)</translation>
        </message>
        <message>
            <source>go back to %1 for the next time round</source>
            <extracomment>%1 is the step that begins a loop.</extracomment>
            <translation>zurück zu %1 für den nächsten Durchgang</translation>
        </message>
        <message>
            <source>go to %1</source>
            <translation>weiter bei %1</translation>
        </message>
        <message>
            <source>go to %1, which is missing</source>
            <translation>weiter bei %1 (fehlt)</translation>
        </message>
        <message>
            <source>go to “%1”</source>
            <translation>weiter bei „%1“</translation>
        </message>
        <message>
            <source>half of %1, rounded down</source>
            <translation>die Hälfte von %1, abgerundet</translation>
        </message>
        <message>
            <source>half of %1, rounded up</source>
            <translation>die Hälfte von %1, aufgerundet</translation>
        </message>
        <message>
            <source>has</source>
            <comment>the first word of a phrase</comment>
            <extracomment>The verb of "has a base". Divide several forms with |.</extracomment>
            <translation>hat|haben</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>verborgen</translation>
        </message>
        <message>
            <source>hidden from you at the start.</source>
            <translation>zu Beginn vor Ihnen verborgen.</translation>
        </message>
        <message>
            <source>hidden, so each starting value is as likely as any other</source>
            <translation>verborgen, daher ist jeder Anfangswert gleich wahrscheinlich</translation>
        </message>
        <message>
            <source>highest %1</source>
            <translation>höchste %1</translation>
        </message>
        <message>
            <source>highest %1</source>
            <comment>a priority</comment>
            <translation>%1 am höchsten</translation>
        </message>
        <message>
            <source>house rule</source>
            <translation>Hausregel</translation>
        </message>
        <message>
            <source>how pending changes take effect</source>
            <translation>wie anstehende Änderungen wirksam werden</translation>
        </message>
        <message>
            <source>i you he she it we they there a an the been yet already still</source>
            <extracomment>Pronouns and articles, which add nothing to a short question or answer. Any number, with spaces between.</extracomment>
            <translation>ich du er sie es wir ihr man da dort der die das den dem des ein eine einen einem einer eines gewesen worden schon bereits noch</translation>
        </message>
        <message>
            <source>if</source>
            <extracomment>As in "If yes" and "If no".</extracomment>
            <translation>wenn falls</translation>
        </message>
        <message>
            <source>if %1</source>
            <extracomment>%1 is a statement: "if the man is wounded".</extracomment>
            <translation>wenn gilt: %1</translation>
        </message>
        <message>
            <source>if %1 then %2, otherwise %3</source>
            <extracomment>%1 is a condition, and the others are values.</extracomment>
            <translation>falls %1, dann %2, sonst %3</translation>
        </message>
        <message>
            <source>if a card is drawn</source>
            <translation>wenn eine Karte gezogen wird</translation>
        </message>
        <message>
            <source>if none is found</source>
            <translation>wenn keiner gefunden wird</translation>
        </message>
        <message>
            <source>if one is found</source>
            <translation>wenn einer gefunden wird</translation>
        </message>
        <message>
            <source>if one of these chances fails</source>
            <extracomment>Under several rows that are obeyed only some of the time.</extracomment>
            <translation>wenn eine dieser Chancen ausbleibt</translation>
        </message>
        <message>
            <source>if that chance fails</source>
            <extracomment>Under a row that is obeyed only some of the time.</extracomment>
            <translation>wenn diese Chance ausbleibt</translation>
        </message>
        <message>
            <source>if the deck is empty</source>
            <translation>wenn das Deck leer ist</translation>
        </message>
        <message>
            <source>if the roll fails</source>
            <extracomment>When the percentage of a line fails.</extracomment>
            <translation>wenn der Wurf misslingt</translation>
        </message>
        <message>
            <source>in</source>
            <comment>before a turn</comment>
            <extracomment>The preposition of "in turn 3", which "this turn" does without. Leave it in English if it is needed.</extracomment>
            <translation>in</translation>
        </message>
        <message>
            <source>in a hundred</source>
            <translation>von hundert</translation>
        </message>
        <message>
            <source>in loop %1: %2</source>
            <extracomment>Beside a step in a loop's body. %1 is the number of its Each, and %2 such as "For each man".</extracomment>
            <translation>in Schleife %1: %2</translation>
        </message>
        <message>
            <source>include this one</source>
            <extracomment>What is done with a record if its dice succeed: "D6: on 1–2, include this one".</extracomment>
            <translation>diesen Eintrag einbeziehen</translation>
        </message>
        <message>
            <source>is</source>
            <translation>ist</translation>
        </message>
        <message>
            <source>is are am was were has have had does do did can may will</source>
            <extracomment>The verbs of short answers such as "It is" and "He does not". Any number, with spaces between.</extracomment>
            <translation>ist sind bin bist seid war waren hat haben habe hast habt hatte hatten tut tun kann können darf dürfen wird werden wurde wurden</translation>
        </message>
        <message>
            <source>is at least</source>
            <translation>ist mindestens</translation>
        </message>
        <message>
            <source>is at most</source>
            <translation>ist höchstens</translation>
        </message>
        <message>
            <source>is less than</source>
            <translation>ist kleiner als</translation>
        </message>
        <message>
            <source>is more than</source>
            <translation>ist größer als</translation>
        </message>
        <message>
            <source>is not</source>
            <translation>ist nicht</translation>
        </message>
        <message>
            <source>it</source>
            <comment>the current record</comment>
            <translation>dieser Eintrag</translation>
        </message>
        <message>
            <source>it fails the check of its pages</source>
            <translation>es besteht die Prüfung seiner Speicherseiten nicht</translation>
        </message>
        <message>
            <source>it is %1 %2</source>
            <extracomment>%1 is the design's word for a turn, here and in the like phrases: "it is move 3".</extracomment>
            <translation>es ist %1 %2</translation>
        </message>
        <message>
            <source>it is %1 %2</source>
            <comment>after “when”</comment>
            <translation>%1 %2 läuft</translation>
        </message>
        <message>
            <source>it is %1 %2 or later</source>
            <translation>es ist mindestens %1 %2</translation>
        </message>
        <message>
            <source>it is after %1 %2</source>
            <translation>es ist nach %1 %2</translation>
        </message>
        <message>
            <source>it is before %1 %2</source>
            <translation>es ist vor %1 %2</translation>
        </message>
        <message>
            <source>it is no later than %1 %2</source>
            <translation>es ist spätestens %1 %2</translation>
        </message>
        <message>
            <source>it is not %1 %2</source>
            <translation>es ist nicht %1 %2</translation>
        </message>
        <message>
            <source>it is not so that %1</source>
            <extracomment>Denies any statement: "it is not so that every gun is loaded".</extracomment>
            <translation>„%1“ trifft nicht zu</translation>
        </message>
        <message>
            <source>it is true of every %1 that %2</source>
            <translation>für jeden %1 gilt: %2</translation>
        </message>
        <message>
            <source>it no longer begins as a project does</source>
            <translation>es beginnt nicht mehr wie ein Projekt</translation>
        </message>
        <message>
            <source>it numbers a part beyond the limit</source>
            <translation>ein Teil trägt eine Nummer jenseits der Grenze</translation>
        </message>
        <message>
            <source>its tables are not those of a project</source>
            <translation>seine Tabellen sind nicht die eines Projekts</translation>
        </message>
        <message>
            <source>judged by lot</source>
            <translation>durch Los entschieden</translation>
        </message>
        <message>
            <source>keeping the highest %1</source>
            <translation>nur die höchsten %1 werten</translation>
        </message>
        <message>
            <source>keeping the lowest %1</source>
            <translation>nur die niedrigsten %1 werten</translation>
        </message>
        <message>
            <source>last %1</source>
            <comment>the turn before this one</comment>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>%1 davor</translation>
        </message>
        <message>
            <source>last in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1 als Letztes</translation>
        </message>
        <message>
            <source>least %1</source>
            <translation>am wenigsten %1</translation>
        </message>
        <message>
            <source>left to its priorities</source>
            <translation>den Prioritäten überlassen</translation>
        </message>
        <message>
            <source>less than %1</source>
            <translation>weniger als %1</translation>
        </message>
        <message>
            <source>let all pending changes take effect together</source>
            <translation>alle anstehenden Änderungen zugleich anwenden</translation>
        </message>
        <message>
            <source>look up %1</source>
            <extracomment>For a table that is read with no dice: "look up the difference between the scores".</extracomment>
            <translation>nachschlagen: %1</translation>
        </message>
        <message>
            <source>look-ups</source>
            <translation>Wertetabellen</translation>
        </message>
        <message>
            <source>lost on %1</source>
            <extracomment>%1 is a priority: "Oriente: lost on population".</extracomment>
            <translation>unterlegen bei %1</translation>
        </message>
        <message>
            <source>lost the lot</source>
            <extracomment>Why records were passed over: "Oriente, Habana: lost the lot".</extracomment>
            <translation>im Losentscheid unterlegen</translation>
        </message>
        <message>
            <source>lowest %1</source>
            <translation>niedrigste %1</translation>
        </message>
        <message>
            <source>lowest %1</source>
            <comment>a priority</comment>
            <extracomment>%1 is what records are ranked by: "lowest population".</extracomment>
            <translation>%1 am niedrigsten</translation>
        </message>
        <message>
            <source>mark %1 as %2</source>
            <extracomment>"mark the man as wounded"</extracomment>
            <translation>%1 als %2 markieren</translation>
        </message>
        <message>
            <source>mark %1 as not %2</source>
            <translation>%1 als nicht %2 markieren</translation>
        </message>
        <message>
            <source>marked %1</source>
            <extracomment>Describes a die: "a die marked 0, 1, 1 and 2".</extracomment>
            <translation>mit den Augen %1</translation>
        </message>
        <message>
            <source>marked “%1”</source>
            <extracomment>%1 is a yes/no column: "2 marked “base”".</extracomment>
            <translation>mit Markierung „%1“</translation>
        </message>
        <message>
            <source>mean</source>
            <translation>Mittelwert</translation>
        </message>
        <message>
            <source>minus %1</source>
            <extracomment>A negative amount: "minus the influence".</extracomment>
            <translation>minus %1</translation>
        </message>
        <message>
            <source>modify the roll</source>
            <translation>den Wurf modifizieren</translation>
        </message>
        <message>
            <source>more than %1</source>
            <translation>mehr als %1</translation>
        </message>
        <message>
            <source>most %1</source>
            <translation>am meisten %1</translation>
        </message>
        <message>
            <source>most %1</source>
            <comment>a priority</comment>
            <translation>am meisten %1</translation>
        </message>
        <message>
            <source>move %1 back by %2</source>
            <translation>%1 um %2 nach hinten schieben</translation>
        </message>
        <message>
            <source>move %1 forward by %2</source>
            <extracomment>Along a row or a track: "move the action forward by 2".</extracomment>
            <translation>%1 um %2 nach vorn schieben</translation>
        </message>
        <message>
            <source>move %1 from the %2 pile to %3</source>
            <translation>%1 vom Stapel %2 auf %3 legen</translation>
        </message>
        <message>
            <source>move %1 to %2</source>
            <translation>%1 auf %2 legen</translation>
        </message>
        <message>
            <source>move %1 to place %2</source>
            <translation>%1 auf Platz %2 schieben</translation>
        </message>
        <message>
            <source>move %1 to the back</source>
            <translation>%1 ans Ende schieben</translation>
        </message>
        <message>
            <source>move %1 to the front</source>
            <translation>%1 an die Spitze schieben</translation>
        </message>
        <message>
            <source>move %1 to the place given by %2</source>
            <extracomment>Along a row or a track: "move the action to the place given by the card’s slot".</extracomment>
            <translation>%1 auf den Platz schieben, den %2 angibt</translation>
        </message>
        <message>
            <source>name</source>
            <comment>of a record, inside a sentence</comment>
            <translation>Name</translation>
        </message>
        <message>
            <source>nearest</source>
            <translation>am nächsten</translation>
        </message>
        <message>
            <source>never</source>
            <translation>nie</translation>
        </message>
        <message>
            <source>never reached</source>
            <translation>nie erreicht</translation>
        </message>
        <message>
            <source>next %1</source>
            <extracomment>Where a loop's steps end. %1 is what a sheet's records are called: "next man".</extracomment>
            <translation>%1: nächster Durchgang</translation>
        </message>
        <message>
            <source>next %1</source>
            <comment>the turn after this one</comment>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>%1 danach</translation>
        </message>
        <message>
            <source>next time round</source>
            <extracomment>Where a loop's steps end, and begin again.</extracomment>
            <translation>nächster Durchgang</translation>
        </message>
        <message>
            <source>no</source>
            <translation>nein</translation>
        </message>
        <message>
            <source>no %1</source>
            <comment>a number is zero</comment>
            <extracomment>A number is zero: "no engines lost".</extracomment>
            <translation>%1 ist 0</translation>
        </message>
        <message>
            <source>no double</source>
            <translation>kein Pasch</translation>
        </message>
        <message>
            <source>no longer %1</source>
            <comment>a change</comment>
            <extracomment>A record has ceased to be something: "Dirk: no longer loaded".</extracomment>
            <translation>nicht mehr %1</translation>
        </message>
        <message>
            <source>no not never none nobody nothing cannot without t</source>
            <extracomment>Words that deny, as they are found in titles and labels. Any number, with spaces between.</extracomment>
            <translation>nein nicht nie niemals kein keine keiner keines keinen keinem niemand nichts ohne</translation>
        </message>
        <message>
            <source>no row can be chosen</source>
            <translation>keine Zeile ist wählbar</translation>
        </message>
        <message>
            <source>no step %1</source>
            <translation>Schritt %1 fehlt</translation>
        </message>
        <message>
            <source>no test is made</source>
            <translation>ohne Bedingung</translation>
        </message>
        <message>
            <source>no way by “%1” from %2 to %3 passes the rule's test</source>
            <translation>kein Weg über „%1“ von %2 nach %3 erfüllt die Bedingung der Regel</translation>
        </message>
        <message>
            <source>none</source>
            <translation>nichts</translation>
        </message>
        <message>
            <source>none %1</source>
            <comment>records</comment>
            <translation>kein Eintrag %1</translation>
        </message>
        <message>
            <source>none nobody nothing no without</source>
            <extracomment>Words that say that something is absent. Any number, with spaces between.</extracomment>
            <translation>kein keine keiner keins niemand nichts ohne</translation>
        </message>
        <message>
            <source>not %1</source>
            <extracomment>%1 is the name of a yes/no value: "not wounded".</extracomment>
            <translation>nicht %1</translation>
        </message>
        <message>
            <source>not %1</source>
            <comment>a quality of a record</comment>
            <extracomment>What a record is not: "not loaded".</extracomment>
            <translation>nicht %1</translation>
        </message>
        <message>
            <source>not %1</source>
            <comment>a search for the opposite of a test</comment>
            <translation>nicht %1</translation>
        </message>
        <message>
            <source>not judged %1</source>
            <extracomment>"Oriente, Habana: not judged “nearest”"</extracomment>
            <translation>nicht als %1 beurteilt</translation>
        </message>
        <message>
            <source>not your choice</source>
            <extracomment>Why records were passed over: "Oriente, Habana: not your choice".</extracomment>
            <translation>nicht Ihre Wahl</translation>
        </message>
        <message>
            <source>note that %1</source>
            <extracomment>Records what has become true: "note that a battle is being fought".</extracomment>
            <translation>vermerken: %1</translation>
        </message>
        <message>
            <source>noun</source>
            <comment>as spelt in the middle of a sentence</comment>
            <extracomment>Never shown. If the translation has a capital, the designer's nouns keep theirs within a sentence.</extracomment>
            <translation>Substantiv</translation>
        </message>
        <message>
            <source>now %1</source>
            <extracomment>A yes/no value changes: "now loaded".</extracomment>
            <translation>jetzt %1</translation>
        </message>
        <message>
            <source>now %1</source>
            <comment>a change</comment>
            <extracomment>A record has come to be something: "Dirk: now wounded".</extracomment>
            <translation>jetzt %1</translation>
        </message>
        <message>
            <source>off</source>
            <comment>switched off by the settings</comment>
            <translation>aus</translation>
        </message>
        <message>
            <source>on a %1 of %2</source>
            <extracomment>"on a D6 of 1–2"</extracomment>
            <translation>bei %2 auf %1</translation>
        </message>
        <message>
            <source>on a D100 of no more than %1</source>
            <extracomment>%1 is a percentage: "on a D100 of no more than the chance of a hit".</extracomment>
            <translation>bei einem D100 bis höchstens %1</translation>
        </message>
        <message>
            <source>once</source>
            <translation>einmal</translation>
        </message>
        <message>
            <source>once, as soon as %1</source>
            <translation>einmalig, sobald gilt: %1</translation>
        </message>
        <message>
            <source>one</source>
            <comment>any record: prefer one that is crippled</comment>
            <translation>Eintrag</translation>
        </message>
        <message>
            <source>one of %1</source>
            <translation>ein Element aus %1</translation>
        </message>
        <message>
            <source>one time in %1</source>
            <translation>in einem von %1 Fällen</translation>
        </message>
        <message>
            <source>only %1</source>
            <extracomment>A choice that is not always open. %1 is a condition: "only if the man is loaded".</extracomment>
            <translation>nur %1</translation>
        </message>
        <message>
            <source>only %1 %2</source>
            <extracomment>%1 is a record: "only Sierra with a base".</extracomment>
            <translation>nur %1 %2</translation>
        </message>
        <message>
            <source>only %1 qualifies</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>nur %1 kommt infrage</translation>
        </message>
        <message>
            <source>only if %1</source>
            <extracomment>The footnote that has the rest of a long condition: "Only if he is loaded".</extracomment>
            <translation>nur wenn gilt: %1</translation>
        </message>
        <message>
            <source>or</source>
            <translation>oder</translation>
        </message>
        <message>
            <source>or</source>
            <comment>between two waits</comment>
            <translation>oder</translation>
        </message>
        <message>
            <source>or %1</source>
            <extracomment>%1 is the second of two waits: "or after 5 moves".</extracomment>
            <translation>oder %1</translation>
        </message>
        <message>
            <source>or draw your own</source>
            <translation>oder selbst ziehen</translation>
        </message>
        <message>
            <source>or else</source>
            <translation>sonst</translation>
        </message>
        <message>
            <source>or less</source>
            <translation>oder weniger</translation>
        </message>
        <message>
            <source>or look at your own</source>
            <translation>oder sehen Sie Ihre eigene an</translation>
        </message>
        <message>
            <source>or more</source>
            <translation>oder mehr</translation>
        </message>
        <message>
            <source>or type your dice</source>
            <translation>oder Wurf eingeben</translation>
        </message>
        <message>
            <source>or type your own die</source>
            <translation>oder eigenen Wurf eingeben</translation>
        </message>
        <message>
            <source>or, if sooner,</source>
            <translation>oder, falls früher,</translation>
        </message>
        <message>
            <source>other %1</source>
            <extracomment>Becomes the name of a record, where one of its kind has a name already: "other figure".</extracomment>
            <translation>%1 B</translation>
        </message>
        <message>
            <source>others</source>
            <translation>weitere</translation>
        </message>
        <message>
            <source>otherwise</source>
            <extracomment>"otherwise, if none is found"</extracomment>
            <translation>sonst</translation>
        </message>
        <message>
            <source>otherwise, %1</source>
            <translation>sonst, %1</translation>
        </message>
        <message>
            <source>out of the game</source>
            <translation>aus dem Spiel</translation>
        </message>
        <message>
            <source>outcomes that no rule tests</source>
            <translation>Ausgänge, die keine Regel prüft</translation>
        </message>
        <message>
            <source>page %1</source>
            <translation>Seite %1</translation>
        </message>
        <message>
            <source>pair of %1</source>
            <extracomment>%1 is a sheet: "pair of nations".</extracomment>
            <translation>Paar-Eintrag aus (%1)</translation>
        </message>
        <message>
            <source>pairs of %1</source>
            <extracomment>%1 is a sheet: "pairs of nations".</extracomment>
            <translation>Paar-Einträge aus (%1)</translation>
        </message>
        <message>
            <source>passing</source>
            <translation>erfolgreich</translation>
        </message>
        <message>
            <source>passing on %1</source>
            <extracomment>%1 is the faces on which a die is a success: "2D6, passing on 1–4".</extracomment>
            <translation>Erfolg bei %1</translation>
        </message>
        <message>
            <source>passing only through %1</source>
            <extracomment>Limits a way on a map: "passing only through spaces that are not held".</extracomment>
            <translation>nur durch %1</translation>
        </message>
        <message>
            <source>pending</source>
            <extracomment>Follows a change that takes effect later: "level +1 (pending)".</extracomment>
            <translation>anstehend</translation>
        </message>
        <message>
            <source>pending changes take effect</source>
            <translation>anstehende Änderungen werden wirksam</translation>
        </message>
        <message>
            <source>per cent, percentage, %</source>
            <translation>Prozent, Prozentsatz, %</translation>
        </message>
        <message>
            <source>pick %1, ties by lot</source>
            <extracomment>"pick a diplomat that has no court, ties by lot"</extracomment>
            <translation>gesucht ist %1; bei Gleichstand entscheidet das Los</translation>
        </message>
        <message>
            <source>pictures</source>
            <translation>Bilder</translation>
        </message>
        <message>
            <source>plus %1</source>
            <translation>plus %1</translation>
        </message>
        <message>
            <source>prefer %1</source>
            <translation>Vorrang: %1</translation>
        </message>
        <message>
            <source>prefer one where %1</source>
            <translation>Vorrang, wenn gilt: %1</translation>
        </message>
        <message>
            <source>prefer this one</source>
            <translation>diesen Eintrag bevorzugen</translation>
        </message>
        <message>
            <source>put %1 at the bottom of %2</source>
            <translation>%1 unter %2 legen</translation>
        </message>
        <message>
            <source>put %1 on top of %2</source>
            <translation>%1 oben auf %2 legen</translation>
        </message>
        <message>
            <source>read on</source>
            <translation>weiterlesen</translation>
        </message>
        <message>
            <source>reading the highest die</source>
            <translation>der höchste Würfel zählt</translation>
        </message>
        <message>
            <source>reading the lowest die</source>
            <translation>der niedrigste Würfel zählt</translation>
        </message>
        <message>
            <source>repeat some steps for each record of a sheet, or a number of times</source>
            <translation>einige Schritte für jeden Eintrag eines Bogens oder mehrmals wiederholen</translation>
        </message>
        <message>
            <source>rerolling once any die that shows %1</source>
            <extracomment>An option of dice, as are the like phrases: "2D6, rerolling once any die that shows 1".</extracomment>
            <translation>Würfel mit %1 einmal neu werfen</translation>
        </message>
        <message>
            <source>roll %1</source>
            <translation>%1 würfeln</translation>
        </message>
        <message>
            <source>roll %1 for %2 against %3 for %4</source>
            <extracomment>An opposed roll: "roll 2D6 for the attacker against D6 for the defender".</extracomment>
            <translation>%1 (%2) gegen %3 (%4) würfeln</translation>
        </message>
        <message>
            <source>roll again</source>
            <translation>erneut würfeln</translation>
        </message>
        <message>
            <source>roll throw</source>
            <extracomment>The verbs that call for dice. Any number, with spaces between.</extracomment>
            <translation>würfeln würfle würfelt werfen wirf werft wurf</translation>
        </message>
        <message>
            <source>row %1 is chosen in step %2</source>
            <translation>in Schritt %2 Zeile %1 gewählt wird</translation>
        </message>
        <message>
            <source>run “%1”</source>
            <extracomment>%1 is the title of a flow, which is played and then left.</extracomment>
            <translation>„%1“ ausführen</translation>
        </message>
        <message>
            <source>run “%1”, which is missing</source>
            <translation>„%1“ ausführen (fehlt)</translation>
        </message>
        <message>
            <source>runs for %1, the first record</source>
            <translation>läuft für %1, den ersten Eintrag</translation>
        </message>
        <message>
            <source>second %1</source>
            <extracomment>One of the two records of a pair: "second nation".</extracomment>
            <translation>%1 B</translation>
        </message>
        <message>
            <source>second in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1 als Zweites</translation>
        </message>
        <message>
            <source>second of two throws</source>
            <translation>zweiter von zwei Würfen</translation>
        </message>
        <message>
            <source>secret</source>
            <translation>geheim</translation>
        </message>
        <message>
            <source>secret</source>
            <comment>a step</comment>
            <translation>geheim</translation>
        </message>
        <message>
            <source>set %1 to %2</source>
            <translation>%1 setzen auf %2</translation>
        </message>
        <message>
            <source>set “%1” to %2</source>
            <extracomment>%1 is the name of a yes/no value, and %2 is "yes" or "no".</extracomment>
            <translation>„%1“ auf %2 setzen</translation>
        </message>
        <message>
            <source>set “%1” to %2 for %3</source>
            <extracomment>%1 is a yes/no column, and %2 "yes" or "no": "set “has acted” to no for that man".</extracomment>
            <translation>„%1“ für %3 auf %2 setzen</translation>
        </message>
        <message>
            <source>settings and variables</source>
            <translation>Optionen und Variablen</translation>
        </message>
        <message>
            <source>sheets and decks</source>
            <translation>Bögen und Decks</translation>
        </message>
        <message>
            <source>shuffle %1</source>
            <translation>%1 mischen</translation>
        </message>
        <message>
            <source>shuffle %1 from the %2 pile into the deck</source>
            <translation>%1 vom Stapel %2 ins Deck einmischen</translation>
        </message>
        <message>
            <source>shuffle %1 into the deck</source>
            <translation>%1 ins Deck einmischen</translation>
        </message>
        <message>
            <source>shuffle the %1 pile back into %2</source>
            <translation>den Stapel %1 wieder in %2 einmischen</translation>
        </message>
        <message>
            <source>so many</source>
            <extracomment>Stands for a number that its sentence already names: "having lost so many men".</extracomment>
            <translation>so viele</translation>
        </message>
        <message>
            <source>so the later rows are not read</source>
            <translation>daher werden die weiteren Zeilen nicht gelesen</translation>
        </message>
        <message>
            <source>start counting %1 afresh</source>
            <translation>%1 von vorn zählen</translation>
        </message>
        <message>
            <source>start here</source>
            <translation>hier beginnen</translation>
        </message>
        <message>
            <source>start “%1” alongside</source>
            <translation>„%1“ nebenher starten</translation>
        </message>
        <message>
            <source>step %1</source>
            <translation>Schritt %1</translation>
        </message>
        <message>
            <source>step %1, column “%2”</source>
            <translation>Schritt %1, Spalte „%2“</translation>
        </message>
        <message>
            <source>stop here</source>
            <translation>hier anhalten</translation>
        </message>
        <message>
            <source>strike %1 off its sheet</source>
            <extracomment>Removes a record: "strike the site off its sheet".</extracomment>
            <translation>%1 vom Bogen streichen</translation>
        </message>
        <message>
            <source>subtract</source>
            <comment>a modifier</comment>
            <translation>abziehen</translation>
        </message>
        <message>
            <source>subtract %1</source>
            <extracomment>A modifier of a roll: "subtract the number of leaders dead".</extracomment>
            <translation>minus %1</translation>
        </message>
        <message>
            <source>subtract %1 from %2</source>
            <translation>%2 verringern um %1</translation>
        </message>
        <message>
            <source>taken from the first throw</source>
            <translation>vom ersten Wurf abgezogen</translation>
        </message>
        <message>
            <source>that</source>
            <comment>relative pronoun: a nation that is at war</comment>
            <translation>er</translation>
        </message>
        <message>
            <source>that</source>
            <comment>relative pronoun: nations that are at war</comment>
            <translation>sie</translation>
        </message>
        <message>
            <source>that %1</source>
            <extracomment>The record that a search is trying: "that nation".</extracomment>
            <translation>Such-%1</translation>
        </message>
        <message>
            <source>the %1 at the front</source>
            <extracomment>The first record of a row or track: "the action at the front".</extracomment>
            <translation>%1 an der Spitze</translation>
        </message>
        <message>
            <source>the %1 in place %2</source>
            <extracomment>%1 is what a sheet's records are called: "the action in place 3".</extracomment>
            <translation>%1 auf Platz %2</translation>
        </message>
        <message>
            <source>the %1 pile</source>
            <translation>den Stapel %1</translation>
        </message>
        <message>
            <source>the %1 whose place is %2</source>
            <extracomment>A record of a row or track: "the action whose place is the card’s slot".</extracomment>
            <translation>%1 auf dem Platz laut %2</translation>
        </message>
        <message>
            <source>the action “%1”</source>
            <translation>die Aktion „%1“</translation>
        </message>
        <message>
            <source>the answer is no to %1</source>
            <translation>die Antwort auf %1 nein ist</translation>
        </message>
        <message>
            <source>the answer to “%1”</source>
            <translation>Antwort auf „%1“</translation>
        </message>
        <message>
            <source>the answer to “%1” is no</source>
            <extracomment>A line of a list that is true if the answer to the question %1 is no.</extracomment>
            <translation>die Antwort auf „%1“ ist nein</translation>
        </message>
        <message>
            <source>the answer to “%1” is yes</source>
            <extracomment>%1 is a question: "the answer to “Is it dark?” is yes".</extracomment>
            <translation>die Antwort auf „%1“ ist ja</translation>
        </message>
        <message>
            <source>the card to be moved is not in the pile “%1”</source>
            <translation>die zu bewegende Karte liegt nicht im Stapel „%1“</translation>
        </message>
        <message>
            <source>the case that applies</source>
            <translation>der zutreffende Fall</translation>
        </message>
        <message>
            <source>the current %1</source>
            <extracomment>%1 is the design's word for a turn: "the current move".</extracomment>
            <translation>%1-Nummer</translation>
        </message>
        <message>
            <source>the deck</source>
            <translation>das Deck</translation>
        </message>
        <message>
            <source>the deck “%1” is empty, with no cards to shuffle back</source>
            <translation>das Deck „%1“ ist leer, und es gibt keine Karten zum Einmischen</translation>
        </message>
        <message>
            <source>the design's note and credit</source>
            <translation>Notiz und Urheberangabe des Entwurfs</translation>
        </message>
        <message>
            <source>the difference between %1 and %2</source>
            <translation>Abstand zwischen %1 und %2</translation>
        </message>
        <message>
            <source>the distance by %1 from %2 to %3</source>
            <extracomment>%1 is the links: "the distance by roads from the town to the fort".</extracomment>
            <translation>Entfernung über %1 von %2 nach %3</translation>
        </message>
        <message>
            <source>the drawing of each map</source>
            <translation>die Zeichnung jeder Landkarte</translation>
        </message>
        <message>
            <source>the entry in “%1” for %2</source>
            <extracomment>%1 is the title of a chart: "the entry in “Fate” for the likelihood and the chaos".</extracomment>
            <translation>Wert aus „%1“ für %2</translation>
        </message>
        <message>
            <source>the face that it shows</source>
            <translation>die gezeigte Augenzahl</translation>
        </message>
        <message>
            <source>the first %1</source>
            <extracomment>"the first nation that is at war"</extracomment>
            <translation>erster %1</translation>
        </message>
        <message>
            <source>the first on the sheet</source>
            <translation>der erste auf dem Bogen</translation>
        </message>
        <message>
            <source>the first side</source>
            <translation>erste Seite</translation>
        </message>
        <message>
            <source>the flow to run is missing</source>
            <translation>der auszuführende Ablauf fehlt</translation>
        </message>
        <message>
            <source>the higher of %1 and %2</source>
            <translation>Maximum von %1 und %2</translation>
        </message>
        <message>
            <source>the highest %1 among all %2</source>
            <translation>Maximum von %1 über alle %2</translation>
        </message>
        <message>
            <source>the highest die of %1</source>
            <translation>höchster Würfel von %1</translation>
        </message>
        <message>
            <source>the highest of %1</source>
            <translation>Maximum von %1</translation>
        </message>
        <message>
            <source>the highest value, among all %1, of %2</source>
            <translation>Maximum von %2 über alle %1</translation>
        </message>
        <message>
            <source>the last %1</source>
            <extracomment>"the last nation that is at war"</extracomment>
            <translation>letzter %1</translation>
        </message>
        <message>
            <source>the last on the sheet</source>
            <translation>der letzte auf dem Bogen</translation>
        </message>
        <message>
            <source>the look-up “%1” has nothing for %2</source>
            <translation>die Wertetabelle „%1“ enthält nichts für %2</translation>
        </message>
        <message>
            <source>the lower of %1 and %2</source>
            <translation>Minimum von %1 und %2</translation>
        </message>
        <message>
            <source>the lowest %1 among all %2</source>
            <extracomment>%1 is a column: "the lowest score among all diplomats that are active".</extracomment>
            <translation>Minimum von %1 über alle %2</translation>
        </message>
        <message>
            <source>the lowest die of %1</source>
            <translation>niedrigster Würfel von %1</translation>
        </message>
        <message>
            <source>the lowest of %1</source>
            <extracomment>%1 is a list: "the lowest of 3, the level and the score".</extracomment>
            <translation>Minimum von %1</translation>
        </message>
        <message>
            <source>the lowest value, among all %1, of %2</source>
            <translation>Minimum von %2 über alle %1</translation>
        </message>
        <message>
            <source>the next space by %1 from %2 towards %3</source>
            <translation>nächstes Feld über %1 von %2 in Richtung %3</translation>
        </message>
        <message>
            <source>the next step is missing</source>
            <translation>der nächste Schritt fehlt</translation>
        </message>
        <message>
            <source>the notes on flows</source>
            <translation>Notizen zu Abläufen</translation>
        </message>
        <message>
            <source>the notes on records and cards</source>
            <translation>Notizen zu Einträgen und Karten</translation>
        </message>
        <message>
            <source>the number of %1</source>
            <extracomment>"the number of nations that are at war"</extracomment>
            <translation>Anzahl der %1</translation>
        </message>
        <message>
            <source>the number of cards in the %1 pile of %2</source>
            <translation>Anzahl der Karten im Stapel %1 von %2</translation>
        </message>
        <message>
            <source>the number of cards left in %1</source>
            <translation>Anzahl der Restkarten in %1</translation>
        </message>
        <message>
            <source>the odds that the design gives, which change with the position</source>
            <translation>die Chancen aus dem Entwurf, die sich mit der Lage ändern</translation>
        </message>
        <message>
            <source>the order of the sheet</source>
            <extracomment>What settles a tie between records: "Sierra by the order of the sheet".</extracomment>
            <translation>Reihenfolge des Bogens</translation>
        </message>
        <message>
            <source>the outcome</source>
            <translation>der Ausgang</translation>
        </message>
        <message>
            <source>the phase “%1”</source>
            <translation>die Phase „%1“</translation>
        </message>
        <message>
            <source>the place of %1</source>
            <extracomment>Its position in a row or on a track, counted from the front.</extracomment>
            <translation>Platz von %1</translation>
        </message>
        <message>
            <source>the player chooses</source>
            <translation>der Spieler wählt</translation>
        </message>
        <message>
            <source>the player chooses %1; otherwise the odds decide</source>
            <translation>der Spieler wählt, %1; sonst entscheiden die Chancen</translation>
        </message>
        <message>
            <source>the player takes the action “%1”</source>
            <translation>der Spieler die Aktion „%1“ wählt</translation>
        </message>
        <message numerus="yes">
            <source>the player takes the action “%1” %n time(s)</source>
            <translation>
                <numerusform>der Spieler %n-mal die Aktion „%1“ wählt</numerusform>
                <numerusform>der Spieler %n-mal die Aktion „%1“ wählt</numerusform>
            </translation>
        </message>
        <message>
            <source>the remainder of %1 divided by %2</source>
            <translation>Rest von %1 geteilt durch %2</translation>
        </message>
        <message>
            <source>the roll can come to %1</source>
            <translation>kann der Wurf %1 ergeben</translation>
        </message>
        <message>
            <source>the second side</source>
            <translation>zweite Seite</translation>
        </message>
        <message>
            <source>the sheet “%1” has no room for another record</source>
            <translation>der Bogen „%1“ hat keinen Platz für einen weiteren Eintrag</translation>
        </message>
        <message>
            <source>the sum, over all %1, of %2</source>
            <extracomment>"the sum, over all units that are spent, of the strength of that unit"</extracomment>
            <translation>Summe von %2 über alle %1</translation>
        </message>
        <message>
            <source>the top card of %1</source>
            <translation>oberste Karte von %1</translation>
        </message>
        <message>
            <source>the total %1 of all %2</source>
            <extracomment>%1 is a column: "the total stands of all units that are spent".</extracomment>
            <translation>Summe von %1 über alle %2</translation>
        </message>
        <message>
            <source>the trigger “%1”</source>
            <translation>der Auslöser „%1“</translation>
        </message>
        <message>
            <source>the turn sequence</source>
            <translation>die Rundenfolge</translation>
        </message>
        <message>
            <source>the turn sequence and actions</source>
            <translation>Rundenfolge und Aktionen</translation>
        </message>
        <message>
            <source>the values that each flow starts with</source>
            <translation>die Werte, mit denen jeder Ablauf beginnt</translation>
        </message>
        <message>
            <source>the words and places for the printed chart</source>
            <translation>die Texte und Positionen für das gedruckte Diagramm</translation>
        </message>
        <message>
            <source>then</source>
            <comment>the first word of a label</comment>
            <extracomment>Begins the label of a later priority: "Then the most people". Divide several forms with |.</extracomment>
            <translation>dann|danach</translation>
        </message>
        <message>
            <source>there are at least %1 %2</source>
            <translation>es gibt mindestens %1 %2</translation>
        </message>
        <message>
            <source>there are at most %1 %2</source>
            <translation>es gibt höchstens %1 %2</translation>
        </message>
        <message>
            <source>there are exactly %1 %2</source>
            <extracomment>%1 is 2 or more, here and in the like phrases: "there are exactly 3 sites that are real".</extracomment>
            <translation>es gibt genau %1 %2</translation>
        </message>
        <message>
            <source>there are fewer than %1 %2</source>
            <translation>es gibt weniger als %1 %2</translation>
        </message>
        <message>
            <source>there are more than %1 %2</source>
            <translation>es gibt mehr als %1 %2</translation>
        </message>
        <message>
            <source>there are not exactly %1 %2</source>
            <translation>es gibt nicht genau %1 %2</translation>
        </message>
        <message>
            <source>there is %1</source>
            <extracomment>"there is a host", "there is a nation that is at war"</extracomment>
            <translation>es existiert %1</translation>
        </message>
        <message>
            <source>there is a way by %1 from %2 to %3</source>
            <extracomment>%1 is a sheet of links: "there is a way by roads from the town to the fort".</extracomment>
            <translation>es gibt einen Weg über %1 von %2 nach %3</translation>
        </message>
        <message>
            <source>there is at least one %1</source>
            <translation>es existiert mindestens ein %1</translation>
        </message>
        <message>
            <source>there is at least one %1 whose %2 …</source>
            <extracomment>%1 is what a sheet's records are called, and %2 a column.</extracomment>
            <translation>es existiert mindestens ein %1, bei dem %2 …</translation>
        </message>
        <message>
            <source>there is no %1</source>
            <translation>es existiert kein %1</translation>
        </message>
        <message>
            <source>there is no %1</source>
            <comment>a value is none</comment>
            <extracomment>%1 is a noun with no article: "there is no host".</extracomment>
            <translation>%1 ist leer</translation>
        </message>
        <message>
            <source>there is no way by %1 from %2 to %3</source>
            <translation>es gibt keinen Weg über %1 von %2 nach %3</translation>
        </message>
        <message>
            <source>there is no way by “%1” from %2 to %3</source>
            <extracomment>%1 is a sheet of links, such as Roads, and %2 and %3 are two spaces.</extracomment>
            <translation>es gibt keinen Weg über „%1“ von %2 nach %3</translation>
        </message>
        <message>
            <source>they cancel out.</source>
            <extracomment>Follows some modifiers whose sum is zero.</extracomment>
            <translation>sie heben sich auf.</translation>
        </message>
        <message>
            <source>this %1</source>
            <comment>the current turn</comment>
            <extracomment>%1 is the design's word for a turn: "this move".</extracomment>
            <translation>%1 (aktuell)</translation>
        </message>
        <message>
            <source>throw %1 of %2</source>
            <extracomment>Said of dice that are thrown one after another for one result: "D6, throw 2 of 3".</extracomment>
            <translation>Wurf %1 von %2</translation>
        </message>
        <message>
            <source>throwing an extra die for each that shows %1</source>
            <translation>bei %1 je einen Zusatzwürfel werfen</translation>
        </message>
        <message>
            <source>throwing an extra die for each that shows its highest face</source>
            <translation>bei höchster Augenzahl je einen Zusatzwürfel werfen</translation>
        </message>
        <message>
            <source>tied on %1</source>
            <extracomment>%1 is a priority, or two: "tied on population".</extracomment>
            <translation>Gleichstand bei %1</translation>
        </message>
        <message numerus="yes">
            <source>tied on %n priorities</source>
            <translation>
                <numerusform>Gleichstand bei %n Priorität</numerusform>
                <numerusform>Gleichstand bei %n Prioritäten</numerusform>
            </translation>
        </message>
        <message>
            <source>times %1</source>
            <translation>mal %1</translation>
        </message>
        <message>
            <source>to %1</source>
            <translation>zu %1</translation>
        </message>
        <message>
            <source>to add to %1</source>
            <extracomment>Follows the name of some dice: "D6 to add to the morale".</extracomment>
            <translation>um %1 zu erhöhen</translation>
        </message>
        <message>
            <source>to at least %1</source>
            <extracomment>The limit of a change: "chaos −1 (to at least 1)".</extracomment>
            <translation>nicht unter %1</translation>
        </message>
        <message>
            <source>to at most %1</source>
            <extracomment>The limit of a change: "chaos +1 (to at most 9)".</extracomment>
            <translation>nicht über %1</translation>
        </message>
        <message>
            <source>to decide whether to %1</source>
            <extracomment>Follows the name of some dice. %1 is an instruction: "add 1 to the hits".</extracomment>
            <translation>zur Entscheidung über: %1</translation>
        </message>
        <message>
            <source>to modify the roll</source>
            <extracomment>Follows the name of some dice.</extracomment>
            <translation>um den Wurf zu modifizieren</translation>
        </message>
        <message>
            <source>to see which rolls highest</source>
            <extracomment>These follow the name of the dice by which each record is ranked.</extracomment>
            <translation>um zu sehen, wer am höchsten würfelt</translation>
        </message>
        <message>
            <source>to see which rolls lowest</source>
            <translation>um zu sehen, wer am niedrigsten würfelt</translation>
        </message>
        <message>
            <source>to take from %1</source>
            <extracomment>Follows the name of some dice: "D6 to take from the morale".</extracomment>
            <translation>um %1 zu verringern</translation>
        </message>
        <message>
            <source>too many trails or calls at once</source>
            <translation>zu viele Stränge oder Aufrufe zugleich</translation>
        </message>
        <message>
            <source>triggers</source>
            <translation>Auslöser</translation>
        </message>
        <message>
            <source>turn</source>
            <translation>Runde</translation>
        </message>
        <message>
            <source>turns</source>
            <translation>Runden</translation>
        </message>
        <message>
            <source>twice</source>
            <translation>zweimal</translation>
        </message>
        <message>
            <source>unknown</source>
            <translation>unbekannt</translation>
        </message>
        <message>
            <source>up to %1</source>
            <comment>a roll</comment>
            <extracomment>The highest roll that takes a row: "up to skill + 2".</extracomment>
            <translation>bis %1</translation>
        </message>
        <message>
            <source>up to %1 in all</source>
            <extracomment>The most passes of a loop: "For each space, a base first, up to 3 in all".</extracomment>
            <translation>insgesamt bis zu %1</translation>
        </message>
        <message>
            <source>using only %1</source>
            <extracomment>Limits a way on a map: "using only roads that are not rough".</extracomment>
            <translation>nur über %1</translation>
        </message>
        <message>
            <source>wait %1</source>
            <translation>%1 warten</translation>
        </message>
        <message>
            <source>wait for %1</source>
            <translation>auf %1 warten</translation>
        </message>
        <message>
            <source>wait until %1</source>
            <translation>warten auf „%1“</translation>
        </message>
        <message>
            <source>where %1</source>
            <extracomment>%1 is any statement about a record: "a nation where the level between Arder and that nation is 6".</extracomment>
            <translation>%1</translation>
        </message>
        <message>
            <source>whether %1</source>
            <extracomment>A statement used as a value: "set spent to whether the army is gone".</extracomment>
            <translation>ja, falls gilt: %1, sonst nein</translation>
        </message>
        <message>
            <source>which %1</source>
            <extracomment>%1 is what a sheet's records are called: "which unit".</extracomment>
            <translation>welcher %1</translation>
        </message>
        <message>
            <source>which choices have to be confirmed</source>
            <translation>welche Wahlen bestätigt werden müssen</translation>
        </message>
        <message>
            <source>which column</source>
            <translation>welche Spalte</translation>
        </message>
        <message>
            <source>which has no row</source>
            <translation>wofür es keine Zeile gibt</translation>
        </message>
        <message>
            <source>which is in rows %1</source>
            <translation>wofür die Zeilen %1 gelten</translation>
        </message>
        <message>
            <source>which number</source>
            <translation>welche Zahl</translation>
        </message>
        <message>
            <source>which row</source>
            <translation>welche Zeile</translation>
        </message>
        <message>
            <source>which several rows claim</source>
            <translation>wofür mehrere Zeilen gelten</translation>
        </message>
        <message>
            <source>which steps are bookkeeping, and their summaries</source>
            <translation>die Kennzeichnung der Buchführungsschritte und ihre Zusammenfassungen</translation>
        </message>
        <message>
            <source>which test</source>
            <translation>welche Bedingung</translation>
        </message>
        <message>
            <source>which value</source>
            <translation>welcher Wert</translation>
        </message>
        <message>
            <source>whichever you judge to be %1</source>
            <extracomment>%1 is what the player is asked to judge: "whichever you judge to be nearest".</extracomment>
            <translation>was nach Ihrem Urteil %1 ist</translation>
        </message>
        <message>
            <source>who whom whose what which where when why how</source>
            <extracomment>Words that begin a question whose answer is not yes or no. Any number, with spaces between.</extracomment>
            <translation>wer wen wem wessen welche welcher welches welchen welchem wo wohin woher wann warum weshalb wieso wie wieviel wieviele womit wofür wodurch</translation>
        </message>
        <message>
            <source>whose %1</source>
            <extracomment>%1 is a statement about a column of the record: "whose level is 6".</extracomment>
            <translation>%1</translation>
        </message>
        <message>
            <source>with %1</source>
            <comment>records that have something</comment>
            <extracomment>What some records have: "2 with a base".</extracomment>
            <translation>mit: %1</translation>
        </message>
        <message>
            <source>with %1 sides</source>
            <extracomment>Describes a die: "a die with 66 sides".</extracomment>
            <translation>mit %1 Seiten</translation>
        </message>
        <message>
            <source>with as many sides as %1</source>
            <extracomment>Describes a die: "a die with as many sides as the envoy’s rank".</extracomment>
            <translation>mit so vielen Seiten wie %1</translation>
        </message>
        <message>
            <source>worked examples</source>
            <translation>Musterfälle</translation>
        </message>
        <message>
            <source>write down a new %1</source>
            <extracomment>%1 is what a sheet's records are called: "write down a new unit".</extracomment>
            <translation>neuen %1 notieren</translation>
        </message>
        <message>
            <source>y or n</source>
            <translation>j oder n</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>ja</translation>
        </message>
        <message>
            <source>yes %1</source>
            <extracomment>When a yes/no formula holds. %1 is a condition: "yes if the man is wounded".</extracomment>
            <translation>ja, %1</translation>
        </message>
        <message>
            <source>yes or no</source>
            <translation>ja oder nein</translation>
        </message>
        <message>
            <source>yes or no for “%1”</source>
            <translation>ja oder nein für „%1“</translation>
        </message>
        <message>
            <source>your own %1</source>
            <translation>eigener Wurf: %1</translation>
        </message>
        <message>
            <source>“%1”</source>
            <translation>„%1“</translation>
        </message>
        <message numerus="yes">
            <source>“%1” and %n more file(s) of its set exist already. Replace them?</source>
            <translation>
                <numerusform>„%1“ und %n weitere Datei der Reihe gibt es schon. Ersetzen?</numerusform>
                <numerusform>„%1“ und %n weitere Dateien der Reihe gibt es schon. Ersetzen?</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” begins step %2 again.</source>
            <translation>„%1“ beginnt Schritt %2 von vorn.</translation>
        </message>
        <message>
            <source>“%1” between %2 and %3</source>
            <translation>„%1“ zwischen %2 und %3</translation>
        </message>
        <message>
            <source>“%1” cannot be chosen.</source>
            <translation>„%1“ ist nicht wählbar.</translation>
        </message>
        <message>
            <source>“%1” cannot be given %2.</source>
            <translation>Für „%1“ ist %2 nicht zulässig.</translation>
        </message>
        <message>
            <source>“%1” cannot be measured: %2</source>
            <translation>„%1“ lässt sich nicht messen: %2</translation>
        </message>
        <message>
            <source>“%1” cannot be moved, as it is not on a sheet that is kept in order.</source>
            <translation>„%1“ lässt sich nicht verschieben, denn der Bogen führt keine Reihenfolge.</translation>
        </message>
        <message>
            <source>“%1” cannot be read as faces. Write them like 1-3, 5, 7+ or 2 or less.</source>
            <translation>„%1“ lässt sich nicht als Augen lesen. Schreiben Sie etwa 1-3, 5, 7+ oder „2 or less“.</translation>
        </message>
        <message>
            <source>“%1” cannot be rolled: a roll has 0 to %2 dice, each with 1 to %3 sides.</source>
            <translation>„%1“ lässt sich nicht würfeln: Ein Wurf hat 0 bis %2 Würfel mit je 1 bis %3 Seiten.</translation>
        </message>
        <message>
            <source>“%1” cannot be shown</source>
            <translation>„%1“ lässt sich nicht anzeigen</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because it is not in a loop over a sheet.</source>
            <translation>„%1“ lässt sich so nicht aufteilen, denn es liegt in keiner Schleife über einen Bogen.</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because its flow does not run for a record.</source>
            <translation>„%1“ lässt sich so nicht aufteilen, denn der Ablauf läuft nicht für einen Eintrag.</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because no Pick or Draw leads to it.</source>
            <translation>„%1“ lässt sich so nicht aufteilen, denn keine Auslese oder Ziehung führt dorthin.</translation>
        </message>
        <message>
            <source>“%1” cannot be split, because it is not about any record.</source>
            <translation>„%1“ lässt sich nicht aufteilen, denn es betrifft keinen Eintrag.</translation>
        </message>
        <message>
            <source>“%1” cannot be used as a picture. %2</source>
            <extracomment>%1 is a file's name, and %2 a sentence that says why.</extracomment>
            <translation>Die Datei „%1“ lässt sich nicht als Bild verwenden. %2</translation>
        </message>
        <message>
            <source>“%1” cannot be used: %2</source>
            <translation>„%1“ lässt sich nicht verwenden: %2</translation>
        </message>
        <message>
            <source>“%1” cannot be worked out. %2</source>
            <translation>„%1“ lässt sich nicht berechnen. %2</translation>
        </message>
        <message>
            <source>“%1” chooses records, but the effect is not done for each of a sheet. Choose the sheet, or make this the effect's condition.</source>
            <translation>„%1“ wählt Einträge aus, doch der Effekt gilt nicht für jeden Eintrag eines Bogens. Wählen Sie den Bogen, oder machen Sie dies zur Bedingung des Effekts.</translation>
        </message>
        <message>
            <source>“%1” comes to %2.</source>
            <translation>„%1“ kommt auf %2.</translation>
        </message>
        <message>
            <source>“%1” could be read in several ways.</source>
            <translation>„%1“ lässt sich auf mehrere Arten lesen.</translation>
        </message>
        <message>
            <source>“%1” counts its rolls from 0.</source>
            <translation>„%1“ zählt die Würfe ab 0.</translation>
        </message>
        <message>
            <source>“%1” does not fit here. Is an “and” or a sign missing before it?</source>
            <translation>„%1“ passt hier nicht. Fehlt davor ein „and“ oder ein Rechenzeichen?</translation>
        </message>
        <message>
            <source>“%1” does not fit here. Wanted: %2.</source>
            <translation>„%1“ passt hier nicht. Erwartet: %2.</translation>
        </message>
        <message>
            <source>“%1” does not hold at the end.</source>
            <translation>„%1“ gilt am Ende nicht.</translation>
        </message>
        <message>
            <source>“%1” exists already. Replace it?</source>
            <translation>„%1“ gibt es schon. Ersetzen?</translation>
        </message>
        <message>
            <source>“%1” gives each result only once.</source>
            <translation>„%1“ liefert jedes Ergebnis nur einmal.</translation>
        </message>
        <message>
            <source>“%1” has a gap: no row covers %2.</source>
            <translation>„%1“ hat eine Lücke: Keine Zeile deckt %2 ab.</translation>
        </message>
        <message>
            <source>“%1” has a number of dice or of sides that cannot be rolled</source>
            <translation>„%1“ hat eine Zahl von Würfeln oder Seiten, die sich nicht werfen lässt</translation>
        </message>
        <message>
            <source>“%1” has already begun, so --seed, --set and --flow change nothing.</source>
            <translation>„%1“ hat schon begonnen, daher ändern --seed, --set und --flow nichts.</translation>
        </message>
        <message>
            <source>“%1” has an overlap: several rows cover %2.</source>
            <translation>„%1“ hat eine Überschneidung: Mehrere Zeilen decken %2 ab.</translation>
        </message>
        <message>
            <source>“%1” has changed most, from %2 to %3.</source>
            <translation>„%1“ hat sich am stärksten geändert, von %2 auf %3.</translation>
        </message>
        <message>
            <source>“%1” has no ending.</source>
            <translation>„%1“ hat kein Ende.</translation>
        </message>
        <message>
            <source>“%1” has no formula, so its weights give the die.</source>
            <translation>„%1“ hat keine Formel, daher ergibt sich der Würfel aus den Gewichten.</translation>
        </message>
        <message>
            <source>“%1” has no least or most.</source>
            <translation>Bei „%1“ gibt es kein Kleinstes und kein Größtes.</translation>
        </message>
        <message>
            <source>“%1” has no place, as it is not on a sheet that is kept in order.</source>
            <translation>„%1“ hat keinen Platz, denn der Bogen führt keine Reihenfolge.</translation>
        </message>
        <message>
            <source>“%1” has no range, so its row has no faces.</source>
            <translation>„%1“ hat keinen Bereich, daher hat die Zeile keine Augen.</translation>
        </message>
        <message>
            <source>“%1” has no results, and is kept in the design's note.</source>
            <translation>„%1“ hat keine Ergebnisse und bleibt in der Notiz des Entwurfs erhalten.</translation>
        </message>
        <message>
            <source>“%1” has rows that %2 cannot reach: %3.</source>
            <translation>„%1“ hat Zeilen, die mit %2 unerreichbar sind: %3.</translation>
        </message>
        <message>
            <source>“%1” has several columns of results.</source>
            <translation>„%1“ hat mehrere Ergebnisspalten.</translation>
        </message>
        <message>
            <source>“%1” has too many dice in separate parts to look for doubles. Throw them as one part, such as 4d6, or as two parts of one or two dice.</source>
            <translation>„%1“ hat zu viele Würfel in getrennten Teilen, um nach einem Pasch zu suchen. Werfen Sie sie als einen Teil, etwa 4d6, oder als zwei Teile mit je einem oder zwei Würfeln.</translation>
        </message>
        <message>
            <source>“%1” is %2, but %3 is needed here.</source>
            <translation>„%1“ ist %2, gebraucht wird hier aber %3.</translation>
        </message>
        <message>
            <source>“%1” is %2, which can only be equal or not.</source>
            <translation>„%1“ ist %2 und kann daher nur gleich oder ungleich sein.</translation>
        </message>
        <message>
            <source>“%1” is a date where a roll should be. A spreadsheet turns a range such as 1-3 into a date: format the column as text and type it again, or write “1 to 3”.</source>
            <translation>„%1“ ist ein Datum, wo ein Wurf stehen sollte. Eine Tabellenkalkulation macht aus einem Bereich wie 1-3 ein Datum: Formatieren Sie die Spalte als Text und geben Sie ihn neu ein, oder schreiben Sie „1 to 3“.</translation>
        </message>
        <message>
            <source>“%1” is a pair, which has no name. Use its first or its second.</source>
            <translation>„%1“ ist ein Paar und hat keinen Namen. Verwenden Sie „first“ oder „second“.</translation>
        </message>
        <message>
            <source>“%1” is a script or a style sheet, and was left out.</source>
            <translation>„%1“ ist ein Skript oder Stylesheet und wurde weggelassen.</translation>
        </message>
        <message>
            <source>“%1” is a setting or a variable. Give the record a name of its own.</source>
            <translation>„%1“ ist eine Option oder Variable. Geben Sie dem Eintrag einen eigenen Namen.</translation>
        </message>
        <message>
            <source>“%1” is a sheet, not a deck.</source>
            <translation>„%1“ ist ein Bogen, kein Deck.</translation>
        </message>
        <message>
            <source>“%1” is answered %2</source>
            <translation>„%1“ mit %2 beantwortet wird</translation>
        </message>
        <message>
            <source>“%1” is closed, as its flow is gone.</source>
            <translation>„%1“ wird geschlossen, denn der Ablauf dazu fehlt.</translation>
        </message>
        <message>
            <source>“%1” is closed, as the step or the record that it stood at is gone.</source>
            <translation>„%1“ wird geschlossen, denn der Schritt oder Eintrag, bei dem der Strang stand, fehlt.</translation>
        </message>
        <message>
            <source>“%1” is hidden.</source>
            <translation>„%1“ ist verborgen.</translation>
        </message>
        <message>
            <source>“%1” is in more than one list or sheet, and it is not clear which is meant.</source>
            <translation>„%1“ steht in mehreren Listen oder Bögen, und es ist unklar, was gemeint ist.</translation>
        </message>
        <message>
            <source>“%1” is neither dice nor the name of a roll.</source>
            <translation>„%1“ ist weder ein Würfelausdruck noch der Name eines Wurfs.</translation>
        </message>
        <message>
            <source>“%1” is neither yes nor no.</source>
            <translation>„%1“ ist weder ja noch nein.</translation>
        </message>
        <message>
            <source>“%1” is not %2.</source>
            <translation>„%1“ passt nicht: Erwartet wird %2.</translation>
        </message>
        <message>
            <source>“%1” is not a card.</source>
            <translation>„%1“ ist keine Karte.</translation>
        </message>
        <message>
            <source>“%1” is not a command. Try “clockmaker --help”.</source>
            <translation>„%1“ ist kein Befehl. Versuchen Sie „clockmaker --help“.</translation>
        </message>
        <message>
            <source>“%1” is not a number, so nothing can be added to it.</source>
            <translation>„%1“ ist keine Zahl, also lässt sich nichts dazu addieren.</translation>
        </message>
        <message>
            <source>“%1” is not a number. Write the dice as 2, 5, 4.</source>
            <translation>„%1“ ist keine Zahl. Schreiben Sie die Würfel als 2, 5, 4.</translation>
        </message>
        <message>
            <source>“%1” is not a range of numbers, and is in no list or sheet.</source>
            <translation>„%1“ ist kein Zahlenbereich und steht in keiner Liste und auf keinem Bogen.</translation>
        </message>
        <message>
            <source>“%1” is not a range. Write 1-3, or 7+, or 2 or less.</source>
            <translation>„%1“ ist kein Bereich. Schreiben Sie 1-3, 7+ oder „2 or less“.</translation>
        </message>
        <message>
            <source>“%1” is not a record, so it has no columns.</source>
            <translation>„%1“ ist kein Eintrag und hat daher keine Spalten.</translation>
        </message>
        <message>
            <source>“%1” is not a roll, so its row has no faces.</source>
            <translation>„%1“ ist kein Wurf, daher hat die Zeile keine Augen.</translation>
        </message>
        <message>
            <source>“%1” is not a sheet of pairs of the parties.</source>
            <translation>„%1“ ist kein Bogen mit Paaren der Fraktionen.</translation>
        </message>
        <message>
            <source>“%1” is not a sheet that is kept in order.</source>
            <translation>„%1“ ist kein Bogen, der eine Reihenfolge führt.</translation>
        </message>
        <message>
            <source>“%1” is not a variable or a column that can be changed.</source>
            <translation>„%1“ ist keine Variable oder Spalte, die sich ändern lässt.</translation>
        </message>
        <message>
            <source>“%1” is not a variable or a column, so no change to it can be pending.</source>
            <translation>„%1“ ist keine Variable oder Spalte, daher kann dafür keine Änderung anstehen.</translation>
        </message>
        <message>
            <source>“%1” is not a version of the text form.</source>
            <translation>„%1“ ist keine Version der Textform.</translation>
        </message>
        <message>
            <source>“%1” is not a whole number, so the column “%2” holds text.</source>
            <translation>„%1“ ist keine ganze Zahl, daher enthält die Spalte „%2“ Text.</translation>
        </message>
        <message>
            <source>“%1” is not a whole number.</source>
            <translation>„%1“ ist keine ganze Zahl.</translation>
        </message>
        <message>
            <source>“%1” is not on offer.</source>
            <translation>„%1“ steht nicht zur Wahl.</translation>
        </message>
        <message>
            <source>“%1” is now “%2”</source>
            <translation>„%1“ heißt jetzt „%2“</translation>
        </message>
        <message>
            <source>“%1” is off</source>
            <translation>„%1“ ist nicht aktiv</translation>
        </message>
        <message>
            <source>“%1” is on</source>
            <extracomment>%1 is the title of an option: "“Hesitation” is on".</extracomment>
            <translation>„%1“ ist aktiv</translation>
        </message>
        <message>
            <source>“%1” is one argument too many.</source>
            <translation>„%1“ ist ein Argument zu viel.</translation>
        </message>
        <message>
            <source>“%1” is one of a list, sheet or deck that does not exist.</source>
            <translation>„%1“ gehört zu einer Liste, einem Bogen oder einem Deck, das es nicht gibt.</translation>
        </message>
        <message>
            <source>“%1” is still used in: %2. Undo brings it back.</source>
            <translation>„%1“ wird noch verwendet in: %2. „Rückgängig“ holt es zurück.</translation>
        </message>
        <message>
            <source>“%1” is there already.</source>
            <translation>„%1“ gibt es schon.</translation>
        </message>
        <message>
            <source>“%1” is too large to be read here.</source>
            <translation>„%1“ ist zu groß, um hier gelesen zu werden.</translation>
        </message>
        <message>
            <source>“%1” is worked out from itself.</source>
            <translation>„%1“ wird aus sich selbst berechnet.</translation>
        </message>
        <message>
            <source>“%1” leads to “%2”, which is not in the source.</source>
            <translation>„%1“ führt zu „%2“, was in der Quelle fehlt.</translation>
        </message>
        <message>
            <source>“%1” lies beside the project, but Clockmaker did not write it. Move it away to open the project.</source>
            <translation>„%1“ liegt neben dem Projekt, stammt aber nicht von Clockmaker. Verschieben Sie die Datei, um das Projekt zu öffnen.</translation>
        </message>
        <message>
            <source>“%1” looks at a card, which cannot be done here.</source>
            <translation>„%1“ sieht eine Karte an, was hier nicht möglich ist.</translation>
        </message>
        <message>
            <source>“%1” may be for a roll with a modifier.</source>
            <translation>„%1“ könnte für einen Wurf mit Modifikator gedacht sein.</translation>
        </message>
        <message>
            <source>“%1” may begin a paragraph.</source>
            <translation>Mit „%1“ könnte ein Abschnitt beginnen.</translation>
        </message>
        <message>
            <source>“%1” may lead to another paragraph.</source>
            <translation>„%1“ könnte zu einem anderen Abschnitt führen.</translation>
        </message>
        <message>
            <source>“%1” must hold.</source>
            <translation>„%1“ muss gelten.</translation>
        </message>
        <message>
            <source>“%1” names no dice, so they were worked out from its rows.</source>
            <translation>„%1“ nennt keine Würfel, daher wurden sie aus den Zeilen erschlossen.</translation>
        </message>
        <message>
            <source>“%1” needs %2.</source>
            <translation>„%1“ braucht %2.</translation>
        </message>
        <message numerus="yes">
            <source>“%1” needs %n value(s) in brackets.</source>
            <translation>
                <numerusform>„%1“ braucht %n Wert in Klammern.</numerusform>
                <numerusform>„%1“ braucht %n Werte in Klammern.</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” no longer holds</source>
            <extracomment>%1 is a statement that has ceased to be true.</extracomment>
            <translation>„%1“ gilt nicht mehr</translation>
        </message>
        <message>
            <source>“%1” of %2</source>
            <extracomment>%1 is a column, and %2 a record.</extracomment>
            <translation>„%1“ von %2</translation>
        </message>
        <message>
            <source>“%1” of %2 towards %3</source>
            <translation>„%1“ von %2 gegenüber %3</translation>
        </message>
        <message>
            <source>“%1” rolls dice or asks the player, which cannot be done here.</source>
            <translation>„%1“ würfelt oder fragt den Spieler, was hier nicht möglich ist.</translation>
        </message>
        <message>
            <source>“%1” starts as %2.</source>
            <translation>„%1“ ist anfangs %2.</translation>
        </message>
        <message>
            <source>“%1” starts at a hidden value in %2, which a forecast cannot guess. Make it a variable with a least and a most.</source>
            <translation>„%1“ beginnt in %2 mit einem verborgenen Wert, den eine Prognose nicht schätzen kann. Machen Sie daraus eine Variable mit Mindest- und Höchstwert.</translation>
        </message>
        <message>
            <source>“%1” starts at a hidden value, and a forecast has nothing to guess it from. Give it a least and a most, or have a secret step roll it.</source>
            <translation>„%1“ beginnt mit einem verborgenen Wert, und einer Prognose fehlt jeder Anhalt dafür. Geben Sie einen Mindest- und einen Höchstwert an, oder lassen Sie ihn in einem geheimen Schritt würfeln.</translation>
        </message>
        <message numerus="yes">
            <source>“%1” takes at most %n value(s).</source>
            <translation>
                <numerusform>„%1“ nimmt höchstens %n Wert.</numerusform>
                <numerusform>„%1“ nimmt höchstens %n Werte.</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” takes its dice from the words above it.</source>
            <translation>„%1“ übernimmt die Würfel aus dem Text darüber.</translation>
        </message>
        <message>
            <source>“%1” tests both a link and a space. Test each by itself, and join the tests with “and”.</source>
            <translation>„%1“ prüft zugleich eine Verbindung und ein Feld. Prüfen Sie beides einzeln und verknüpfen Sie die Bedingungen mit „and“.</translation>
        </message>
        <message>
            <source>“%1” was taken for a page number.</source>
            <translation>„%1“ wurde als Seitenzahl gelesen.</translation>
        </message>
        <message>
            <source>“%1” was taken for the heading of a page.</source>
            <translation>„%1“ wurde als Kopfzeile einer Seite gelesen.</translation>
        </message>
        <message>
            <source>“%1”: %2</source>
            <translation>„%1“: %2</translation>
        </message>
        <message>
            <source>“%1”: Expected a file’s bytes in Base64.</source>
            <translation>„%1“: Erwartet werden die Bytes einer Datei in Base64.</translation>
        </message>
        <message>
            <source>“%1”: Expected a list of %2 numbers.</source>
            <translation>„%1“: Erwartet wird eine Liste von %2 Zahlen.</translation>
        </message>
        <message>
            <source>“None” is not an answer.</source>
            <translation>„None“ ist keine Antwort.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TrailCard</name>
        <message>
            <source>Rename, merge or close</source>
            <translation>Umbenennen, vereinen oder schließen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TrailList</name>
        <message numerus="yes">
            <source>%n open</source>
            <translation>
                <numerusform>%n offen</numerusform>
                <numerusform>%n offen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>And %n more: the arrow keys reach them.</source>
            <translation>
                <numerusform>Und %n weiterer, mit den Pfeiltasten erreichbar.</numerusform>
                <numerusform>Und %n weitere, mit den Pfeiltasten erreichbar.</numerusform>
            </translation>
        </message>
        <message>
            <source>At step (empty for its start)</source>
            <translation>Bei Schritt (leer für den Start)</translation>
        </message>
        <message>
            <source>Close every trail</source>
            <translation>Alle Stränge schließen</translation>
        </message>
        <message>
            <source>Close the trail</source>
            <translation>Strang schließen</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Ablauf</translation>
        </message>
        <message>
            <source>Merge</source>
            <translation>Vereinen</translation>
        </message>
        <message>
            <source>Merge the trail into another…</source>
            <translation>Strang mit einem anderen vereinen…</translation>
        </message>
        <message>
            <source>Merge “%1” into another trail</source>
            <translation>„%1“ mit einem anderen Strang vereinen</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>New</source>
            <translation>Neu</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Umbenennen</translation>
        </message>
        <message>
            <source>Rename or close the trail</source>
            <translation>Strang umbenennen oder schließen</translation>
        </message>
        <message>
            <source>Rename the trail</source>
            <translation>Strang umbenennen</translation>
        </message>
        <message>
            <source>Rename the trail…</source>
            <translation>Strang umbenennen…</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Start</translation>
        </message>
        <message>
            <source>Start a new trail</source>
            <translation>Neuen Strang beginnen</translation>
        </message>
        <message>
            <source>Start a new trail…</source>
            <translation>Neuen Strang beginnen…</translation>
        </message>
        <message>
            <source>That flow has no step “%1”.</source>
            <translation>Dieser Ablauf hat keinen Schritt „%1“.</translation>
        </message>
        <message>
            <source>The trail that carries on</source>
            <translation>Der Strang, der weiterläuft</translation>
        </message>
        <message>
            <source>Trails</source>
            <translation>Stränge</translation>
        </message>
        <message>
            <source>none open</source>
            <translation>keiner offen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TurnCard</name>
        <message>
            <source>Next turn</source>
            <translation>Nächste Runde</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::UsedDesignsDialog</name>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Designs (*.clockmaker *.yaml *.yml)</source>
            <translation>Entwürfe (*.clockmaker *.yaml *.yml)</translation>
        </message>
        <message>
            <source>Its flows, sheets and other parts are copied into this design, whose steps can then run them. A part of your own takes the place of one with the same name. Use a design again to bring its copy up to date.</source>
            <translation>Seine Abläufe, Bögen und anderen Teile werden in diesen Entwurf kopiert, dessen Schritte sie dann ausführen können. Ein eigener Teil tritt an die Stelle eines gleichnamigen. Verwenden Sie einen Entwurf erneut, um seine Kopie zu aktualisieren.</translation>
        </message>
        <message>
            <source>Parts: %1</source>
            <translation>Teile: %1</translation>
        </message>
        <message>
            <source>Stop using a design</source>
            <translation>Entwurf nicht mehr verwenden</translation>
        </message>
        <message>
            <source>Stop using it</source>
            <translation>Nicht mehr verwenden</translation>
        </message>
        <message>
            <source>This design uses no other.</source>
            <translation>Dieser Entwurf verwendet keinen anderen.</translation>
        </message>
        <message>
            <source>Use a file</source>
            <translation>Datei verwenden</translation>
        </message>
        <message>
            <source>Use an example</source>
            <translation>Beispiel verwenden</translation>
        </message>
        <message>
            <source>Use another design</source>
            <translation>Anderen Entwurf verwenden</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::VersionsDialog</name>
        <message>
            <source>A name for the design as it is now</source>
            <translation>Ein Name für den jetzigen Stand</translation>
        </message>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>Und %n mehr.</numerusform>
                <numerusform>Und %n mehr.</numerusform>
            </translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Delete it for good</source>
            <translation>Endgültig löschen</translation>
        </message>
        <message>
            <source>Keep a version before you try an idea. You can then see what has changed, and go back.</source>
            <translation>Halten Sie eine Version fest, bevor Sie eine Idee ausprobieren. Dann sehen Sie, was sich geändert hat, und können zurück.</translation>
        </message>
        <message>
            <source>Keep this version</source>
            <translation>Version festhalten</translation>
        </message>
        <message>
            <source>Name of the version</source>
            <translation>Name der Version</translation>
        </message>
        <message>
            <source>No rule or word has changed since “%1”.</source>
            <translation>Seit „%1“ hat sich keine Regel und kein Wort geändert.</translation>
        </message>
        <message>
            <source>Restore</source>
            <translation>Wiederherstellen</translation>
        </message>
        <message>
            <source>The design is as it was in “%1”. Undo takes that back.</source>
            <translation>Der Entwurf ist wieder wie in „%1“. „Rückgängig“ nimmt das zurück.</translation>
        </message>
        <message>
            <source>Version %1</source>
            <translation>Version %1</translation>
        </message>
        <message>
            <source>Versions</source>
            <translation>Versionen</translation>
        </message>
        <message>
            <source>Versions of the design</source>
            <translation>Versionen des Entwurfs</translation>
        </message>
        <message>
            <source>What has changed since “%1”:</source>
            <translation>Geändert seit „%1“:</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::WhyView</name>
        <message>
            <source>%1 → %2</source>
            <translation>%1 → %2</translation>
        </message>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>Und %n mehr.</numerusform>
                <numerusform>Und %n mehr.</numerusform>
            </translation>
        </message>
        <message>
            <source>Nothing has been rolled or tested in this move. Pick a line of the journal to see its reasons.</source>
            <translation>In diesem Zug wurde nichts gewürfelt oder geprüft. Wählen Sie eine Zeile des Protokolls, um ihre Gründe zu sehen.</translation>
        </message>
        <message>
            <source>Save as a worked example</source>
            <translation>Als Musterfall speichern</translation>
        </message>
        <message>
            <source>Show the row</source>
            <translation>Zeile zeigen</translation>
        </message>
        <message>
            <source>Show the step</source>
            <translation>Schritt zeigen</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ZoomBar</name>
        <message>
            <source>%1%</source>
            <translation>%1 %</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CampaignBar</name>
        <message>
            <source>%1 %2</source>
            <comment>a clock's word and a number</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>Back to the present</source>
            <translation>Zur Gegenwart</translation>
        </message>
        <message>
            <source>Rewind to here</source>
            <translation>Hierher zurückspulen</translation>
        </message>
        <message>
            <source>Roll the rest</source>
            <translation>Rest würfeln</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CampaignController</name>
        <message>
            <source>Correct by hand…</source>
            <translation>Von Hand berichtigen…</translation>
        </message>
        <message>
            <source>Next %1</source>
            <translation>Weiter: %1</translation>
        </message>
        <message>
            <source>The opening</source>
            <translation>Die Eröffnung</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CampaignMode</name>
        <message>
            <source>Arrange the dashboard</source>
            <translation>Lagetafel einrichten</translation>
        </message>
        <message>
            <source>Campaign</source>
            <translation>Kampagne</translation>
        </message>
        <message>
            <source>Export a sheet as CSV</source>
            <translation>Bogen als CSV exportieren</translation>
        </message>
        <message>
            <source>Export the chronicle…</source>
            <translation>Chronik exportieren…</translation>
        </message>
        <message>
            <source>Make the move again</source>
            <translation>Zug wiederholen</translation>
        </message>
        <message>
            <source>More for this campaign</source>
            <translation>Mehr zu dieser Kampagne</translation>
        </message>
        <message>
            <source>New campaign…</source>
            <translation>Neue Kampagne…</translation>
        </message>
        <message>
            <source>Pages of the dashboard</source>
            <translation>Seiten der Lagetafel</translation>
        </message>
        <message>
            <source>Play on under the new rules</source>
            <translation>Mit den neuen Regeln weiterspielen</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Bögen</translation>
        </message>
        <message>
            <source>Step by step, or with real dice</source>
            <translation>Schrittweise oder mit echten Würfeln</translation>
        </message>
        <message>
            <source>Take the last move back</source>
            <translation>Letzten Zug zurücknehmen</translation>
        </message>
        <message>
            <source>The design has been edited since this campaign last took its rules.</source>
            <translation>Der Entwurf wurde geändert, seit diese Kampagne zuletzt seine Regeln übernommen hat.</translation>
        </message>
        <message>
            <source>There is more below.</source>
            <translation>Unten steht mehr.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CommanderCard</name>
        <message>
            <source>%1 of %2 in the field</source>
            <translation>%1 von %2 im Feld</translation>
        </message>
        <message>
            <source>%1 to carry over</source>
            <translation>Übertrag: %1</translation>
        </message>
        <message>
            <source>%1: %2 of %3 in the field</source>
            <translation>%1: %2 von %3 im Feld</translation>
        </message>
        <message numerus="yes">
            <source>%n hit(s)</source>
            <translation>
                <numerusform>%n Treffer</numerusform>
                <numerusform>%n Treffer</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n Test fällig</numerusform>
                <numerusform>%n Tests fällig</numerusform>
            </translation>
        </message>
        <message>
            <source>Add a commander to this side…</source>
            <translation>Dieser Seite einen Kommandeur hinzufügen…</translation>
        </message>
        <message>
            <source>Add a unit…</source>
            <translation>Einheit hinzufügen…</translation>
        </message>
        <message>
            <source>Correct this sheet, or add a unit</source>
            <translation>Bogen berichtigen oder Einheit hinzufügen</translation>
        </message>
        <message>
            <source>No test due</source>
            <translation>Kein Test fällig</translation>
        </message>
        <message>
            <source>Nothing to carry over</source>
            <translation>Kein Übertrag</translation>
        </message>
        <message>
            <source>Remove this commander</source>
            <translation>Diesen Kommandeur entfernen</translation>
        </message>
        <message>
            <source>Remove this unit</source>
            <translation>Diese Einheit entfernen</translation>
        </message>
        <message>
            <source>carry</source>
            <translation>Rest</translation>
        </message>
        <message>
            <source>test</source>
            <translation>Test</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::DashboardEditor</name>
        <message>
            <source>Add a page</source>
            <translation>Seite hinzufügen</translation>
        </message>
        <message>
            <source>Add a page, and then the panels that it is to show.</source>
            <translation>Fügen Sie eine Seite hinzu und dann die Felder, die sie zeigen soll.</translation>
        </message>
        <message>
            <source>Add a panel</source>
            <translation>Feld hinzufügen</translation>
        </message>
        <message>
            <source>Beside the panel before it</source>
            <translation>Neben dem vorigen Feld</translation>
        </message>
        <message>
            <source>Dashboard</source>
            <translation>Lagetafel</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Fertig</translation>
        </message>
        <message>
            <source>Its clock</source>
            <translation>Ihre Uhr</translation>
        </message>
        <message>
            <source>Page %1</source>
            <translation>Seite %1</translation>
        </message>
        <message>
            <source>Panels</source>
            <translation>Felder</translation>
        </message>
        <message>
            <source>Remove this page</source>
            <translation>Diese Seite entfernen</translation>
        </message>
        <message>
            <source>Roles of</source>
            <translation>Rollen für</translation>
        </message>
        <message>
            <source>Share of its row</source>
            <translation>Anteil an der Reihe</translation>
        </message>
        <message>
            <source>The main one</source>
            <translation>Die Hauptuhr</translation>
        </message>
        <message>
            <source>The page itself</source>
            <translation>Die Seite selbst</translation>
        </message>
        <message>
            <source>Title of the page</source>
            <translation>Titel der Seite</translation>
        </message>
        <message>
            <source>Title of the panel</source>
            <translation>Titel des Felds</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::DispatchPanel</name>
        <message numerus="yes">
            <source>%1 And %n more like it.</source>
            <extracomment>%1 is the first thing that is due, as a sentence: "Arder offers battle to Borath."</extracomment>
            <translation>
                <numerusform>%1 Und %n weiterer solcher Fall.</numerusform>
                <numerusform>%1 Und %n weitere solche Fälle.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 is not over: there are dice to roll.</source>
            <translation>%1 ist nicht vorbei: Es ist noch zu würfeln.</translation>
        </message>
        <message>
            <source>Settle</source>
            <translation>Erledigen</translation>
        </message>
        <message>
            <source>Show %1 more</source>
            <translation>%1 weitere zeigen</translation>
        </message>
        <message numerus="yes">
            <source>Show %n smaller matter(s)</source>
            <translation>
                <numerusform>%n Randnotiz zeigen</numerusform>
                <numerusform>%n Randnotizen zeigen</numerusform>
            </translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>Die Partie ist zu Ende.</translation>
        </message>
        <message>
            <source>The turn after</source>
            <translation>Folgende Runde</translation>
        </message>
        <message>
            <source>The turn before</source>
            <translation>Vorige Runde</translation>
        </message>
        <message>
            <source>There is no news yet.</source>
            <translation>Noch gibt es keine Nachrichten.</translation>
        </message>
        <message>
            <source>You did this yourself.</source>
            <translation>Das haben Sie selbst getan.</translation>
        </message>
        <message>
            <source>why</source>
            <translation>warum</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::EnvoyTable</name>
        <message>
            <source>%1 is at %2.</source>
            <translation>%1 ist in %2.</translation>
        </message>
        <message>
            <source>%1 is at home.</source>
            <translation>%1 ist daheim.</translation>
        </message>
        <message>
            <source>%1 until %2</source>
            <translation>%1 bis %2</translation>
        </message>
        <message>
            <source>%1t</source>
            <comment>turns in place</comment>
            <translation>%1R</translation>
        </message>
        <message>
            <source>A point of influence</source>
            <translation>Ein Punkt Einfluss</translation>
        </message>
        <message>
            <source>A rival is at that court</source>
            <translation>Ein Rivale ist am Hof</translation>
        </message>
        <message>
            <source>At home</source>
            <translation>Daheim</translation>
        </message>
        <message>
            <source>Barred from</source>
            <translation>Verbannt aus</translation>
        </message>
        <message>
            <source>Barred from %1 until the end of %2.</source>
            <translation>Aus %1 verbannt bis Ende %2.</translation>
        </message>
        <message>
            <source>D%1</source>
            <translation>D%1</translation>
        </message>
        <message>
            <source>Envoys of every party</source>
            <translation>Gesandte aller Fraktionen</translation>
        </message>
        <message>
            <source>Influence: %1</source>
            <translation>Einfluss: %1</translation>
        </message>
        <message>
            <source>Rivals: %1</source>
            <translation>Rivalen: %1</translation>
        </message>
        <message>
            <source>Turns in place</source>
            <translation>Runden vor Ort</translation>
        </message>
        <message>
            <source>Turns in place: %1</source>
            <translation>Runden vor Ort: %1</translation>
        </message>
        <message>
            <source>You play %1.</source>
            <translation>Sie spielen %1.</translation>
        </message>
        <message>
            <source>just sent</source>
            <translation>neu dort</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::HistoryPanel</name>
        <message>
            <source>Levels of two pairs</source>
            <translation>Stufen zweier Paare</translation>
        </message>
        <message>
            <source>More for this chart</source>
            <translation>Mehr zu diesem Diagramm</translation>
        </message>
        <message>
            <source>Show every turn</source>
            <translation>Alle Runden zeigen</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Start</translation>
        </message>
        <message>
            <source>What to chart</source>
            <translation>Inhalt des Diagramms</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::HitSheetsPanel</name>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n Test fällig</numerusform>
                <numerusform>%n Tests fällig</numerusform>
            </translation>
        </message>
        <message>
            <source>In the field</source>
            <translation>Im Feld</translation>
        </message>
        <message>
            <source>No commander has a side.</source>
            <translation>Kein Kommandeur hat eine Seite.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::MapView</name>
        <message>
            <source>Allied support</source>
            <translation>Beistand</translation>
        </message>
        <message>
            <source>Exposed flank</source>
            <translation>Offene Flanke</translation>
        </message>
        <message>
            <source>Map of the parties</source>
            <translation>Landkarte der Fraktionen</translation>
        </message>
        <message>
            <source>Picture and places</source>
            <translation>Bild und Orte</translation>
        </message>
        <message>
            <source>Put them back in a ring</source>
            <translation>Wieder im Kreis anordnen</translation>
        </message>
        <message>
            <source>Take the picture away</source>
            <translation>Bild entfernen</translation>
        </message>
        <message>
            <source>Use a picture of your own…</source>
            <translation>Eigenes Bild verwenden…</translation>
        </message>
        <message>
            <source>You play this one.</source>
            <translation>Diese spielen Sie.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::MatrixView</name>
        <message>
            <source>A change is still to land</source>
            <translation>Änderung steht aus</translation>
        </message>
        <message>
            <source>Choose a pair for its history, and again to set its level.</source>
            <translation>Ein Klick auf ein Paar zeigt den Verlauf, ein zweiter setzt die Stufe.</translation>
        </message>
        <message>
            <source>Fell</source>
            <translation>Gefallen</translation>
        </message>
        <message>
            <source>Levels of every pair</source>
            <translation>Stufen aller Paare</translation>
        </message>
        <message>
            <source>Rose this turn</source>
            <translation>Jetzt gestiegen</translation>
        </message>
        <message>
            <source>from %1 to %2</source>
            <translation>von %1 bis %2</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::NewCampaignDialog</name>
        <message>
            <source>%1 %2</source>
            <comment>a caption and a line's number</comment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1, by their dice</source>
            <translation>%1: ihre Würfel</translation>
        </message>
        <message>
            <source>Begin the campaign</source>
            <translation>Kampagne beginnen</translation>
        </message>
        <message>
            <source>Campaign %1</source>
            <translation>Kampagne %1</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Farbe</translation>
        </message>
        <message>
            <source>House rules</source>
            <translation>Hausregeln</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>Wie viele</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>Name of the campaign</source>
            <translation>Name der Kampagne</translation>
        </message>
        <message>
            <source>New campaign</source>
            <translation>Neue Kampagne</translation>
        </message>
        <message>
            <source>Opening levels</source>
            <translation>Anfangsstufen</translation>
        </message>
        <message>
            <source>Parts of the set-up</source>
            <translation>Teile der Vorbereitung</translation>
        </message>
        <message>
            <source>Played by</source>
            <translation>Spieler</translation>
        </message>
        <message>
            <source>The program</source>
            <translation>Programm</translation>
        </message>
        <message>
            <source>These hold for this campaign only. Point at one for the designer's note on it.</source>
            <translation>Sie gelten nur für diese Kampagne. Zeigen Sie auf eine, um die Notiz des Autors zu lesen.</translation>
        </message>
        <message>
            <source>Tick the pairs that are neighbours.</source>
            <translation>Haken Sie die Paare an, die Nachbarn sind.</translation>
        </message>
        <message>
            <source>Type a level from %1 to %2.</source>
            <translation>Geben Sie eine Stufe von %1 bis %2 ein.</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Sie</translation>
        </message>
        <message>
            <source>You are asked for the decisions of any that you play. The rules and the dice decide for the rest.</source>
            <translation>Für alle, die Sie spielen, entscheiden Sie selbst. Für die übrigen entscheiden Regeln und Würfel.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PageView</name>
        <message>
            <source>This panel needs to be told: %1. Choose “Arrange the dashboard” to do that.</source>
            <translation>Diesem Feld fehlt: %1. Ergänzen Sie das unter „Lagetafel einrichten“.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PanelCard</name>
        <message>
            <source>Look back at any turn</source>
            <translation>Auf jede Runde zurückblicken</translation>
        </message>
        <message>
            <source>Turn on show</source>
            <translation>Gezeigte Runde</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PromptCard</name>
        <message>
            <source>What the game asks</source>
            <translation>Was das Spiel fragt</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::StageStrip</name>
        <message>
            <source>Go on to “%1”</source>
            <translation>Weiter zu „%1“</translation>
        </message>
        <message>
            <source>Stages of the turn</source>
            <translation>Etappen der Runde</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::WelcomePage</name>
        <message>
            <source>A dashboard shows a long game at a glance, with a map, relations, envoys, dispatches, charts or hit sheets. Add the panels that you want, and tell each which of your sheets, columns and actions to use.</source>
            <translation>Eine Lagetafel zeigt eine lange Partie auf einen Blick, mit Landkarte, Beziehungen, Gesandten, Depeschen, Diagrammen oder Trefferbögen. Fügen Sie die gewünschten Felder hinzu und legen Sie für jedes fest, welche Ihrer Bögen, Spalten und Aktionen es verwendet.</translation>
        </message>
        <message>
            <source>This design has no dashboard yet</source>
            <translation>Dieser Entwurf hat noch keine Lagetafel</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageEditor</name>
        <message>
            <source>A box is selected.</source>
            <translation>Ein Kasten ist ausgewählt.</translation>
        </message>
        <message>
            <source>Double-click any words to type over them, or drag a box.</source>
            <translation>Doppelklicken Sie auf einen Text, um ihn zu überschreiben, oder ziehen Sie einen Kasten.</translation>
        </message>
        <message>
            <source>Drag the box or its handles. Enter types in it. Right-click for more.</source>
            <translation>Ziehen Sie den Kasten oder seine Griffe. Mit Enter schreiben Sie darin. Ein Rechtsklick bietet mehr.</translation>
        </message>
        <message>
            <source>Hold Ctrl to stop it lining up with other boxes. Esc cancels.</source>
            <translation>Halten Sie Strg gedrückt, damit er sich nicht an anderen Kästen ausrichtet. Esc bricht ab.</translation>
        </message>
        <message>
            <source>Move a box</source>
            <translation>Kasten verschieben</translation>
        </message>
        <message>
            <source>Resize a box</source>
            <translation>Größe eines Kastens ändern</translation>
        </message>
        <message>
            <source>The rule behind the shaded words has changed. Retype or right-click them.</source>
            <translation>Die Regel hinter dem hinterlegten Text hat sich geändert. Schreiben Sie ihn neu, oder klicken Sie ihn mit rechts an.</translation>
        </message>
        <message>
            <source>“%1” is selected.</source>
            <translation>„%1“ ist ausgewählt.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageMenus</name>
        <message>
            <source>A new page</source>
            <translation>Eine neue Seite</translation>
        </message>
        <message>
            <source>Add a condition</source>
            <translation>Bedingung hinzufügen</translation>
        </message>
        <message>
            <source>Add a footnote</source>
            <translation>Fußnote hinzufügen</translation>
        </message>
        <message>
            <source>Add a heading</source>
            <translation>Überschrift hinzufügen</translation>
        </message>
        <message>
            <source>Add a key</source>
            <extracomment>A strip that explains the levels or symbols on a chart.</extracomment>
            <translation>Legende hinzufügen</translation>
        </message>
        <message>
            <source>Add a line under the heading</source>
            <translation>Zeile unter der Überschrift hinzufügen</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Notiz hinzufügen</translation>
        </message>
        <message>
            <source>Add a picture</source>
            <translation>Bild hinzufügen</translation>
        </message>
        <message>
            <source>Add a picture…</source>
            <translation>Bild hinzufügen…</translation>
        </message>
        <message>
            <source>Add a result</source>
            <translation>Ergebnis hinzufügen</translation>
        </message>
        <message>
            <source>Add a title</source>
            <translation>Titel hinzufügen</translation>
        </message>
        <message>
            <source>Add dice to the heading</source>
            <translation>Würfel zur Überschrift hinzufügen</translation>
        </message>
        <message>
            <source>Add words before the jump</source>
            <translation>Text vor dem Sprung hinzufügen</translation>
        </message>
        <message>
            <source>Bring back: %1</source>
            <translation>Zurückholen: %1</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Delete from the page</source>
            <translation>Von der Seite löschen</translation>
        </message>
        <message>
            <source>It is left off the chart, but is still a rule. The Add menu brings it back.</source>
            <translation>Das ist im Diagramm weggelassen, gilt aber weiter als Regel. Das Menü „Hinzufügen“ holt es zurück.</translation>
        </message>
        <message>
            <source>Leave off the chart</source>
            <translation>Im Diagramm weglassen</translation>
        </message>
        <message>
            <source>Leave this box off the chart</source>
            <translation>Diesen Kasten im Diagramm weglassen</translation>
        </message>
        <message>
            <source>Leave this line off the chart</source>
            <translation>Diese Zeile im Diagramm weglassen</translation>
        </message>
        <message>
            <source>Move to page</source>
            <translation>Auf Seite verschieben</translation>
        </message>
        <message>
            <source>Page %1</source>
            <translation>Seite %1</translation>
        </message>
        <message>
            <source>Reset every box’s place and size</source>
            <translation>Position und Größe aller Kästen zurücksetzen</translation>
        </message>
        <message>
            <source>Reset its place and size</source>
            <translation>Position und Größe zurücksetzen</translation>
        </message>
        <message>
            <source>Reset the whole chart: places, words and additions</source>
            <translation>Ganzes Diagramm zurücksetzen: Positionen, Texte und Ergänzungen</translation>
        </message>
        <message>
            <source>Reset this box’s place, size and words</source>
            <translation>Position, Größe und Text dieses Kastens zurücksetzen</translation>
        </message>
        <message>
            <source>The chart is arranged automatically again. Your words and additions are kept.</source>
            <translation>Das Diagramm wird wieder automatisch angeordnet. Ihre Texte und Ergänzungen bleiben erhalten.</translation>
        </message>
        <message>
            <source>The words are still right</source>
            <translation>Der Text stimmt noch</translation>
        </message>
        <message>
            <source>This box cannot be left off the chart.</source>
            <translation>Dieser Kasten lässt sich im Diagramm nicht weglassen.</translation>
        </message>
        <message>
            <source>Type over these words</source>
            <translation>Diesen Text überschreiben</translation>
        </message>
        <message>
            <source>Use the generated heading</source>
            <translation>Erzeugte Überschrift verwenden</translation>
        </message>
        <message>
            <source>Use the generated words here</source>
            <translation>Hier den erzeugten Text verwenden</translation>
        </message>
        <message>
            <source>Use the generated words in this box</source>
            <translation>In diesem Kasten den erzeugten Text verwenden</translation>
        </message>
        <message>
            <source>Your places, words and additions are gone from this chart, and what you left off is back. Undo restores them.</source>
            <translation>Ihre Positionen, Texte und Ergänzungen sind aus diesem Diagramm entfernt, und Weggelassenes ist wieder da. „Rückgängig“ stellt alles wieder her.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PagePreview</name>
        <message>
            <source>Preview</source>
            <translation>Vorschau</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageTyping</name>
        <message>
            <source>Add to the page</source>
            <translation>Zur Seite hinzufügen</translation>
        </message>
        <message>
            <source>Ctrl+B for bold, Enter to finish, Tab for the next words, Esc to cancel.</source>
            <translation>Strg+B für Fettdruck, Enter zum Beenden, Tab für den nächsten Text, Esc zum Abbrechen.</translation>
        </message>
        <message>
            <source>Ctrl+B for bold, Shift+Enter for a new line, Enter to finish.</source>
            <translation>Strg+B für Fettdruck, Umschalt+Enter für eine neue Zeile, Enter zum Beenden.</translation>
        </message>
        <message>
            <source>Type here</source>
            <translation>Hier schreiben</translation>
        </message>
        <message>
            <source>Type on the page</source>
            <translation>Auf der Seite schreiben</translation>
        </message>
        <message>
            <source>Type one entry on each line. Press Enter twice to finish.</source>
            <translation>Schreiben Sie einen Eintrag pro Zeile. Drücken Sie zum Beenden zweimal Enter.</translation>
        </message>
        <message>
            <source>Words on the page</source>
            <translation>Text auf der Seite</translation>
        </message>
    </context>
</TS>
