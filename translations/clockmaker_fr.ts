<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
    <context>
        <name>clockmaker::ActionList</name>
        <message numerus="yes">
            <source>%n more</source>
            <extracomment>Lists the actions that are not in view.</extracomment>
            <translation>
                <numerusform>%n autre</numerusform>
                <numerusform>%n autres</numerusform>
            </translation>
        </message>
        <message>
            <source>Actions</source>
            <translation>Actions</translation>
        </message>
        <message>
            <source>Choose</source>
            <translation>Choisir</translation>
        </message>
        <message>
            <source>Take an action</source>
            <translation>Effectuer une action</translation>
        </message>
        <message>
            <source>Take an action…</source>
            <translation>Effectuer une action…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AnalysisForm</name>
        <message>
            <source>A measure</source>
            <translation>Une mesure</translation>
        </message>
        <message>
            <source>A value or a condition</source>
            <translation>Une valeur ou une condition</translation>
        </message>
        <message>
            <source>A whole game</source>
            <translation>Une partie entière</translation>
        </message>
        <message>
            <source>Add dice</source>
            <translation>Ajouter un jet</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Libre</translation>
        </message>
        <message>
            <source>As it is</source>
            <translation>Sans changement</translation>
        </message>
        <message>
            <source>Before the last edit</source>
            <translation>Avant la dernière modification</translation>
        </message>
        <message>
            <source>Choose a measure</source>
            <translation>Choisir une mesure</translation>
        </message>
        <message>
            <source>Compare with</source>
            <translation>Comparer avec</translation>
        </message>
        <message>
            <source>Dice %1</source>
            <translation>Jet %1</translation>
        </message>
        <message>
            <source>Dice to compare</source>
            <translation>Dés à comparer</translation>
        </message>
        <message>
            <source>Each record of</source>
            <translation>Chaque fiche de</translation>
        </message>
        <message>
            <source>Every record</source>
            <translation>Chaque fiche</translation>
        </message>
        <message>
            <source>Exactly, if it can be done</source>
            <translation>Exact, si possible</translation>
        </message>
        <message>
            <source>Fixed answers</source>
            <translation>Réponses fixées</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Procédure</translation>
        </message>
        <message>
            <source>Flows</source>
            <translation>Procédures</translation>
        </message>
        <message>
            <source>For</source>
            <translation>Pour</translation>
        </message>
        <message>
            <source>From</source>
            <translation>De</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Parties</translation>
        </message>
        <message>
            <source>How</source>
            <translation>Méthode</translation>
        </message>
        <message>
            <source>How often a row is reached</source>
            <translation>Combien de fois une ligne est atteinte</translation>
        </message>
        <message>
            <source>I want it to be</source>
            <translation>Valeur visée</translation>
        </message>
        <message>
            <source>Keep a copy of it as it is now</source>
            <translation>En garder une copie en l’état</translation>
        </message>
        <message>
            <source>Leave %1 as it is</source>
            <translation>Ne pas changer %1</translation>
        </message>
        <message>
            <source>Leave “%1” to its odds</source>
            <translation>Laisser « %1 » à ses chances</translation>
        </message>
        <message>
            <source>Measure</source>
            <translation>Mesure</translation>
        </message>
        <message>
            <source>More turns</source>
            <translation>Tours en plus</translation>
        </message>
        <message>
            <source>Name to save it under</source>
            <translation>Nom de l’analyse</translation>
        </message>
        <message>
            <source>Nearby</source>
            <translation>Proche</translation>
        </message>
        <message>
            <source>Nothing</source>
            <translation>Rien</translation>
        </message>
        <message>
            <source>Nothing: show every outcome</source>
            <translation>Rien : montrer toutes les issues</translation>
        </message>
        <message>
            <source>Of</source>
            <comment>a column of a record</comment>
            <translation>Pour</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Issues</translation>
        </message>
        <message>
            <source>Remove dice %1</source>
            <translation>Retirer le jet %1</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Résultat</translation>
        </message>
        <message>
            <source>Run it once</source>
            <translation>Une seule fois</translation>
        </message>
        <message>
            <source>Say, 60%</source>
            <translation>Par ex. 60 %</translation>
        </message>
        <message numerus="yes">
            <source>Simulate %Ln run(s)</source>
            <translation>
                <numerusform>Simuler %Ln essai</numerusform>
                <numerusform>Simuler %Ln essais</numerusform>
            </translation>
        </message>
        <message>
            <source>Split by record</source>
            <translation>Répartir par fiche</translation>
        </message>
        <message>
            <source>Starting values</source>
            <translation>Valeurs de départ</translation>
        </message>
        <message>
            <source>The chart’s title</source>
            <translation>Le titre du graphique</translation>
        </message>
        <message>
            <source>The copy that was kept</source>
            <translation>La copie gardée</translation>
        </message>
        <message>
            <source>The current game, from where it stands</source>
            <translation>La partie en cours, là où elle en est</translation>
        </message>
        <message>
            <source>The design as it was opened</source>
            <translation>Le système à son ouverture</translation>
        </message>
        <message>
            <source>The one that the flow runs for</source>
            <translation>Celle pour qui la procédure est lancée</translation>
        </message>
        <message>
            <source>The one that the loop is at</source>
            <translation>Celle où en est la boucle</translation>
        </message>
        <message>
            <source>The one that was picked or drawn</source>
            <translation>Celle qui a été sélectionnée ou piochée</translation>
        </message>
        <message>
            <source>These odds are exact. Try 3D6, D66, D6 x 8, 4D6kh3 for the best three, 6D10cs&lt;=2 to count successes, or 2D6 &gt;= 10.</source>
            <translation>Ces chances sont exactes. Essayez 3D6, D66, D6 x 8, 4D6kh3 pour les trois meilleurs, 6D10cs&lt;=2 pour compter les réussites, ou 2D6 &gt;= 10.</translation>
        </message>
        <message>
            <source>To</source>
            <translation>À</translation>
        </message>
        <message>
            <source>To the end</source>
            <translation>Jusqu’à la fin</translation>
        </message>
        <message>
            <source>Try another value</source>
            <translation>Essayer une autre valeur</translation>
        </message>
        <message>
            <source>Turns</source>
            <translation>Tours</translation>
        </message>
        <message>
            <source>Vary</source>
            <translation>Faire varier</translation>
        </message>
        <message>
            <source>What to count</source>
            <translation>Quoi compter</translation>
        </message>
        <message>
            <source>What to look at</source>
            <translation>À observer</translation>
        </message>
        <message>
            <source>What to run</source>
            <translation>À lancer</translation>
        </message>
        <message>
            <source>What to vary</source>
            <translation>À faire varier</translation>
        </message>
        <message>
            <source>Which record</source>
            <translation>Quelle fiche</translation>
        </message>
        <message>
            <source>Whose</source>
            <translation>Pour qui</translation>
        </message>
        <message>
            <source>Work it out</source>
            <translation>Calcul</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AnswerBar</name>
        <message>
            <source>Enter</source>
            <translation>Entrée</translation>
        </message>
        <message>
            <source>Space</source>
            <translation>Espace</translation>
        </message>
        <message>
            <source>Your answer</source>
            <translation>Votre réponse</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::AutoplayMenu</name>
        <message>
            <source>Clockmaker mode</source>
            <translation>Mode Clockmaker</translation>
        </message>
        <message>
            <source>Clockmaker mode is on</source>
            <translation>Mode Clockmaker activé</translation>
        </message>
        <message>
            <source>Let the program play a step</source>
            <translation>Faire jouer une étape au programme</translation>
        </message>
        <message>
            <source>Let the program play a turn</source>
            <translation>Faire jouer un tour au programme</translation>
        </message>
        <message>
            <source>Let the program play the game</source>
            <translation>Faire jouer la partie au programme</translation>
        </message>
        <message>
            <source>The program plays %1</source>
            <translation>Le programme joue le camp « %1 »</translation>
        </message>
        <message>
            <source>The program plays every side</source>
            <translation>Le programme joue tous les camps</translation>
        </message>
        <message>
            <source>The program rolls and draws without asking</source>
            <translation>Le programme lance les dés et pioche sans demander</translation>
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
            <translation>Il n’y a pas de procédure « %1 ».</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Canvas</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>A jump cannot lead out of a loop. End the trail here instead, and the loop goes on.</source>
            <translation>Un renvoi ne peut pas sortir d’une boucle. Terminez plutôt le fil ici, et la boucle continuera.</translation>
        </message>
        <message>
            <source>Add a group</source>
            <translation>Ajouter un groupe</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Ajouter une note</translation>
        </message>
        <message>
            <source>Add a row</source>
            <translation>Ajouter une ligne</translation>
        </message>
        <message>
            <source>Add a step here</source>
            <translation>Ajouter une étape ici</translation>
        </message>
        <message>
            <source>Add a step: %1</source>
            <translation>Ajouter une étape : %1</translation>
        </message>
        <message>
            <source>Add the next step</source>
            <translation>Ajouter l’étape suivante</translation>
        </message>
        <message>
            <source>Align</source>
            <translation>Aligner</translation>
        </message>
        <message>
            <source>Align bottoms</source>
            <translation>Aligner en bas</translation>
        </message>
        <message>
            <source>Align centres</source>
            <translation>Aligner les centres</translation>
        </message>
        <message>
            <source>Align left sides</source>
            <translation>Aligner à gauche</translation>
        </message>
        <message>
            <source>Align right sides</source>
            <translation>Aligner à droite</translation>
        </message>
        <message>
            <source>Align tops</source>
            <translation>Aligner en haut</translation>
        </message>
        <message>
            <source>Always draw an arrow</source>
            <translation>Toujours tracer une flèche</translation>
        </message>
        <message>
            <source>Back to %1</source>
            <extracomment>%1 is a place: "Battle, step 3".</extracomment>
            <translation>Retour à %1</translation>
        </message>
        <message>
            <source>Chart of the flow</source>
            <translation>Schéma de la procédure</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Copier</translation>
        </message>
        <message>
            <source>Copy as a picture</source>
            <translation>Copier comme image</translation>
        </message>
        <message>
            <source>Cut</source>
            <translation>Couper</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Double-click to step into this flow.</source>
            <translation>Double-cliquez pour entrer dans cette procédure.</translation>
        </message>
        <message>
            <source>Drag to a step, to empty ground for a new one, or to a flow in the list to run it. Hold Shift to add another jump.</source>
            <translation>Glissez vers une étape, vers le vide pour en créer une, ou vers une procédure de la liste pour la lancer. Maintenez Maj pour ajouter un autre renvoi.</translation>
        </message>
        <message>
            <source>Duplicate</source>
            <translation>Dupliquer</translation>
        </message>
        <message>
            <source>Edit the text</source>
            <translation>Modifier le texte</translation>
        </message>
        <message>
            <source>End here</source>
            <translation>Finir ici</translation>
        </message>
        <message>
            <source>Follow the jump</source>
            <translation>Suivre le renvoi</translation>
        </message>
        <message>
            <source>Go back to what leads here</source>
            <translation>Remonter à ce qui mène ici</translation>
        </message>
        <message>
            <source>Go to a row that leads nowhere</source>
            <translation>Aller à une ligne qui ne mène nulle part</translation>
        </message>
        <message>
            <source>Link to a step…</source>
            <translation>Relier à une étape…</translation>
        </message>
        <message>
            <source>Move to a flow of its own</source>
            <translation>En faire une procédure à part</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>Coller</translation>
        </message>
        <message>
            <source>Play from here</source>
            <translation>Jouer à partir d’ici</translation>
        </message>
        <message>
            <source>Put these steps in a loop</source>
            <translation>Mettre ces étapes dans une boucle</translation>
        </message>
        <message>
            <source>Remove the jump</source>
            <translation>Retirer le renvoi</translation>
        </message>
        <message>
            <source>Select all</source>
            <translation>Tout sélectionner</translation>
        </message>
        <message>
            <source>Set as the start</source>
            <translation>Définir comme départ</translation>
        </message>
        <message>
            <source>Show the map</source>
            <translation>Afficher la miniature</translation>
        </message>
        <message>
            <source>Snap into line</source>
            <translation>Alignement magnétique</translation>
        </message>
        <message>
            <source>Space evenly across</source>
            <translation>Répartir horizontalement</translation>
        </message>
        <message>
            <source>Space evenly down</source>
            <translation>Répartir verticalement</translation>
        </message>
        <message>
            <source>Step back to the flow that ran this one</source>
            <translation>Revenir à la procédure qui a lancé celle-ci</translation>
        </message>
        <message>
            <source>Step into the flow that it runs</source>
            <translation>Entrer dans la procédure lancée</translation>
        </message>
        <message>
            <source>The arrow keys go from step to step. The Outline view has the same flow as a list.</source>
            <translation>Les flèches passent d’une étape à l’autre. La vue Plan présente la même procédure sous forme de liste.</translation>
        </message>
        <message>
            <source>This jump leads to a step that is not there.</source>
            <translation>Ce renvoi mène à une étape qui n’existe pas.</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ranger</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Zoom avant</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Zoom arrière</translation>
        </message>
        <message>
            <source>Zoom to 100%</source>
            <translation>Zoom à 100 %</translation>
        </message>
        <message>
            <source>Zoom to fit</source>
            <translation>Tout afficher</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CanvasState</name>
        <message numerus="yes">
            <source>%n to fix</source>
            <translation>
                <numerusform>%n à corriger</numerusform>
                <numerusform>%n à corriger</numerusform>
            </translation>
        </message>
        <message>
            <source>dead end</source>
            <translation>impasse</translation>
        </message>
        <message>
            <source>gap</source>
            <translation>trou</translation>
        </message>
        <message>
            <source>no ending</source>
            <translation>sans fin</translation>
        </message>
        <message>
            <source>not reached</source>
            <translation>hors d’atteinte</translation>
        </message>
        <message>
            <source>overlap</source>
            <translation>doublon</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ChartCard</name>
        <message>
            <source>At least</source>
            <translation>Au moins</translation>
        </message>
        <message>
            <source>At most</source>
            <translation>Au plus</translation>
        </message>
        <message>
            <source>Chance shown</source>
            <translation>Chances affichées</translation>
        </message>
        <message>
            <source>Exactly</source>
            <translation>Exactement</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exporter</translation>
        </message>
        <message>
            <source>Nothing to show yet</source>
            <translation>Rien à afficher pour l’instant</translation>
        </message>
        <message>
            <source>Working it out…</source>
            <translation>Calcul en cours…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ChartView</name>
        <message>
            <source>A chart can be exported as .png, .pdf or .csv.</source>
            <translation>Un graphique s’exporte en .png, .pdf ou .csv.</translation>
        </message>
        <message>
            <source>Export as a page (PDF)…</source>
            <translation>Exporter en page (PDF)…</translation>
        </message>
        <message>
            <source>Export as a picture (PNG)…</source>
            <translation>Exporter en image (PNG)…</translation>
        </message>
        <message>
            <source>Export as a table (CSV)…</source>
            <translation>Exporter en tableau (CSV)…</translation>
        </message>
        <message>
            <source>Export the chart</source>
            <translation>Exporter le graphique</translation>
        </message>
        <message>
            <source>Exported to %1.</source>
            <translation>Exporté dans %1.</translation>
        </message>
        <message>
            <source>PDF documents</source>
            <translation>Documents PDF</translation>
        </message>
        <message>
            <source>Pictures</source>
            <translation>Images</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tables</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CommandPalette</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>Command</source>
            <translation>Commande</translation>
        </message>
        <message>
            <source>Type a command, or a step's number or title</source>
            <translation>Tapez une commande, ou le numéro ou le titre d’une étape</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ConditionField</name>
        <message>
            <source>%1: add a test</source>
            <translation>%1 : ajouter un test</translation>
        </message>
        <message>
            <source>A chance in a hundred</source>
            <translation>Des chances sur cent</translation>
        </message>
        <message>
            <source>All must hold</source>
            <translation>Tous requis</translation>
        </message>
        <message>
            <source>Another test</source>
            <translation>Autre test</translation>
        </message>
        <message>
            <source>How many must hold</source>
            <translation>Combien doivent réussir</translation>
        </message>
        <message>
            <source>One is enough</source>
            <translation>Un seul suffit</translation>
        </message>
        <message>
            <source>Pick it</source>
            <translation>Choisir</translation>
        </message>
        <message>
            <source>Remove this test</source>
            <translation>Retirer ce test</translation>
        </message>
        <message>
            <source>Type it</source>
            <translation>Saisir</translation>
        </message>
        <message>
            <source>What is tested</source>
            <translation>Ce qui est testé</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CounterRow</name>
        <message>
            <source>Add one to %1</source>
            <translation>%1 : ajouter un</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>Corriger %1</translation>
        </message>
        <message>
            <source>Take one from %1</source>
            <translation>%1 : retirer un</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CountersCard</name>
        <message>
            <source>Correct</source>
            <translation>Corriger</translation>
        </message>
        <message>
            <source>Correct a variable or setting…</source>
            <translation>Corriger une variable ou un réglage…</translation>
        </message>
        <message>
            <source>Correct by hand</source>
            <translation>Corriger à la main</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Suivant</translation>
        </message>
        <message>
            <source>This game has no variable or setting to correct.</source>
            <translation>Cette partie n’a ni variable ni réglage à corriger.</translation>
        </message>
        <message>
            <source>Variable or setting</source>
            <translation>Variable ou réglage</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::CoverageStrip</name>
        <message>
            <source>%1 in two rows</source>
            <translation>%1 en double</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1 sur %2</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <translation>%1. %2</translation>
        </message>
        <message>
            <source>Click a gap or an overlap to give it to the selected row.</source>
            <translation>Cliquez sur un trou ou un doublon pour l’attribuer à la ligne sélectionnée.</translation>
        </message>
        <message>
            <source>Faces covered</source>
            <translation>Faces couvertes</translation>
        </message>
        <message>
            <source>Give a roll to a row</source>
            <translation>Attribuer un jet à une ligne</translation>
        </message>
        <message>
            <source>Select a row first, and then click the roll that it should take.</source>
            <translation>Sélectionnez d’abord une ligne, puis cliquez sur le jet qu’elle doit prendre.</translation>
        </message>
        <message>
            <source>again</source>
            <translation>relance</translation>
        </message>
        <message>
            <source>all %1</source>
            <translation>%1 sur %1</translation>
        </message>
        <message>
            <source>both</source>
            <translation>deux</translation>
        </message>
        <message>
            <source>gap</source>
            <translation>trou</translation>
        </message>
        <message>
            <source>not known before play</source>
            <translation>inconnues avant de jouer</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DataEditor</name>
        <message>
            <source>Data editor</source>
            <translation>Éditeur de données</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DesignMode</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>Add a flow first, with the plus sign at the left.</source>
            <translation>Ajoutez d’abord une procédure, avec le signe plus à gauche.</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Ajouter une étape</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Schéma</translation>
        </message>
        <message>
            <source>Design</source>
            <comment>mode</comment>
            <translation>Créer</translation>
        </message>
        <message>
            <source>Lay the chart out afresh</source>
            <translation>Refaire la disposition du schéma</translation>
        </message>
        <message>
            <source>Outline</source>
            <translation>Plan</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Table</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ranger</translation>
        </message>
        <message>
            <source>Tools</source>
            <translation>Outils</translation>
        </message>
        <message>
            <source>Try it</source>
            <translation>Essayer</translation>
        </message>
        <message>
            <source>View: %1</source>
            <translation>Vue : %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DesignTools</name>
        <message>
            <source>Find where this is used</source>
            <translation>Chercher les utilisations</translation>
        </message>
        <message>
            <source>Renumber</source>
            <translation>Renuméroter</translation>
        </message>
        <message>
            <source>Renumber at random, as in a gamebook</source>
            <translation>Renuméroter au hasard, comme un livre-jeu</translation>
        </message>
        <message>
            <source>Renumber in reading order</source>
            <translation>Renuméroter dans l’ordre de lecture</translation>
        </message>
        <message>
            <source>The steps are renumbered. Jumps and cited numbers have followed.</source>
            <translation>Les étapes sont renumérotées. Les renvois et les numéros cités ont suivi.</translation>
        </message>
        <message>
            <source>Use another design…</source>
            <translation>Utiliser un autre système…</translation>
        </message>
        <message>
            <source>Versions of the design…</source>
            <translation>Versions du système…</translation>
        </message>
        <message>
            <source>step %1</source>
            <translation>étape %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::DiceBox</name>
        <message>
            <source>Your dice: %1</source>
            <translation>Vos dés : %1</translation>
        </message>
        <message>
            <source>Your total: %1</source>
            <translation>Votre total : %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FindPanel</name>
        <message>
            <source>All</source>
            <translation>Tout</translation>
        </message>
        <message>
            <source>Close the results</source>
            <translation>Fermer les résultats</translation>
        </message>
        <message>
            <source>Find</source>
            <translation>Rechercher</translation>
        </message>
        <message>
            <source>Find and replace</source>
            <translation>Rechercher et remplacer</translation>
        </message>
        <message>
            <source>Find next</source>
            <translation>Résultat suivant</translation>
        </message>
        <message>
            <source>Found: %1</source>
            <translation>Résultats : %1</translation>
        </message>
        <message>
            <source>Match capitals</source>
            <translation>Respecter la casse</translation>
        </message>
        <message>
            <source>Nothing was replaced. Rules are left alone unless you ask, and a part's own name changes only when you rename it.</source>
            <translation>Rien n’a été remplacé. Les règles ne sont modifiées que sur demande, et le nom d’un élément ne change que si vous le renommez.</translation>
        </message>
        <message>
            <source>Replace</source>
            <translation>Remplacer</translation>
        </message>
        <message>
            <source>Replace all</source>
            <translation>Tout remplacer</translation>
        </message>
        <message>
            <source>Replace in rules too</source>
            <translation>Remplacer aussi dans les règles</translation>
        </message>
        <message>
            <source>Replace with</source>
            <translation>Remplacer par</translation>
        </message>
        <message>
            <source>Replacements made: %1.</source>
            <translation>Remplacements effectués : %1.</translation>
        </message>
        <message>
            <source>Results</source>
            <translation>Résultats</translation>
        </message>
        <message>
            <source>Uses: %1</source>
            <translation>Utilisations : %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FlowTextEditor</name>
        <message>
            <source>Edit the outline</source>
            <translation>Modifier le plan</translation>
        </message>
        <message>
            <source>Enter keeps it. Escape leaves it as it was.</source>
            <translation>Entrée valide. Échap laisse le texte tel qu’il était.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FlowTextView</name>
        <message>
            <source>Add a row</source>
            <translation>Ajouter une ligne</translation>
        </message>
        <message>
            <source>Add a row below</source>
            <translation>Ajouter une ligne en dessous</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Ajouter une étape</translation>
        </message>
        <message>
            <source>Add a step with the buttons above.</source>
            <translation>Ajoutez une étape avec les boutons ci-dessus.</translation>
        </message>
        <message>
            <source>Delete a row</source>
            <translation>Supprimer une ligne</translation>
        </message>
        <message>
            <source>Delete a step</source>
            <translation>Supprimer une étape</translation>
        </message>
        <message>
            <source>Delete this row or step</source>
            <translation>Supprimer cette ligne ou cette étape</translation>
        </message>
        <message>
            <source>Edit this line</source>
            <translation>Modifier cette ligne</translation>
        </message>
        <message>
            <source>Outline of the flow</source>
            <translation>Plan de la procédure</translation>
        </message>
        <message>
            <source>Step %1 is deleted, but is still used here: %2. Undo brings it back.</source>
            <translation>L’étape %1 est supprimée, mais sert encore ici : %2. « Annuler » la rétablit.</translation>
        </message>
        <message>
            <source>This kind of step has only one row.</source>
            <translation>Ce type d’étape n’a qu’une ligne.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::FormGrid</name>
        <message>
            <source>Click here for the first, and Ctrl+Enter adds the next. Or paste cells from a spreadsheet.</source>
            <translation>Cliquez ici pour la première ; Ctrl+Entrée ajoute la suivante. Ou collez des cellules d’un tableur.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Gallery</name>
        <message>
            <source>Carry on</source>
            <translation>Reprendre</translation>
        </message>
        <message>
            <source>Clockmaker</source>
            <translation>Clockmaker</translation>
        </message>
        <message>
            <source>Delete “%1”…</source>
            <translation>Supprimer « %1 »…</translation>
        </message>
        <message>
            <source>Draw a solo opponent, check it, play it and print it.</source>
            <translation>Dessinez un adversaire solo, vérifiez-le, jouez-le, imprimez-le.</translation>
        </message>
        <message>
            <source>Examples</source>
            <translation>Exemples</translation>
        </message>
        <message>
            <source>Import an article or table</source>
            <translation>Importer un article ou une table</translation>
        </message>
        <message>
            <source>Kept by Clockmaker</source>
            <translation>Conservé par Clockmaker</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Nouveau système</translation>
        </message>
        <message>
            <source>Not found, but backed up</source>
            <translation>Introuvable, mais sauvegardé</translation>
        </message>
        <message>
            <source>Open a file</source>
            <translation>Ouvrir un fichier</translation>
        </message>
        <message>
            <source>Show all %1</source>
            <translation>Afficher les %1</translation>
        </message>
        <message>
            <source>Start from a pattern</source>
            <translation>Partir d’un modèle</translation>
        </message>
        <message>
            <source>Take “%1” off this list</source>
            <translation>Retirer « %1 » de cette liste</translation>
        </message>
        <message>
            <source>a few steps to change and add to</source>
            <translation>quelques étapes à modifier et à compléter</translation>
        </message>
        <message>
            <source>each opens as a copy of your own</source>
            <translation>chacun s’ouvre en copie, bien à vous</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::GameExports</name>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Export the battle report</source>
            <translation>Exporter le rapport de bataille</translation>
        </message>
        <message>
            <source>Export the chronicle</source>
            <translation>Exporter la chronique</translation>
        </message>
        <message>
            <source>Export the sheet</source>
            <translation>Exporter le registre</translation>
        </message>
        <message>
            <source>Markdown</source>
            <translation>Markdown</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tables</translation>
        </message>
        <message>
            <source>Web page</source>
            <translation>Page web</translation>
        </message>
        <message>
            <source>Writing the battle report…</source>
            <translation>Écriture du rapport de bataille…</translation>
        </message>
        <message>
            <source>Writing the chronicle…</source>
            <translation>Écriture de la chronique…</translation>
        </message>
        <message>
            <source>Written to %1.</source>
            <translation>Écrit dans %1.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::GameMenu</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>%1: %2, %3</source>
            <translation>%1 : %2, %3</translation>
        </message>
        <message>
            <source>Branch %1</source>
            <translation>Branche %1</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Delete the game…</source>
            <translation>Supprimer la partie…</translation>
        </message>
        <message>
            <source>Delete “%1” with its whole journal? This cannot be undone.</source>
            <translation>Supprimer « %1 » avec tout son journal ? Cette suppression est définitive.</translation>
        </message>
        <message>
            <source>End the game</source>
            <translation>Terminer la partie</translation>
        </message>
        <message>
            <source>Export the battle report…</source>
            <translation>Exporter le rapport de bataille…</translation>
        </message>
        <message>
            <source>Games and branches</source>
            <translation>Parties et branches</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>New game…</source>
            <translation>Nouvelle partie…</translation>
        </message>
        <message>
            <source>Other branches of this game</source>
            <translation>Autres branches de cette partie</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Renommer</translation>
        </message>
        <message>
            <source>Rename the game</source>
            <translation>Renommer la partie</translation>
        </message>
        <message>
            <source>Rename the game…</source>
            <translation>Renommer la partie…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::HelpWindow</name>
        <message>
            <source>%1: %2</source>
            <extracomment>A page of the manual, and a heading in it</extracomment>
            <translation>%1 : %2</translation>
        </message>
        <message numerus="yes">
            <source>%n passage(s) found</source>
            <translation>
                <numerusform>%n passage trouvé</numerusform>
                <numerusform>%n passages trouvés</numerusform>
            </translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Précédent</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Fermer</translation>
        </message>
        <message>
            <source>Contents</source>
            <comment>of the manual</comment>
            <translation>Sommaire</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Suivant</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>Aide</translation>
        </message>
        <message>
            <source>Passages found</source>
            <translation>Passages trouvés</translation>
        </message>
        <message>
            <source>Search the manual</source>
            <translation>Chercher dans le manuel</translation>
        </message>
        <message>
            <source>The manual is in English.</source>
            <extracomment>Shown only when translated</extracomment>
            <translation>Le manuel est en anglais.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ImportController</name>
        <message>
            <source>Import</source>
            <translation>Importer</translation>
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
            <translation>Ajouter à ce système</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Ctrl+Enter</source>
            <translation>Ctrl+Entrée</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>Importer</translation>
        </message>
        <message>
            <source>Make a new design</source>
            <translation>Créer un nouveau système</translation>
        </message>
        <message>
            <source>Paste or drop numbered paragraphs, a logic tree, dice tables, a roster, a Twine story or Foundry roll tables.</source>
            <translation>Collez ou déposez des paragraphes numérotés, un arbre de décision, des tables de dés, une liste d’effectifs, une histoire Twine ou des tables Foundry.</translation>
        </message>
        <message>
            <source>Reading</source>
            <translation>Lecture</translation>
        </message>
        <message>
            <source>“%1” cannot be rolled, so the guess stands. Write dice such as 2d6+1.</source>
            <translation>Impossible de lancer « %1 » : la supposition est maintenue. Écrivez des dés comme 2d6+1.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::InlineForm</name>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Entrée</translation>
        </message>
        <message>
            <source>Esc</source>
            <translation>Échap</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Inspector</name>
        <message>
            <source>Add an effect</source>
            <translation>Ajouter un effet</translation>
        </message>
        <message>
            <source>Inspector</source>
            <translation>Inspecteur</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::JournalPanel</name>
        <message numerus="yes">
            <source>%n found</source>
            <translation>
                <numerusform>%n résultat</numerusform>
                <numerusform>%n résultats</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Entrée</translation>
        </message>
        <message>
            <source>Go to the journal</source>
            <translation>Aller au journal</translation>
        </message>
        <message>
            <source>Journal</source>
            <translation>Journal</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Note</translation>
        </message>
        <message>
            <source>Rewind</source>
            <translation>Revenir</translation>
        </message>
        <message>
            <source>Rewinding starts a new branch. What you have played so far is kept.</source>
            <translation>Revenir en arrière ouvre une nouvelle branche. Ce que vous avez joué est conservé.</translation>
        </message>
        <message>
            <source>Search the journal</source>
            <translation>Chercher dans le journal</translation>
        </message>
        <message>
            <source>Search the whole game</source>
            <translation>Chercher dans toute la partie</translation>
        </message>
        <message>
            <source>Show earlier lines</source>
            <translation>Afficher les lignes précédentes</translation>
        </message>
        <message>
            <source>Write a note in the journal</source>
            <translation>Écrire une note dans le journal</translation>
        </message>
        <message>
            <source>Write a note…</source>
            <translation>Écrire une note…</translation>
        </message>
        <message>
            <source>Write it</source>
            <translation>Écrire</translation>
        </message>
        <message>
            <source>newest first</source>
            <translation>récents d’abord</translation>
        </message>
        <message>
            <source>reading, %1%</source>
            <translation>lecture, %1 %</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::LowerPanel</name>
        <message>
            <source>Put back</source>
            <translation>À replacer</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Registres</translation>
        </message>
        <message>
            <source>Where you are</source>
            <translation>Où vous en êtes</translation>
        </message>
        <message>
            <source>Why</source>
            <translation>Pourquoi</translation>
        </message>
        <message>
            <source>this trail</source>
            <translation>ce fil</translation>
        </message>
        <message>
            <source>waiting</source>
            <translation>en attente</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MainWindow</name>
        <message>
            <source>About Clockmaker</source>
            <translation>À propos de Clockmaker</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Delete a project</source>
            <translation>Supprimer un projet</translation>
        </message>
        <message>
            <source>Export as text…</source>
            <translation>Exporter en texte…</translation>
        </message>
        <message>
            <source>Export to another program</source>
            <translation>Exporter vers un autre programme</translation>
        </message>
        <message>
            <source>Export: %1…</source>
            <translation>Exporter : %1…</translation>
        </message>
        <message>
            <source>Find a command or step…</source>
            <translation>Chercher une commande ou une étape…</translation>
        </message>
        <message>
            <source>Help</source>
            <translation>Aide</translation>
        </message>
        <message>
            <source>Import from the clipboard…</source>
            <translation>Importer depuis le presse-papiers…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importer…</translation>
        </message>
        <message>
            <source>Keys and steps</source>
            <translation>Touches et étapes</translation>
        </message>
        <message>
            <source>Move to the wastebasket</source>
            <translation>Mettre à la corbeille</translation>
        </message>
        <message>
            <source>Move “%1” to the wastebasket, with all its games?</source>
            <translation>Mettre « %1 » à la corbeille, avec toutes ses parties ?</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Nouveau système</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Aucun pour l’instant</translation>
        </message>
        <message>
            <source>Open a copy</source>
            <translation>Ouvrir une copie</translation>
        </message>
        <message>
            <source>Open its last backup</source>
            <translation>Ouvrir sa dernière sauvegarde</translation>
        </message>
        <message>
            <source>Open recent</source>
            <translation>Projets récents</translation>
        </message>
        <message>
            <source>Open…</source>
            <translation>Ouvrir…</translation>
        </message>
        <message>
            <source>Projects and examples</source>
            <translation>Projets et exemples</translation>
        </message>
        <message>
            <source>Quit</source>
            <translation>Quitter</translation>
        </message>
        <message>
            <source>Restore a backup…</source>
            <translation>Restaurer une sauvegarde…</translation>
        </message>
        <message>
            <source>Save a copy…</source>
            <translation>Enregistrer une copie…</translation>
        </message>
        <message>
            <source>Save as…</source>
            <translation>Enregistrer sous…</translation>
        </message>
        <message>
            <source>Save now</source>
            <translation>Enregistrer maintenant</translation>
        </message>
        <message>
            <source>Saved. Every change is saved as you make it.</source>
            <translation>Enregistré. Chaque modification l’est dès que vous la faites.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ManualView</name>
        <message>
            <source>Page of the manual</source>
            <translation>Page du manuel</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MapEditor</name>
        <message>
            <source>Add a space</source>
            <translation>Ajouter une case</translation>
        </message>
        <message>
            <source>Click the other space, or go to it with the arrow keys and press Enter.</source>
            <translation>Cliquez sur l’autre case, ou allez-y avec les flèches et appuyez sur Entrée.</translation>
        </message>
        <message>
            <source>Double-click to place the first space.</source>
            <translation>Double-cliquez pour placer la première case.</translation>
        </message>
        <message>
            <source>Link to another space</source>
            <translation>Relier à une autre case</translation>
        </message>
        <message>
            <source>Link two spaces</source>
            <translation>Relier deux cases</translation>
        </message>
        <message>
            <source>Move a space</source>
            <translation>Déplacer une case</translation>
        </message>
        <message>
            <source>Name of the space</source>
            <translation>Nom de la case</translation>
        </message>
        <message>
            <source>Remove a link</source>
            <translation>Retirer un lien</translation>
        </message>
        <message>
            <source>Remove from the map</source>
            <translation>Retirer de la carte</translation>
        </message>
        <message>
            <source>Remove “%1”</source>
            <translation>Retirer « %1 »</translation>
        </message>
        <message>
            <source>Rename the space</source>
            <translation>Renommer la case</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::MethodCards</name>
        <message>
            <source>%1 cut off. %2</source>
            <translation>Part écartée : %1. %2</translation>
        </message>
        <message>
            <source>%1 of runs have a value beyond those that were followed.</source>
            <translation>%1 des essais ont une valeur au-delà de celles qui ont été suivies.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>Et %n autre.</numerusform>
                <numerusform>Et %n autres.</numerusform>
            </translation>
        </message>
        <message>
            <source>Assumed for the player</source>
            <translation>Supposé pour le joueur</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Change</source>
            <translation>Modifier</translation>
        </message>
        <message>
            <source>Fix</source>
            <comment>an answer, so that it is always given</comment>
            <translation>Fixer</translation>
        </message>
        <message>
            <source>Fix the answer to “%1”</source>
            <translation>Fixer la réponse à « %1 »</translation>
        </message>
        <message>
            <source>How it was worked out</source>
            <translation>Méthode de calcul</translation>
        </message>
        <message>
            <source>Nothing was cut off.</source>
            <translation>Rien n’a été écarté.</translation>
        </message>
        <message>
            <source>Nothing. The player is never asked, so the dice and cards decide it all.</source>
            <translation>Rien. Le joueur n’est jamais interrogé : les dés et les cartes décident de tout.</translation>
        </message>
        <message>
            <source>Open in Play</source>
            <translation>Ouvrir dans Jouer</translation>
        </message>
        <message>
            <source>Open one that reaches</source>
            <translation>En ouvrir un qui atteint</translation>
        </message>
        <message>
            <source>Other dice</source>
            <translation>Autres dés</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>Progression</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>Essai</translation>
        </message>
        <message>
            <source>Run number</source>
            <translation>Numéro de l’essai</translation>
        </message>
        <message>
            <source>See the odds if this question always has one answer</source>
            <translation>Voir les chances si cette question a toujours la même réponse</translation>
        </message>
        <message>
            <source>Stopped early: start again</source>
            <translation>Interrompu : relancer</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Minimap</name>
        <message>
            <source>Map of the flow</source>
            <translation>Miniature de la procédure</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Notices</name>
        <message>
            <source>Adopt</source>
            <translation>Adopter</translation>
        </message>
        <message>
            <source>Adopt it…</source>
            <translation>L’adopter…</translation>
        </message>
        <message>
            <source>Adopt the edited design…</source>
            <translation>Adopter le système modifié…</translation>
        </message>
        <message>
            <source>Go on under the edited design? Nothing will be stranded.</source>
            <translation>Continuer avec le système modifié ? Rien ne sera perdu.</translation>
        </message>
        <message>
            <source>Go on under the edited design? This will be stranded:</source>
            <translation>Continuer avec le système modifié ? Ceci sera perdu :</translation>
        </message>
        <message>
            <source>Keep the old rules</source>
            <translation>Garder les anciennes règles</translation>
        </message>
        <message>
            <source>Rewound. The program’s dice will repeat.</source>
            <translation>Retour effectué. Les dés du programme se répéteront.</translation>
        </message>
        <message>
            <source>Rewound: see below what to put back. The dice will repeat.</source>
            <translation>Retour effectué : voyez plus bas quoi replacer. Les dés se répéteront.</translation>
        </message>
        <message>
            <source>Take fresh dice</source>
            <translation>Changer de dés</translation>
        </message>
        <message>
            <source>The design has been edited. This game is still under its old rules.</source>
            <translation>Le système a été modifié. Cette partie suit encore ses anciennes règles.</translation>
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
            <translation>%1 (modifiée)</translation>
        </message>
        <message>
            <source>As opened</source>
            <translation>À l’ouverture</translation>
        </message>
        <message>
            <source>Before the edit</source>
            <translation>Avant modification</translation>
        </message>
        <message>
            <source>Delete saved analysis</source>
            <translation>Supprimer l’analyse</translation>
        </message>
        <message>
            <source>Delete this saved analysis</source>
            <translation>Supprimer cette analyse</translation>
        </message>
        <message>
            <source>Dice compared with one another</source>
            <translation>Des jets de dés comparés entre eux</translation>
        </message>
        <message>
            <source>Dice lab</source>
            <translation>Labo de dés</translation>
        </message>
        <message>
            <source>How a value changes as the turns pass</source>
            <translation>L’évolution d’une valeur au fil des tours</translation>
        </message>
        <message>
            <source>How each record or pair of a sheet ends up</source>
            <translation>L’état final de chaque fiche ou paire d’un registre</translation>
        </message>
        <message>
            <source>How likely each outcome is</source>
            <translation>La probabilité de chaque issue</translation>
        </message>
        <message>
            <source>Kept copy</source>
            <translation>Copie gardée</translation>
        </message>
        <message>
            <source>No run was found that reaches “%1”.</source>
            <translation>Aucun essai atteignant « %1 » n’a été trouvé.</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Aucune pour l’instant</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>Maintenant</translation>
        </message>
        <message>
            <source>Odds</source>
            <comment>mode</comment>
            <translation>Chances</translation>
        </message>
        <message>
            <source>Odds: %1</source>
            <translation>Chances : %1</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Issues</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Fiches</translation>
        </message>
        <message>
            <source>Save analysis</source>
            <translation>Enregistrer l’analyse</translation>
        </message>
        <message>
            <source>Saved analyses</source>
            <translation>Analyses enregistrées</translation>
        </message>
        <message>
            <source>Spread</source>
            <translation>Répartition</translation>
        </message>
        <message>
            <source>Sweep</source>
            <translation>Balayage</translation>
        </message>
        <message>
            <source>The values that a variable, or the game's length, can end at</source>
            <translation>Les valeurs finales possibles d’une variable, ou de la durée de la partie</translation>
        </message>
        <message>
            <source>Turn by turn</source>
            <translation>Tour par tour</translation>
        </message>
        <message>
            <source>Views</source>
            <translation>Vues</translation>
        </message>
        <message>
            <source>What changing one setting does, and which value gives the odds that you want</source>
            <translation>L’effet d’un réglage, et la valeur qui donne les chances voulues</translation>
        </message>
        <message>
            <source>“%1” is saved in the design.</source>
            <translation>L’analyse « %1 » est enregistrée dans le système.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenGame</name>
        <message>
            <source>A game needs a name.</source>
            <translation>Une partie doit avoir un nom.</translation>
        </message>
        <message>
            <source>Game %1</source>
            <translation>Partie %1</translation>
        </message>
        <message>
            <source>No game has been started.</source>
            <translation>Aucune partie n’est commencée.</translation>
        </message>
        <message numerus="yes">
            <source>The last %n line(s) of the journal could not be played again, so the game stands where they began. Nothing has left the file.</source>
            <translation>
                <numerusform>%n ligne à la fin du journal n’a pas pu être rejouée : la partie reprend juste avant. Rien n’a été retiré du fichier.</numerusform>
                <numerusform>Les %n dernières lignes du journal n’ont pas pu être rejouées : la partie reprend juste avant. Rien n’a été retiré du fichier.</numerusform>
            </translation>
        </message>
        <message>
            <source>The program is playing. Stop it first.</source>
            <translation>Le programme est en train de jouer. Arrêtez-le d’abord.</translation>
        </message>
        <message>
            <source>Trial</source>
            <translation>Essai</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OpenProject</name>
        <message>
            <source>Restore “%1”</source>
            <translation>Restaurer « %1 »</translation>
        </message>
        <message numerus="yes">
            <source>The old file can no longer be read, so the copy lacks %n saved game(s) or version(s). They are in the project's backups.</source>
            <translation>
                <numerusform>L’ancien fichier est devenu illisible : il manque à la copie %n partie ou version enregistrée. Elle se trouve dans les sauvegardes du projet.</numerusform>
                <numerusform>L’ancien fichier est devenu illisible : il manque à la copie %n parties ou versions enregistrées. Elles se trouvent dans les sauvegardes du projet.</numerusform>
            </translation>
        </message>
        <message>
            <source>The project has no such game.</source>
            <translation>Le projet ne contient pas cette partie.</translation>
        </message>
        <message>
            <source>The project has no such version.</source>
            <translation>Le projet ne contient pas cette version.</translation>
        </message>
        <message>
            <source>This is the project's own file. Choose another name.</source>
            <translation>C’est le fichier du projet lui-même. Choisissez un autre nom.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OutlineModel</name>
        <message>
            <source>Rename</source>
            <translation>Renommer</translation>
        </message>
        <message>
            <source>Reorder</source>
            <translation>Réordonner</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OutlinePanel</name>
        <message>
            <source>Add a map</source>
            <translation>Ajouter une carte géographique</translation>
        </message>
        <message>
            <source>Add a part</source>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Add a turn sequence</source>
            <translation>Ajouter une séquence de jeu</translation>
        </message>
        <message>
            <source>Delete this part</source>
            <translation>Supprimer cet élément</translation>
        </message>
        <message>
            <source>Delete “%1”</source>
            <translation>Supprimer « %1 »</translation>
        </message>
        <message>
            <source>Find where this part is used</source>
            <translation>Chercher les utilisations de cet élément</translation>
        </message>
        <message>
            <source>Fold every heading</source>
            <translation>Tout replier</translation>
        </message>
        <message>
            <source>Move this part down</source>
            <translation>Descendre cet élément</translation>
        </message>
        <message>
            <source>Move this part up</source>
            <translation>Monter cet élément</translation>
        </message>
        <message>
            <source>New map</source>
            <translation>Nouvelle carte géographique</translation>
        </message>
        <message>
            <source>Notes and credit</source>
            <translation>Notes et crédits</translation>
        </message>
        <message>
            <source>Parts of the design</source>
            <translation>Éléments du système</translation>
        </message>
        <message>
            <source>Rename this part</source>
            <translation>Renommer cet élément</translation>
        </message>
        <message>
            <source>Spaces, and the links that join them.</source>
            <translation>Des cases, et les liens qui les relient.</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>Tour</translation>
        </message>
        <message>
            <source>Turn sequence</source>
            <translation>Séquence de jeu</translation>
        </message>
        <message>
            <source>Unfold every heading</source>
            <translation>Tout déplier</translation>
        </message>
        <message>
            <source>“%1” is deleted, but is still used here: %2. Undo brings it back.</source>
            <translation>L’élément « %1 » est supprimé, mais sert encore ici : %2. « Annuler » le rétablit.</translation>
        </message>
        <message>
            <source>“%1” is deleted. Undo brings it back.</source>
            <translation>L’élément « %1 » est supprimé. « Annuler » le rétablit.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::OverviewChart</name>
        <message>
            <source>Chart of the flow</source>
            <translation>Schéma de la procédure</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PairGrid</name>
        <message>
            <source>Pairs</source>
            <translation>Paires</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PickerBox</name>
        <message>
            <source>Choose…</source>
            <translation>Choisir…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PickerPopup</name>
        <message>
            <source>%1 “%2”</source>
            <translation>%1 « %2 »</translation>
        </message>
        <message>
            <source>%1…</source>
            <translation>%1…</translation>
        </message>
        <message>
            <source>Nothing to pick</source>
            <translation>Rien à choisir</translation>
        </message>
        <message>
            <source>Search</source>
            <translation>Rechercher</translation>
        </message>
        <message>
            <source>Search, or name a new one</source>
            <translation>Cherchez, ou tapez un nouveau nom</translation>
        </message>
        <message>
            <source>Type it, then press Enter</source>
            <translation>Tapez, puis appuyez sur Entrée</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PictureView</name>
        <message>
            <source>Picture</source>
            <translation>Image</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PieceCard</name>
        <message>
            <source>%1 in brief</source>
            <extracomment>The small form of a sheet, a deck or a map, beside the card.</extracomment>
            <translation>%1 en bref</translation>
        </message>
        <message>
            <source>Fold %1</source>
            <translation>Replier %1</translation>
        </message>
        <message>
            <source>More columns</source>
            <extracomment>Opens a sheet of which only some columns are in view.</extracomment>
            <translation>Autres colonnes</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Ouvrir</translation>
        </message>
        <message>
            <source>Open %1</source>
            <translation>Ouvrir %1</translation>
        </message>
        <message>
            <source>Unfold %1</source>
            <translation>Déplier %1</translation>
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
            <translation>%1, sur le dessus : %2</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PlayMode</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>From the flow’s first step to</source>
            <translation>De la première étape de la procédure à</translation>
        </message>
        <message>
            <source>Make the move again</source>
            <translation>Rejouer le coup</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Jouer</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Enregistrer</translation>
        </message>
        <message>
            <source>Save a worked example</source>
            <translation>Enregistrer un exemple de jeu</translation>
        </message>
        <message>
            <source>Save this play as a worked example</source>
            <translation>Enregistrer comme exemple de jeu</translation>
        </message>
        <message>
            <source>Saved among the design’s worked examples.</source>
            <translation>Enregistré parmi les exemples de jeu du système.</translation>
        </message>
        <message>
            <source>Saved among the design’s worked examples. It holds this game’s hidden values and secret rolls.</source>
            <translation>Enregistré parmi les exemples de jeu du système. Il contient les valeurs cachées et les jets secrets de cette partie.</translation>
        </message>
        <message>
            <source>Take the last move back</source>
            <translation>Annuler le dernier coup</translation>
        </message>
        <message>
            <source>That step is no longer in the design.</source>
            <translation>Cette étape n’est plus dans le système.</translation>
        </message>
        <message>
            <source>This game is under older rules than the design’s, so it is no example of them.</source>
            <translation>Cette partie suit des règles plus anciennes que celles du système : elle ne peut pas leur servir d’exemple.</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Titre</translation>
        </message>
        <message>
            <source>Try %1</source>
            <translation>Essayer « %1 »</translation>
        </message>
        <message>
            <source>the end of this run</source>
            <translation>la fin de cette séquence</translation>
        </message>
        <message>
            <source>this line of the journal</source>
            <translation>cette ligne du journal</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Preferences</name>
        <message>
            <source>%1 (model-translated)</source>
            <extracomment>%1 is a language, in its own words</extracomment>
            <translation>%1 (traduit par un modèle)</translation>
        </message>
        <message>
            <source>As the desktop</source>
            <translation>Comme le bureau</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Sombre</translation>
        </message>
        <message>
            <source>Language</source>
            <translation>Langue</translation>
        </message>
        <message>
            <source>Large</source>
            <translation>Grande</translation>
        </message>
        <message>
            <source>Larger</source>
            <translation>Très grande</translation>
        </message>
        <message>
            <source>Largest</source>
            <translation>Maximale</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>Plus tard</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Clair</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normale</translation>
        </message>
        <message>
            <source>Restart now</source>
            <translation>Redémarrer maintenant</translation>
        </message>
        <message>
            <source>The language changes when Clockmaker next starts. If you restart now, your project opens again.</source>
            <translation>La langue changera au prochain démarrage de Clockmaker. Si vous redémarrez maintenant, votre projet se rouvrira.</translation>
        </message>
        <message>
            <source>Theme</source>
            <translation>Thème</translation>
        </message>
        <message>
            <source>Type size</source>
            <translation>Taille du texte</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PreviewPane</name>
        <message>
            <source>Part on show</source>
            <translation>Élément affiché</translation>
        </message>
        <message>
            <source>What was understood</source>
            <translation>Ce qui a été compris</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::PrintMode</name>
        <message>
            <source>%1 files</source>
            <translation>Fichiers %1</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exporter</translation>
        </message>
        <message>
            <source>Export as %1</source>
            <translation>Exporter en %1</translation>
        </message>
        <message>
            <source>Export as %1…</source>
            <translation>Exporter en %1…</translation>
        </message>
        <message>
            <source>Lay out the pages</source>
            <translation>Mettre en page</translation>
        </message>
        <message>
            <source>Laying out the pages…</source>
            <translation>Mise en page…</translation>
        </message>
        <message>
            <source>Page %1 of %2</source>
            <translation>Page %1 sur %2</translation>
        </message>
        <message>
            <source>Page width</source>
            <translation>Pleine largeur</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Imprimer</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Imprimer…</translation>
        </message>
        <message>
            <source>Reset</source>
            <translation>Réinitialiser</translation>
        </message>
        <message>
            <source>Saved as %1, with a file beside it for each further page.</source>
            <translation>Enregistré sous %1, avec un fichier à côté pour chaque page suivante.</translation>
        </message>
        <message>
            <source>Saved as %1.</source>
            <translation>Enregistré sous %1.</translation>
        </message>
        <message>
            <source>The pages have been sent to the printer.</source>
            <translation>Les pages ont été envoyées à l’imprimante.</translation>
        </message>
        <message>
            <source>The preview is out of date.</source>
            <translation>L’aperçu n’est plus à jour.</translation>
        </message>
        <message>
            <source>Whole page</source>
            <translation>Page entière</translation>
        </message>
        <message>
            <source>Writing the pages…</source>
            <translation>Écriture des pages…</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Zoom avant</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Zoom arrière</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProblemBar</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message numerus="yes">
            <source>%n problems</source>
            <translation>
                <numerusform>%n problème</numerusform>
                <numerusform>%n problèmes</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n remarks</source>
            <translation>
                <numerusform>%n remarque</numerusform>
                <numerusform>%n remarques</numerusform>
            </translation>
        </message>
        <message>
            <source>1 problem</source>
            <translation>1 problème</translation>
        </message>
        <message>
            <source>1 remark</source>
            <translation>1 remarque</translation>
        </message>
        <message>
            <source>Checking…</source>
            <translation>Vérification…</translation>
        </message>
        <message>
            <source>List all problems</source>
            <translation>Lister tous les problèmes</translation>
        </message>
        <message>
            <source>List all problems (%1)</source>
            <translation>Lister tous les problèmes (%1)</translation>
        </message>
        <message>
            <source>Next problem</source>
            <translation>Problème suivant</translation>
        </message>
        <message>
            <source>No problems</source>
            <translation>Aucun problème</translation>
        </message>
        <message>
            <source>Previous problem</source>
            <translation>Problème précédent</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ProblemList</name>
        <message>
            <source>Problems</source>
            <translation>Problèmes</translation>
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
            <translation>Rétablir</translation>
        </message>
        <message>
            <source>Redo:</source>
            <translation>Rétablir :</translation>
        </message>
        <message>
            <source>Try again</source>
            <translation>Réessayer</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Undo:</source>
            <translation>Annuler :</translation>
        </message>
        <message>
            <source>Your latest changes are not saved. %1</source>
            <translation>Vos dernières modifications ne sont pas enregistrées. %1</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::Rail</name>
        <message>
            <source>Menu</source>
            <translation>Menu</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::ReachSwitch</name>
        <message>
            <source>%1 cut off. %2</source>
            <translation>Part écartée : %1. %2</translation>
        </message>
        <message>
            <source>%1, %2 cut off</source>
            <translation>%1, part écartée : %2</translation>
        </message>
        <message numerus="yes">
            <source>%Ln simulated run(s)</source>
            <translation>
                <numerusform>%Ln essai simulé</numerusform>
                <numerusform>%Ln essais simulés</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculated</source>
            <translation>Calculé</translation>
        </message>
        <message>
            <source>How often</source>
            <translation>Fréquence</translation>
        </message>
        <message>
            <source>Odds mode lists what was assumed for the player.</source>
            <translation>Le mode Chances liste ce qui a été supposé pour le joueur.</translation>
        </message>
        <message>
            <source>Shade steps by how often they are reached</source>
            <translation>Teinter les étapes selon leur fréquence</translation>
        </message>
        <message>
            <source>Working it out…</source>
            <translation>Calcul en cours…</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RemarkList</name>
        <message>
            <source>Fault in the source</source>
            <translation>Erreur dans la source</translation>
        </message>
        <message>
            <source>Guess</source>
            <translation>Supposition</translation>
        </message>
        <message>
            <source>Guesses, faults and anything left out will be listed here.</source>
            <translation>Les suppositions, les erreurs et les omissions seront listées ici.</translation>
        </message>
        <message>
            <source>Kept as text</source>
            <translation>Gardé comme texte</translation>
        </message>
        <message>
            <source>Left out</source>
            <translation>Omis</translation>
        </message>
        <message>
            <source>Line %L1</source>
            <translation>Ligne %L1</translation>
        </message>
        <message>
            <source>Nothing was guessed or left out.</source>
            <translation>Rien n’a été supposé ni omis.</translation>
        </message>
        <message>
            <source>Pick the dice, or type your own and press Enter.</source>
            <translation>Choisissez les dés, ou tapez les vôtres et appuyez sur Entrée.</translation>
        </message>
        <message>
            <source>Read it as</source>
            <translation>Lire comme</translation>
        </message>
        <message>
            <source>Show more</source>
            <translation>Afficher la suite</translation>
        </message>
        <message>
            <source>To look over</source>
            <translation>À vérifier</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RollRows</name>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::RowColumns</name>
        <message>
            <source>Applies</source>
            <translation>Condition</translation>
        </message>
        <message>
            <source>Effects</source>
            <translation>Effets</translation>
        </message>
        <message>
            <source>Faces</source>
            <translation>Faces</translation>
        </message>
        <message>
            <source>Go to</source>
            <translation>Aller à</translation>
        </message>
        <message>
            <source>Label</source>
            <translation>Libellé</translation>
        </message>
        <message>
            <source>Letter</source>
            <translation>Lettre</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>Prob.</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Issue</translation>
        </message>
        <message>
            <source>Roll again</source>
            <translation>Relancer</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Valeur</translation>
        </message>
        <message>
            <source>Wait</source>
            <translation>Attente</translation>
        </message>
        <message>
            <source>What the player reads</source>
            <translation>Ce que lit le joueur</translation>
        </message>
        <message>
            <source>Write faces as 1-3, or 1,3,5, or 7+, or 2 or less. For a name, click “Faces from a value”.</source>
            <translation>Écrivez les faces ainsi : 1-3, ou 1,3,5, ou 7+, ou &lt;=2. Pour un nom, cliquez sur « Faces selon une valeur ».</translation>
        </message>
        <message>
            <source>again</source>
            <extracomment>In a narrow column: the dice are rolled again.</extracomment>
            <translation>relance</translation>
        </message>
        <message>
            <source>end</source>
            <translation>fin</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SetUpPage</name>
        <message>
            <source>A new game</source>
            <translation>Une nouvelle partie</translation>
        </message>
        <message>
            <source>Back to the current game</source>
            <translation>Retour à la partie en cours</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Entrée</translation>
        </message>
        <message>
            <source>Esc</source>
            <translation>Échap</translation>
        </message>
        <message>
            <source>Name of this game</source>
            <translation>Nom de cette partie</translation>
        </message>
        <message>
            <source>Start the game</source>
            <translation>Commencer la partie</translation>
        </message>
        <message>
            <source>The design has errors. You can still play: a trail that reaches one pauses and says why.</source>
            <translation>Le système a des erreurs. Vous pouvez quand même jouer : un fil qui en rencontre une se met en pause et dit pourquoi.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetModel</name>
        <message>
            <source>%1, %2: %3</source>
            <extracomment>A record, one of its columns and its value there.</extracomment>
            <translation>%1, %2 : %3</translation>
        </message>
        <message>
            <source>%1, acting now</source>
            <translation>%1, en train d’agir</translation>
        </message>
        <message>
            <source>%1, out of the game</source>
            <extracomment>%1 is a record that is dead, routed or the like.</extracomment>
            <translation>%1, hors jeu</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetTable</name>
        <message>
            <source>Space changes a value. Plus and minus step a number.</source>
            <translation>Espace change une valeur. Plus et moins augmentent et diminuent un nombre.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SheetView</name>
        <message>
            <source>Add a record</source>
            <translation>Ajouter une fiche</translation>
        </message>
        <message>
            <source>Correct</source>
            <translation>Corriger</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>Corriger %1</translation>
        </message>
        <message>
            <source>Correct the value (Enter)</source>
            <translation>Corriger la valeur (Entrée)</translation>
        </message>
        <message>
            <source>From</source>
            <translation>De</translation>
        </message>
        <message>
            <source>List the links</source>
            <translation>Lister les liens</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>Déplacer</translation>
        </message>
        <message>
            <source>Move %1</source>
            <translation>Déplacer %1</translation>
        </message>
        <message>
            <source>Move one %1</source>
            <translation>Déplacer une carte « %1 »</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>Place</source>
            <comment>on a track</comment>
            <translation>Rang</translation>
        </message>
        <message>
            <source>Remove the record</source>
            <translation>Retirer la fiche</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Renommer</translation>
        </message>
        <message>
            <source>Rename %1</source>
            <translation>Renommer %1</translation>
        </message>
        <message>
            <source>Sheet</source>
            <translation>Registre</translation>
        </message>
        <message>
            <source>Show the map</source>
            <translation>Afficher la carte</translation>
        </message>
        <message>
            <source>That value is hidden until the rules reveal it.</source>
            <translation>Cette valeur reste cachée jusqu’à ce que les règles la révèlent.</translation>
        </message>
        <message>
            <source>To</source>
            <translation>Vers</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SourcePane</name>
        <message>
            <source>A Clockmaker design, which is taken as it is.</source>
            <translation>Un système Clockmaker, repris tel quel.</translation>
        </message>
        <message>
            <source>Choose files…</source>
            <translation>Choisir des fichiers…</translation>
        </message>
        <message>
            <source>Paste an article, a table or a Twine story here. For example:

1. Throw D6. 1-4 All is quiet, go to 1. 5,6 Riders, go to 2.
2. They charge. The end.</source>
            <extracomment>An example of what can be imported. Keep "Throw D6" and "go to" in English: only these are understood.</extracomment>
            <translation>Collez ici un article, une table ou une histoire Twine. Les consignes ne sont reconnues qu’en anglais. Par exemple :

1. Throw D6. 1-4 Tout est calme, go to 1. 5,6 Des cavaliers, go to 2.
2. Ils chargent. The end.</translation>
        </message>
        <message>
            <source>Source</source>
            <translation>Source</translation>
        </message>
        <message>
            <source>Source on show</source>
            <translation>Source affichée</translation>
        </message>
        <message>
            <source>Source text</source>
            <translation>Texte source</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::SpaceMapView</name>
        <message>
            <source>Actual size</source>
            <translation>Taille réelle</translation>
        </message>
        <message>
            <source>Map</source>
            <translation>Carte</translation>
        </message>
        <message>
            <source>Show the whole map</source>
            <translation>Afficher toute la carte</translation>
        </message>
        <message>
            <source>Zoom in</source>
            <translation>Zoom avant</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>Zoom arrière</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::StepCard</name>
        <message>
            <source>Dice and conditions</source>
            <translation>Dés et conditions</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>La carte</translation>
        </message>
        <message>
            <source>Why this step?</source>
            <translation>Pourquoi cette étape ?</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TableEditor</name>
        <message>
            <source>Table editor</source>
            <translation>Éditeur de tables</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TopBar</name>
        <message>
            <source>Every change is saved in %1</source>
            <translation>Chaque modification est enregistrée dans %1</translation>
        </message>
        <message>
            <source>Not saved</source>
            <translation>Non enregistré</translation>
        </message>
        <message>
            <source>Saved</source>
            <translation>Enregistré</translation>
        </message>
        <message>
            <source>Saving</source>
            <translation>Enregistrement</translation>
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
            <translation>%1 %2</translation>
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
            <translation>%1 %2</translation>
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
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%1 %2 left</source>
            <comment>records</comment>
            <extracomment>A number of records, and what they are called: "8 spaces left", "8 spaces".</extracomment>
            <translation>encore %1 %2</translation>
        </message>
        <message>
            <source>%1 %2 of %3</source>
            <extracomment>A pass of a loop: "Shell 2 of 3".</extracomment>
            <translation>%1 %2 sur %3</translation>
        </message>
        <message>
            <source>%1 %2 → %3</source>
            <translation>%1 %2 → %3</translation>
        </message>
        <message>
            <source>%1 %2, and otherwise %3</source>
            <extracomment>Sets a yes/no value: "mark the man as spent if his strength is 0, and otherwise mark the man as not spent". %2 is the condition, with its "if".</extracomment>
            <translation>%1 %2, et sinon %3</translation>
        </message>
        <message>
            <source>%1 (%2 that begins on line %3)</source>
            <translation>%1 (%2, à partir de la ligne %3)</translation>
        </message>
        <message>
            <source>%1 (%2 to %3)</source>
            <translation>%1 (de %2 à %3)</translation>
        </message>
        <message>
            <source>%1 (%2 unless given)</source>
            <translation>%1 (%2 par défaut)</translation>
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
            <translation>%1 (%2) : %3</translation>
        </message>
        <message>
            <source>%1 (Enter for %2)</source>
            <translation>%1 (Entrée pour %2)</translation>
        </message>
        <message>
            <source>%1 (at first %2)</source>
            <translation>%1 (%2 au départ)</translation>
        </message>
        <message>
            <source>%1 (call each “%2”)</source>
            <extracomment>Gives a name to the record that a search is trying: "nations (call each “the other”)".</extracomment>
            <translation>%1 (appelez chacune « %2 »)</translation>
        </message>
        <message>
            <source>%1 (call it “%2”)</source>
            <extracomment>Gives a name to the record that a search is trying: "nation (call it “the other”)".</extracomment>
            <translation>%1 (appelez-la « %2 »)</translation>
        </message>
        <message>
            <source>%1 (house rule)</source>
            <translation>%1 (règle maison)</translation>
        </message>
        <message>
            <source>%1 (missing)</source>
            <translation>%1 (introuvable)</translation>
        </message>
        <message>
            <source>%1 (not wanted: clear it)</source>
            <translation>%1 (inutile : effacez-le)</translation>
        </message>
        <message>
            <source>%1 (on the back)</source>
            <translation>%1 (au dos)</translation>
        </message>
        <message>
            <source>%1 (only once in a game)</source>
            <extracomment>%1 is the rule of a trigger.</extracomment>
            <translation>%1 (une seule fois par partie)</translation>
        </message>
        <message>
            <source>%1 (option)</source>
            <translation>%1 (option)</translation>
        </message>
        <message>
            <source>%1 (out)</source>
            <extracomment>A record that is dead, or otherwise out of the game.</extracomment>
            <translation>%1 (hors jeu)</translation>
        </message>
        <message>
            <source>%1 (pending)</source>
            <extracomment>%1 is a change that takes effect later: "Level 3 → 6".</extracomment>
            <translation>%1 (en attente)</translation>
        </message>
        <message>
            <source>%1 (step %2)</source>
            <extracomment>Marks a step of a loop. %2 is the step that begins it: "For each man (step 2)".</extracomment>
            <translation>%1 (étape %2)</translation>
        </message>
        <message>
            <source>%1 AND %2</source>
            <extracomment>Two things that must both be true.</extracomment>
            <translation>%1 ET %2</translation>
        </message>
        <message>
            <source>%1 Guessed: %2. (--correct %3=%4)</source>
            <translation>%1 Supposition : %2. (--correct %3=%4)</translation>
        </message>
        <message>
            <source>%1 added</source>
            <translation>Ajout : %1</translation>
        </message>
        <message>
            <source>%1 added to %2</source>
            <translation>%2 : ajout de « %1 »</translation>
        </message>
        <message>
            <source>%1 ahead</source>
            <extracomment>%1 wins an opposed roll. Its name may be a plural, so use no verb.</extracomment>
            <translation>%1 en tête</translation>
        </message>
        <message>
            <source>%1 ahead, or a tie</source>
            <extracomment>%1 wins an opposed roll, or ties. Its name may be a plural, so use no verb.</extracomment>
            <translation>%1 en tête, ou égalité</translation>
        </message>
        <message>
            <source>%1 and %2</source>
            <translation>%1 et %2</translation>
        </message>
        <message>
            <source>%1 and %2 are %3</source>
            <extracomment>%3 is the title of a yes/no column: "Arder and Borath are neighbours".</extracomment>
            <translation>%1 et %2 sont « %3 »</translation>
        </message>
        <message>
            <source>%1 and %2 are joined by %3</source>
            <extracomment>%3 is a sheet of links, such as Roads.
----------
%3 is a sheet of links: "the town and the fort are joined by roads".</extracomment>
            <translation>un lien « %3 » relie %1 et %2</translation>
        </message>
        <message>
            <source>%1 and %2 are not %3</source>
            <translation>%1 et %2 ne sont pas « %3 »</translation>
        </message>
        <message>
            <source>%1 and %2 are not joined by %3</source>
            <translation>aucun lien « %3 » ne relie %1 et %2</translation>
        </message>
        <message>
            <source>%1 and %2: %3</source>
            <translation>%1 et %2 : %3</translation>
        </message>
        <message>
            <source>%1 and %2: %3.</source>
            <translation>%1 et %2 : %3.</translation>
        </message>
        <message numerus="yes">
            <source>%1 and %n more</source>
            <comment>records</comment>
            <extracomment>%1 is a list of records.</extracomment>
            <translation>
                <numerusform>%1 et %n autre</numerusform>
                <numerusform>%1 et %n autres</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 and so on</source>
            <translation>%1, etc.</translation>
        </message>
        <message>
            <source>%1 as %2</source>
            <extracomment>A value, and the parameter or column that takes it: "the host as the victim".</extracomment>
            <translation>%1 comme %2</translation>
        </message>
        <message>
            <source>%1 as %2</source>
            <comment>a loop and the name of its record</comment>
            <extracomment>Tells an inner loop by the name of its record: "For each nation as the target".</extracomment>
            <translation>%1, sous le nom « %2 »</translation>
        </message>
        <message>
            <source>%1 at first</source>
            <translation>%1 au départ</translation>
        </message>
        <message>
            <source>%1 at the start.</source>
            <extracomment>Follows the title of a variable: "Wars: 0 at the start."</extracomment>
            <translation>%1 au départ.</translation>
        </message>
        <message>
            <source>%1 averages %2, give or take %3.</source>
            <translation>%1 donne en moyenne %2, plus ou moins %3.</translation>
        </message>
        <message>
            <source>%1 between %2 and %3</source>
            <extracomment>"the level between the sender and the host"</extracomment>
            <translation>%1 entre %2 et %3</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <comment>a priority</comment>
            <extracomment>%1 is a record or a number of them, and %2 a priority: "Sierra by highest population".</extracomment>
            <translation>%1 par priorité : %2</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <comment>a winner and a margin</comment>
            <extracomment>%1 wins an opposed roll by the margin %2: "Attacker by 1–2".</extracomment>
            <translation>%1 de %2</translation>
        </message>
        <message>
            <source>%1 by lot</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>%1 par tirage au sort</translation>
        </message>
        <message>
            <source>%1 by your choice</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>%1 selon votre choix</translation>
        </message>
        <message>
            <source>%1 cannot be removed while %2 refers to it.</source>
            <translation>Impossible de retirer %1 tant que « %2 » y fait référence.</translation>
        </message>
        <message>
            <source>%1 cannot be varied: it must be a number, or have from 1 to %2 values.</source>
            <translation>Impossible de faire varier %1 : il faut un nombre, ou de 1 à %2 valeurs possibles.</translation>
        </message>
        <message>
            <source>%1 cannot come to %2.</source>
            <extracomment>%1 is dice, and %2 a total: "2D6 cannot come to 13."</extracomment>
            <translation>Le jet %1 ne peut pas donner %2.</translation>
        </message>
        <message>
            <source>%1 cases</source>
            <translation>Cas %1</translation>
        </message>
        <message>
            <source>%1 columns</source>
            <extracomment>The name of a list: the columns of the table %1.</extracomment>
            <translation>Colonnes %1</translation>
        </message>
        <message>
            <source>%1 comes to %2</source>
            <comment>dice and their result</comment>
            <translation>%1 donne %2</translation>
        </message>
        <message>
            <source>%1 comes up</source>
            <translation>le sort donne %1</translation>
        </message>
        <message>
            <source>%1 continued</source>
            <extracomment>%1 is the number of a box that is too large for a page, and so is in parts.</extracomment>
            <translation>%1 (suite)</translation>
        </message>
        <message>
            <source>%1 deck</source>
            <translation>Paquet %1</translation>
        </message>
        <message>
            <source>%1 dice %2</source>
            <extracomment>%2 describes them: "3 dice marked 0, 1, 1 and 2".</extracomment>
            <translation>%1 dés %2</translation>
        </message>
        <message>
            <source>%1 dice %2</source>
            <comment>successes</comment>
            <extracomment>%1 is 0, a number above 1, or a range: "2 dice hitting".</extracomment>
            <translation>%1 dés %2</translation>
        </message>
        <message>
            <source>%1 divided by %2 does not leave %3</source>
            <translation>%1 ÷ %2 n’a pas pour reste %3</translation>
        </message>
        <message>
            <source>%1 divided by %2 leaves %3</source>
            <extracomment>%3 is the remainder: "the round divided by 3 leaves 1".</extracomment>
            <translation>%1 ÷ %2 a pour reste %3</translation>
        </message>
        <message>
            <source>%1 divided by %2, rounded down</source>
            <translation>%1 ÷ %2, en arrondissant au-dessous</translation>
        </message>
        <message>
            <source>%1 does not run for a record.</source>
            <translation>« %1 » ne se lance pas pour une fiche.</translation>
        </message>
        <message>
            <source>%1 does not run for one of %2.</source>
            <translation>« %1 » ne se lance pas pour une fiche de « %2 ».</translation>
        </message>
        <message>
            <source>%1 each</source>
            <extracomment>Both sides of an opposed roll throw the same dice: "2D6 each".</extracomment>
            <translation>%1 chacun</translation>
        </message>
        <message>
            <source>%1 equals %2</source>
            <extracomment>Of two numbers: "the score equals the enemy score".</extracomment>
            <translation>%1 égale %2</translation>
        </message>
        <message>
            <source>%1 exactly when %2</source>
            <extracomment>Two statements that are both true or both false: "he is a leader exactly when a leader fell".</extracomment>
            <translation>%1 quand, et seulement quand, %2</translation>
        </message>
        <message>
            <source>%1 for %2</source>
            <extracomment>A formula or a flow, and what it is used on: "the strength for the leader".</extracomment>
            <translation>%1 pour %2</translation>
        </message>
        <message>
            <source>%1 for every %2</source>
            <extracomment>"add 2 to the resources for every space that has a base"</extracomment>
            <translation>%1 pour chaque %2</translation>
        </message>
        <message>
            <source>%1 for “%2”</source>
            <extracomment>%1 is a key, and %2 what it reports: "C for “Critical Point reached”".
----------
%1 is "yes" or "no", and %2 the title of a parameter: "with yes for “mounted”".</extracomment>
            <translation>%1 pour « %2 »</translation>
        </message>
        <message>
            <source>%1 from %2 to %3</source>
            <extracomment>%1 is a statement about what one record does to another: "tribute is paid from Arder to Borath".</extracomment>
            <translation>%1 depuis %2 vers %3</translation>
        </message>
        <message>
            <source>%1 from the %2 pile</source>
            <extracomment>A card and where it is: "the card from the reserve pile".</extracomment>
            <translation>%1 (de la pile « %2 »)</translation>
        </message>
        <message>
            <source>%1 has %2</source>
            <extracomment>"the envoy has a court"</extracomment>
            <translation>%1 a %2</translation>
        </message>
        <message>
            <source>%1 has a flank exposed to %2.</source>
            <translation>%1 a un flanc exposé face à %2.</translation>
        </message>
        <message>
            <source>%1 has a form to be filled in first.</source>
            <translation>Pour %1, il faut d’abord remplir un formulaire.</translation>
        </message>
        <message>
            <source>%1 has an ally's support against %2.</source>
            <translation>%1 a le soutien d’un allié contre %2.</translation>
        </message>
        <message>
            <source>%1 has no %2</source>
            <extracomment>%2 is a column, with no article: "the envoy has no court".</extracomment>
            <translation>%1 n’a pas de valeur pour « %2 »</translation>
        </message>
        <message>
            <source>%1 has no cards left, so there is no top card to look at.</source>
            <translation>Le paquet « %1 » est vide : il n’y a pas de carte du dessus à regarder.</translation>
        </message>
        <message>
            <source>%1 has no change pending</source>
            <translation>%1 : aucun changement en attente</translation>
        </message>
        <message>
            <source>%1 has no column called “%2”.</source>
            <translation>« %1 » n’a pas de colonne « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no column of numbers called “%2” to be its cost.</source>
            <translation>« %1 » n’a pas de colonne de nombres « %2 » pour servir de coût.</translation>
        </message>
        <message>
            <source>%1 has no column “%2”.</source>
            <translation>« %1 » n’a pas de colonne « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no least or most, so only the last of its pending changes can win.</source>
            <translation>Pour « %1 », il n’y a ni plus bas ni plus haut : seul le dernier changement en attente peut l’emporter.</translation>
        </message>
        <message>
            <source>%1 has no parameter called “%2”.</source>
            <translation>« %1 » n’a pas de paramètre « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no parameter “%2”.</source>
            <translation>« %1 » n’a pas de paramètre « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no pile called “%2”.</source>
            <translation>Le paquet %1 n’a pas de pile « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no record “%2”.</source>
            <translation>« %1 » n’a pas de fiche « %2 ».</translation>
        </message>
        <message>
            <source>%1 has no room for more.</source>
            <translation>Il n’y a plus de place dans « %1 ».</translation>
        </message>
        <message>
            <source>%1 has no such step in this game.</source>
            <translation>« %1 » n’a pas cette étape dans cette partie.</translation>
        </message>
        <message>
            <source>%1 in %2</source>
            <comment>a place on a track</comment>
            <extracomment>%1 is "the place of …", and %2 a sheet that is kept in order.</extracomment>
            <translation>%1 dans « %2 »</translation>
        </message>
        <message>
            <source>%1 in %2</source>
            <comment>a record and its sheet</comment>
            <extracomment>One record of a sheet: "man in the roster".</extracomment>
            <translation>fiche « %1 » (%2)</translation>
        </message>
        <message>
            <source>%1 in each turn</source>
            <translation>%1 à chaque tour</translation>
        </message>
        <message>
            <source>%1 in loop %2</source>
            <extracomment>Tells an inner loop by its step: "next man in loop 2".</extracomment>
            <translation>%1 dans la boucle %2</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <translation>%1 vaut %2</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <comment>a record and its quality</comment>
            <extracomment>%2 is the title of a yes/no column: "the man is wounded".</extracomment>
            <translation>%1 est « %2 »</translation>
        </message>
        <message>
            <source>%1 is %2</source>
            <comment>after “when”</comment>
            <translation>%1 vaut %2</translation>
        </message>
        <message>
            <source>%1 is %2, with a change to %3 pending</source>
            <translation>%1 vaut %2, avec un changement à %3 en attente</translation>
        </message>
        <message>
            <source>%1 is a multiple of %2</source>
            <translation>%1 est divisible par %2</translation>
        </message>
        <message>
            <source>%1 is about to change</source>
            <extracomment>Of a value and its pending changes: "the level is about to change".</extracomment>
            <translation>%1 va changer</translation>
        </message>
        <message>
            <source>%1 is added to the roll.</source>
            <translation>Le jet est augmenté de %1.</translation>
        </message>
        <message>
            <source>%1 is added to the total.</source>
            <translation>Le total est augmenté de %1.</translation>
        </message>
        <message>
            <source>%1 is at least %2</source>
            <translation>%1 vaut au moins %2</translation>
        </message>
        <message>
            <source>%1 is at most %2</source>
            <translation>%1 vaut au plus %2</translation>
        </message>
        <message>
            <source>%1 is before this %2</source>
            <extracomment>%2 is the design's word for a turn: "turn of arrival is before this turn".</extracomment>
            <translation>%1 précède « %2 en cours »</translation>
        </message>
        <message>
            <source>%1 is empty, so there is nobody to run this for.</source>
            <translation>Le registre « %1 » est vide : il n’y a personne pour qui lancer ceci.</translation>
        </message>
        <message>
            <source>%1 is highest</source>
            <translation>%1 est au plus haut</translation>
        </message>
        <message>
            <source>%1 is judged %2</source>
            <extracomment>After “when”. %1 is a record, and %2 a word such as "nearest".</extracomment>
            <translation>on choisit %1 pour « %2 »</translation>
        </message>
        <message>
            <source>%1 is less than %2</source>
            <translation>%1 reste sous %2</translation>
        </message>
        <message>
            <source>%1 is lowest</source>
            <translation>%1 est au plus bas</translation>
        </message>
        <message>
            <source>%1 is missing</source>
            <translation>%1 est introuvable</translation>
        </message>
        <message>
            <source>%1 is more than %2</source>
            <translation>%1 dépasse %2</translation>
        </message>
        <message>
            <source>%1 is no longer in %2.</source>
            <translation>%1 ne figure plus dans « %2 ».</translation>
        </message>
        <message>
            <source>%1 is not %2</source>
            <translation>%1 ne vaut pas %2</translation>
        </message>
        <message>
            <source>%1 is not %2</source>
            <comment>a record and its quality</comment>
            <extracomment>%2 is the title of a yes/no column: "the man is not wounded".</extracomment>
            <translation>%1 n’est pas « %2 »</translation>
        </message>
        <message>
            <source>%1 is not %2 or less</source>
            <translation>%1 ne vaut pas %2 ou moins</translation>
        </message>
        <message>
            <source>%1 is not %2 or more</source>
            <translation>%1 ne vaut pas %2 ou plus</translation>
        </message>
        <message>
            <source>%1 is not a multiple of %2</source>
            <translation>%1 n’est pas divisible par %2</translation>
        </message>
        <message>
            <source>%1 is not a number, so it cannot be the cost of a link.</source>
            <translation>« %1 » n’est pas un nombre, et ne peut donc pas être le coût d’un lien.</translation>
        </message>
        <message>
            <source>%1 is not about to change</source>
            <translation>%1 ne va pas changer</translation>
        </message>
        <message>
            <source>%1 is not less than %2</source>
            <translation>%1 ne reste pas sous %2</translation>
        </message>
        <message>
            <source>%1 is not more than %2</source>
            <translation>%1 ne dépasse pas %2</translation>
        </message>
        <message>
            <source>%1 is outside the loop</source>
            <extracomment>Marks a jump that leads out of a loop. %1 is a step's number.</extracomment>
            <translation>%1 est hors de la boucle</translation>
        </message>
        <message>
            <source>%1 is taken off the roll.</source>
            <translation>Le jet est diminué de %1.</translation>
        </message>
        <message>
            <source>%1 is taken off the total.</source>
            <translation>Le total est diminué de %1.</translation>
        </message>
        <message>
            <source>%1 is this %2</source>
            <translation>%1 vaut « %2 en cours »</translation>
        </message>
        <message>
            <source>%1 is too large a number.</source>
            <translation>Le nombre %1 est trop grand.</translation>
        </message>
        <message>
            <source>%1 judged %2</source>
            <extracomment>"Sierra judged “nearest”"</extracomment>
            <translation>on choisit %1 pour %2</translation>
        </message>
        <message>
            <source>%1 minus %2</source>
            <translation>%1 moins %2</translation>
        </message>
        <message>
            <source>%1 mm</source>
            <translation>%1 mm</translation>
        </message>
        <message>
            <source>%1 moved to the %2 pile</source>
            <translation>%1 passe dans la pile « %2 »</translation>
        </message>
        <message>
            <source>%1 must be at least %2, not %3.</source>
            <translation>%1 doit valoir au moins %2, et non %3.</translation>
        </message>
        <message>
            <source>%1 must be at most %2, not %3.</source>
            <translation>%1 doit valoir au plus %2, et non %3.</translation>
        </message>
        <message>
            <source>%1 must be from %2 to %3, not %4.</source>
            <translation>%1 doit valoir de %2 à %3, et non %4.</translation>
        </message>
        <message>
            <source>%1 must be run for one of %2.</source>
            <translation>« %1 » doit se lancer pour une fiche de « %2 ».</translation>
        </message>
        <message>
            <source>%1 named “%2”</source>
            <extracomment>"write down a new unit named “Replacement [count]”"</extracomment>
            <translation>%1 nommée « %2 »</translation>
        </message>
        <message>
            <source>%1 names</source>
            <extracomment>The name of a new list. %1 is what a chart's rows or columns go by: "Terrain names".</extracomment>
            <translation>Noms %1</translation>
        </message>
        <message>
            <source>%1 number</source>
            <extracomment>Stands for a value in a text. %1 is the design's word for a turn: "It ends in move [move number]".</extracomment>
            <translation>n° « %1 »</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <extracomment>How many of a sheet's records are still in the game.
----------
A column and a record: "Rep of Ann".</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <comment>a column of a record</comment>
            <extracomment>A column of a record that takes many words: "the name of the first unit that is spent".</extracomment>
            <translation>%1 (%2)</translation>
        </message>
        <message>
            <source>%1 of %2 gone</source>
            <translation>%1 sur %2</translation>
        </message>
        <message>
            <source>%1 of %2 is %3</source>
            <translation>%1 (%2) vaut %3</translation>
        </message>
        <message>
            <source>%1 of %2 starts as %3</source>
            <translation>%1 de %2 commence à %3</translation>
        </message>
        <message>
            <source>%1 of all %2</source>
            <extracomment>A column and its sheet: "Rep of all Crew".</extracomment>
            <translation>%1 (toutes les fiches « %2 »)</translation>
        </message>
        <message>
            <source>%1 of the time</source>
            <translation>dans %1 des cas</translation>
        </message>
        <message>
            <source>%1 on %2</source>
            <comment>a die's success and its faces</comment>
            <extracomment>%1 is the designer's word for what a successful die does, and %2 its faces: "hitting on 1–2".</extracomment>
            <translation>%1 sur %2</translation>
        </message>
        <message>
            <source>%1 on the back of %2</source>
            <extracomment>%1 is a column of a deck: "the suit on the back of the top card of Orders".</extracomment>
            <translation>%1 au dos de %2</translation>
        </message>
        <message>
            <source>%1 once pending changes take effect</source>
            <extracomment>"the level once pending changes take effect"</extracomment>
            <translation>%1 après les changements en attente</translation>
        </message>
        <message>
            <source>%1 or %2</source>
            <translation>%1 ou %2</translation>
        </message>
        <message>
            <source>%1 or fewer %2</source>
            <extracomment>"2 or fewer engines lost"</extracomment>
            <translation>au plus %1 %2</translation>
        </message>
        <message>
            <source>%1 or less</source>
            <translation>%1 ou moins</translation>
        </message>
        <message>
            <source>%1 or more</source>
            <translation>%1 ou plus</translation>
        </message>
        <message>
            <source>%1 pass</source>
            <extracomment>So many dice are successes. %1 is 0, a number above 1, or a range: "2 pass", "1–2 pass".</extracomment>
            <translation>%1 succès</translation>
        </message>
        <message>
            <source>%1 passing</source>
            <extracomment>How many dice of a pool must be successes: "2 or more passing".</extracomment>
            <translation>succès : %1</translation>
        </message>
        <message>
            <source>%1 plus %2</source>
            <translation>%1 plus %2</translation>
        </message>
        <message>
            <source>%1 pt</source>
            <translation>%1 pt</translation>
        </message>
        <message>
            <source>%1 put at the bottom of the %2 pile</source>
            <translation>%1 passe sous la pile « %2 »</translation>
        </message>
        <message>
            <source>%1 put on top of the %2 pile</source>
            <translation>%1 passe sur la pile « %2 »</translation>
        </message>
        <message>
            <source>%1 removed</source>
            <translation>Retrait : %1</translation>
        </message>
        <message>
            <source>%1 removed from %2</source>
            <translation>%2 : retrait de « %1 »</translation>
        </message>
        <message>
            <source>%1 renamed %2</source>
            <translation>%1 s’appelle désormais %2</translation>
        </message>
        <message>
            <source>%1 rolled %2</source>
            <extracomment>%1 is a side of an opposed roll: "Attacker rolled 7".</extracomment>
            <translation>Jet pour %1 : %2</translation>
        </message>
        <message>
            <source>%1 rows</source>
            <extracomment>The name of a new list. %1 is the title of a look-up.</extracomment>
            <translation>Lignes %1</translation>
        </message>
        <message>
            <source>%1 runs for a record, so a phase cannot start it. Start a flow with an Each step instead.</source>
            <translation>« %1 » se lance pour une fiche : une phase ne peut pas s’en charger. Lancez plutôt une procédure dotée d’une étape Boucle.</translation>
        </message>
        <message>
            <source>%1 runs for a record, so a trigger cannot run it. Run a flow with an Each step instead.</source>
            <translation>« %1 » se lance pour une fiche : un déclencheur ne peut pas s’en charger. Lancez plutôt une procédure dotée d’une étape Boucle.</translation>
        </message>
        <message>
            <source>%1 runs for one of %2, and has none to run for.</source>
            <translation>« %1 » se lance pour une fiche de « %2 », et il n’y en a aucune.</translation>
        </message>
        <message>
            <source>%1 runs for one of %2: say which.</source>
            <translation>« %1 » se lance pour une fiche de « %2 » : précisez laquelle.</translation>
        </message>
        <message>
            <source>%1 shows a double</source>
            <translation>le jet %1 fait un double</translation>
        </message>
        <message>
            <source>%1 shows no double</source>
            <translation>le jet %1 ne fait pas de double</translation>
        </message>
        <message>
            <source>%1 shuffled</source>
            <extracomment>%1 is a deck, and %2 one of its piles.</extracomment>
            <translation>Paquet « %1 » mélangé</translation>
        </message>
        <message>
            <source>%1 shuffled into the %2 pile</source>
            <translation>Carte « %1 » remélangée dans la pile « %2 »</translation>
        </message>
        <message>
            <source>%1 shuffled, with the %2 pile</source>
            <translation>Paquet « %1 » mélangé, avec la pile « %2 »</translation>
        </message>
        <message>
            <source>%1 starts as %2</source>
            <comment>after “when”</comment>
            <translation>%1 commence à %2</translation>
        </message>
        <message>
            <source>%1 times</source>
            <comment>how often</comment>
            <extracomment>%1 is a number or dice: "6 times".</extracomment>
            <translation>%1 fois</translation>
        </message>
        <message>
            <source>%1 times %2</source>
            <extracomment>"the losses times 4"</extracomment>
            <translation>%1 × %2</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <translation>%1 à %2</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <comment>old faces changed to new ones</comment>
            <translation>%1 devient %2</translation>
        </message>
        <message>
            <source>%1 towards %2</source>
            <extracomment>%1 is a value that one record has for another, %2: "the sender’s trust towards the host".</extracomment>
            <translation>%1 envers %2</translation>
        </message>
        <message>
            <source>%1 was among the outcomes</source>
            <translation>%1 figure parmi les issues</translation>
        </message>
        <message>
            <source>%1 was not among the outcomes</source>
            <translation>%1 ne figure pas parmi les issues</translation>
        </message>
        <message>
            <source>%1 when %2 (otherwise always)</source>
            <extracomment>"60% of the time when “Hesitation” is on (otherwise always)"</extracomment>
            <translation>%1 quand %2 (sinon toujours)</translation>
        </message>
        <message>
            <source>%1 when %2, and otherwise %3</source>
            <extracomment>%1 counts in the case %2, and %3 in any other: "he is mounted when it rains, and otherwise he is fit".</extracomment>
            <translation>%1 quand %2, et sinon %3</translation>
        </message>
        <message>
            <source>%1 where %2</source>
            <extracomment>%1 is what a sheet's records are called, and %2 a test: "the number of" units where the morale is 0.</extracomment>
            <translation>%1 où %2</translation>
        </message>
        <message>
            <source>%1 with %2</source>
            <translation>%1 avec %2</translation>
        </message>
        <message>
            <source>%1 · %2</source>
            <translation>%1 · %2</translation>
        </message>
        <message>
            <source>%1 · Page %2 of %3</source>
            <translation>%1 · Page %2 sur %3</translation>
        </message>
        <message>
            <source>%1 ÷ %2 (round down)</source>
            <translation>%1 ÷ %2 (arrondi inférieur)</translation>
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
            <translation>%2 × %1 %</translation>
        </message>
        <message>
            <source>%1% of the time</source>
            <translation>dans %1 % des cas</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <translation>%1, %2</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <comment>a condition and what is then done</comment>
            <extracomment>"if the man is loaded, subtract 1 from the ammunition"</extracomment>
            <translation>%1, %2</translation>
        </message>
        <message>
            <source>%1, %2</source>
            <comment>a loop and what it does</comment>
            <extracomment>"for each diplomat that is active, run “At court”"</extracomment>
            <translation>%1, %2</translation>
        </message>
        <message>
            <source>%1, %2 against %3</source>
            <extracomment>"Oriente: lost on population, 2 against 6"</extracomment>
            <translation>%1, %2 contre %3</translation>
        </message>
        <message>
            <source>%1, %2 for “%3”</source>
            <extracomment>"D100, 60 or less for “A hit”"</extracomment>
            <translation>%1, %2 pour « %3 »</translation>
        </message>
        <message>
            <source>%1, %2 of %3</source>
            <extracomment>A pass of a loop over records: "Dirk, 2 of 5".</extracomment>
            <translation>%1, %2 sur %3</translation>
        </message>
        <message>
            <source>%1, %2 of up to %3</source>
            <extracomment>A pass of a loop that may end sooner: "Sierra, 2 of up to 3".</extracomment>
            <translation>%1, %2 sur %3 au plus</translation>
        </message>
        <message>
            <source>%1, against %2</source>
            <translation>%1, selon %2</translation>
        </message>
        <message>
            <source>%1, against %2</source>
            <comment>the winner’s value</comment>
            <extracomment>"Oriente (2), Habana (1): lost on population, against 6"</extracomment>
            <translation>%1, contre %2</translation>
        </message>
        <message>
            <source>%1, and %2</source>
            <extracomment>Joins statements that have an "and" or an "or" of their own.</extracomment>
            <translation>%1, et %2</translation>
        </message>
        <message>
            <source>%1, and call it “%2”</source>
            <translation>%1, et appelez-la « %2 »</translation>
        </message>
        <message>
            <source>%1, and perhaps more.</source>
            <extracomment>%1 is the modifiers of a roll that are known before it: "Cover +2".</extracomment>
            <translation>%1, et peut-être d’autres.</translation>
        </message>
        <message>
            <source>%1, and read the column for %2</source>
            <translation>%1, et lisez la colonne selon %2</translation>
        </message>
        <message>
            <source>%1, and then only %2</source>
            <extracomment>A condition, and the chance that it is obeyed: "if he has a shot, and then only 60% of the time".</extracomment>
            <translation>%1, et alors seulement %2</translation>
        </message>
        <message>
            <source>%1, as a pending change</source>
            <extracomment>A change that takes effect later: "add 1 to the level, as a pending change".</extracomment>
            <translation>%1 (changement en attente)</translation>
        </message>
        <message>
            <source>%1, but the chance fails</source>
            <extracomment>%1 is the label of a row whose condition held, and whose percentage did not come up.</extracomment>
            <translation>%1, mais le jet échoue</translation>
        </message>
        <message>
            <source>%1, continued</source>
            <translation>%1 (suite)</translation>
        </message>
        <message>
            <source>%1, do</source>
            <extracomment>The same, where %1 says when: "Before you pick".</extracomment>
            <translation>%1, jouez</translation>
        </message>
        <message>
            <source>%1, from “%2”</source>
            <translation>%1, de « %2 »</translation>
        </message>
        <message>
            <source>%1, high</source>
            <translation>%1, borne haute</translation>
        </message>
        <message>
            <source>%1, if %2</source>
            <extracomment>When a flow is played, and a condition: "each turn, if it rains".</extracomment>
            <translation>%1 (condition : %2)</translation>
        </message>
        <message>
            <source>%1, if %2</source>
            <comment>odds and what they assume</comment>
            <extracomment>"Odds before modifiers, if Rep is 4"</extracomment>
            <translation>%1, si %2</translation>
        </message>
        <message>
            <source>%1, ignoring any minus sign</source>
            <translation>%1, sans tenir compte du signe</translation>
        </message>
        <message>
            <source>%1, jump %2</source>
            <translation>%1, renvoi %2</translation>
        </message>
        <message>
            <source>%1, kept between %2 and %3</source>
            <extracomment>"the level plus the shift, kept between 1 and 6"</extracomment>
            <translation>%1, en restant entre %2 et %3</translation>
        </message>
        <message>
            <source>%1, line %2</source>
            <extracomment>A box of a chart, and one of its lines: "3, line 4–5".</extracomment>
            <translation>%1, ligne %2</translation>
        </message>
        <message>
            <source>%1, looking for %2</source>
            <extracomment>"2D6, looking for a double"</extracomment>
            <translation>%1, objectif : %2</translation>
        </message>
        <message>
            <source>%1, low</source>
            <translation>%1, borne basse</translation>
        </message>
        <message>
            <source>%1, modifier %2</source>
            <translation>%1, modificateur %2</translation>
        </message>
        <message>
            <source>%1, on average</source>
            <translation>%1, en moyenne</translation>
        </message>
        <message numerus="yes">
            <source>%1, once in each of %n turn(s)</source>
            <translation>
                <numerusform>%1, une fois par tour pendant %n tour</numerusform>
                <numerusform>%1, une fois par tour pendant %n tours</numerusform>
            </translation>
        </message>
        <message>
            <source>%1, or %2</source>
            <extracomment>Joins statements that have an "and" or an "or" of their own.</extracomment>
            <translation>%1, ou %2</translation>
        </message>
        <message>
            <source>%1, or else %2</source>
            <extracomment>Cases of which the first that holds is taken: "6 if war is declared, or else 1 if they are allies".</extracomment>
            <translation>%1, ou sinon %2</translation>
        </message>
        <message>
            <source>%1, or type %2</source>
            <extracomment>%1 is an event that can be reported, and %2 a letter that does so too.</extracomment>
            <translation>%1, ou tapez %2</translation>
        </message>
        <message>
            <source>%1, otherwise %2</source>
            <extracomment>"80 if the nation is at war, otherwise 40"</extracomment>
            <translation>%1, sinon %2</translation>
        </message>
        <message>
            <source>%1, page %2</source>
            <translation>%1, page %2</translation>
        </message>
        <message>
            <source>%1, priority %2</source>
            <translation>%1, priorité %2</translation>
        </message>
        <message>
            <source>%1, record by record</source>
            <extracomment>%1 is an outcome, a step or a row.</extracomment>
            <translation>%1, fiche par fiche</translation>
        </message>
        <message>
            <source>%1, run once</source>
            <translation>%1, une seule fois</translation>
        </message>
        <message>
            <source>%1, step %2</source>
            <translation>%1, étape %2</translation>
        </message>
        <message>
            <source>%1, step %2, row %3</source>
            <translation>%1, étape %2, ligne %3</translation>
        </message>
        <message>
            <source>%1, then</source>
            <translation>%1, puis</translation>
        </message>
        <message>
            <source>%1, turn by turn</source>
            <translation>%1, tour par tour</translation>
        </message>
        <message>
            <source>%1, up to as many as %2</source>
            <extracomment>%1 opens a loop, and %2 is its limit: "for each space, up to as many as the resources".</extracomment>
            <translation>%1, au plus autant que l’indique %2</translation>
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
            <translation>%1 :</translation>
        </message>
        <message>
            <source>%1:</source>
            <comment>a condition</comment>
            <extracomment>Opens a line of a rule. %1 is its condition: "If the man is wounded:".</extracomment>
            <translation>%1 :</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1 : %2</translation>
        </message>
        <message>
            <source>%1: %2 %3 → %4</source>
            <translation>%1 : %2 %3 → %4</translation>
        </message>
        <message>
            <source>%1: %2 (%3 → %4)</source>
            <translation>%1 : %2 (%3 → %4)</translation>
        </message>
        <message>
            <source>%1: %2 at first</source>
            <extracomment>The value of a setting that rules can change: "Chaos: 5 at first".</extracomment>
            <translation>%1 : %2 au départ</translation>
        </message>
        <message>
            <source>%1: %2 → %3</source>
            <translation>%1 : %2 → %3</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>The name of a group, and the labels of its steps.</extracomment>
            <translation>%1 : %2.</translation>
        </message>
        <message>
            <source>%1: Enter draws</source>
            <translation>%1 : Entrée pioche</translation>
        </message>
        <message>
            <source>%1: Enter draws, or type the number of your own</source>
            <translation>%1 : Entrée pour piocher, ou tapez le numéro de votre carte</translation>
        </message>
        <message>
            <source>%1: Enter rolls, or type your own (%2)</source>
            <translation>%1 : Entrée pour lancer, ou tapez votre jet (%2)</translation>
        </message>
        <message>
            <source>%1: give the sides of up to %2 dice, such as “8, 6, 6”.</source>
            <translation>%1 : indiquez les faces de %2 dés au plus, par exemple « 8, 6, 6 ».</translation>
        </message>
        <message>
            <source>%1: if that chance fails</source>
            <extracomment>On an arrow of a chart. %1 is the test of a line: "if at war, and then only 80% of the time".</extracomment>
            <translation>%1 : si ce jet échoue</translation>
        </message>
        <message>
            <source>%1: no</source>
            <translation>%1 : non</translation>
        </message>
        <message>
            <source>%1: on %2, %3</source>
            <translation>%1 : sur %2, %3</translation>
        </message>
        <message>
            <source>%1: press its number</source>
            <extracomment>%1 is what the numbered choices are: "Likelihood".</extracomment>
            <translation>%1 : tapez son numéro</translation>
        </message>
        <message>
            <source>%1: total %2</source>
            <extracomment>%1 is a side of an opposed roll, and %2 its dice with their modifiers.</extracomment>
            <translation>%1 : total de %2</translation>
        </message>
        <message>
            <source>%1: yes</source>
            <translation>%1 : oui</translation>
        </message>
        <message>
            <source>%1; %2</source>
            <extracomment>Tests that rank records, the weightiest first: "the senior first; the nearest".</extracomment>
            <translation>%1 ; %2</translation>
        </message>
        <message>
            <source>%1; on %2, %3</source>
            <extracomment>"D6: on 1–2, go to 15". The form with a semicolon follows a name and a colon.</extracomment>
            <translation>%1 ; sur %2, %3</translation>
        </message>
        <message>
            <source>%1; or = and how many count</source>
            <extracomment>%1 says how to type a die: "1 to 6".</extracomment>
            <translation>%1 ; ou = et le nombre de succès</translation>
        </message>
        <message>
            <source>%1; or = and the total</source>
            <translation>%1 ; ou = et le total</translation>
        </message>
        <message>
            <source>%1?</source>
            <translation>%1 ?</translation>
        </message>
        <message>
            <source>%1D%2</source>
            <comment>so many dice of so many sides</comment>
            <translation>%1D%2</translation>
        </message>
        <message>
            <source>%1w</source>
            <extracomment>The number of the list of waits that follows step %1.</extracomment>
            <translation>%1att</translation>
        </message>
        <message>
            <source>%1’s %2</source>
            <extracomment>%2 is a column of the record %1: "the envoy’s court".</extracomment>
            <translation>%2 (%1)</translation>
        </message>
        <message numerus="yes">
            <source>%Ln run(s) with seed %1.</source>
            <translation>
                <numerusform>%Ln essai avec la graine %1.</numerusform>
                <numerusform>%Ln essais avec la graine %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more change(s), under Why</source>
            <translation>
                <numerusform>%n autre changement, sous « Pourquoi »</numerusform>
                <numerusform>%n autres changements, sous « Pourquoi »</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more on the whole sheet</source>
            <translation>
                <numerusform>%n autre dans le registre complet</numerusform>
                <numerusform>%n autres dans le registre complet</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n more step(s) ran, too many to list.</source>
            <translation>
                <numerusform>%n autre étape a été jouée, sans être listée.</numerusform>
                <numerusform>%n autres étapes ont été jouées, trop pour les lister.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n qualify</source>
            <comment>records</comment>
            <translation>
                <numerusform>%n convient</numerusform>
                <numerusform>%n conviennent</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n steps</source>
            <extracomment>The heading over a selection of two or more steps.</extracomment>
            <translation>
                <numerusform>%n étape</numerusform>
                <numerusform>%n étapes</numerusform>
            </translation>
        </message>
        <message>
            <source>(%1 times)</source>
            <extracomment>An order that is given several times running. %1 is at least 2.</extracomment>
            <translation>(%1 fois)</translation>
        </message>
        <message>
            <source>(%1)</source>
            <translation>(%1)</translation>
        </message>
        <message>
            <source>(from the row to the column)</source>
            <translation>(de la ligne vers la colonne)</translation>
        </message>
        <message>
            <source>(of the runs that ended)</source>
            <translation>(sur les essais terminés)</translation>
        </message>
        <message>
            <source>(p. %1)</source>
            <translation>(p. %1)</translation>
        </message>
        <message>
            <source>(weight %1)</source>
            <translation>(poids %1)</translation>
        </message>
        <message>
            <source>+, − or 0</source>
            <translation>+, − ou 0</translation>
        </message>
        <message>
            <source>, </source>
            <translation>, </translation>
        </message>
        <message>
            <source>, or </source>
            <translation>, ou </translation>
        </message>
        <message>
            <source>--%1 goes with --%2.</source>
            <translation>--%1 s’emploie avec --%2.</translation>
        </message>
        <message>
            <source>--%1 must be one of %2, not “%3”.</source>
            <translation>--%1 doit valoir l’un de ces mots : %2, et non « %3 ».</translation>
        </message>
        <message>
            <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
            <translation>--%1 prend un nombre entier de %2 à %3, et non « %4 ».</translation>
        </message>
        <message>
            <source>--by must be subject, loop or found.</source>
            <translation>--by doit valoir subject, loop ou found.</translation>
        </message>
        <message>
            <source>--correct needs KEY=VALUE, and not “%1”.</source>
            <translation>--correct demande KEY=VALUE, et non « %1 ».</translation>
        </message>
        <message>
            <source>--dice takes whole numbers with commas between them, not “%1”.</source>
            <translation>--dice prend des nombres entiers séparés par des virgules, et non « %1 ».</translation>
        </message>
        <message>
            <source>--dice: %1: %2</source>
            <translation>--dice : %1 : %2</translation>
        </message>
        <message>
            <source>--for needs --flow.</source>
            <translation>--for demande --flow.</translation>
        </message>
        <message>
            <source>--for: this flow does not run for a record.</source>
            <translation>--for : cette procédure ne se lance pas pour une fiche.</translation>
        </message>
        <message>
            <source>--game needs a project. Make one with “clockmaker import”.</source>
            <translation>--game demande un projet. Créez-en un avec « clockmaker import ».</translation>
        </message>
        <message>
            <source>--vary cannot follow a measure of every record.</source>
            <translation>--vary ne peut pas suivre une mesure de toutes les fiches.</translation>
        </message>
        <message>
            <source>--vary follows one result: give one --outcome, --measure or --count.</source>
            <translation>--vary suit un seul résultat : donnez un seul --outcome, --measure ou --count.</translation>
        </message>
        <message>
            <source>01 to 00; 00 is a hundred</source>
            <translation>de 01 à 00 ; 00 vaut cent</translation>
        </message>
        <message>
            <source>1 die %1</source>
            <extracomment>%1 is the designer's word for what a successful die does: "1 die hitting".</extracomment>
            <translation>1 dé %1</translation>
        </message>
        <message>
            <source>1 passes</source>
            <extracomment>One die is a success.</extracomment>
            <translation>1 succès</translation>
        </message>
        <message>
            <source>1 to %1</source>
            <translation>de 1 à %1</translation>
        </message>
        <message>
            <source>1 to %1; Enter ends a short number</source>
            <translation>de 1 à %1 ; Entrée valide un nombre court</translation>
        </message>
        <message>
            <source>1 to 10; a 0 counts as ten</source>
            <translation>de 1 à 10 ; 0 vaut dix</translation>
        </message>
        <message>
            <source>A %1 has no %2.</source>
            <translation>Un %1 n’a pas de face %2.</translation>
        </message>
        <message>
            <source>A %1 step has one row, so the rows have moved to a new step, %2.</source>
            <translation>Une étape %1 n’a qu’une ligne : les lignes sont passées dans une nouvelle étape, %2.</translation>
        </message>
        <message>
            <source>A Draw shuffles back only the pile that it draws to.</source>
            <translation>Une Pioche ne remélange que la pile où elle pose ses cartes.</translation>
        </message>
        <message>
            <source>A backup opens as a new project, and this one is left as it is.</source>
            <translation>Une sauvegarde s’ouvre comme un nouveau projet ; celui-ci reste tel quel.</translation>
        </message>
        <message>
            <source>A campaign has from %1 to %2 parties.</source>
            <translation>Une campagne compte de %1 à %2 factions.</translation>
        </message>
        <message>
            <source>A card gives the order, and priorities pick the unit.</source>
            <translation>Une carte donne l’ordre, des priorités désignent l’unité.</translation>
        </message>
        <message>
            <source>A card has from 0 to %L2 copies, so it cannot have %1.</source>
            <translation>Une carte a de 0 à %L2 exemplaires, et ne peut donc pas en avoir %1.</translation>
        </message>
        <message>
            <source>A card of %1</source>
            <translation>Une carte de « %1 »</translation>
        </message>
        <message>
            <source>A card that is moved to a pile is shuffled in, unless the rule says where it goes.</source>
            <translation>Une carte mise dans une pile y est mélangée, sauf si la règle dit où elle va.</translation>
        </message>
        <message>
            <source>A card that is put on top of a pile is drawn first, and one at the bottom last.</source>
            <translation>Une carte posée sur une pile est piochée la première ; glissée dessous, la dernière.</translation>
        </message>
        <message>
            <source>A chance in a hundred</source>
            <translation>Des chances sur cent</translation>
        </message>
        <message>
            <source>A chance is a percentage from 0 to %L2, so it cannot be %1.</source>
            <translation>Une chance est un pourcentage de 0 à %L2, et ne peut donc pas valoir %1.</translation>
        </message>
        <message>
            <source>A chance of</source>
            <translation>Une chance de</translation>
        </message>
        <message>
            <source>A chance of %1% came up</source>
            <translation>Jet à %1 % réussi</translation>
        </message>
        <message>
            <source>A chance of %1% failed</source>
            <translation>Jet à %1 % raté</translation>
        </message>
        <message>
            <source>A chart can show at most %L1 different results.</source>
            <translation>Un graphique peut montrer au plus %L1 résultats différents.</translation>
        </message>
        <message>
            <source>A chart of steps: a logic tree, a set of paragraphs or a table.</source>
            <translation>Un schéma d’étapes : arbre de décision, suite de paragraphes ou table.</translation>
        </message>
        <message>
            <source>A chart shows titles, rows and jumps, and cuts long ones short. Full texts, effects, modifiers, priorities and other rules are left out.</source>
            <translation>Un schéma montre les titres, les lignes et les renvois, et abrège les plus longs. Les textes complets, les effets, les modificateurs, les priorités et les autres règles sont omis.</translation>
        </message>
        <message>
            <source>A chart that rules cross-index by one value or two.</source>
            <translation>Un tableau que les règles consultent selon une ou deux valeurs.</translation>
        </message>
        <message>
            <source>A chart to cross-index, with one or two axes.</source>
            <translation>Un tableau à consulter, à une ou deux entrées.</translation>
        </message>
        <message>
            <source>A clock counts turns, and its title is the word for one: move, bound, month.</source>
            <translation>Une horloge compte les tours, et son titre en donne le nom : tour, journée, saison.</translation>
        </message>
        <message>
            <source>A deck can have at most %L1 cards.</source>
            <translation>Un paquet peut avoir au plus %L1 cartes.</translation>
        </message>
        <message>
            <source>A deck in these proportions would need more than %L1 cards.</source>
            <translation>Un paquet dans ces proportions demanderait plus de %L1 cartes.</translation>
        </message>
        <message>
            <source>A deck needs from 2 to %1 piles.</source>
            <translation>Un paquet doit avoir de 2 à %1 piles.</translation>
        </message>
        <message>
            <source>A deck, with one card for each</source>
            <translation>Un paquet, avec une carte par résultat</translation>
        </message>
        <message>
            <source>A design can ask about at most %1 outcomes with “reached”.</source>
            <translation>Un système peut interroger au plus %1 issues avec « reached ».</translation>
        </message>
        <message>
            <source>A design can hold %1 MB of pictures. Remove one, or choose a smaller one.</source>
            <translation>Un système peut contenir %1 Mo d’images. Retirez-en une ou choisissez-en une plus petite.</translation>
        </message>
        <message>
            <source>A design can use at most %1 others.</source>
            <translation>Un système peut en utiliser au plus %1 autres.</translation>
        </message>
        <message>
            <source>A design can use only “example:NAME”, or a .yaml file in its own folder.</source>
            <translation>Un système ne peut utiliser que « example:NAME » ou un fichier .yaml de son propre dossier.</translation>
        </message>
        <message>
            <source>A design that joins another leaves behind its opening, worked examples, dashboard, saved odds and print settings.</source>
            <translation>Un système ajouté à un autre perd sa mise en place, ses exemples de jeu, son tableau de bord, ses analyses enregistrées et ses réglages d’impression.</translation>
        </message>
        <message>
            <source>A dice table</source>
            <translation>Une table de dés</translation>
        </message>
        <message>
            <source>A dice table that runs across</source>
            <translation>Une table de dés à l’horizontale</translation>
        </message>
        <message>
            <source>A dice table with equal rows</source>
            <translation>Une table de dés à chances égales</translation>
        </message>
        <message>
            <source>A dice table, by its weights</source>
            <translation>Une table de dés, selon ses poids</translation>
        </message>
        <message>
            <source>A die must have from 1 to %1 sides.</source>
            <translation>Un dé doit avoir de 1 à %1 faces.</translation>
        </message>
        <message>
            <source>A die passes at or over</source>
            <translation>Succès avec au moins</translation>
        </message>
        <message>
            <source>A die passes at or under</source>
            <translation>Succès avec au plus</translation>
        </message>
        <message>
            <source>A die passes on</source>
            <translation>Succès avec exactement</translation>
        </message>
        <message>
            <source>A die passes over</source>
            <translation>Succès avec plus de</translation>
        </message>
        <message>
            <source>A die passes under</source>
            <translation>Succès avec moins de</translation>
        </message>
        <message>
            <source>A die with %1 sides cannot show %2.</source>
            <translation>Un dé à %1 faces ne peut pas donner %2.</translation>
        </message>
        <message>
            <source>A double in %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Un double au jet %1</translation>
        </message>
        <message>
            <source>A face must be a whole number, of at most %L1.</source>
            <translation>Une face doit être un nombre entier, de %L1 au plus.</translation>
        </message>
        <message>
            <source>A face-down card</source>
            <extracomment>%1 is what its back shows.</extracomment>
            <translation>Une carte face cachée</translation>
        </message>
        <message>
            <source>A face-down card (%1)</source>
            <translation>Une carte face cachée (%1)</translation>
        </message>
        <message>
            <source>A few words</source>
            <translation>Quelques mots</translation>
        </message>
        <message>
            <source>A flank is exposed to the other</source>
            <translation>Flanc exposé face à l’autre</translation>
        </message>
        <message>
            <source>A flow has one start, but these steps are entered at both %1 and %2.</source>
            <translation>Une procédure n’a qu’un départ, mais on entre dans ces étapes à la fois par %1 et par %2.</translation>
        </message>
        <message>
            <source>A flow is a chart of steps, and a step has rows. A row can tell the player something, change a value, wait, and jump to another step. The kind of a step says how its row is found.</source>
            <translation>Une procédure est un schéma fait d’étapes, et une étape a des lignes. Une ligne peut dire quelque chose au joueur, changer une valeur, attendre, et renvoyer à une autre étape. Le type d’une étape indique comment trouver sa ligne.</translation>
        </message>
        <message>
            <source>A flow runs for one record, but these steps also read one from outside their loop.</source>
            <translation>Une procédure se lance pour une seule fiche, mais ces étapes en lisent aussi une extérieure à leur boucle.</translation>
        </message>
        <message>
            <source>A flow starts at a step, but these steps are entered at row %1.</source>
            <translation>Une procédure commence à une étape, mais on entre dans ces étapes par la ligne %1.</translation>
        </message>
        <message>
            <source>A flow that runs as soon as a condition comes true.</source>
            <translation>Une procédure qui se lance dès qu’une condition devient vraie.</translation>
        </message>
        <message>
            <source>A flow that runs by itself as soon as something becomes true.</source>
            <translation>Une procédure qui se lance d’elle-même dès que quelque chose devient vrai.</translation>
        </message>
        <message>
            <source>A flow that the player may start at any time.</source>
            <translation>Une procédure que le joueur peut lancer à tout moment.</translation>
        </message>
        <message>
            <source>A flow that the step runs</source>
            <translation>Une procédure que lance l’étape</translation>
        </message>
        <message>
            <source>A flowchart to play from</source>
            <translation>Un schéma à suivre pour jouer</translation>
        </message>
        <message>
            <source>A folder of the compendium was left out.</source>
            <translation>Un dossier du compendium a été omis.</translation>
        </message>
        <message>
            <source>A forecast has to replay a game with secrets from its beginning, and the journal of “%1” is damaged.</source>
            <translation>Une prévision doit rejouer depuis le début une partie qui a des secrets, et le journal de « %1 » est endommagé.</translation>
        </message>
        <message>
            <source>A game begins once, with its first entry.</source>
            <translation>Une partie ne commence qu’une fois, à sa première entrée.</translation>
        </message>
        <message>
            <source>A game needs a name.</source>
            <translation>Une partie doit avoir un nom.</translation>
        </message>
        <message>
            <source>A game of %1. %2</source>
            <translation>Une partie de « %1 ». %2</translation>
        </message>
        <message numerus="yes">
            <source>A game of %n turn(s)</source>
            <translation>
                <numerusform>Une partie de %n tour</numerusform>
                <numerusform>Une partie de %n tours</numerusform>
            </translation>
        </message>
        <message>
            <source>A grid cannot become one deck. Make a deck of each column instead.</source>
            <translation>Une grille ne peut pas devenir un seul paquet. Faites plutôt un paquet par colonne.</translation>
        </message>
        <message>
            <source>A grid: each column is one case</source>
            <translation>Une grille : un cas par colonne</translation>
        </message>
        <message>
            <source>A grid: each line is one case</source>
            <translation>Une grille : un cas par ligne</translation>
        </message>
        <message>
            <source>A heading is needed here: a name, or a range such as 1-3.</source>
            <translation>Il faut ici un en-tête : un nom, ou un intervalle comme 1-3.</translation>
        </message>
        <message>
            <source>A house rule: the published rules lack this value</source>
            <translation>Règle maison : cette valeur manque aux règles publiées</translation>
        </message>
        <message>
            <source>A jump</source>
            <translation>Un renvoi</translation>
        </message>
        <message>
            <source>A jump is missing</source>
            <translation>Il manque un renvoi</translation>
        </message>
        <message>
            <source>A jump leads nowhere.</source>
            <translation>Un renvoi ne mène nulle part.</translation>
        </message>
        <message>
            <source>A jump leads out of the loop's body, back to step %1. End the pass here instead: the next begins by itself.</source>
            <translation>Un renvoi sort de la boucle pour revenir à l’étape %1. Terminez plutôt le passage ici : le suivant commence de lui-même.</translation>
        </message>
        <message>
            <source>A jump leads to step %1, which does not exist.</source>
            <translation>Un renvoi mène à l’étape %1, qui n’existe pas.</translation>
        </message>
        <message>
            <source>A jump to step %1 leads into the body of the loop at step %2. Only that step can begin a pass.</source>
            <translation>Un renvoi à l’étape %1 entre dans la boucle de l’étape %2. Seule cette dernière peut commencer un passage.</translation>
        </message>
        <message>
            <source>A jump to step %1 leads out of the body of the loop at step %2. End the pass here instead: after the last pass, step %2 takes its own exit.</source>
            <translation>Un renvoi à l’étape %1 sort de la boucle de l’étape %2. Terminez plutôt le passage ici : après le dernier, l’étape %2 prend sa propre sortie.</translation>
        </message>
        <message>
            <source>A key must be plain text. Put quotes round text that begins with a brace.</source>
            <translation>Une clé doit être du texte simple. Mettez entre guillemets droits un texte qui commence par une accolade.</translation>
        </message>
        <message>
            <source>A labelled group</source>
            <translation>Un groupe avec un titre</translation>
        </message>
        <message>
            <source>A line that explains it</source>
            <translation>Une ligne d’explication</translation>
        </message>
        <message>
            <source>A link cannot join %1 to itself.</source>
            <translation>Un lien ne peut pas avoir %1 à ses deux bouts.</translation>
        </message>
        <message>
            <source>A link joins two different spaces, so “%1” was left out.</source>
            <translation>Un lien relie deux cases différentes : le lien « %1 » a donc été omis.</translation>
        </message>
        <message>
            <source>A link needs a record at each end.</source>
            <translation>Un lien demande une fiche à chaque bout.</translation>
        </message>
        <message>
            <source>A link of %1 has a cost that is none or below 0.</source>
            <translation>Un lien « %1 » a un coût vide ou inférieur à 0.</translation>
        </message>
        <message>
            <source>A list of priorities, tried from the top</source>
            <translation>Une liste de priorités, lue de haut en bas</translation>
        </message>
        <message>
            <source>A look-up can have at most %L1 cells.</source>
            <translation>Un barème peut compter au plus %L1 cellules.</translation>
        </message>
        <message>
            <source>A look-up has nothing for a hidden value.</source>
            <translation>Un barème ne donne rien pour une valeur cachée.</translation>
        </message>
        <message>
            <source>A loop has one way in, but these steps are entered at both %1 and %2.</source>
            <translation>Une boucle n’a qu’une entrée, mais on entre dans ces étapes à la fois par %1 et par %2.</translation>
        </message>
        <message>
            <source>A loop has one way out, but these steps lead on to both %1 and %2.</source>
            <translation>Une boucle n’a qu’une sortie, mais ces étapes mènent à la fois à %1 et à %2.</translation>
        </message>
        <message>
            <source>A name cannot be empty.</source>
            <translation>Un nom ne peut pas être vide.</translation>
        </message>
        <message>
            <source>A name cannot have a quotation mark in it.</source>
            <translation>Un nom ne peut pas contenir de guillemets.</translation>
        </message>
        <message>
            <source>A name cannot have quotation marks in it.</source>
            <translation>Un nom ne peut pas contenir de guillemets.</translation>
        </message>
        <message>
            <source>A name or a number</source>
            <translation>Un nom ou un numéro</translation>
        </message>
        <message>
            <source>A name or a value is missing at the end.</source>
            <translation>Il manque un nom ou une valeur à la fin.</translation>
        </message>
        <message>
            <source>A name or a value is missing before “%1”.</source>
            <translation>Il manque un nom ou une valeur avant « %1 ».</translation>
        </message>
        <message>
            <source>A new condition</source>
            <translation>Une nouvelle condition</translation>
        </message>
        <message>
            <source>A new paragraph</source>
            <translation>Un nouveau paragraphe</translation>
        </message>
        <message>
            <source>A new rule</source>
            <translation>Une nouvelle règle</translation>
        </message>
        <message>
            <source>A note</source>
            <translation>Une note</translation>
        </message>
        <message>
            <source>A note cannot be empty.</source>
            <translation>Une note ne peut pas être vide.</translation>
        </message>
        <message>
            <source>A number</source>
            <translation>Un nombre</translation>
        </message>
        <message>
            <source>A number can have at most %1 digits.</source>
            <translation>Un nombre peut compter au plus %1 chiffres.</translation>
        </message>
        <message>
            <source>A number has grown past %L1.</source>
            <translation>Un nombre a dépassé %L1.</translation>
        </message>
        <message>
            <source>A number of times</source>
            <translation>Un nombre de fois</translation>
        </message>
        <message>
            <source>A pair needs two different records.</source>
            <translation>Une paire demande deux fiches différentes.</translation>
        </message>
        <message>
            <source>A pending change to %1 is dropped.</source>
            <translation>Un changement en attente pour %1 est abandonné.</translation>
        </message>
        <message>
            <source>A phase</source>
            <translation>Une phase</translation>
        </message>
        <message>
            <source>A priority needs one of the keys %1.</source>
            <translation>Une priorité demande l’une des clés %1.</translation>
        </message>
        <message>
            <source>A project and the text form hold the whole design, so they take no --flow.</source>
            <translation>Un projet et la forme texte contiennent tout le système : --flow ne s’y applique pas.</translation>
        </message>
        <message>
            <source>A record is larger than the limit of %1 MB.</source>
            <translation>Un enregistrement dépasse la limite de %1 Mo.</translation>
        </message>
        <message>
            <source>A roll can have at most %L1 dice, each with 1 to %L2 sides.</source>
            <translation>Un jet peut compter au plus %L1 dés, ayant chacun de 1 à %L2 faces.</translation>
        </message>
        <message>
            <source>A roll can keep its dice only if none can come to more than %L1.</source>
            <translation>Un jet ne peut garder ses dés que si aucun ne peut dépasser %L1.</translation>
        </message>
        <message>
            <source>A roll has too many different results to follow them all.</source>
            <translation>Un jet a trop de résultats différents pour tous les suivre.</translation>
        </message>
        <message>
            <source>A roll off the table’s end</source>
            <translation>Un jet qui sort de la table</translation>
        </message>
        <message>
            <source>A roll with modifiers, made once in each turn.</source>
            <translation>Un jet avec modificateurs, une fois par tour.</translation>
        </message>
        <message>
            <source>A row for each card</source>
            <translation>Une ligne par carte</translation>
        </message>
        <message>
            <source>A row of this table rolls again, and drawing again would first have to wait.</source>
            <translation>Une ligne de cette table relance les dés, et piocher de nouveau obligerait d’abord à attendre.</translation>
        </message>
        <message>
            <source>A row of this table rolls again, and drawing again would repeat the step’s effects.</source>
            <translation>Une ligne de cette table fait relancer, et piocher à nouveau répéterait les effets de l’étape.</translation>
        </message>
        <message>
            <source>A row or a column has no heading.</source>
            <translation>Une ligne ou une colonne n’a pas d’en-tête.</translation>
        </message>
        <message>
            <source>A rule divides by zero.</source>
            <translation>Une règle divise par zéro.</translation>
        </message>
        <message>
            <source>A rule needs a number or a record, and has none.</source>
            <translation>Une règle a besoin d’un nombre ou d’une fiche, et n’en a pas.</translation>
        </message>
        <message>
            <source>A script or a style sheet of “%1” was left out.</source>
            <translation>Un script ou une feuille de style de « %1 » a été omis.</translation>
        </message>
        <message>
            <source>A second document begins here, but a file holds one design.</source>
            <translation>Un second document commence ici, mais un fichier ne contient qu’un système.</translation>
        </message>
        <message>
            <source>A secret rule cannot be carried out. The checker, in Design, gives the cause.</source>
            <translation>Une règle secrète ne peut pas être appliquée. La cause figure parmi les problèmes du système.</translation>
        </message>
        <message>
            <source>A sheet can have at most %L1 links.</source>
            <translation>Un registre peut compter au plus %L1 liens.</translation>
        </message>
        <message>
            <source>A sheet can have at most %L1 records or pairs.</source>
            <translation>Un registre peut contenir au plus %L1 fiches ou paires.</translation>
        </message>
        <message>
            <source>A sheet holds at most %L1 records or pairs.</source>
            <translation>Un registre contient au plus %L1 fiches ou paires.</translation>
        </message>
        <message>
            <source>A sheet of records</source>
            <translation>Un registre de fiches</translation>
        </message>
        <message>
            <source>A step has more than %L1 rows.</source>
            <translation>Une étape compte plus de %L1 lignes.</translation>
        </message>
        <message>
            <source>A step needs at least one row.</source>
            <translation>Une étape doit avoir au moins une ligne.</translation>
        </message>
        <message>
            <source>A step's number or name cannot have braces in it.</source>
            <translation>Le numéro ou le nom d’une étape ne peut pas contenir d’accolades.</translation>
        </message>
        <message>
            <source>A sum or a condition with a name.</source>
            <translation>Un calcul ou une condition qui porte un nom.</translation>
        </message>
        <message>
            <source>A sum or a test that rules can use by its name.</source>
            <translation>Un calcul ou un test que les règles peuvent appeler par son nom.</translation>
        </message>
        <message>
            <source>A table of results can have at most %L1 cells.</source>
            <translation>Une table de résultats peut compter au plus %L1 cellules.</translation>
        </message>
        <message>
            <source>A table of units, nations or men.</source>
            <translation>Un tableau d’unités, de nations ou d’hommes.</translation>
        </message>
        <message>
            <source>A throw must have from 0 to %1 dice.</source>
            <translation>Un jet doit compter de 0 à %1 dés.</translation>
        </message>
        <message>
            <source>A total beyond the table takes the nearest row.</source>
            <translation>Un total hors de la table prend la ligne la plus proche.</translation>
        </message>
        <message>
            <source>A value is missing.</source>
            <translation>Il manque une valeur.</translation>
        </message>
        <message>
            <source>A value that changes during a game.</source>
            <translation>Une valeur qui change en cours de partie.</translation>
        </message>
        <message>
            <source>A value that effects change during a game.</source>
            <translation>Une valeur que les effets modifient en cours de partie.</translation>
        </message>
        <message>
            <source>A variable, an expression, SHEET.COLUMN, “SHEET: EXPRESSION” or @steps. May repeat.</source>
            <translation>Une variable, une expression, SHEET.COLUMN, « SHEET: EXPRESSION » ou @steps. Peut se répéter.</translation>
        </message>
        <message>
            <source>A way costs</source>
            <translation>Un chemin coûte</translation>
        </message>
        <message>
            <source>A weight is a number, zero or more.</source>
            <translation>Un poids est un nombre positif ou nul.</translation>
        </message>
        <message>
            <source>A weight is from 0 to %L2, so it cannot be %1.</source>
            <translation>Un poids va de 0 à %L2, et ne peut donc pas valoir %1.</translation>
        </message>
        <message>
            <source>A whole game</source>
            <translation>Une partie entière</translation>
        </message>
        <message>
            <source>A worked example runs a flow from its first step, and this run began elsewhere, too long ago or under other rules.</source>
            <translation>Un exemple de jeu suit une procédure depuis sa première étape ; or celle-ci a commencé ailleurs, il y a trop longtemps ou sous d’autres règles.</translation>
        </message>
        <message>
            <source>A yes-or-no question has no “odds”. Give the “chance” of yes instead.</source>
            <translation>Une question par oui ou non n’a pas de clé « odds ». Indiquez plutôt la « chance » du oui.</translation>
        </message>
        <message>
            <source>A “%1” is missing at the end.</source>
            <translation>Il manque « %1 » à la fin.</translation>
        </message>
        <message>
            <source>A “%2” is missing before “%1”.</source>
            <translation>Il manque « %2 » avant « %1 ».</translation>
        </message>
        <message>
            <source>About Clockmaker</source>
            <translation>À propos de Clockmaker</translation>
        </message>
        <message>
            <source>Across: %1</source>
            <extracomment>Says what the columns of a chart go by: "Across: Chaos".</extracomment>
            <translation>En colonnes : %1</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Action</translation>
        </message>
        <message>
            <source>Action in his menu</source>
            <translation>Action de son menu</translation>
        </message>
        <message>
            <source>Action of a party</source>
            <translation>Action d’une faction</translation>
        </message>
        <message>
            <source>Action of a side</source>
            <translation>Action d’un camp</translation>
        </message>
        <message>
            <source>Action of a unit</source>
            <translation>Action d’une unité</translation>
        </message>
        <message>
            <source>Action of an envoy</source>
            <translation>Action d’un émissaire</translation>
        </message>
        <message>
            <source>Action of the page</source>
            <translation>Action de la page</translation>
        </message>
        <message>
            <source>Action that goes to the next stage</source>
            <translation>Action « segment suivant »</translation>
        </message>
        <message>
            <source>Action “%1”</source>
            <translation>Action « %1 »</translation>
        </message>
        <message>
            <source>Actions</source>
            <translation>Actions</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Add</source>
            <comment>an amount</comment>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Add a card</source>
            <translation>Ajouter une carte</translation>
        </message>
        <message>
            <source>Add a clock</source>
            <translation>Ajouter une horloge</translation>
        </message>
        <message>
            <source>Add a column</source>
            <translation>Ajouter une colonne</translation>
        </message>
        <message>
            <source>Add a condition</source>
            <translation>Ajouter une condition</translation>
        </message>
        <message>
            <source>Add a deck</source>
            <translation>Ajouter un paquet</translation>
        </message>
        <message>
            <source>Add a flow</source>
            <translation>Ajouter une procédure</translation>
        </message>
        <message>
            <source>Add a formula</source>
            <translation>Ajouter une formule</translation>
        </message>
        <message>
            <source>Add a group</source>
            <translation>Ajouter un groupe</translation>
        </message>
        <message>
            <source>Add a line</source>
            <translation>Ajouter une ligne</translation>
        </message>
        <message>
            <source>Add a list of names</source>
            <translation>Ajouter une liste de noms</translation>
        </message>
        <message>
            <source>Add a local</source>
            <translation>Ajouter une valeur locale</translation>
        </message>
        <message>
            <source>Add a look-up</source>
            <translation>Ajouter un barème</translation>
        </message>
        <message>
            <source>Add a modifier</source>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Add a name</source>
            <translation>Ajouter un nom</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Ajouter une note</translation>
        </message>
        <message>
            <source>Add a parameter</source>
            <translation>Ajouter un paramètre</translation>
        </message>
        <message>
            <source>Add a phase</source>
            <translation>Ajouter une phase</translation>
        </message>
        <message>
            <source>Add a priority</source>
            <translation>Ajouter une priorité</translation>
        </message>
        <message>
            <source>Add a question</source>
            <translation>Ajouter une question</translation>
        </message>
        <message>
            <source>Add a record</source>
            <translation>Ajouter une fiche</translation>
        </message>
        <message>
            <source>Add a record to a sheet</source>
            <translation>Ajouter une fiche à un registre</translation>
        </message>
        <message>
            <source>Add a row</source>
            <translation>Ajouter une ligne</translation>
        </message>
        <message>
            <source>Add a row for %1</source>
            <translation>Ajouter une ligne pour %1</translation>
        </message>
        <message>
            <source>Add a row for them</source>
            <translation>Leur ajouter une ligne</translation>
        </message>
        <message>
            <source>Add a rule</source>
            <translation>Ajouter une règle</translation>
        </message>
        <message>
            <source>Add a setting</source>
            <translation>Ajouter un réglage</translation>
        </message>
        <message>
            <source>Add a sheet</source>
            <translation>Ajouter un registre</translation>
        </message>
        <message>
            <source>Add a space</source>
            <translation>Ajouter une case</translation>
        </message>
        <message>
            <source>Add a step</source>
            <translation>Ajouter une étape</translation>
        </message>
        <message>
            <source>Add a step to begin.</source>
            <translation>Ajoutez une étape pour commencer.</translation>
        </message>
        <message>
            <source>Add a table</source>
            <translation>Ajouter une table</translation>
        </message>
        <message>
            <source>Add a trigger</source>
            <translation>Ajouter un déclencheur</translation>
        </message>
        <message>
            <source>Add a variable</source>
            <translation>Ajouter une variable</translation>
        </message>
        <message>
            <source>Add a wait</source>
            <translation>Ajouter une attente</translation>
        </message>
        <message>
            <source>Add a worked example</source>
            <translation>Ajouter un exemple de jeu</translation>
        </message>
        <message>
            <source>Add an action</source>
            <translation>Ajouter une action</translation>
        </message>
        <message>
            <source>Add an answer</source>
            <translation>Ajouter une réponse</translation>
        </message>
        <message>
            <source>Add an effect</source>
            <translation>Ajouter un effet</translation>
        </message>
        <message>
            <source>Add an event</source>
            <translation>Ajouter un événement</translation>
        </message>
        <message>
            <source>Add step %1</source>
            <translation>Ajouter l’étape %1</translation>
        </message>
        <message>
            <source>Add the dice up</source>
            <extracomment>This and the next phrases say how dice are read. The value that ends each is in the field below.</extracomment>
            <translation>Additionner les dés</translation>
        </message>
        <message>
            <source>Add the missing columns</source>
            <translation>Ajouter les colonnes manquantes</translation>
        </message>
        <message>
            <source>Add the missing rows</source>
            <translation>Ajouter les lignes manquantes</translation>
        </message>
        <message>
            <source>Add to %1</source>
            <translation>Ajouter à « %1 »</translation>
        </message>
        <message>
            <source>Add to a number</source>
            <translation>Ajouter à un nombre</translation>
        </message>
        <message>
            <source>Add to “%1”</source>
            <translation>Ajouter à « %1 »</translation>
        </message>
        <message>
            <source>Add, or set to</source>
            <translation>Ajouter, ou fixer à</translation>
        </message>
        <message>
            <source>Added</source>
            <translation>Ajout</translation>
        </message>
        <message>
            <source>Adopted the edited design</source>
            <translation>Système modifié adopté</translation>
        </message>
        <message>
            <source>After any other wait, go to</source>
            <translation>Après toute autre attente, aller à</translation>
        </message>
        <message>
            <source>After the last,</source>
            <extracomment>After the last pass of a loop. A chip follows: "go to 7".</extracomment>
            <translation>Après le dernier passage,</translation>
        </message>
        <message>
            <source>After “%1”: %2</source>
            <extracomment>What follows each result that opens with the word %1: "After “Shoot”: now not loaded".</extracomment>
            <translation>Après « %1 » : %2</translation>
        </message>
        <message>
            <source>Afterwards</source>
            <extracomment>Leads to what follows a loop.</extracomment>
            <translation>Ensuite</translation>
        </message>
        <message>
            <source>Again</source>
            <extracomment>Runs the flow that has just ended once more, such as an oracle.</extracomment>
            <translation>Encore</translation>
        </message>
        <message>
            <source>Again, with changes…</source>
            <extracomment>Opens the form of a flow that is to be run again.</extracomment>
            <translation>Encore, avec des changements…</translation>
        </message>
        <message>
            <source>Again: %1</source>
            <extracomment>%1 is the title of a flow or an action that has just ended.</extracomment>
            <translation>Encore : %1</translation>
        </message>
        <message>
            <source>Align</source>
            <translation>Aligner</translation>
        </message>
        <message>
            <source>All of them</source>
            <translation>Toutes</translation>
        </message>
        <message>
            <source>All the sheets together hold at most %L1 values.</source>
            <translation>L’ensemble des registres contient au plus %L1 valeurs.</translation>
        </message>
        <message>
            <source>Also go to…</source>
            <translation>Aller aussi à…</translation>
        </message>
        <message>
            <source>Also left out: %1.</source>
            <translation>L’export omet aussi : %1.</translation>
        </message>
        <message>
            <source>Always</source>
            <translation>Toujours</translation>
        </message>
        <message>
            <source>Always answer</source>
            <translation>Toujours répondre</translation>
        </message>
        <message>
            <source>Always draw an arrow</source>
            <translation>Toujours tracer une flèche</translation>
        </message>
        <message>
            <source>Always gives this answer to a question. May repeat.</source>
            <translation>Donne toujours cette réponse à une question. Peut se répéter.</translation>
        </message>
        <message>
            <source>Always hidden from the player</source>
            <translation>Toujours cachée au joueur</translation>
        </message>
        <message>
            <source>Among several, draw lots.</source>
            <translation>S’il y en a plusieurs, tirez au sort.</translation>
        </message>
        <message>
            <source>Among several, go by these tests in order, and then by lot:</source>
            <translation>S’il y en a plusieurs, suivez ces tests dans l’ordre, puis tirez au sort :</translation>
        </message>
        <message>
            <source>Amount</source>
            <translation>Valeur</translation>
        </message>
        <message>
            <source>An ally gives support against the other</source>
            <translation>Soutien allié contre l’autre</translation>
        </message>
        <message>
            <source>An effect needs one of the keys %1.</source>
            <translation>Un effet demande l’une des clés %1.</translation>
        </message>
        <message>
            <source>An empty field prints the generated words. For bold, press Ctrl+B or type **.</source>
            <translation>Un champ vide imprime le texte généré. Pour le gras, appuyez sur Ctrl+B ou tapez **.</translation>
        </message>
        <message>
            <source>An expression can have at most %L1 characters.</source>
            <translation>Une expression peut compter au plus %L1 caractères.</translation>
        </message>
        <message>
            <source>An image within it is damaged, or is not a PNG or JPEG.</source>
            <translation>Une image qu’il contient est endommagée, ou n’est ni un PNG ni un JPEG.</translation>
        </message>
        <message>
            <source>An option or a house rule, which rules read and do not change.</source>
            <translation>Une option ou une règle maison, que les règles lisent sans la modifier.</translation>
        </message>
        <message>
            <source>An option or house rule, chosen before a game.</source>
            <translation>Une option ou une règle maison, choisie avant la partie.</translation>
        </message>
        <message>
            <source>And also go to</source>
            <translation>Et aller aussi à</translation>
        </message>
        <message>
            <source>And …</source>
            <translation>Et …</translation>
        </message>
        <message>
            <source>Another flow</source>
            <translation>Une autre procédure</translation>
        </message>
        <message>
            <source>Another jump</source>
            <translation>Autre renvoi</translation>
        </message>
        <message>
            <source>Another program has changed the file.</source>
            <translation>Un autre programme a modifié le fichier.</translation>
        </message>
        <message>
            <source>Another program is using the file.</source>
            <translation>Un autre programme utilise le fichier.</translation>
        </message>
        <message>
            <source>Another window has this project open. Close it there first.</source>
            <translation>Ce projet est ouvert dans une autre fenêtre. Fermez-le d’abord.</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>Réponse</translation>
        </message>
        <message>
            <source>Answer in words.</source>
            <translation>Répondez en toutes lettres.</translation>
        </message>
        <message>
            <source>Answer what is being asked first.</source>
            <translation>Répondez d’abord à ce qui est demandé.</translation>
        </message>
        <message>
            <source>Answer with Y or N.</source>
            <translation>Répondez par O ou N.</translation>
        </message>
        <message>
            <source>Answer yes or no.</source>
            <translation>Répondez par oui ou par non.</translation>
        </message>
        <message>
            <source>Answers by the assumed odds.</source>
            <translation>Répond selon les chances supposées.</translation>
        </message>
        <message>
            <source>Any added to %1</source>
            <extracomment>%1 is a sheet.</extracomment>
            <translation>Toute fiche ajoutée à « %1 »</translation>
        </message>
        <message>
            <source>Any card</source>
            <extracomment>A search has found a record.</extracomment>
            <translation>Toute carte</translation>
        </message>
        <message>
            <source>Any one of %1</source>
            <translation>N’importe quelle fiche « %1 »</translation>
        </message>
        <message>
            <source>Any other</source>
            <extracomment>Any card or record that the lines above do not cover.</extracomment>
            <translation>Toute autre</translation>
        </message>
        <message>
            <source>Anywhere</source>
            <translation>N’importe où</translation>
        </message>
        <message>
            <source>Applies if</source>
            <translation>S’applique si</translation>
        </message>
        <message>
            <source>Arrange boxes as on the canvas</source>
            <translation>Cases disposées comme à l’écran</translation>
        </message>
        <message>
            <source>Arrange boxes as on the canvas.</source>
            <translation>Dispose les cases comme à l’écran.</translation>
        </message>
        <message>
            <source>Arrow down</source>
            <translation>Flèche vers le bas</translation>
        </message>
        <message>
            <source>Arrow up</source>
            <translation>Flèche vers le haut</translation>
        </message>
        <message>
            <source>Articles, tables and stories (%1);;All files (*)</source>
            <translation>Articles, tables et histoires (%1);;Tous les fichiers (*)</translation>
        </message>
        <message>
            <source>As a deck…</source>
            <translation>En paquet…</translation>
        </message>
        <message>
            <source>As a game begins</source>
            <translation>Comme en début de partie</translation>
        </message>
        <message>
            <source>As a trail of its own, without waiting</source>
            <translation>Dans un fil à part, sans attendre</translation>
        </message>
        <message>
            <source>As all rows</source>
            <translation>Comme toutes</translation>
        </message>
        <message>
            <source>As below</source>
            <translation>Voir plus bas</translation>
        </message>
        <message>
            <source>As each row</source>
            <translation>Selon la ligne</translation>
        </message>
        <message>
            <source>As many dice as a value…</source>
            <translation>Autant de dés qu’une valeur…</translation>
        </message>
        <message>
            <source>As printed</source>
            <translation>Comme à l’impression</translation>
        </message>
        <message>
            <source>As soon as</source>
            <translation>Dès que</translation>
        </message>
        <message>
            <source>As soon as…</source>
            <translation>Dès que…</translation>
        </message>
        <message>
            <source>Ask for the modifier</source>
            <translation>Demander le modificateur</translation>
        </message>
        <message>
            <source>Ask the player which is</source>
            <translation>Demander au joueur laquelle est</translation>
        </message>
        <message>
            <source>Asked</source>
            <translation>Question</translation>
        </message>
        <message>
            <source>Assumed</source>
            <translation>Hypothèses</translation>
        </message>
        <message>
            <source>Assumed odds, for when nobody is there to answer</source>
            <translation>Chances supposées, quand personne n’est là pour répondre</translation>
        </message>
        <message>
            <source>Assumed odds, for when nobody is there to say</source>
            <translation>Chances supposées, quand personne n’est là pour le dire</translation>
        </message>
        <message>
            <source>At any prompt: :why, :undo, :actions, :note TEXT, :quit.</source>
            <translation>À toute invite : :why, :undo, :actions, :note TEXTE, :quit.</translation>
        </message>
        <message>
            <source>At any time</source>
            <translation>À tout moment</translation>
        </message>
        <message>
            <source>At character %1</source>
            <translation>Au caractère %1</translation>
        </message>
        <message>
            <source>At character %1, “%2”</source>
            <translation>Au caractère %1, « %2 »</translation>
        </message>
        <message>
            <source>At first: %1</source>
            <translation>Au départ : %1</translation>
        </message>
        <message>
            <source>At least</source>
            <translation>Au moins</translation>
        </message>
        <message>
            <source>At most %1 searches of a map can lie one within another.</source>
            <translation>On peut imbriquer au plus %1 recherches sur une carte.</translation>
        </message>
        <message>
            <source>At most %L1 values can be measured at once, counting each record.</source>
            <translation>On peut mesurer au plus %L1 valeurs à la fois, en comptant chaque fiche.</translation>
        </message>
        <message>
            <source>At the bottom</source>
            <translation>Dessous</translation>
        </message>
        <message>
            <source>At the end</source>
            <translation>À la fin</translation>
        </message>
        <message>
            <source>At the start</source>
            <translation>Au départ</translation>
        </message>
        <message>
            <source>At the start.</source>
            <translation>Au départ.</translation>
        </message>
        <message>
            <source>Attacker</source>
            <translation>Attaquant</translation>
        </message>
        <message>
            <source>Autumn</source>
            <translation>Automne</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Sauvegardes</translation>
        </message>
        <message>
            <source>Ban</source>
            <translation>Interdit</translation>
        </message>
        <message>
            <source>Bar at the side:</source>
            <extracomment>The bar at the side of the steps that a loop repeats.</extracomment>
            <translation>Barre dans la marge :</translation>
        </message>
        <message>
            <source>Barred until turn:</source>
            <translation>Exclusion jusqu’au tour :</translation>
        </message>
        <message>
            <source>Before play, shuffle all the cards into the %1 pile.</source>
            <extracomment>%1 is the name of a deck's first pile, usually "draw".</extracomment>
            <translation>Avant de jouer, mélangez toutes les cartes dans la pile « %1 ».</translation>
        </message>
        <message>
            <source>Before the jump</source>
            <translation>Avant le renvoi</translation>
        </message>
        <message>
            <source>Before you pick</source>
            <extracomment>When a flow is played: before a record is picked.</extracomment>
            <translation>Avant la sélection</translation>
        </message>
        <message>
            <source>Before “%1”</source>
            <extracomment>When a flow is played. %1 is a change that has just been given: "hits = 0".</extracomment>
            <translation>Avant « %1 »</translation>
        </message>
        <message>
            <source>Began with %1</source>
            <translation>Au départ : %1</translation>
        </message>
        <message>
            <source>Begin with a step</source>
            <translation>Commencez par une étape</translation>
        </message>
        <message>
            <source>Begin with “%1”</source>
            <translation>Commencez par « %1 »</translation>
        </message>
        <message>
            <source>Between</source>
            <comment>heads a list of links</comment>
            <translation>Entre</translation>
        </message>
        <message>
            <source>Black and white, to save ink</source>
            <translation>Noir et blanc (moins d’encre)</translation>
        </message>
        <message>
            <source>Bold</source>
            <translation>Gras</translation>
        </message>
        <message>
            <source>Book</source>
            <translation>Livre</translation>
        </message>
        <message>
            <source>Bookkeeping steps in full</source>
            <translation>Étapes d’intendance en entier</translation>
        </message>
        <message>
            <source>Bookkeeping: keep out of the way</source>
            <translation>Intendance : rester en retrait</translation>
        </message>
        <message>
            <source>Broken jumps lead nowhere here either.</source>
            <translation>Les renvois rompus ne mènent nulle part ici non plus.</translation>
        </message>
        <message>
            <source>Build it from tests</source>
            <translation>Composer avec des tests</translation>
        </message>
        <message>
            <source>Button on his card</source>
            <translation>Bouton de sa carte</translation>
        </message>
        <message>
            <source>By chance</source>
            <extracomment>A row that has only a percentage.</extracomment>
            <translation>Au hasard</translation>
        </message>
        <message>
            <source>By rows</source>
            <translation>Par lignes</translation>
        </message>
        <message>
            <source>CSV gives a row's jumps and effects in words. It leaves out all that stands above a table: its text, effects, modifiers and other rules.</source>
            <translation>Le CSV donne en toutes lettres les renvois et les effets d’une ligne. Il omet tout ce qui précède une table : son texte, ses effets, ses modificateurs et ses autres règles.</translation>
        </message>
        <message>
            <source>CSV holds only dice tables, look-ups, sheets and decks. Other steps left out: %L1.</source>
            <translation>Le CSV ne contient que les tables de dés, les barèmes, les registres et les paquets. Autres étapes omises : %L1.</translation>
        </message>
        <message>
            <source>Calendar</source>
            <translation>Calendrier</translation>
        </message>
        <message>
            <source>Call it</source>
            <translation>Sous le nom</translation>
        </message>
        <message>
            <source>Call it “%1”.</source>
            <translation>Appelez-la « %1 ».</translation>
        </message>
        <message>
            <source>Call the card</source>
            <translation>Nommer la carte</translation>
        </message>
        <message>
            <source>Call the record</source>
            <translation>Nommer la fiche</translation>
        </message>
        <message>
            <source>Call the result “%1”.</source>
            <translation>Appelez le résultat « %1 ».</translation>
        </message>
        <message>
            <source>Call this step</source>
            <translation>Nommer cette étape</translation>
        </message>
        <message>
            <source>Called</source>
            <translation>Sous le nom</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Cancelled.</source>
            <translation>Annulé.</translation>
        </message>
        <message>
            <source>Card</source>
            <translation>Carte</translation>
        </message>
        <message>
            <source>Card %1</source>
            <translation>Carte %1</translation>
        </message>
        <message>
            <source>Card backs, for two-sided printing</source>
            <translation>Dos des cartes, en recto verso</translation>
        </message>
        <message>
            <source>Card bot</source>
            <translation>Automate à cartes</translation>
        </message>
        <message>
            <source>Cards</source>
            <translation>Cartes</translation>
        </message>
        <message>
            <source>Cards for a Draw step to turn.</source>
            <translation>Des cartes à retourner lors d’une étape Pioche.</translation>
        </message>
        <message>
            <source>Cards start in the first pile. A drawn card goes to the second, unless its step says otherwise.</source>
            <translation>Les cartes commencent dans la première pile. Une carte piochée va dans la deuxième, sauf mention contraire de son étape.</translation>
        </message>
        <message>
            <source>Cards to draw from.</source>
            <translation>Des cartes à piocher.</translation>
        </message>
        <message>
            <source>Caught in a loop that has no way out.</source>
            <translation>Pris dans une boucle sans sortie.</translation>
        </message>
        <message>
            <source>Cells hold</source>
            <translation>Les cellules contiennent</translation>
        </message>
        <message>
            <source>Cells that fell outside the grid, and are still on the clipboard: %1.</source>
            <translation>Cellules tombées hors de la grille, et toujours dans le presse-papiers : %1.</translation>
        </message>
        <message>
            <source>Cells with the same result share one row, with its text and effects.</source>
            <translation>Les cellules de même résultat partagent une ligne, avec son texte et ses effets.</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Chances</translation>
        </message>
        <message>
            <source>Chance of %1</source>
            <translation>Chances de « %1 »</translation>
        </message>
        <message>
            <source>Chance of at least this</source>
            <translation>Chances d’obtenir au moins cela</translation>
        </message>
        <message>
            <source>Chance of at most this</source>
            <translation>Chances d’obtenir au plus cela</translation>
        </message>
        <message>
            <source>Chance of being reached at least once</source>
            <translation>Chances d’être atteinte au moins une fois</translation>
        </message>
        <message>
            <source>Chance of “%1”</source>
            <translation>Chances de « %1 »</translation>
        </message>
        <message>
            <source>Change %1</source>
            <translation>Modifier : %1</translation>
        </message>
        <message>
            <source>Change a condition</source>
            <translation>Modifier une condition</translation>
        </message>
        <message>
            <source>Change a jump</source>
            <translation>Modifier un renvoi</translation>
        </message>
        <message>
            <source>Change a note</source>
            <translation>Modifier une note</translation>
        </message>
        <message>
            <source>Change a part</source>
            <translation>Changer une partie</translation>
        </message>
        <message>
            <source>Change a wait</source>
            <translation>Modifier une attente</translation>
        </message>
        <message>
            <source>Change how the dice are read</source>
            <translation>Modifier la lecture des dés</translation>
        </message>
        <message>
            <source>Change its number…</source>
            <translation>Changer son numéro…</translation>
        </message>
        <message numerus="yes">
            <source>Change the faces of %n row(s)</source>
            <translation>
                <numerusform>Modifier les faces de %n ligne</numerusform>
                <numerusform>Modifier les faces de %n lignes</numerusform>
            </translation>
        </message>
        <message>
            <source>Change the flow to run</source>
            <translation>Changer la procédure à lancer</translation>
        </message>
        <message>
            <source>Change the headings</source>
            <translation>Modifier les en-têtes</translation>
        </message>
        <message>
            <source>Change the kind of a step</source>
            <translation>Changer le type d’une étape</translation>
        </message>
        <message>
            <source>Change the map’s picture</source>
            <translation>Changer l’image de la carte</translation>
        </message>
        <message>
            <source>Change the number of sides</source>
            <translation>Modifier le nombre de camps</translation>
        </message>
        <message>
            <source>Change the opening position</source>
            <translation>Modifier la situation de départ</translation>
        </message>
        <message>
            <source>Change the table</source>
            <translation>Modifier la table</translation>
        </message>
        <message>
            <source>Change what a loop does</source>
            <translation>Modifier ce que fait une boucle</translation>
        </message>
        <message>
            <source>Change what a sheet holds</source>
            <translation>Changer le contenu d’un registre</translation>
        </message>
        <message>
            <source>Change “%1”</source>
            <translation>Modifier « %1 »</translation>
        </message>
        <message>
            <source>Changed</source>
            <translation>Modification</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Schéma</translation>
        </message>
        <message>
            <source>Check</source>
            <comment>kind of step</comment>
            <translation>Test</translation>
        </message>
        <message>
            <source>Check these whenever a value changes. When one has just become true, play its flow, and then go on where you were.</source>
            <translation>Vérifiez ces conditions chaque fois qu’une valeur change. Quand l’une vient de devenir vraie, jouez sa procédure, puis reprenez où vous en étiez.</translation>
        </message>
        <message>
            <source>Choose</source>
            <comment>kind of step</comment>
            <translation>Choix</translation>
        </message>
        <message>
            <source>Choose %1</source>
            <comment>a record</comment>
            <extracomment>The player picks a record as he likes: "Choose a man that is alive".</extracomment>
            <translation>Choisissez %1</translation>
        </message>
        <message>
            <source>Choose a picture</source>
            <translation>Choisir une image</translation>
        </message>
        <message>
            <source>Choose a sheet with two records or more, and add a column, to fill in its pairs here.</source>
            <translation>Choisissez un registre d’au moins deux fiches et ajoutez une colonne pour remplir ici ses paires.</translation>
        </message>
        <message>
            <source>Choose a sheet, or say how many times.</source>
            <translation>Choisissez un registre, ou indiquez combien de fois.</translation>
        </message>
        <message>
            <source>Choose a way on, correct a value or the design, or take the move back.</source>
            <translation>Choisissez une suite, corrigez une valeur ou le système, ou annulez le coup.</translation>
        </message>
        <message>
            <source>Choose an outcome, a number or a condition to follow.</source>
            <translation>Choisissez une issue, un nombre ou une condition à suivre.</translation>
        </message>
        <message>
            <source>Choose another name</source>
            <translation>Choisir un autre nom</translation>
        </message>
        <message>
            <source>Choose another picture…</source>
            <translation>Choisir une autre image…</translation>
        </message>
        <message>
            <source>Choose by lot</source>
            <translation>Tirez au sort</translation>
        </message>
        <message>
            <source>Choose one of this flow’s tables to fill it in as a grid.</source>
            <translation>Choisissez une table de cette procédure pour la remplir comme une grille.</translation>
        </message>
        <message>
            <source>Choose or make a sheet for the spaces, to draw the map here.</source>
            <translation>Choisissez ou créez un registre pour les cases, afin de dessiner ici la carte.</translation>
        </message>
        <message>
            <source>Choose…</source>
            <translation>Choisir…</translation>
        </message>
        <message>
            <source>Chosen by the assumed odds</source>
            <translation>Choisi selon les chances supposées</translation>
        </message>
        <message>
            <source>Clear cells</source>
            <translation>Effacer des cellules</translation>
        </message>
        <message>
            <source>Click a row first.</source>
            <translation>Cliquez d’abord sur une ligne.</translation>
        </message>
        <message>
            <source>Clock</source>
            <translation>Horloge</translation>
        </message>
        <message>
            <source>Clock “%1”</source>
            <translation>Horloge « %1 »</translation>
        </message>
        <message>
            <source>Clockmaker %1</source>
            <translation>Clockmaker %1</translation>
        </message>
        <message>
            <source>Clockmaker design</source>
            <translation>Système Clockmaker</translation>
        </message>
        <message>
            <source>Clockmaker designs, checks, plays and prints mechanisms for solo wargames.</source>
            <translation>Clockmaker sert à créer, vérifier, jouer et imprimer des mécanismes de wargame en solo.</translation>
        </message>
        <message>
            <source>Clockmaker projects</source>
            <translation>Projets Clockmaker</translation>
        </message>
        <message>
            <source>Clocks</source>
            <translation>Horloges</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Fermer</translation>
        </message>
        <message>
            <source>Close the trail</source>
            <translation>Fermer le fil</translation>
        </message>
        <message>
            <source>Closed “%1”</source>
            <translation>Fil « %1 » fermé</translation>
        </message>
        <message>
            <source>Closing text</source>
            <translation>Texte de fin</translation>
        </message>
        <message>
            <source>Column %1</source>
            <translation>Colonne %1</translation>
        </message>
        <message>
            <source>Column: %1</source>
            <extracomment>What picks the column of a grid: "Column: side".</extracomment>
            <translation>Colonne : %1</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>Colonnes</translation>
        </message>
        <message>
            <source>Columns go by</source>
            <translation>Colonnes selon</translation>
        </message>
        <message>
            <source>Columns: %1</source>
            <translation>Colonnes : %1</translation>
        </message>
        <message>
            <source>Comes first</source>
            <translation>Priorité à</translation>
        </message>
        <message>
            <source>Comes to</source>
            <translation>Vaut</translation>
        </message>
        <message>
            <source>Commander's side</source>
            <translation>Camp du commandant</translation>
        </message>
        <message>
            <source>Compared with</source>
            <translation>Comparé à</translation>
        </message>
        <message>
            <source>Condition</source>
            <translation>Condition</translation>
        </message>
        <message>
            <source>Condition, if any</source>
            <translation>Condition éventuelle</translation>
        </message>
        <message>
            <source>Confirm</source>
            <extracomment>Makes a row of a Choose step ask for a second key press.</extracomment>
            <translation>Confirmer</translation>
        </message>
        <message>
            <source>Contents</source>
            <comment>of the manual</comment>
            <translation>Sommaire</translation>
        </message>
        <message>
            <source>Copied from the design “%1”. Bringing that in again replaces it.</source>
            <translation>Copié du système « %1 ». Le reprendre remplace cette copie.</translation>
        </message>
        <message>
            <source>Copies</source>
            <translation>Exemplaires</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Copier</translation>
        </message>
        <message>
            <source>Copy the whole table</source>
            <translation>Copier toute la table</translation>
        </message>
        <message>
            <source>Correct</source>
            <translation>Corriger</translation>
        </message>
        <message>
            <source>Correct %1</source>
            <translation>Corriger %1</translation>
        </message>
        <message>
            <source>Corrected by hand</source>
            <translation>Corrigé à la main</translation>
        </message>
        <message>
            <source>Corrects a guess. It may repeat.</source>
            <translation>Corrige une supposition. Peut se répéter.</translation>
        </message>
        <message>
            <source>Count dice at or over</source>
            <translation>Compter les dés d’au moins</translation>
        </message>
        <message>
            <source>Count dice at or under</source>
            <translation>Compter les dés d’au plus</translation>
        </message>
        <message>
            <source>Count dice equal to</source>
            <translation>Compter les dés égaux à</translation>
        </message>
        <message>
            <source>Count dice over</source>
            <translation>Compter les dés supérieurs à</translation>
        </message>
        <message>
            <source>Count dice under</source>
            <translation>Compter les dés inférieurs à</translation>
        </message>
        <message>
            <source>Count each die that passes as %1.</source>
            <extracomment>%1 is the designer's word for what a successful die does: "hitting".</extracomment>
            <translation>Comptez chaque succès comme %1.</translation>
        </message>
        <message>
            <source>Counted in</source>
            <translation>Comptés en</translation>
        </message>
        <message>
            <source>Counters</source>
            <translation>Compteurs</translation>
        </message>
        <message>
            <source>Counting %1</source>
            <translation>Décompte : %1</translation>
        </message>
        <message>
            <source>Counts how often an outcome, a step or a row is reached. May repeat.</source>
            <translation>Compte combien de fois une issue, une étape ou une ligne est atteinte. Peut se répéter.</translation>
        </message>
        <message>
            <source>Counts turns, and has a turn sequence.</source>
            <translation>Compte les tours et possède une séquence de jeu.</translation>
        </message>
        <message>
            <source>Create “%1”</source>
            <translation>Créer « %1 »</translation>
        </message>
        <message>
            <source>Credit</source>
            <translation>Crédits</translation>
        </message>
        <message>
            <source>Credit for “%1”, which this design uses</source>
            <translation>Crédits de « %1 », que ce système utilise</translation>
        </message>
        <message>
            <source>Credits</source>
            <translation>Crédits</translation>
        </message>
        <message>
            <source>Crossed swords</source>
            <translation>Épées croisées</translation>
        </message>
        <message>
            <source>Cut</source>
            <translation>Couper</translation>
        </message>
        <message>
            <source>Cut off</source>
            <translation>Écarté du calcul</translation>
        </message>
        <message>
            <source>Cut off: %1.</source>
            <translation>Part écartée : %1.</translation>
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
            <translation>D66 : un dé donne la ligne, l’autre la colonne</translation>
        </message>
        <message>
            <source>Dashboard page “%1”</source>
            <translation>Page « %1 » du tableau de bord</translation>
        </message>
        <message>
            <source>Dashed: %1</source>
            <extracomment>In a map's legend. %1 is a column of its links, such as "Rough".</extracomment>
            <translation>En pointillé : %1</translation>
        </message>
        <message>
            <source>Deal a card face down</source>
            <translation>Distribuer une carte face cachée</translation>
        </message>
        <message>
            <source>Dealt in secret</source>
            <translation>Distribué en secret</translation>
        </message>
        <message>
            <source>Decide, or say what you see.</source>
            <translation>Décidez, ou dites ce que vous voyez.</translation>
        </message>
        <message>
            <source>Deck</source>
            <translation>Paquet</translation>
        </message>
        <message>
            <source>Deck empty</source>
            <extracomment>A search has found no record.</extracomment>
            <translation>Paquet vide</translation>
        </message>
        <message>
            <source>Deck “%1”</source>
            <translation>Paquet « %1 »</translation>
        </message>
        <message>
            <source>Decks</source>
            <translation>Paquets</translation>
        </message>
        <message>
            <source>Decks to cut out</source>
            <translation>Paquets à découper</translation>
        </message>
        <message>
            <source>Defender</source>
            <translation>Défenseur</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Delete a row</source>
            <translation>Supprimer une ligne</translation>
        </message>
        <message>
            <source>Delete row %1</source>
            <translation>Supprimer la ligne %1</translation>
        </message>
        <message>
            <source>Delete step %1</source>
            <translation>Supprimer l’étape %1</translation>
        </message>
        <message>
            <source>Describes the flows.</source>
            <translation>Décrit les procédures.</translation>
        </message>
        <message>
            <source>Design, play and print solo wargame mechanisms.</source>
            <translation>Créez, jouez et imprimez des mécanismes de wargame en solo.</translation>
        </message>
        <message>
            <source>Designer’s note</source>
            <translation>Note de l’auteur</translation>
        </message>
        <message>
            <source>Designer’s notes</source>
            <translation>Notes de l’auteur</translation>
        </message>
        <message>
            <source>Designs in the text form</source>
            <translation>Systèmes sous forme de texte</translation>
        </message>
        <message>
            <source>Destroyed</source>
            <translation>Détruits</translation>
        </message>
        <message>
            <source>Details</source>
            <translation>Détails</translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Dés</translation>
        </message>
        <message>
            <source>Dice badge</source>
            <translation>Mention des dés</translation>
        </message>
        <message>
            <source>Dice table</source>
            <translation>Table de dés</translation>
        </message>
        <message>
            <source>Dice that are read as digits cannot explode.</source>
            <translation>Des dés lus comme des chiffres ne peuvent pas exploser.</translation>
        </message>
        <message>
            <source>Dispatches</source>
            <translation>Dépêches</translation>
        </message>
        <message>
            <source>Do</source>
            <extracomment>Comes before the title of a flow, which is played and then left: "Do Morale test".</extracomment>
            <translation>Jouez</translation>
        </message>
        <message>
            <source>Do as it says.</source>
            <translation>Suivez la consigne.</translation>
        </message>
        <message>
            <source>Do it for each in turn, finishing one before the next.</source>
            <translation>Faites-le pour chacune à son tour, en finissant l’une avant de passer à la suivante.</translation>
        </message>
        <message>
            <source>Do not read on</source>
            <translation>Ne pas lire la suite</translation>
        </message>
        <message>
            <source>Do not refill the %1 pile when it is empty.</source>
            <translation>Ne reconstituez pas la pile « %1 » quand elle est vide.</translation>
        </message>
        <message>
            <source>Do not roll again</source>
            <translation>Ne pas relancer</translation>
        </message>
        <message>
            <source>Do not turn the top card over. What is on its back?</source>
            <translation>Ne retournez pas la carte du dessus. Que porte son dos ?</translation>
        </message>
        <message>
            <source>Do the first that applies</source>
            <translation>Appliquez la première ligne qui convient</translation>
        </message>
        <message>
            <source>Do the next step %1</source>
            <extracomment>Beside an arrow. %1 is "twice", "for each unit" or "if it rains".</extracomment>
            <translation>Jouez l’étape suivante %1</translation>
        </message>
        <message>
            <source>Double-click to add a space. Drag it to move it, or on to another to link them.</source>
            <translation>Double-cliquez pour ajouter une case. Glissez-la pour la déplacer, ou sur une autre pour les relier.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>kind of step</comment>
            <translation>Pioche</translation>
        </message>
        <message>
            <source>Draw a card</source>
            <translation>Piocher une carte</translation>
        </message>
        <message>
            <source>Draw a card, then obey the first line that applies.</source>
            <translation>Piochez une carte, puis appliquez la première ligne qui convient.</translation>
        </message>
        <message>
            <source>Draw at random from the %1 pile</source>
            <translation>Piochez au hasard dans la pile « %1 »</translation>
        </message>
        <message>
            <source>Draw at random from the %1 pile, and put the card on the %2 pile.</source>
            <translation>Tirez au hasard dans la pile « %1 » et posez la carte sur la pile « %2 ».</translation>
        </message>
        <message>
            <source>Draw cards here instead of rolling</source>
            <translation>Piocher ici au lieu de lancer les dés</translation>
        </message>
        <message>
            <source>Draw lots</source>
            <translation>Tirer au sort</translation>
        </message>
        <message>
            <source>Draw the top card of the %1 pile, and put it on the %2 pile.</source>
            <extracomment>%1 and %2 are the names of piles, usually "draw" and "discard".</extracomment>
            <translation>Piochez la carte du dessus de la pile « %1 » et posez-la sur la pile « %2 ».</translation>
        </message>
        <message>
            <source>Drawn from the deck</source>
            <translation>Piochée dans le paquet</translation>
        </message>
        <message>
            <source>Duplicate</source>
            <translation>Dupliquer</translation>
        </message>
        <message>
            <source>Each</source>
            <comment>kind of step</comment>
            <translation>Boucle</translation>
        </message>
        <message>
            <source>Each as a trail of its own</source>
            <translation>Chacune dans un fil à part</translation>
        </message>
        <message>
            <source>Each is a table of its own</source>
            <translation>Chacune est une table à part</translation>
        </message>
        <message>
            <source>Each of the %1 %2</source>
            <extracomment>"Each of the 8 spaces has acted"</extracomment>
            <translation>%1 : chaque fiche %2</translation>
        </message>
        <message>
            <source>Each passage needs a name of its own, so this one is called “%1”.</source>
            <translation>Chaque passage doit avoir son propre nom : celui-ci s’appelle donc « %1 ».</translation>
        </message>
        <message>
            <source>Each record</source>
            <translation>Chaque fiche</translation>
        </message>
        <message>
            <source>Each record needs a name of its own, so this one is called “%1”.</source>
            <translation>Chaque fiche doit avoir son propre nom : celle-ci s’appelle donc « %1 ».</translation>
        </message>
        <message>
            <source>Each row gives a value to</source>
            <translation>Chaque ligne donne une valeur à</translation>
        </message>
        <message>
            <source>Each time</source>
            <extracomment>Leads to the steps that a loop repeats.</extracomment>
            <translation>À chaque fois</translation>
        </message>
        <message>
            <source>Each time, do</source>
            <translation>À chaque fois, faire</translation>
        </message>
        <message>
            <source>Each time, go to</source>
            <translation>À chaque fois, aller à</translation>
        </message>
        <message>
            <source>Edit</source>
            <translation>Modifier</translation>
        </message>
        <message>
            <source>Edit text</source>
            <translation>Modifier le texte</translation>
        </message>
        <message>
            <source>Effect</source>
            <translation>Effet</translation>
        </message>
        <message>
            <source>Effect on entry</source>
            <translation>Effet à l’entrée</translation>
        </message>
        <message>
            <source>Effects</source>
            <translation>Effets</translation>
        </message>
        <message>
            <source>Eight runs in ten lie inside the band.</source>
            <translation>Huit essais sur dix se situent dans la bande.</translation>
        </message>
        <message>
            <source>End</source>
            <translation>Fin</translation>
        </message>
        <message>
            <source>End here</source>
            <translation>Finir ici</translation>
        </message>
        <message>
            <source>End the game</source>
            <translation>Terminer la partie</translation>
        </message>
        <message>
            <source>End the pass here</source>
            <translation>Terminer le passage ici</translation>
        </message>
        <message>
            <source>End the trail at %1</source>
            <translation>Terminer le fil en %1</translation>
        </message>
        <message>
            <source>Enter</source>
            <translation>Entrée</translation>
        </message>
        <message>
            <source>Enter for “%1”</source>
            <translation>Entrée pour « %1 »</translation>
        </message>
        <message>
            <source>Envoy's rank</source>
            <translation>Rang de l’émissaire</translation>
        </message>
        <message>
            <source>Envoys</source>
            <translation>Émissaires</translation>
        </message>
        <message>
            <source>Equal sign</source>
            <translation>Signe égal</translation>
        </message>
        <message>
            <source>Error</source>
            <translation>Erreur</translation>
        </message>
        <message>
            <source>Errors: %1. Warnings: %2.</source>
            <translation>Erreurs : %1. Avertissements : %2.</translation>
        </message>
        <message>
            <source>Errors: %1. Warnings: %2. “clockmaker check” lists them.</source>
            <translation>Erreurs : %1. Avertissements : %2. « clockmaker check » en donne la liste.</translation>
        </message>
        <message>
            <source>Event</source>
            <translation>Événement</translation>
        </message>
        <message>
            <source>Event table</source>
            <translation>Table d’événements</translation>
        </message>
        <message>
            <source>Event “%1”</source>
            <translation>Événement « %1 »</translation>
        </message>
        <message>
            <source>Events</source>
            <translation>Événements</translation>
        </message>
        <message>
            <source>Every answer is taken to be as likely as any other.</source>
            <translation>Toutes les réponses sont supposées aussi probables.</translation>
        </message>
        <message>
            <source>Every jump into the step leads to another row.</source>
            <translation>Tous les renvois vers cette étape mènent à une autre ligne.</translation>
        </message>
        <message>
            <source>Every roll and answer was followed, in exact fractions.</source>
            <translation>Chaque jet et chaque réponse ont été suivis, en fractions exactes.</translation>
        </message>
        <message>
            <source>Every row leads somewhere or ends.</source>
            <translation>Chaque ligne mène quelque part ou marque une fin.</translation>
        </message>
        <message>
            <source>Every trail has ended</source>
            <translation>Tous les fils sont terminés</translation>
        </message>
        <message>
            <source>Every turn</source>
            <translation>À chaque tour</translation>
        </message>
        <message>
            <source>Exact</source>
            <translation>Exact</translation>
        </message>
        <message>
            <source>Exact fractions would take too long to work out.</source>
            <translation>Le calcul en fractions exactes serait trop long.</translation>
        </message>
        <message>
            <source>Exactly</source>
            <translation>Exactement</translation>
        </message>
        <message>
            <source>Exactly the value</source>
            <translation>Exactement la valeur</translation>
        </message>
        <message>
            <source>Example: %1</source>
            <translation>Exemple : %1</translation>
        </message>
        <message>
            <source>Expect</source>
            <translation>Résultat attendu</translation>
        </message>
        <message>
            <source>Expected a number from %1 to %2.</source>
            <translation>Il faut un nombre de %1 à %2.</translation>
        </message>
        <message>
            <source>Expected a number, not “%1”.</source>
            <translation>Il faut un nombre, et non « %1 ».</translation>
        </message>
        <message>
            <source>Expected a whole number, not “%1”.</source>
            <translation>Il faut un nombre entier, et non « %1 ».</translation>
        </message>
        <message>
            <source>Expected keys with values, as in “key: value”.</source>
            <translation>Il faut des clés avec leurs valeurs, comme dans « clé: valeur ».</translation>
        </message>
        <message>
            <source>Expected one of %1, not “%2”.</source>
            <translation>Il faut l’un des mots %1, et non « %2 ».</translation>
        </message>
        <message>
            <source>Expected text, not a list or a map. Put quotes round text that holds a colon or begins with a brace or a bracket.</source>
            <translation>Il faut du texte, et non une liste ou un dictionnaire. Mettez entre guillemets droits un texte qui contient un deux-points ou commence par une accolade ou un crochet.</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Exporter</translation>
        </message>
        <message>
            <source>Export as text</source>
            <translation>Exporter en texte</translation>
        </message>
        <message>
            <source>Exported</source>
            <translation>Export terminé</translation>
        </message>
        <message>
            <source>FILE is a project (.clockmaker), a design in the text form (.yaml), or example:NAME.
“clockmaker COMMAND --help” lists a command's options, and --version gives the version.
Exit status: 0 done; 1 the design has errors or a worked example fails; 2 bad usage or unreadable input.</source>
            <translation>FILE est un projet (.clockmaker), un système sous forme texte (.yaml) ou example:NAME.
« clockmaker COMMAND --help » liste les options d’une commande, et --version donne la version.
Code de sortie : 0 terminé ; 1 le système a des erreurs ou un exemple de jeu échoue ; 2 mauvaise utilisation ou entrée illisible.</translation>
        </message>
        <message>
            <source>Face down: %1</source>
            <translation>Face cachée : %1</translation>
        </message>
        <message>
            <source>Faces</source>
            <translation>Faces</translation>
        </message>
        <message>
            <source>Faces from a value</source>
            <translation>Faces selon une valeur</translation>
        </message>
        <message>
            <source>Failed</source>
            <extracomment>On the other arrow.</extracomment>
            <translation>Raté</translation>
        </message>
        <message>
            <source>Fill in from your game.</source>
            <translation>À compléter d’après votre partie.</translation>
        </message>
        <message>
            <source>Fill the sheets in</source>
            <translation>Remplir les registres</translation>
        </message>
        <message>
            <source>First</source>
            <translation>Premier</translation>
        </message>
        <message>
            <source>First give the last line a highest roll, and its results.</source>
            <translation>Donnez d’abord à la dernière ligne un jet maximal, et ses résultats.</translation>
        </message>
        <message>
            <source>First put back</source>
            <translation>Remettre d’abord</translation>
        </message>
        <message>
            <source>First side</source>
            <translation>Premier camp</translation>
        </message>
        <message>
            <source>First that applies</source>
            <extracomment>How to read a list of conditions in a flowchart.</extracomment>
            <translation>La première qui convient</translation>
        </message>
        <message>
            <source>First year</source>
            <translation>Première année</translation>
        </message>
        <message>
            <source>Fixed values only</source>
            <translation>Valeurs fixes seules</translation>
        </message>
        <message>
            <source>Flag</source>
            <translation>Drapeau</translation>
        </message>
        <message>
            <source>Fled</source>
            <translation>En fuite</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Procédure</translation>
        </message>
        <message>
            <source>Flow %1, starting at %2</source>
            <translation>Procédure %1, départ en %2</translation>
        </message>
        <message>
            <source>Flow to run</source>
            <translation>Procédure à lancer</translation>
        </message>
        <message>
            <source>Flow to start</source>
            <translation>Procédure à lancer</translation>
        </message>
        <message>
            <source>Flows</source>
            <translation>Procédures</translation>
        </message>
        <message>
            <source>Flows of one or two steps</source>
            <translation>Procédures à une ou deux étapes</translation>
        </message>
        <message>
            <source>Flows of one step</source>
            <translation>Procédures à une seule étape</translation>
        </message>
        <message>
            <source>Flows: %L1. Steps: %L2.</source>
            <translation>Procédures : %L1. Étapes : %L2.</translation>
        </message>
        <message>
            <source>Follow both, as separate trails.</source>
            <translation>Suivez les deux, comme des fils distincts.</translation>
        </message>
        <message>
            <source>Follow each page of cards with their backs.</source>
            <translation>Fait suivre chaque page de cartes de leurs dos.</translation>
        </message>
        <message>
            <source>Footnote</source>
            <translation>Note de bas de page</translation>
        </message>
        <message>
            <source>For</source>
            <translation>Pour</translation>
        </message>
        <message>
            <source>For %1, set “%2” to %3. That gives %4.</source>
            <translation>Pour obtenir %1, réglez « %2 » sur %3. Cela donne %4.</translation>
        </message>
        <message>
            <source>For %1. %2</source>
            <extracomment>%1 is the record that a draw or a question is for, and %2 is the question, if there is one.</extracomment>
            <translation>Pour %1. %2</translation>
        </message>
        <message>
            <source>For %1: %2</source>
            <extracomment>A modifier of one side of an opposed roll: "For the attacker: +1 if he is mounted".</extracomment>
            <translation>Pour %1 : %2</translation>
        </message>
        <message>
            <source>For a distance, add up “%1” along the way that gives the least.</source>
            <extracomment>%1 is a column of a sheet of links.</extracomment>
            <translation>Pour une distance, additionnez « %1 » le long du chemin qui donne le plus petit total.</translation>
        </message>
        <message>
            <source>For a distance, count the links of the shortest way.</source>
            <translation>Pour une distance, comptez les liens du chemin le plus court.</translation>
        </message>
        <message>
            <source>For all rows</source>
            <translation>Pour toutes les lignes</translation>
        </message>
        <message>
            <source>For all rows, and if none applies</source>
            <translation>Pour toutes les lignes, et à défaut</translation>
        </message>
        <message>
            <source>For each</source>
            <translation>Pour chaque fiche</translation>
        </message>
        <message>
            <source>For each of</source>
            <translation>Pour chaque fiche de</translation>
        </message>
        <message>
            <source>For one %1, called “%2”.</source>
            <extracomment>"For one diplomat, called “the envoy”."</extracomment>
            <translation>Pour une %1, appelée « %2 ».</translation>
        </message>
        <message>
            <source>For one %1.</source>
            <extracomment>%1 is what a sheet's records are called: "For one nation."</extracomment>
            <translation>Pour une %1.</translation>
        </message>
        <message>
            <source>For the rest of the turn</source>
            <translation>Jusqu’à la fin du tour</translation>
        </message>
        <message>
            <source>For the rest of this table</source>
            <extracomment>At the foot of a table that is too large for one box. An arrow or a chip leads to the rest.</extracomment>
            <translation>Pour la suite de cette table</translation>
        </message>
        <message>
            <source>For the whole game</source>
            <translation>Pour toute la partie</translation>
        </message>
        <message>
            <source>Formula</source>
            <translation>Formule</translation>
        </message>
        <message>
            <source>Formula “%1”</source>
            <translation>Formule « %1 »</translation>
        </message>
        <message>
            <source>Formulas</source>
            <translation>Formules</translation>
        </message>
        <message>
            <source>Found</source>
            <translation>Trouvée</translation>
        </message>
        <message>
            <source>Foundry roll tables</source>
            <translation>Tables Foundry</translation>
        </message>
        <message>
            <source>Free software under the GNU General Public License, version 3 or later, with no warranty. What you design with it is yours.</source>
            <translation>Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure, sans aucune garantie. Ce que vous créez avec lui vous appartient.</translation>
        </message>
        <message>
            <source>Fresh dice from here on</source>
            <translation>Nouveaux dés à partir d’ici</translation>
        </message>
        <message>
            <source>From</source>
            <translation>De</translation>
        </message>
        <message>
            <source>From</source>
            <comment>subtract an amount from a variable</comment>
            <translation>De</translation>
        </message>
        <message>
            <source>From a file…</source>
            <translation>Depuis un fichier…</translation>
        </message>
        <message>
            <source>From the current game</source>
            <translation>D’après la partie en cours</translation>
        </message>
        <message>
            <source>From the value up to another</source>
            <translation>De la valeur jusqu’à une autre</translation>
        </message>
        <message>
            <source>Gather and shuffle a deck</source>
            <translation>Rassembler et mélanger un paquet</translation>
        </message>
        <message>
            <source>German and French are model-translated. Qt's own dialogs are in the words of Qt's translators.</source>
            <translation>L’allemand et le français sont traduits par un modèle de langage. Les boîtes de dialogue de Qt le sont par les traducteurs de Qt.</translation>
        </message>
        <message>
            <source>Give a whole number.</source>
            <translation>Donnez un nombre entier.</translation>
        </message>
        <message>
            <source>Give at least one row a weight.</source>
            <translation>Donnez un poids à au moins une ligne.</translation>
        </message>
        <message>
            <source>Give bookkeeping steps in full.</source>
            <translation>Donne les étapes d’intendance en entier.</translation>
        </message>
        <message>
            <source>Give each die of this roll.</source>
            <translation>Donnez chaque dé de ce jet.</translation>
        </message>
        <message>
            <source>Give every roll exactly one row before making a deck of this table.</source>
            <translation>Donnez à chaque jet une ligne et une seule avant de faire de cette table un paquet.</translation>
        </message>
        <message>
            <source>Give example:NAME wherever a file is expected.</source>
            <translation>Écrivez example:NAME partout où un fichier est attendu.</translation>
        </message>
        <message>
            <source>Give the notes on steps and rows.</source>
            <translation>Ajoute les notes des étapes et des lignes.</translation>
        </message>
        <message>
            <source>Give the odds of each row.</source>
            <translation>Indique les chances de chaque ligne.</translation>
        </message>
        <message>
            <source>Give them a level.</source>
            <translation>Donnez-leur un niveau.</translation>
        </message>
        <message>
            <source>Given</source>
            <translation>Données</translation>
        </message>
        <message>
            <source>Given these dice and answers, expect this result.</source>
            <translation>Avec ces dés et ces réponses, on attend ce résultat.</translation>
        </message>
        <message>
            <source>Given these dice and answers, expect this result. It is replayed after each change.</source>
            <translation>Avec ces dés et ces réponses, on attend ce résultat. L’exemple est rejoué après chaque modification.</translation>
        </message>
        <message>
            <source>Gives %1.</source>
            <extracomment>%1 takes the value of a table's row: "Gives the shells."</extracomment>
            <translation>Donne %1.</translation>
        </message>
        <message>
            <source>Gives a value</source>
            <translation>Donne une valeur</translation>
        </message>
        <message>
            <source>Gives the chance of an outcome, a step or a row for each record.</source>
            <translation>Indique, pour chaque fiche, les chances d’une issue, d’une étape ou d’une ligne.</translation>
        </message>
        <message>
            <source>Gives the exact odds of dice, such as 2d6 or 4d6dl1.</source>
            <translation>Donne les chances exactes d’un jet de dés, comme 2d6 ou 4d6dl1.</translation>
        </message>
        <message>
            <source>Gives the odds of a flow's outcomes, and of its variables at the end.</source>
            <translation>Donne les chances des issues d’une procédure, et des valeurs finales de ses variables.</translation>
        </message>
        <message>
            <source>Gives the player a paragraph or an instruction.</source>
            <translation>Donne au joueur un paragraphe ou une consigne.</translation>
        </message>
        <message>
            <source>Gives the same dice every time.</source>
            <translation>Donne les mêmes dés à chaque fois.</translation>
        </message>
        <message>
            <source>Gives yes or no for “%1”.</source>
            <translation>Donne oui ou non pour « %1 ».</translation>
        </message>
        <message>
            <source>Go on</source>
            <translation>Continuez</translation>
        </message>
        <message>
            <source>Go on at once</source>
            <translation>Continuer aussitôt</translation>
        </message>
        <message>
            <source>Go on to %1</source>
            <translation>Passer à : %1</translation>
        </message>
        <message>
            <source>Go on when you are ready.</source>
            <translation>Continuez quand vous le souhaitez.</translation>
        </message>
        <message>
            <source>Go on with</source>
            <translation>Continuer avec</translation>
        </message>
        <message>
            <source>Go to</source>
            <translation>Aller à</translation>
        </message>
        <message>
            <source>Go to %1</source>
            <translation>Aller au %1</translation>
        </message>
        <message>
            <source>Go to a lettered line:</source>
            <extracomment>A jump to one line of a step, such as 3f.</extracomment>
            <translation>Renvoi à une ligne précise :</translation>
        </message>
        <message>
            <source>Go to which step?</source>
            <translation>Vers quelle étape ?</translation>
        </message>
        <message>
            <source>Graphviz chart (DOT)</source>
            <translation>Schéma Graphviz (DOT)</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>Groupe</translation>
        </message>
        <message>
            <source>He is out of the battle</source>
            <translation>Il est hors de combat</translation>
        </message>
        <message>
            <source>Heading</source>
            <translation>Intitulé</translation>
        </message>
        <message>
            <source>Heading of a group that begins here</source>
            <translation>Intitulé d’un groupe qui commence ici</translation>
        </message>
        <message>
            <source>Hidden while</source>
            <translation>Cachée tant que</translation>
        </message>
        <message>
            <source>Hide it</source>
            <translation>La cacher</translation>
        </message>
        <message>
            <source>Highest die %1</source>
            <translation>Plus haut dé %1</translation>
        </message>
        <message>
            <source>His hits</source>
            <translation>Ses touches</translation>
        </message>
        <message>
            <source>His influence</source>
            <translation>Son influence</translation>
        </message>
        <message>
            <source>His tests due</source>
            <translation>Ses tests à faire</translation>
        </message>
        <message>
            <source>His turns in place</source>
            <translation>Ses tours en poste</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Suivi</translation>
        </message>
        <message>
            <source>Hit sheets</source>
            <translation>Feuilles de pertes</translation>
        </message>
        <message>
            <source>Hits in one block</source>
            <translation>Touches par bloc</translation>
        </message>
        <message>
            <source>Hits that carry over</source>
            <translation>Touches reportées</translation>
        </message>
        <message>
            <source>Holds</source>
            <translation>Contient</translation>
        </message>
        <message>
            <source>Holds if</source>
            <translation>Vraie si</translation>
        </message>
        <message>
            <source>House rules in force</source>
            <translation>Règles maison en vigueur</translation>
        </message>
        <message>
            <source>House rules in force: %1</source>
            <translation>Règles maison en vigueur : %1</translation>
        </message>
        <message>
            <source>House rules in force: see page %1.</source>
            <translation>Règles maison en vigueur : voir page %1.</translation>
        </message>
        <message>
            <source>How likely each row should be, against the others</source>
            <translation>La probabilité voulue de chaque ligne, par rapport aux autres</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>Combien</translation>
        </message>
        <message>
            <source>How many threads simulate; by default one for each core.</source>
            <translation>Le nombre de threads de la simulation ; par défaut, un par cœur.</translation>
        </message>
        <message>
            <source>How many times</source>
            <translation>Combien de fois</translation>
        </message>
        <message>
            <source>How the dice are read</source>
            <translation>Lecture des dés</translation>
        </message>
        <message>
            <source>How to play</source>
            <translation>Comment jouer</translation>
        </message>
        <message>
            <source>If a line applies:</source>
            <extracomment>Comes before what follows each line of a list of conditions, which may all fail.</extracomment>
            <translation>Si une ligne convient :</translation>
        </message>
        <message>
            <source>If a roll fails</source>
            <extracomment>The last line of a list of percentages.</extracomment>
            <translation>Si un jet échoue</translation>
        </message>
        <message>
            <source>If accents or dashes look wrong, the file is in another encoding.</source>
            <translation>Si les accents ou les tirets s’affichent mal, le fichier est dans un autre encodage.</translation>
        </message>
        <message>
            <source>If any</source>
            <translation>S’il y en a</translation>
        </message>
        <message>
            <source>If no line applies,</source>
            <translation>Si aucune ligne ne convient,</translation>
        </message>
        <message>
            <source>If none</source>
            <translation>Si aucune</translation>
        </message>
        <message>
            <source>If none applies,</source>
            <translation>Si aucune ne convient,</translation>
        </message>
        <message>
            <source>If none is left, reshuffle the %1 pile</source>
            <translation>S’il n’en reste aucune, remélangez la pile « %1 »</translation>
        </message>
        <message>
            <source>If pending changes clash</source>
            <translation>Si des changements se contredisent</translation>
        </message>
        <message>
            <source>If that cannot happen, give the value a range.</source>
            <translation>Si cela ne peut pas arriver, donnez des bornes à la valeur.</translation>
        </message>
        <message>
            <source>If that chance fails,</source>
            <extracomment>Follows a line that is obeyed only some of the time: "If that chance fails, go to 3".</extracomment>
            <translation>Si ce jet échoue,</translation>
        </message>
        <message>
            <source>If that fails,</source>
            <extracomment>After a row that holds only some of the time. "go to 3" follows.</extracomment>
            <translation>À défaut,</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>Importer</translation>
        </message>
        <message>
            <source>In %1</source>
            <extracomment>Over the number of a card's copies. %1 is a pile, such as "discard".</extracomment>
            <translation>Dans %1</translation>
        </message>
        <message>
            <source>In %1, a card whose number of copies is hidden is printed once.</source>
            <translation>Dans %1, une carte dont le nombre d’exemplaires est caché est imprimée une fois.</translation>
        </message>
        <message>
            <source>In %1, a roll of %2 has more than one row.</source>
            <translation>À %1, un jet de %2 a plusieurs lignes.</translation>
        </message>
        <message>
            <source>In %1, a roll of %2 leads nowhere.</source>
            <translation>À %1, un jet de %2 ne mène nulle part.</translation>
        </message>
        <message>
            <source>In Play, this choice has to be confirmed.</source>
            <translation>Dans Jouer, ce choix doit être confirmé.</translation>
        </message>
        <message>
            <source>In a Check, test from that line on. Elsewhere, simply obey it.</source>
            <translation>Dans un Test, reprenez à partir de cette ligne. Ailleurs, appliquez-la simplement.</translation>
        </message>
        <message>
            <source>In each</source>
            <translation>À chaque</translation>
        </message>
        <message>
            <source>In each %1</source>
            <translation>À chaque %1</translation>
        </message>
        <message>
            <source>In each turn, a phase begins once every trail is waiting or has ended.</source>
            <translation>À chaque tour, une phase commence dès que tous les fils sont en attente ou terminés.</translation>
        </message>
        <message>
            <source>In one sentence</source>
            <translation>En une phrase</translation>
        </message>
        <message>
            <source>In one sentence, for print</source>
            <translation>En une phrase, pour l’impression</translation>
        </message>
        <message>
            <source>In play %1, %2.</source>
            <translation>En jeu, %1, %2.</translation>
        </message>
        <message>
            <source>In play, this run stops at a fault in a text.</source>
            <translation>En jeu, cet essai s’arrête sur une erreur dans un texte.</translation>
        </message>
        <message>
            <source>In secret</source>
            <extracomment>Marks a step whose result is kept from the player.</extracomment>
            <translation>En secret</translation>
        </message>
        <message>
            <source>In step %1, %2.</source>
            <translation>À l’étape %1, %2.</translation>
        </message>
        <message>
            <source>In step %1, every row rolls again.</source>
            <translation>À l’étape %1, toutes les lignes font relancer.</translation>
        </message>
        <message>
            <source>In step %1, row %2 has a jump for when its percentage fails.</source>
            <translation>À l’étape %1, la ligne %2 a un renvoi pour le cas où son pourcentage échoue.</translation>
        </message>
        <message>
            <source>In step %1, row %2 is never taken.</source>
            <translation>À l’étape %1, la ligne %2 n’est jamais prise.</translation>
        </message>
        <message>
            <source>In step %1, row %2 leads nowhere.</source>
            <translation>À l’étape %1, la ligne %2 ne mène nulle part.</translation>
        </message>
        <message>
            <source>In step %1, row %2 never waits.</source>
            <translation>À l’étape %1, la ligne %2 n’attend jamais.</translation>
        </message>
        <message>
            <source>In step %1, the jump of row %2 is never taken.</source>
            <translation>À l’étape %1, le renvoi de la ligne %2 n’est jamais suivi.</translation>
        </message>
        <message>
            <source>In the flow last run</source>
            <translation>Dans la dernière procédure lancée</translation>
        </message>
        <message>
            <source>In the loop of %1: %2</source>
            <extracomment>%1 is the step that begins a loop: "In the loop of 2: For each man."</extracomment>
            <translation>Dans la boucle de l’étape %1 : %2</translation>
        </message>
        <message>
            <source>In the runs that end, the average is %1.</source>
            <translation>Sur les essais qui se terminent, la moyenne est de %1.</translation>
        </message>
        <message>
            <source>In the turn sequence, %1.</source>
            <translation>Dans la séquence de jeu, %1.</translation>
        </message>
        <message>
            <source>In the words for paper: %1</source>
            <extracomment>%1 is a sentence that says what is wrong.</extracomment>
            <translation>Dans le texte à imprimer : %1</translation>
        </message>
        <message>
            <source>In this column</source>
            <translation>Dans cette colonne</translation>
        </message>
        <message>
            <source>In this order</source>
            <translation>Dans cet ordre</translation>
        </message>
        <message>
            <source>In your own words</source>
            <translation>Avec vos propres mots</translation>
        </message>
        <message>
            <source>In “%1”, these stay as text and are not run: %2</source>
            <translation>Dans « %1 », ceci reste du texte et n’est pas exécuté : %2</translation>
        </message>
        <message>
            <source>Insert a column to the left</source>
            <translation>Insérer une colonne à gauche</translation>
        </message>
        <message>
            <source>Insert a row above</source>
            <translation>Insérer une ligne au-dessus</translation>
        </message>
        <message>
            <source>Insert a value</source>
            <translation>Insérer une valeur</translation>
        </message>
        <message>
            <source>Insert a value or a roll</source>
            <translation>Insérer une valeur ou un jet</translation>
        </message>
        <message>
            <source>Is a fault, and stops play</source>
            <translation>Est une erreur et arrête le jeu</translation>
        </message>
        <message>
            <source>Is this true?</source>
            <translation>Est-ce vrai ?</translation>
        </message>
        <message>
            <source>It can be advanced while</source>
            <translation>Elle peut avancer tant que</translation>
        </message>
        <message>
            <source>It could not be moved to the wastebasket: %1</source>
            <translation>Impossible de le mettre à la corbeille : %1</translation>
        </message>
        <message>
            <source>It does not fire again until the condition has been no. So have the flow make it no: test for a ship that is badly damaged and not sunk, and sink every such ship.</source>
            <translation>Il ne se déclenche de nouveau qu’après que la condition a valu « non ». La procédure doit donc la ramener à « non » : cherchez un navire très endommagé et non coulé, puis coulez chacun de ces navires.</translation>
        </message>
        <message>
            <source>It does not use all its dice.</source>
            <translation>Il n’utilise pas tous ses dés.</translation>
        </message>
        <message>
            <source>It ends at</source>
            <translation>Il finit en</translation>
        </message>
        <message>
            <source>It ends at %1, not at %2.</source>
            <translation>Il finit en %1, et non en %2.</translation>
        </message>
        <message>
            <source>It fails. %1</source>
            <translation>Il échoue. %1</translation>
        </message>
        <message>
            <source>It goes from %1 at “%2” to %3 at “%4”.</source>
            <translation>La valeur passe de %1 pour « %2 » à %3 pour « %4 ».</translation>
        </message>
        <message>
            <source>It goes from %1 to %2.</source>
            <translation>La valeur passe de %1 à %2.</translation>
        </message>
        <message>
            <source>It goes round %1 for ever, with no roll or question.</source>
            <translation>Le fil tourne sans fin par %1, sans jet ni question.</translation>
        </message>
        <message>
            <source>It goes to the %1 pile.</source>
            <translation>Elle va dans la pile « %1 ».</translation>
        </message>
        <message>
            <source>It has been working far too long with no roll or question.</source>
            <translation>Le calcul dure depuis bien trop longtemps sans jet ni question.</translation>
        </message>
        <message>
            <source>It has more cells than its headings leave room for.</source>
            <translation>Il a plus de cellules que ses en-têtes n’en prévoient.</translation>
        </message>
        <message>
            <source>It has more than %1 million pixels.</source>
            <translation>Il compte plus de %1 millions de pixels.</translation>
        </message>
        <message>
            <source>It has no answer to “%1”.</source>
            <translation>Il n’a pas de réponse à « %1 ».</translation>
        </message>
        <message>
            <source>It has no bearing on play.</source>
            <translation>Sans effet sur le jeu.</translation>
        </message>
        <message>
            <source>It has no flow to run.</source>
            <translation>Il n’a pas de procédure à lancer.</translation>
        </message>
        <message>
            <source>It has no jump, and is not marked as an end.</source>
            <translation>Elle n’a pas de renvoi et n’est pas marquée comme une fin.</translation>
        </message>
        <message>
            <source>It has no percentage, so that jump is never taken.</source>
            <translation>Elle n’a pas de pourcentage : ce renvoi n’est donc jamais suivi.</translation>
        </message>
        <message>
            <source>It has reached %1.</source>
            <translation>Il en est à : %1.</translation>
        </message>
        <message>
            <source>It has too many cases to try them all, so a gap, an overlap or an endless loop at step %1 may have been missed.</source>
            <translation>Il y a trop de cas pour tous les essayer : un trou, un doublon ou une boucle sans fin à l’étape %1 a pu passer inaperçu.</translation>
        </message>
        <message>
            <source>It has too many shapes to draw quickly. Save it as a PNG.</source>
            <translation>Il contient trop de formes pour un affichage rapide. Enregistrez-le en PNG.</translation>
        </message>
        <message>
            <source>It has too much detail to keep in a design.</source>
            <translation>Il est trop détaillé pour être conservé dans un système.</translation>
        </message>
        <message>
            <source>It holds</source>
            <translation>Il contient</translation>
        </message>
        <message>
            <source>It is a row</source>
            <translation>C’est une ligne ordinaire</translation>
        </message>
        <message>
            <source>It is an ending</source>
            <translation>C’est une fin</translation>
        </message>
        <message>
            <source>It is damaged at line %1: %2</source>
            <translation>Il est endommagé à la ligne %1 : %2</translation>
        </message>
        <message>
            <source>It is damaged, or is not a PNG, JPEG or SVG file.</source>
            <translation>Il est endommagé, ou n’est pas un fichier PNG, JPEG ou SVG.</translation>
        </message>
        <message>
            <source>It is larger than %1 MB.</source>
            <translation>Il dépasse %1 Mo.</translation>
        </message>
        <message>
            <source>It is still asking questions after %L1 answers.</source>
            <translation>Il pose encore des questions après %L1 réponses.</translation>
        </message>
        <message>
            <source>It is tested after the effects of each step and row. When it has turned from no to yes, the flow runs, and then play goes on from where it was.</source>
            <translation>La condition est testée après les effets de chaque étape et de chaque ligne. Quand elle passe de non à oui, la procédure se lance, puis le jeu reprend où il en était.</translation>
        </message>
        <message>
            <source>It is the header</source>
            <translation>C’est l’en-tête</translation>
        </message>
        <message>
            <source>It needs %1.</source>
            <extracomment>%1 lists a flow's parameters: "It needs the host and the level (3 unless given)."</extracomment>
            <translation>Il lui faut : %1.</translation>
        </message>
        <message>
            <source>It never reaches the outcome “%1”.</source>
            <translation>Il n’atteint jamais l’issue « %1 ».</translation>
        </message>
        <message>
            <source>It obeys no row, but should end at %1.</source>
            <translation>Il n’applique aucune ligne, mais devrait finir en %1.</translation>
        </message>
        <message>
            <source>It passes.</source>
            <translation>Il réussit.</translation>
        </message>
        <message>
            <source>It runs out of choices at %1.</source>
            <translation>Il est à court de choix en %1.</translation>
        </message>
        <message>
            <source>It runs out of dice at %1.</source>
            <translation>Il est à court de dés en %1.</translation>
        </message>
        <message>
            <source>It serves every row</source>
            <translation>Vaut pour toutes les lignes</translation>
        </message>
        <message>
            <source>It shows part of another file. Save it with its images embedded.</source>
            <translation>Il affiche une partie d’un autre fichier. Enregistrez-le avec ses images incorporées.</translation>
        </message>
        <message>
            <source>It stays in the list of games.</source>
            <translation>Elle reste dans la liste des parties.</translation>
        </message>
        <message>
            <source>It takes too long to play.</source>
            <translation>Il est trop long à jouer.</translation>
        </message>
        <message>
            <source>It was %1 when the turn began.</source>
            <translation>Au début du tour : %1.</translation>
        </message>
        <message>
            <source>It will be %1 when the changes land.</source>
            <translation>Une fois les changements appliqués : %1.</translation>
        </message>
        <message>
            <source>Its backup failed: %1</source>
            <translation>Sa sauvegarde a échoué : %1</translation>
        </message>
        <message>
            <source>Its condition cannot be worked out: it divides by zero, lacks a value or grows too large.</source>
            <translation>Sa condition ne peut pas être calculée : elle divise par zéro, manque d’une valeur ou devient trop grande.</translation>
        </message>
        <message>
            <source>Its condition never holds, or an earlier row wins whenever it does.</source>
            <translation>Sa condition n’est jamais remplie, ou bien une ligne précédente l’emporte chaque fois.</translation>
        </message>
        <message>
            <source>Its design will be replaced. Its games and versions are kept.</source>
            <translation>Son système sera remplacé. Ses parties et ses versions sont conservées.</translation>
        </message>
        <message>
            <source>Its kind</source>
            <translation>Son type</translation>
        </message>
        <message>
            <source>Its links set: %1</source>
            <translation>Ses liens définissent : %1</translation>
        </message>
        <message>
            <source>Its name in the sheet</source>
            <translation>Son nom dans le registre</translation>
        </message>
        <message>
            <source>Its name on the sheet</source>
            <translation>Son nom dans le registre</translation>
        </message>
        <message>
            <source>Its number, or y or n for the top line</source>
            <translation>Son numéro, ou bien o ou n pour la première ligne</translation>
        </message>
        <message>
            <source>Its own flow turns its condition to no and back to yes.</source>
            <translation>Sa propre procédure fait passer sa condition à non, puis de nouveau à oui.</translation>
        </message>
        <message>
            <source>Its parts are nested more than %1 deep, or contain themselves.</source>
            <translation>Ses éléments sont imbriqués sur plus de %1 niveaux, ou se contiennent eux-mêmes.</translation>
        </message>
        <message>
            <source>Its place in the order</source>
            <translation>Son rang dans l’ordre</translation>
        </message>
        <message>
            <source>Its short name</source>
            <translation>Son nom court</translation>
        </message>
        <message>
            <source>Its spaces are</source>
            <translation>Ses cases sont</translation>
        </message>
        <message>
            <source>Its stands at full strength</source>
            <translation>Ses socles à plein effectif</translation>
        </message>
        <message>
            <source>Its title</source>
            <translation>Son titre</translation>
        </message>
        <message>
            <source>Its turn</source>
            <translation>Son tour</translation>
        </message>
        <message>
            <source>Its weight when nobody chooses</source>
            <translation>Son poids quand personne ne choisit</translation>
        </message>
        <message>
            <source>Join two comparisons with “and”: 1 &lt; a and a &lt; 5.</source>
            <translation>Reliez deux comparaisons par « and » : 1 &lt; a and a &lt; 5.</translation>
        </message>
        <message>
            <source>Just once</source>
            <translation>Une seule fois</translation>
        </message>
        <message>
            <source>Keep it face down. You may read the back of its top card.</source>
            <translation>Gardez la pile face cachée. Vous pouvez lire le dos de la carte du dessus.</translation>
        </message>
        <message>
            <source>Keep the %1 pile face down, and do not look through it.</source>
            <translation>Gardez la pile « %1 » face cachée, sans la consulter.</translation>
        </message>
        <message>
            <source>Keep the paper upright.</source>
            <translation>Garde le papier en portrait.</translation>
        </message>
        <message>
            <source>Keep the result at %1 or less.</source>
            <translation>Le résultat ne peut pas dépasser %1.</translation>
        </message>
        <message>
            <source>Keep the result at %1 or more.</source>
            <translation>Le résultat ne peut pas descendre sous %1.</translation>
        </message>
        <message>
            <source>Keep the result between %1 and %2.</source>
            <translation>Le résultat doit rester entre %1 et %2.</translation>
        </message>
        <message>
            <source>Keep the result face down.</source>
            <translation>Gardez le résultat face cachée.</translation>
        </message>
        <message>
            <source>Keep the total</source>
            <translation>Garder le total</translation>
        </message>
        <message>
            <source>Keep the total, calling it</source>
            <translation>Garder le total sous le nom</translation>
        </message>
        <message>
            <source>Keep track of</source>
            <translation>À tenir à jour</translation>
        </message>
        <message>
            <source>Key</source>
            <comment>of the keyboard</comment>
            <translation>Touche</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Touches</translation>
        </message>
        <message>
            <source>Keys and steps</source>
            <translation>Touches et étapes</translation>
        </message>
        <message>
            <source>Kind</source>
            <translation>Type</translation>
        </message>
        <message>
            <source>Kind of step</source>
            <translation>Type d’étape</translation>
        </message>
        <message>
            <source>Label</source>
            <translation>Libellé</translation>
        </message>
        <message>
            <source>Last turn</source>
            <translation>Dernier tour</translation>
        </message>
        <message>
            <source>Last turn of a ban at the other's court</source>
            <translation>Fin d’exclusion chez l’autre</translation>
        </message>
        <message>
            <source>Later</source>
            <translation>Plus tard</translation>
        </message>
        <message>
            <source>Layout of the table</source>
            <translation>Disposition de la table</translation>
        </message>
        <message>
            <source>Leads nowhere yet.</source>
            <translation>Ne mène encore nulle part.</translation>
        </message>
        <message>
            <source>Least</source>
            <translation>Minimum</translation>
        </message>
        <message numerus="yes">
            <source>Leave %n card(s) face down in the %1 pile of %2</source>
            <translation>
                <numerusform>Laissez %n carte face cachée dans la pile « %1 » du paquet « %2 »</numerusform>
                <numerusform>Laissez %n cartes face cachée dans la pile « %1 » du paquet « %2 »</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave it to its odds</source>
            <translation>La laisser à ses chances</translation>
        </message>
        <message>
            <source>Leave it to the rules</source>
            <translation>Laisser les règles décider</translation>
        </message>
        <message>
            <source>Leave off the chart</source>
            <translation>Omettre du schéma</translation>
        </message>
        <message>
            <source>Leave off the printed sheets</source>
            <translation>Omettre des feuilles imprimées</translation>
        </message>
        <message>
            <source>Legend</source>
            <translation>Légende</translation>
        </message>
        <message>
            <source>Length</source>
            <translation>Durée</translation>
        </message>
        <message>
            <source>Less than the value</source>
            <translation>Moins que la valeur</translation>
        </message>
        <message>
            <source>Let pending changes take effect</source>
            <translation>Appliquer les changements en attente</translation>
        </message>
        <message>
            <source>Let the trail end there</source>
            <translation>Terminer le fil à cet endroit</translation>
        </message>
        <message>
            <source>Let “%1” fire only once</source>
            <translation>Ne déclencher « %1 » qu’une fois</translation>
        </message>
        <message>
            <source>Lets the player decide, or report what he sees.</source>
            <translation>Laisse le joueur décider, ou dire ce qu’il voit.</translation>
        </message>
        <message>
            <source>Letter</source>
            <translation>Lettre US</translation>
        </message>
        <message>
            <source>Level of a pair</source>
            <translation>Niveau d’une paire</translation>
        </message>
        <message>
            <source>Level once pending changes land</source>
            <translation>Niveau après changements</translation>
        </message>
        <message>
            <source>Libraries</source>
            <translation>Bibliothèques</translation>
        </message>
        <message>
            <source>Licence</source>
            <translation>Licence</translation>
        </message>
        <message>
            <source>Line %1</source>
            <translation>Ligne %1</translation>
        </message>
        <message>
            <source>Line %1 needs a name.</source>
            <translation>Il manque un nom à la ligne %1.</translation>
        </message>
        <message>
            <source>Link</source>
            <translation>Lien</translation>
        </message>
        <message>
            <source>Links</source>
            <translation>Liens</translation>
        </message>
        <message>
            <source>Links can only join the records of a plain sheet.</source>
            <translation>Des liens ne peuvent relier que les fiches d’un registre simple.</translation>
        </message>
        <message>
            <source>Links on a map</source>
            <translation>Des liens sur une carte</translation>
        </message>
        <message>
            <source>List</source>
            <translation>Liste</translation>
        </message>
        <message>
            <source>List “%1”</source>
            <translation>Liste « %1 »</translation>
        </message>
        <message>
            <source>Lists</source>
            <translation>Listes</translation>
        </message>
        <message>
            <source>Lists and maps are nested more than %1 deep.</source>
            <translation>Listes et dictionnaires sont imbriqués sur plus de %1 niveaux.</translation>
        </message>
        <message>
            <source>Lists the examples.</source>
            <translation>Liste les exemples.</translation>
        </message>
        <message>
            <source>Lists the problems, and replays the worked examples.</source>
            <translation>Liste les problèmes et rejoue les exemples de jeu.</translation>
        </message>
        <message>
            <source>Locals</source>
            <translation>Valeurs locales</translation>
        </message>
        <message>
            <source>Logic tree</source>
            <translation>Arbre de décision</translation>
        </message>
        <message>
            <source>Look at the face of the top card. Which card is it?</source>
            <translation>Regardez la face de la carte du dessus. De quelle carte s’agit-il ?</translation>
        </message>
        <message>
            <source>Look at the next card</source>
            <translation>Regarder la prochaine carte</translation>
        </message>
        <message>
            <source>Look-up</source>
            <translation>Barème</translation>
        </message>
        <message>
            <source>Look-up “%1”</source>
            <translation>Barème « %1 »</translation>
        </message>
        <message>
            <source>Look-ups</source>
            <translation>Barèmes</translation>
        </message>
        <message>
            <source>Looking at a deck does not shuffle any cards back.</source>
            <translation>Regarder un paquet n’y remélange aucune carte.</translation>
        </message>
        <message>
            <source>Loops can be nested at most %1 deep.</source>
            <translation>On peut imbriquer au plus %1 boucles.</translation>
        </message>
        <message>
            <source>Lose the changes</source>
            <translation>Abandonner les modifications</translation>
        </message>
        <message>
            <source>Lowest die %1</source>
            <translation>Plus bas dé %1</translation>
        </message>
        <message>
            <source>Made</source>
            <extracomment>On the arrow from a list of percentages, when the dice are at or under one.</extracomment>
            <translation>Réussi</translation>
        </message>
        <message>
            <source>Main</source>
            <comment>name of a flow</comment>
            <translation>Principale</translation>
        </message>
        <message>
            <source>Main</source>
            <comment>the first flow of a design</comment>
            <translation>Principale</translation>
        </message>
        <message>
            <source>Make a deck</source>
            <translation>Créer un paquet</translation>
        </message>
        <message>
            <source>Make a deck, and keep the table</source>
            <translation>Créer un paquet et garder la table</translation>
        </message>
        <message>
            <source>Make a flow of steps</source>
            <translation>Faire une procédure de ces étapes</translation>
        </message>
        <message>
            <source>Make a list of the columns’ names</source>
            <translation>Faire une liste des noms des colonnes</translation>
        </message>
        <message>
            <source>Make a list of the rows’ names</source>
            <translation>Faire une liste des noms des lignes</translation>
        </message>
        <message>
            <source>Makes a design from articles, tables, Twine stories and Foundry roll tables.</source>
            <translation>Crée un système à partir d’articles, de tables, d’histoires Twine et de tables Foundry.</translation>
        </message>
        <message>
            <source>Map</source>
            <translation>Carte</translation>
        </message>
        <message>
            <source>Map: %1</source>
            <extracomment>%1 is a sheet of links: "Map: Roads".</extracomment>
            <translation>Carte : %1</translation>
        </message>
        <message>
            <source>Margin</source>
            <comment>of an opposed roll</comment>
            <extracomment>Heads the rows of an opposed roll: by how much the first side won.</extracomment>
            <translation>Marge</translation>
        </message>
        <message>
            <source>Margin %1</source>
            <extracomment>How far the first side of an opposed roll is ahead: "Margin −2".</extracomment>
            <translation>Marge %1</translation>
        </message>
        <message>
            <source>Margins</source>
            <translation>Marges</translation>
        </message>
        <message>
            <source>Mark</source>
            <translation>Symbole</translation>
        </message>
        <message>
            <source>Mark it as an end</source>
            <translation>La marquer comme une fin</translation>
        </message>
        <message>
            <source>Mark the place, and play on.</source>
            <translation>Marquez l’endroit et continuez à jouer.</translation>
        </message>
        <message>
            <source>Markdown gives the rules in words, for a reader to carry out.</source>
            <translation>Markdown donne les règles en toutes lettres, pour qu’un lecteur les applique.</translation>
        </message>
        <message>
            <source>Mean: %1</source>
            <translation>Moyenne : %1</translation>
        </message>
        <message>
            <source>Mean: %1 (exactly %2)</source>
            <translation>Moyenne : %1 (exactement %2)</translation>
        </message>
        <message>
            <source>Merged “%1” into “%2”</source>
            <translation>Fil « %1 » fusionné avec « %2 »</translation>
        </message>
        <message>
            <source>Mermaid chart</source>
            <translation>Schéma Mermaid</translation>
        </message>
        <message>
            <source>Modifier</source>
            <translation>Modificateur</translation>
        </message>
        <message>
            <source>Modifiers</source>
            <translation>Modificateurs</translation>
        </message>
        <message>
            <source>More</source>
            <translation>Plus</translation>
        </message>
        <message>
            <source>More for this jump</source>
            <translation>Autres commandes du renvoi</translation>
        </message>
        <message>
            <source>More for this row</source>
            <translation>Autres commandes de la ligne</translation>
        </message>
        <message>
            <source>More for this step</source>
            <translation>Autres commandes de l’étape</translation>
        </message>
        <message>
            <source>More than %L1 trails and calls would be open at once.</source>
            <translation>Plus de %L1 fils et appels seraient ouverts à la fois.</translation>
        </message>
        <message>
            <source>More than one column covers %1.</source>
            <translation>Plusieurs colonnes couvrent %1.</translation>
        </message>
        <message>
            <source>More than one row covers %1.</source>
            <translation>Plusieurs lignes couvrent %1.</translation>
        </message>
        <message>
            <source>More than one row covers a roll of %1.</source>
            <translation>Plusieurs lignes couvrent un jet de %1.</translation>
        </message>
        <message>
            <source>More than one row covers the roll, whose total is hidden.</source>
            <translation>Plusieurs lignes couvrent le jet, dont le total est caché.</translation>
        </message>
        <message>
            <source>More than the value</source>
            <translation>Plus que la valeur</translation>
        </message>
        <message>
            <source>Most</source>
            <translation>Maximum</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>Déplacer</translation>
        </message>
        <message>
            <source>Move a card</source>
            <translation>Déplacer une carte</translation>
        </message>
        <message>
            <source>Move a record along its track</source>
            <translation>Déplacer une fiche sur sa piste</translation>
        </message>
        <message>
            <source>Move a row</source>
            <translation>Déplacer une ligne</translation>
        </message>
        <message>
            <source>Move down</source>
            <translation>Descendre</translation>
        </message>
        <message>
            <source>Move up</source>
            <translation>Monter</translation>
        </message>
        <message>
            <source>Must hold</source>
            <translation>Condition à remplir</translation>
        </message>
        <message>
            <source>N</source>
            <comment>the key for no</comment>
            <translation>N</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>Name in rules</source>
            <translation>Nom dans les règles</translation>
        </message>
        <message>
            <source>Name of a level, from the lowest</source>
            <translation>Nom de niveau (dès le plus bas)</translation>
        </message>
        <message>
            <source>Name of a stage, from the first</source>
            <translation>Nom de segment (dès le 1er)</translation>
        </message>
        <message>
            <source>Name of the phase</source>
            <translation>Nom de la phase</translation>
        </message>
        <message>
            <source>Name the file to write with -o.</source>
            <translation>Indiquez avec -o le fichier à écrire.</translation>
        </message>
        <message>
            <source>Names</source>
            <translation>Noms</translation>
        </message>
        <message>
            <source>Names that a value can be one of. An earlier name counts as less.</source>
            <translation>Les noms qu’une valeur peut prendre, du plus petit au plus grand.</translation>
        </message>
        <message>
            <source>Nearest, as the player judges</source>
            <translation>La plus proche, selon le joueur</translation>
        </message>
        <message>
            <source>Needs your answer now</source>
            <translation>Attend votre réponse</translation>
        </message>
        <message>
            <source>Needs your choice now</source>
            <translation>Attend votre choix</translation>
        </message>
        <message>
            <source>Needs your draw now</source>
            <translation>Attend votre pioche</translation>
        </message>
        <message>
            <source>Needs your roll now</source>
            <translation>Attend votre jet</translation>
        </message>
        <message>
            <source>Never</source>
            <translation>Jamais</translation>
        </message>
        <message>
            <source>New action</source>
            <translation>Nouvelle action</translation>
        </message>
        <message>
            <source>New clock</source>
            <translation>Nouvelle horloge</translation>
        </message>
        <message>
            <source>New column</source>
            <translation>Nouvelle colonne</translation>
        </message>
        <message>
            <source>New deck</source>
            <translation>Nouveau paquet</translation>
        </message>
        <message>
            <source>New design</source>
            <translation>Nouveau système</translation>
        </message>
        <message>
            <source>New event</source>
            <translation>Nouvel événement</translation>
        </message>
        <message>
            <source>New example</source>
            <translation>Nouvel exemple</translation>
        </message>
        <message>
            <source>New flow</source>
            <translation>Nouvelle procédure</translation>
        </message>
        <message>
            <source>New formula</source>
            <translation>Nouvelle formule</translation>
        </message>
        <message>
            <source>New game…</source>
            <translation>Nouvelle partie…</translation>
        </message>
        <message>
            <source>New headings, with commas between them</source>
            <translation>Nouveaux en-têtes, séparés par des virgules</translation>
        </message>
        <message>
            <source>New house rule</source>
            <translation>Nouvelle règle maison</translation>
        </message>
        <message>
            <source>New list</source>
            <translation>Nouvelle liste</translation>
        </message>
        <message>
            <source>New local</source>
            <translation>Nouvelle valeur locale</translation>
        </message>
        <message>
            <source>New local number</source>
            <translation>Nouveau nombre local</translation>
        </message>
        <message>
            <source>New look-up</source>
            <translation>Nouveau barème</translation>
        </message>
        <message>
            <source>New name</source>
            <translation>Nouveau nom</translation>
        </message>
        <message>
            <source>New number variable</source>
            <translation>Nouvelle variable numérique</translation>
        </message>
        <message>
            <source>New parameter</source>
            <translation>Nouveau paramètre</translation>
        </message>
        <message>
            <source>New question</source>
            <translation>Nouvelle question</translation>
        </message>
        <message>
            <source>New setting</source>
            <translation>Nouveau réglage</translation>
        </message>
        <message>
            <source>New sheet</source>
            <translation>Nouveau registre</translation>
        </message>
        <message>
            <source>New step</source>
            <translation>Nouvelle étape</translation>
        </message>
        <message>
            <source>New step: %1</source>
            <translation>Nouvelle étape : %1</translation>
        </message>
        <message>
            <source>New trigger</source>
            <translation>Nouveau déclencheur</translation>
        </message>
        <message>
            <source>New variable</source>
            <translation>Nouvelle variable</translation>
        </message>
        <message>
            <source>New yes/no variable</source>
            <translation>Nouvelle variable oui/non</translation>
        </message>
        <message>
            <source>New “how many” question</source>
            <translation>Nouvelle question « combien »</translation>
        </message>
        <message>
            <source>Next %1</source>
            <translation>Avancer de 1 %1</translation>
        </message>
        <message>
            <source>Next pass</source>
            <translation>Passage suivant</translation>
        </message>
        <message>
            <source>No</source>
            <translation>Non</translation>
        </message>
        <message>
            <source>No %1 qualifies</source>
            <translation>%1 : rien ne convient</translation>
        </message>
        <message>
            <source>No %1 qualifies: %2</source>
            <extracomment>%1 is what a record is called, and %2 the cause: "No space qualifies: no resources".</extracomment>
            <translation>%1 : rien ne convient (%2)</translation>
        </message>
        <message>
            <source>No anchor “%1” comes before this alias. Put quotes round text that begins with an asterisk.</source>
            <translation>Aucune ancre « %1 » ne précède cet alias. Mettez entre guillemets droits un texte qui commence par un astérisque.</translation>
        </message>
        <message>
            <source>No cards</source>
            <translation>Aucune carte</translation>
        </message>
        <message>
            <source>No change</source>
            <translation>Aucun changement</translation>
        </message>
        <message>
            <source>No column covers %1.</source>
            <translation>Aucune colonne ne couvre %1.</translation>
        </message>
        <message>
            <source>No deck can match this table, because its odds depend on the game.</source>
            <translation>Aucun paquet ne peut reproduire cette table, car ses chances dépendent de la partie.</translation>
        </message>
        <message>
            <source>No deck has been chosen.</source>
            <translation>Aucun paquet n’est choisi.</translation>
        </message>
        <message>
            <source>No flow has been chosen.</source>
            <translation>Aucune procédure n’est choisie.</translation>
        </message>
        <message>
            <source>No flow in particular</source>
            <translation>Aucune procédure en particulier</translation>
        </message>
        <message>
            <source>No font is installed, so nothing can be printed.</source>
            <translation>Aucune police n’est installée : rien ne peut être imprimé.</translation>
        </message>
        <message>
            <source>No guess has the key “%1”.</source>
            <translation>Aucune supposition n’a la clé « %1 ».</translation>
        </message>
        <message>
            <source>No installed font has the character U+%1, on page %2. Install a font that has it, or change the text.</source>
            <translation>Aucune police installée n’a le caractère U+%1, page %2. Installez une police qui le contient, ou modifiez le texte.</translation>
        </message>
        <message>
            <source>No limit</source>
            <translation>Sans limite</translation>
        </message>
        <message>
            <source>No mark</source>
            <translation>Aucun symbole</translation>
        </message>
        <message>
            <source>No name</source>
            <translation>Sans nom</translation>
        </message>
        <message>
            <source>No numbered paragraphs, dice table, roster, Twine story or Foundry table was found. Paragraphs and the rows of a table begin with their numbers.</source>
            <translation>Aucun paragraphe numéroté, table de dés, liste d’effectifs, histoire Twine ni table Foundry n’a été trouvé. Les paragraphes et les lignes d’une table commencent par leur numéro.</translation>
        </message>
        <message>
            <source>No page is among those chosen. The last is page %1.</source>
            <translation>La sélection ne contient aucune page. La dernière est la page %1.</translation>
        </message>
        <message>
            <source>No problems.</source>
            <translation>Aucun problème.</translation>
        </message>
        <message>
            <source>No result</source>
            <translation>Aucun résultat</translation>
        </message>
        <message>
            <source>No row covers %1.</source>
            <translation>Aucune ligne ne couvre %1.</translation>
        </message>
        <message>
            <source>No row covers a roll of %1.</source>
            <translation>Aucune ligne ne couvre un jet de %1.</translation>
        </message>
        <message>
            <source>No row covers that, so play would stop there %1.</source>
            <translation>Aucune ligne ne couvre ce cas : le jeu s’y arrêterait %1.</translation>
        </message>
        <message>
            <source>No row covers the roll, whose total is hidden.</source>
            <translation>Aucune ligne ne couvre le jet, dont le total est caché.</translation>
        </message>
        <message>
            <source>No row has an outcome tag, so these are the odds of the steps.</source>
            <translation>Aucune ligne n’a d’issue : voici donc les chances des étapes.</translation>
        </message>
        <message>
            <source>No row has the outcome %1.</source>
            <translation>Aucune ligne n’a l’issue %1.</translation>
        </message>
        <message>
            <source>No row has the outcome “%1”.</source>
            <translation>Aucune ligne n’a l’issue « %1 ».</translation>
        </message>
        <message>
            <source>No row here has an outcome tag. Name a variable with --measure.</source>
            <translation>Aucune ligne n’a d’issue ici. Indiquez une variable avec --measure.</translation>
        </message>
        <message>
            <source>No row here has the outcome “%1”.</source>
            <translation>Aucune ligne n’a ici l’issue « %1 ».</translation>
        </message>
        <message>
            <source>No run came to an end.</source>
            <translation>Aucun essai ne s’est terminé.</translation>
        </message>
        <message>
            <source>No run came to an end. Give a number of turns, or look at what was cut off.</source>
            <translation>Aucun essai ne s’est terminé. Indiquez un nombre de tours, ou regardez ce qui a été écarté.</translation>
        </message>
        <message>
            <source>No sheet has been chosen.</source>
            <translation>Aucun registre n’est choisi.</translation>
        </message>
        <message>
            <source>No sheet is a track yet. On a sheet’s page, tick “Rules can change the order of its records”.</source>
            <translation>Aucun registre n’est encore une piste. Sur la page d’un registre, cochez « Les règles peuvent changer l’ordre de ses fiches ».</translation>
        </message>
        <message>
            <source>No side</source>
            <translation>Aucun camp</translation>
        </message>
        <message>
            <source>No step yet</source>
            <translation>Pas encore d’étape</translation>
        </message>
        <message>
            <source>No text yet</source>
            <translation>Pas encore de texte</translation>
        </message>
        <message>
            <source>No text yet.</source>
            <translation>Pas encore de texte.</translation>
        </message>
        <message>
            <source>No trail is waiting for that.</source>
            <translation>Aucun fil n’attend cela.</translation>
        </message>
        <message>
            <source>No trail is waiting for “%1”.</source>
            <translation>Aucun fil n’attend « %1 ».</translation>
        </message>
        <message>
            <source>No value tried reaches %1. The nearest is “%2” at %3, which gives %4.</source>
            <translation>Aucune valeur essayée n’atteint %1. Le plus proche est « %2 » à %3, qui donne %4.</translation>
        </message>
        <message>
            <source>No way leads to it from the start, step %1.</source>
            <translation>Aucun chemin n’y mène depuis le départ, l’étape %1.</translation>
        </message>
        <message>
            <source>No: %1</source>
            <translation>Non : %1</translation>
        </message>
        <message>
            <source>Nobody in particular</source>
            <translation>Personne en particulier</translation>
        </message>
        <message>
            <source>None</source>
            <translation>Rien</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no record is found</comment>
            <translation>Aucune</translation>
        </message>
        <message>
            <source>None applies when %1.</source>
            <translation>Aucune ne s’applique quand %1.</translation>
        </message>
        <message>
            <source>None is found</source>
            <translation>Aucune fiche</translation>
        </message>
        <message>
            <source>None of its rows can be chosen.</source>
            <translation>Aucune de ses lignes ne peut être choisie.</translation>
        </message>
        <message>
            <source>None of the %1 %2</source>
            <extracomment>"None of the 8 spaces has a base"</extracomment>
            <translation>%1 : « %2 » ne vaut pour aucune fiche</translation>
        </message>
        <message>
            <source>None of the %1 qualifies</source>
            <extracomment>%1 is a number of records: "None of the 8 spaces qualifies".</extracomment>
            <translation>%1 : aucune fiche ne convient</translation>
        </message>
        <message>
            <source>None of these</source>
            <translation>Rien de tout cela</translation>
        </message>
        <message>
            <source>None yet</source>
            <translation>Rien encore</translation>
        </message>
        <message>
            <source>Not filled in</source>
            <translation>Non renseigné</translation>
        </message>
        <message>
            <source>Not kept</source>
            <translation>Non gardé</translation>
        </message>
        <message>
            <source>Not one run finished in time.</source>
            <translation>Aucun essai ne s’est terminé à temps.</translation>
        </message>
        <message>
            <source>Not saved</source>
            <translation>Non enregistré</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Note</translation>
        </message>
        <message>
            <source>Note the result of %1 as “%2”.</source>
            <extracomment>"Note the result of D6 × 8 as “warriors”."</extracomment>
            <translation>Notez le résultat de %1 sous le nom « %2 ».</translation>
        </message>
        <message>
            <source>Notes</source>
            <comment>blank lines on a sheet</comment>
            <translation>Notes</translation>
        </message>
        <message>
            <source>Notes and credit</source>
            <translation>Notes et crédits</translation>
        </message>
        <message>
            <source>Notes on pairs</source>
            <translation>Notes sur les paires</translation>
        </message>
        <message>
            <source>Notes on steps and rows</source>
            <translation>Notes des étapes et des lignes</translation>
        </message>
        <message>
            <source>Notes on steps, on rows and on the canvas are left out.</source>
            <translation>Les notes des étapes, des lignes et du schéma sont omises.</translation>
        </message>
        <message>
            <source>Nothing</source>
            <extracomment>In a box of a flowchart: there is nothing to do here.</extracomment>
            <translation>Rien</translation>
        </message>
        <message>
            <source>Nothing has been chosen to change.</source>
            <translation>La valeur à modifier n’est pas choisie.</translation>
        </message>
        <message>
            <source>Nothing is being asked.</source>
            <translation>Rien n’est demandé.</translation>
        </message>
        <message>
            <source>Nothing is called “%1” here.</source>
            <translation>Rien ne s’appelle « %1 » ici.</translation>
        </message>
        <message>
            <source>Nothing is chosen for printing.</source>
            <translation>Rien n’est choisi pour l’impression.</translation>
        </message>
        <message>
            <source>Nothing is due</source>
            <translation>Rien à régler</translation>
        </message>
        <message>
            <source>Nothing is printed here.</source>
            <translation>Rien n’est imprimé ici.</translation>
        </message>
        <message>
            <source>Nothing is repeated yet. Choose a step or a flow under “Each time, do”.</source>
            <translation>Rien n’est encore répété. Choisissez une étape ou une procédure sous « À chaque fois, faire ».</translation>
        </message>
        <message>
            <source>Nothing leads to it.</source>
            <translation>Rien n’y mène.</translation>
        </message>
        <message>
            <source>Nothing more</source>
            <translation>Rien de plus</translation>
        </message>
        <message>
            <source>Nothing on the way can break out of it.</source>
            <translation>Rien en chemin ne permet d’en sortir.</translation>
        </message>
        <message>
            <source>Nothing was pasted, because the clipboard does not hold steps. Line %1: %2</source>
            <translation>Rien n’a été collé, car le presse-papiers ne contient pas d’étapes. Ligne %1 : %2</translation>
        </message>
        <message>
            <source>Nothing was pasted, because the design on the clipboard has no steps.</source>
            <translation>Rien n’a été collé, car le système du presse-papiers n’a pas d’étapes.</translation>
        </message>
        <message>
            <source>Nothing yet</source>
            <translation>Rien encore</translation>
        </message>
        <message>
            <source>Nothing: one column</source>
            <translation>Rien : une seule colonne</translation>
        </message>
        <message>
            <source>Now</source>
            <translation>Actuel</translation>
        </message>
        <message>
            <source>Nowhere yet</source>
            <translation>Nulle part</translation>
        </message>
        <message>
            <source>Number</source>
            <comment>of a step</comment>
            <translation>Numéro</translation>
        </message>
        <message>
            <source>Number of the present stage</source>
            <translation>Numéro du segment en cours</translation>
        </message>
        <message>
            <source>Number to chart from it</source>
            <translation>Nombre à en tracer</translation>
        </message>
        <message>
            <source>Number to chart turn by turn</source>
            <translation>Nombre à tracer tour par tour</translation>
        </message>
        <message>
            <source>Numbered paragraphs</source>
            <translation>Paragraphes numérotés</translation>
        </message>
        <message>
            <source>Numbered paragraphs (Markdown)</source>
            <translation>Paragraphes numérotés (Markdown)</translation>
        </message>
        <message>
            <source>Numbered paragraphs, with choices and dice.</source>
            <translation>Des paragraphes numérotés, avec choix et dés.</translation>
        </message>
        <message>
            <source>Numbers: %1</source>
            <extracomment>In a map's legend. %1 is a column of its links, such as "Days".</extracomment>
            <translation>Nombres : %1</translation>
        </message>
        <message>
            <source>Numeric</source>
            <translation>Numérique</translation>
        </message>
        <message>
            <source>Obey the first line that applies.</source>
            <translation>Appliquez la première ligne qui convient.</translation>
        </message>
        <message>
            <source>Obeys the first line whose condition holds.</source>
            <translation>Applique la première ligne dont la condition est remplie.</translation>
        </message>
        <message>
            <source>Odds</source>
            <translation>Chances</translation>
        </message>
        <message>
            <source>Odds before modifiers</source>
            <translation>Chances avant modificateurs</translation>
        </message>
        <message>
            <source>Odds if %1</source>
            <extracomment>"Odds if Rep is 4"</extracomment>
            <translation>Chances si %1</translation>
        </message>
        <message>
            <source>Odds with fixed modifiers only</source>
            <extracomment>The modifiers that depend on the game are left out, and the others are counted.</extracomment>
            <translation>Chances avec les seuls modificateurs fixes</translation>
        </message>
        <message>
            <source>Of</source>
            <translation>De</translation>
        </message>
        <message>
            <source>Of equal ways, take the next space that comes first on its sheet.</source>
            <translation>Entre des chemins égaux, prenez la case suivante qui vient en premier dans son registre.</translation>
        </message>
        <message>
            <source>Of several values that it is set to, the highest counts.</source>
            <translation>Si la valeur est fixée plusieurs fois, la plus haute compte.</translation>
        </message>
        <message>
            <source>Of several values that it is set to, the lowest counts.</source>
            <translation>Si la valeur est fixée plusieurs fois, la plus basse compte.</translation>
        </message>
        <message>
            <source>Off the table</source>
            <translation>Hors de la table</translation>
        </message>
        <message>
            <source>Offered if</source>
            <translation>Proposée si</translation>
        </message>
        <message>
            <source>On paper</source>
            <translation>Sur papier</translation>
        </message>
        <message>
            <source>On the back of the card</source>
            <translation>Au dos de la carte</translation>
        </message>
        <message>
            <source>On the chart</source>
            <translation>Sur le schéma</translation>
        </message>
        <message>
            <source>On the map</source>
            <translation>Sur la carte</translation>
        </message>
        <message>
            <source>On the trail “%1”</source>
            <translation>Sur le fil « %1 »</translation>
        </message>
        <message>
            <source>On to %1</source>
            <translation>Vers %1</translation>
        </message>
        <message>
            <source>On top</source>
            <translation>Dessus</translation>
        </message>
        <message>
            <source>Once more, in the same game.</source>
            <translation>Une fois de plus, dans la même partie.</translation>
        </message>
        <message>
            <source>One flow, with those that it runs</source>
            <translation>Une procédure, avec celles qu’elle lance</translation>
        </message>
        <message>
            <source>One for each link</source>
            <translation>Un par lien</translation>
        </message>
        <message>
            <source>One of %1</source>
            <translation>Un élément de « %1 »</translation>
        </message>
        <message>
            <source>One of a new list</source>
            <translation>Un élément d’une nouvelle liste</translation>
        </message>
        <message>
            <source>One place back</source>
            <translation>Un rang en arrière</translation>
        </message>
        <message>
            <source>One place forward</source>
            <translation>Un rang en avant</translation>
        </message>
        <message>
            <source>One roll gives them all</source>
            <translation>Un seul jet les donne toutes</translation>
        </message>
        <message>
            <source>One turn went on past %L1 rolls and answers, or %L2 turns of another clock.</source>
            <translation>Un tour a dépassé %L1 jets et réponses, ou %L2 tours d’une horloge secondaire.</translation>
        </message>
        <message>
            <source>One value a die, in order; then the seed takes over.</source>
            <translation>Une valeur par dé, dans l’ordre ; ensuite, la graine prend le relais.</translation>
        </message>
        <message>
            <source>One value or another</source>
            <translation>Une valeur ou une autre</translation>
        </message>
        <message>
            <source>Only %1.</source>
            <translation>Seulement %1.</translation>
        </message>
        <message>
            <source>Only a flow's own steps can ask what a call reached.</source>
            <translation>Seules les étapes d’une procédure peuvent demander ce qu’un appel a atteint.</translation>
        </message>
        <message>
            <source>Only a plain sheet can be kept in order.</source>
            <translation>Seul un registre simple peut être tenu en ordre.</translation>
        </message>
        <message>
            <source>Only a plain sheet can gain or lose records.</source>
            <translation>Seul un registre simple peut gagner ou perdre des fiches.</translation>
        </message>
        <message>
            <source>Only a project holds games.</source>
            <translation>Seul un projet contient des parties.</translation>
        </message>
        <message>
            <source>Only a sheet of links has a cost.</source>
            <translation>Seul un registre de liens a un coût.</translation>
        </message>
        <message>
            <source>Only a variable or a column can be changed later, and “%1” is neither.</source>
            <translation>Seule une variable ou une colonne peut changer plus tard, et « %1 » n’est ni l’une ni l’autre.</translation>
        </message>
        <message>
            <source>Only dice and numbers can be used here.</source>
            <translation>Seuls des dés et des nombres sont admis ici.</translation>
        </message>
        <message>
            <source>Only if</source>
            <translation>Seulement si</translation>
        </message>
        <message>
            <source>Only if…</source>
            <translation>Seulement si…</translation>
        </message>
        <message>
            <source>Only once in a game</source>
            <translation>Une seule fois par partie</translation>
        </message>
        <message>
            <source>Only sometimes</source>
            <translation>Parfois seulement</translation>
        </message>
        <message>
            <source>Only the first %1 cards of %2 are printed.</source>
            <translation>Seules les %1 premières cartes de « %2 » sont imprimées.</translation>
        </message>
        <message>
            <source>Only the first %L1 cards are printed.</source>
            <translation>Seules les %L1 premières cartes sont imprimées.</translation>
        </message>
        <message>
            <source>Only the first %L1 cells of the sheets are printed.</source>
            <translation>Seules les %L1 premières cellules des registres sont imprimées.</translation>
        </message>
        <message>
            <source>Only the first is shown.</source>
            <translation>Seule la première est affichée.</translation>
        </message>
        <message>
            <source>Only the last row</source>
            <translation>Pour la dernière ligne seulement</translation>
        </message>
        <message>
            <source>Only the program can make this draw, as part of it is secret.</source>
            <translation>Seul le programme peut faire ce tirage, car il est en partie secret.</translation>
        </message>
        <message>
            <source>Only the steps of its own flow can read the dice of “%1”.</source>
            <translation>Seules les étapes de sa propre procédure peuvent lire les dés du jet « %1 ».</translation>
        </message>
        <message>
            <source>Only those where</source>
            <translation>Seulement celles où</translation>
        </message>
        <message>
            <source>Only when</source>
            <translation>Seulement quand</translation>
        </message>
        <message>
            <source>Only whole numbers can be used.</source>
            <translation>Seuls les nombres entiers sont admis.</translation>
        </message>
        <message>
            <source>Only words</source>
            <translation>Du simple texte</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Ouvrir</translation>
        </message>
        <message>
            <source>Open this backup</source>
            <translation>Ouvrir cette sauvegarde</translation>
        </message>
        <message>
            <source>Opens the window.</source>
            <translation>Ouvre la fenêtre.</translation>
        </message>
        <message>
            <source>Opposed</source>
            <comment>a roll with two sides</comment>
            <translation>Opposé</translation>
        </message>
        <message>
            <source>Or else go to</source>
            <translation>Sinon, aller à</translation>
        </message>
        <message>
            <source>Or wait for something else</source>
            <translation>Ou attendre autre chose</translation>
        </message>
        <message>
            <source>Or …</source>
            <translation>Ou …</translation>
        </message>
        <message>
            <source>Or, if sooner</source>
            <translation>Ou, si plus tôt</translation>
        </message>
        <message>
            <source>Order: %1</source>
            <extracomment>%1 lists the tests that rank records: "Order: the senior first; the nearest."</extracomment>
            <translation>Ordre : %1</translation>
        </message>
        <message>
            <source>Other cells that are marked for you to correct: %1.</source>
            <translation>Autres cellules marquées, à corriger : %1.</translation>
        </message>
        <message>
            <source>Other rows</source>
            <extracomment>Before the exit that is taken by the rows that have none of their own.</extracomment>
            <translation>Autres lignes</translation>
        </message>
        <message>
            <source>Other variables</source>
            <translation>Autres variables</translation>
        </message>
        <message>
            <source>Otherwise</source>
            <translation>Sinon</translation>
        </message>
        <message>
            <source>Otherwise draw lots.</source>
            <translation>Sinon, tirez au sort.</translation>
        </message>
        <message>
            <source>Otherwise go by these tests in order, and then by lot:</source>
            <translation>Sinon, suivez ces tests dans l’ordre, puis tirez au sort :</translation>
        </message>
        <message>
            <source>Otherwise go to %1</source>
            <translation>Sinon, aller au %1</translation>
        </message>
        <message>
            <source>Otherwise the trail ends</source>
            <translation>Sinon, le fil se termine</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Issue</translation>
        </message>
        <message>
            <source>Outcome that is a smaller matter</source>
            <translation>Issue qui fait une brève</translation>
        </message>
        <message>
            <source>Outcome that makes a dispatch</source>
            <translation>Issue qui fait une dépêche</translation>
        </message>
        <message>
            <source>Outcome that makes a headline</source>
            <translation>Issue qui fait un gros titre</translation>
        </message>
        <message>
            <source>Outcome: %1.</source>
            <translation>Issue : %1.</translation>
        </message>
        <message>
            <source>Outcomes</source>
            <translation>Issues</translation>
        </message>
        <message>
            <source>Outcomes, reached at least once</source>
            <translation>Issues atteintes au moins une fois</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Vue d’ensemble</translation>
        </message>
        <message>
            <source>Pairs can only be made of a plain sheet.</source>
            <translation>Les paires ne peuvent être formées qu’à partir d’un registre simple.</translation>
        </message>
        <message>
            <source>Pairs of</source>
            <translation>Paires de</translation>
        </message>
        <message>
            <source>Pairs, from one to the other</source>
            <translation>Des paires, de l’un vers l’autre</translation>
        </message>
        <message>
            <source>Pairs, the same both ways</source>
            <translation>Des paires, identiques dans les deux sens</translation>
        </message>
        <message>
            <source>Paper</source>
            <translation>Papier</translation>
        </message>
        <message>
            <source>Paragraph %1 leads nowhere.</source>
            <translation>Le paragraphe %1 ne mène nulle part.</translation>
        </message>
        <message>
            <source>Paragraph flow</source>
            <translation>Suite de paragraphes</translation>
        </message>
        <message>
            <source>Paragraphs in columns</source>
            <translation>Paragraphes en colonnes</translation>
        </message>
        <message>
            <source>Parameters</source>
            <translation>Paramètres</translation>
        </message>
        <message>
            <source>Parameters: %1</source>
            <translation>Paramètres : %1</translation>
        </message>
        <message>
            <source>Part %1</source>
            <translation>Section %1</translation>
        </message>
        <message>
            <source>Part of the one before</source>
            <translation>La suite du précédent</translation>
        </message>
        <message>
            <source>Party is the player's own</source>
            <translation>Faction du joueur</translation>
        </message>
        <message>
            <source>Party that an envoy serves</source>
            <translation>Faction que sert un émissaire</translation>
        </message>
        <message>
            <source>Party that he is posted to</source>
            <translation>Faction où il est en poste</translation>
        </message>
        <message>
            <source>Party's colour</source>
            <translation>Couleur de la faction</translation>
        </message>
        <message>
            <source>Pass</source>
            <comment>of a loop</comment>
            <extracomment>One time round a loop: "Pass 2 of 3".</extracomment>
            <translation>Passage</translation>
        </message>
        <message>
            <source>Pass %1</source>
            <extracomment>So many dice are successes. %1 is a number or a range: "Pass 2".</extracomment>
            <translation>%1 succès</translation>
        </message>
        <message>
            <source>Paste</source>
            <translation>Coller</translation>
        </message>
        <message>
            <source>Paste a table</source>
            <translation>Coller une table</translation>
        </message>
        <message>
            <source>Paste below</source>
            <translation>Coller en dessous</translation>
        </message>
        <message>
            <source>Paste cells</source>
            <translation>Coller des cellules</translation>
        </message>
        <message>
            <source>Paste: %1</source>
            <translation>Coller : %1</translation>
        </message>
        <message>
            <source>Pasted text</source>
            <translation>Texte collé</translation>
        </message>
        <message>
            <source>Paused</source>
            <translation>En pause</translation>
        </message>
        <message>
            <source>Paused: it needs a way on</source>
            <translation>En pause : il lui faut une suite</translation>
        </message>
        <message>
            <source>Pending changes</source>
            <translation>Changements en attente</translation>
        </message>
        <message>
            <source>Pending changes land</source>
            <translation>Les changements en attente s’appliquent</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Personne</translation>
        </message>
        <message>
            <source>Phase “%1”</source>
            <translation>Phase « %1 »</translation>
        </message>
        <message>
            <source>Phases</source>
            <translation>Phases</translation>
        </message>
        <message>
            <source>Pick</source>
            <comment>kind of step</comment>
            <translation>Sélection</translation>
        </message>
        <message>
            <source>Pick %1.</source>
            <extracomment>"Pick a diplomat that has no court."</extracomment>
            <translation>Sélectionnez %1.</translation>
        </message>
        <message>
            <source>Pick a value</source>
            <translation>Choisir une valeur</translation>
        </message>
        <message>
            <source>Pick at random %1</source>
            <extracomment>"Pick at random a man that is alive"</extracomment>
            <translation>Tirez au sort %1</translation>
        </message>
        <message>
            <source>Pick each by lot when its turn comes, and none twice.</source>
            <translation>Tirez chacune au sort le moment venu, et aucune deux fois.</translation>
        </message>
        <message>
            <source>Pick each when its turn comes, and none twice. Go by these tests in order, and then by lot:</source>
            <translation>Sélectionnez chacune le moment venu, et aucune deux fois. Suivez ces tests dans l’ordre, puis tirez au sort :</translation>
        </message>
        <message>
            <source>Pick one of</source>
            <translation>Sélectionner parmi</translation>
        </message>
        <message>
            <source>Picks one record of a sheet by a list of priorities.</source>
            <translation>Sélectionne une fiche d’un registre selon une liste de priorités.</translation>
        </message>
        <message>
            <source>Picture</source>
            <translation>Image</translation>
        </message>
        <message>
            <source>Picture in the head of the page</source>
            <translation>Image dans l’en-tête de la page</translation>
        </message>
        <message>
            <source>Picture on every back</source>
            <translation>Image sur chaque dos</translation>
        </message>
        <message>
            <source>Picture on “%1”</source>
            <translation>Image sur « %1 »</translation>
        </message>
        <message>
            <source>Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp);;All files (*)</source>
            <translation>Images (*.png *.jpg *.jpeg *.svg *.gif *.bmp);;Tous les fichiers (*)</translation>
        </message>
        <message>
            <source>Pictures in this design</source>
            <translation>Images de ce système</translation>
        </message>
        <message>
            <source>Pictures left out: %1.</source>
            <translation>Images omises : %1.</translation>
        </message>
        <message>
            <source>Pictures: %1</source>
            <translation>Images : %1</translation>
        </message>
        <message>
            <source>Picture…</source>
            <translation>Image…</translation>
        </message>
        <message>
            <source>Piles</source>
            <translation>Piles</translation>
        </message>
        <message>
            <source>Place</source>
            <extracomment>A record's position in a row or on a track.</extracomment>
            <translation>Rang</translation>
        </message>
        <message>
            <source>Place</source>
            <comment>on a track</comment>
            <translation>Rang</translation>
        </message>
        <message>
            <source>Place 1 is the front. When one moves, the others close the gap.</source>
            <translation>Le rang 1 est en tête. Quand une fiche se déplace, les autres comblent le vide.</translation>
        </message>
        <message>
            <source>Place across the map</source>
            <translation>Position horizontale</translation>
        </message>
        <message>
            <source>Place down the map</source>
            <translation>Position verticale</translation>
        </message>
        <message>
            <source>Places where the words for paper may be stale: %L1. Run the checker to see them.</source>
            <translation>Endroits où le texte à imprimer est peut-être périmé : %L1. Vérifiez le système pour les voir.</translation>
        </message>
        <message>
            <source>Play again</source>
            <translation>Rejouer</translation>
        </message>
        <message>
            <source>Play goes round steps %1 for ever.</source>
            <translation>Le jeu tourne sans fin entre les étapes %1.</translation>
        </message>
        <message>
            <source>Play on at the table, and say when something happens that a trail is waiting for.</source>
            <translation>Continuez à jouer sur la table, et signalez tout événement qu’un fil attend.</translation>
        </message>
        <message>
            <source>Play repeats step %1 for ever.</source>
            <translation>Le jeu répète l’étape %1 sans fin.</translation>
        </message>
        <message>
            <source>Play shows a record as out of the game when</source>
            <translation>Jouer montre une fiche comme hors jeu si</translation>
        </message>
        <message>
            <source>Play that flow to its End, then come back.</source>
            <translation>Suivez cette procédure jusqu’à sa Fin, puis revenez.</translation>
        </message>
        <message>
            <source>Play would go on rolling for ever.</source>
            <translation>Le jeu relancerait les dés sans fin.</translation>
        </message>
        <message>
            <source>Play would go on without a word, and might take the wrong row.</source>
            <translation>Le jeu continuerait sans rien signaler, et pourrait prendre la mauvaise ligne.</translation>
        </message>
        <message>
            <source>Play would stop there.</source>
            <translation>Le jeu s’arrêterait là.</translation>
        </message>
        <message>
            <source>Play would take it for “no” without a word.</source>
            <translation>Le jeu la prendrait pour « non » sans rien signaler.</translation>
        </message>
        <message>
            <source>Player aid</source>
            <translation>Aide de jeu</translation>
        </message>
        <message>
            <source>Plays in the terminal.</source>
            <translation>Joue dans le terminal.</translation>
        </message>
        <message>
            <source>Positions too unlikely to follow.</source>
            <translation>Situations trop improbables pour être suivies.</translation>
        </message>
        <message>
            <source>Possible fix: %1</source>
            <translation>Correction possible : %1</translation>
        </message>
        <message>
            <source>Prefer it if</source>
            <translation>La préférer si</translation>
        </message>
        <message>
            <source>Press Enter for “%1”, or type a second digit.</source>
            <translation>Appuyez sur Entrée pour « %1 », ou tapez un second chiffre.</translation>
        </message>
        <message>
            <source>Press Enter for “%1”.</source>
            <translation>Appuyez sur Entrée pour « %1 ».</translation>
        </message>
        <message>
            <source>Press Enter if you mean “%1”.</source>
            <translation>Appuyez sur Entrée pour confirmer « %1 ».</translation>
        </message>
        <message>
            <source>Press Space for “%1”, or %2.</source>
            <extracomment>%2 lists other keys: "C for “Critical Point reached”".</extracomment>
            <translation>Appuyez sur Espace pour « %1 », ou %2.</translation>
        </message>
        <message>
            <source>Press Space for “%1”.</source>
            <translation>Appuyez sur Espace pour « %1 ».</translation>
        </message>
        <message>
            <source>Press its number.</source>
            <translation>Tapez son numéro.</translation>
        </message>
        <message>
            <source>Press the first that is true</source>
            <translation>Choisissez la première ligne vraie</translation>
        </message>
        <message>
            <source>Press the number of the first line that is true, or 0 for none. Y and N answer the top line.</source>
            <translation>Tapez le numéro de la première ligne vraie, ou 0 si aucune ne l’est. O et N répondent à la ligne du haut.</translation>
        </message>
        <message>
            <source>Press the number of your choice, or Enter for “%1”.</source>
            <translation>Tapez le numéro de votre choix, ou Entrée pour « %1 ».</translation>
        </message>
        <message>
            <source>Press the number of your choice, or Space for “%1”.</source>
            <translation>Tapez le numéro de votre choix, ou Espace pour « %1 ».</translation>
        </message>
        <message>
            <source>Press the number of your choice.</source>
            <translation>Tapez le numéro de votre choix.</translation>
        </message>
        <message>
            <source>Preview of the chart</source>
            <translation>Aperçu du schéma</translation>
        </message>
        <message>
            <source>Preview of the sheet</source>
            <translation>Aperçu du registre</translation>
        </message>
        <message>
            <source>Print JSON, for scripts.</source>
            <translation>Écrit du JSON, pour les scripts.</translation>
        </message>
        <message>
            <source>Print from this game of the project, with its settings and its version of the design.</source>
            <translation>Imprimer d’après cette partie du projet, avec ses réglages et sa version du système.</translation>
        </message>
        <message>
            <source>Printed before the jump</source>
            <translation>Imprimé avant le renvoi</translation>
        </message>
        <message>
            <source>Printed condition</source>
            <translation>Condition imprimée</translation>
        </message>
        <message>
            <source>Printed dice</source>
            <extracomment>A button that adds a field for the dice as a box's heading shows them.</extracomment>
            <translation>Dés imprimés</translation>
        </message>
        <message>
            <source>Printed faces</source>
            <translation>Faces imprimées</translation>
        </message>
        <message>
            <source>Printed footnote</source>
            <translation>Note de bas de page imprimée</translation>
        </message>
        <message>
            <source>Printed heading</source>
            <translation>Intitulé imprimé</translation>
        </message>
        <message>
            <source>Printed result</source>
            <translation>Résultat imprimé</translation>
        </message>
        <message>
            <source>Printed separately: %1</source>
            <extracomment>%1 is a list of the sheets and decks that a chart's rules read, and that are too large for it.</extracomment>
            <translation>Imprimé à part : %1</translation>
        </message>
        <message>
            <source>Printed under the heading</source>
            <translation>Imprimé sous l’intitulé</translation>
        </message>
        <message>
            <source>Printed words</source>
            <translation>Texte imprimé</translation>
        </message>
        <message>
            <source>Priorities</source>
            <translation>Priorités</translation>
        </message>
        <message>
            <source>Projects and designs (*.clockmaker *.yaml *.yml);;%1</source>
            <translation>Projets et systèmes (*.clockmaker *.yaml *.yml);;%1</translation>
        </message>
        <message>
            <source>Put %1 back</source>
            <translation>Replacez %1</translation>
        </message>
        <message>
            <source>Put %1 in this order: %2</source>
            <translation>Remettez %1 dans cet ordre : %2</translation>
        </message>
        <message>
            <source>Put it</source>
            <translation>La placer</translation>
        </message>
        <message>
            <source>Put it back on the chart</source>
            <translation>Remettre sur le schéma</translation>
        </message>
        <message>
            <source>Put it on</source>
            <translation>La poser sur</translation>
        </message>
        <message>
            <source>Put quotes round text that begins with an exclamation mark.</source>
            <translation>Mettez entre guillemets droits un texte qui commence par un point d’exclamation.</translation>
        </message>
        <message>
            <source>Put steps in a loop</source>
            <translation>Mettre des étapes dans une boucle</translation>
        </message>
        <message>
            <source>Question</source>
            <translation>Question</translation>
        </message>
        <message>
            <source>Question %1</source>
            <translation>Question %1</translation>
        </message>
        <message>
            <source>Question “%1”</source>
            <translation>Question « %1 »</translation>
        </message>
        <message>
            <source>Questions</source>
            <translation>Questions</translation>
        </message>
        <message>
            <source>Questions about the table lead to an order.</source>
            <translation>Des questions sur la situation mènent à un ordre.</translation>
        </message>
        <message>
            <source>Quick reference</source>
            <translation>Aide-mémoire</translation>
        </message>
        <message>
            <source>R</source>
            <comment>marks a stand that is rallying</comment>
            <translation>R</translation>
        </message>
        <message>
            <source>Rallying</source>
            <translation>En ralliement</translation>
        </message>
        <message>
            <source>Ranges are 95% intervals.</source>
            <translation>Les fourchettes sont des intervalles à 95 %.</translation>
        </message>
        <message>
            <source>Ranges of numbers</source>
            <translation>Intervalles de nombres</translation>
        </message>
        <message>
            <source>Read %1 minus %2</source>
            <extracomment>How an opposed roll is read: "Read Attacker minus Defender".</extracomment>
            <translation>Lisez %1 moins %2</translation>
        </message>
        <message>
            <source>Read down from where you enter.</source>
            <translation>Lisez vers le bas à partir de la ligne d’arrivée.</translation>
        </message>
        <message>
            <source>Read on</source>
            <translation>Lisez la suite</translation>
        </message>
        <message>
            <source>Read on.</source>
            <translation>Lisez la suite.</translation>
        </message>
        <message>
            <source>Read the faces for %1.</source>
            <translation>Lisez les faces selon %1.</translation>
        </message>
        <message>
            <source>Ready to go on</source>
            <translation>Prêt à continuer</translation>
        </message>
        <message>
            <source>Realm %1</source>
            <translation>Royaume %1</translation>
        </message>
        <message>
            <source>Reason</source>
            <translation>Motif</translation>
        </message>
        <message>
            <source>Record</source>
            <translation>Fiche</translation>
        </message>
        <message>
            <source>Record %1</source>
            <translation>Fiche %1</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Fiches</translation>
        </message>
        <message>
            <source>Records as they stand when a game begins: men, units, nations.</source>
            <translation>Les fiches telles qu’elles sont en début de partie : hommes, unités, nations.</translation>
        </message>
        <message>
            <source>Records can only be searched by count, any, all, first, sum, min or max.</source>
            <translation>On ne peut chercher parmi des fiches qu’avec count, any, all, first, sum, min ou max.</translation>
        </message>
        <message>
            <source>Records to fill in</source>
            <translation>Fiches à remplir</translation>
        </message>
        <message>
            <source>Records, each with a name</source>
            <translation>Des fiches, chacune avec un nom</translation>
        </message>
        <message>
            <source>Relations</source>
            <translation>Relations</translation>
        </message>
        <message>
            <source>Remark</source>
            <translation>Remarque</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>Retirer</translation>
        </message>
        <message>
            <source>Remove a jump</source>
            <translation>Retirer un renvoi</translation>
        </message>
        <message>
            <source>Remove a record</source>
            <translation>Retirer une fiche</translation>
        </message>
        <message>
            <source>Remove a row</source>
            <translation>Retirer une ligne</translation>
        </message>
        <message>
            <source>Remove a wait</source>
            <translation>Retirer une attente</translation>
        </message>
        <message>
            <source>Remove the column</source>
            <translation>Retirer la colonne</translation>
        </message>
        <message>
            <source>Remove the jump</source>
            <translation>Retirer le renvoi</translation>
        </message>
        <message>
            <source>Remove the link</source>
            <translation>Retirer le lien</translation>
        </message>
        <message>
            <source>Remove the picture</source>
            <translation>Retirer l’image</translation>
        </message>
        <message>
            <source>Remove the row</source>
            <translation>Retirer la ligne</translation>
        </message>
        <message>
            <source>Remove the wait</source>
            <translation>Retirer l’attente</translation>
        </message>
        <message>
            <source>Remove this answer</source>
            <translation>Retirer cette réponse</translation>
        </message>
        <message>
            <source>Remove this jump</source>
            <translation>Retirer ce renvoi</translation>
        </message>
        <message>
            <source>Remove “%1”</source>
            <translation>Retirer « %1 »</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Retrait</translation>
        </message>
        <message>
            <source>Rename to “%1”</source>
            <translation>Renommer en « %1 »</translation>
        </message>
        <message>
            <source>Renumbered: %1</source>
            <translation>Renumérotation : %1</translation>
        </message>
        <message>
            <source>Reorder</source>
            <translation>Réordonner</translation>
        </message>
        <message>
            <source>Repeat</source>
            <translation>Répéter</translation>
        </message>
        <message>
            <source>Repeats some steps for every record of a sheet, or a number of times.</source>
            <translation>Répète des étapes pour chaque fiche d’un registre, ou un certain nombre de fois.</translation>
        </message>
        <message>
            <source>Replace</source>
            <translation>Remplacer</translation>
        </message>
        <message>
            <source>Replace the output file if it exists.</source>
            <translation>Remplace le fichier de sortie s’il existe.</translation>
        </message>
        <message>
            <source>Resize</source>
            <translation>Redimensionner</translation>
        </message>
        <message>
            <source>Restart a clock</source>
            <translation>Remettre une horloge à zéro</translation>
        </message>
        <message>
            <source>Restore a backup</source>
            <translation>Restaurer une sauvegarde</translation>
        </message>
        <message>
            <source>Result</source>
            <extracomment>A button that adds a field for the printed words of what is done.</extracomment>
            <translation>Résultat</translation>
        </message>
        <message>
            <source>Results</source>
            <translation>Résultats</translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the %1 pile of %2</source>
            <translation>
                <numerusform>Remettez %n × %3 dans la pile « %1 » du paquet « %2 »</numerusform>
                <numerusform>Remettez %n × %3 dans la pile « %1 » du paquet « %2 »</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the bottom of the %1 pile of %2</source>
            <translation>
                <numerusform>Remettez %n × %3 sous la pile « %1 » du paquet « %2 »</numerusform>
                <numerusform>Remettez %n × %3 sous la pile « %1 » du paquet « %2 »</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Return %n × %3 to the top of the %1 pile of %2</source>
            <translation>
                <numerusform>Remettez %n × %3 sur la pile « %1 » du paquet « %2 »</numerusform>
                <numerusform>Remettez %n × %3 sur la pile « %1 » du paquet « %2 »</numerusform>
            </translation>
        </message>
        <message>
            <source>Right-click one of them to align them, group them, or move them to a flow of their own.</source>
            <translation>Faites un clic droit sur l’une d’elles pour les aligner, les grouper ou en faire une procédure à part.</translation>
        </message>
        <message>
            <source>Roll</source>
            <comment>kind of step</comment>
            <translation>Jet</translation>
        </message>
        <message>
            <source>Roll</source>
            <comment>the heading of a table's rolls</comment>
            <translation>Jet</translation>
        </message>
        <message>
            <source>Roll %1</source>
            <translation>Lancer %1</translation>
        </message>
        <message>
            <source>Roll again</source>
            <translation>Relancer</translation>
        </message>
        <message>
            <source>Roll in secret</source>
            <translation>Lancer en secret</translation>
        </message>
        <message>
            <source>Rolled %1</source>
            <translation>Jet : %1</translation>
        </message>
        <message>
            <source>Rolled %1 against %2%</source>
            <translation>Jet de %1 contre %2 %</translation>
        </message>
        <message>
            <source>Rolled a double</source>
            <translation>Double obtenu</translation>
        </message>
        <message>
            <source>Rolled again</source>
            <translation>Dés relancés</translation>
        </message>
        <message>
            <source>Rolled no double</source>
            <translation>Pas de double</translation>
        </message>
        <message>
            <source>Rolls dice and looks the result up in a table.</source>
            <translation>Lance les dés et lit le résultat dans une table.</translation>
        </message>
        <message>
            <source>Rolls that lead here</source>
            <translation>Jets qui mènent ici</translation>
        </message>
        <message>
            <source>Rolls that lead here in “%1”</source>
            <translation>Jets qui mènent ici dans « %1 »</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Ligne</translation>
        </message>
        <message>
            <source>Row %1</source>
            <translation>Ligne %1</translation>
        </message>
        <message>
            <source>Row %1 above it has no condition, and has a jump for when its percentage fails.</source>
            <translation>La ligne %1, au-dessus, est sans condition et a un renvoi pour le cas où son pourcentage échoue.</translation>
        </message>
        <message>
            <source>Row %1 above it has no condition, so it always wins.</source>
            <translation>La ligne %1, au-dessus, n’a pas de condition : elle l’emporte toujours.</translation>
        </message>
        <message>
            <source>Row %1, %2: %3</source>
            <extracomment>Where a cell is: its row's number and its column's title. %3 is what is wrong with it.</extracomment>
            <translation>Ligne %1, %2 : %3</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>Lignes</translation>
        </message>
        <message>
            <source>Rows %1 each claim %2. Play would stop there %3.</source>
            <translation>Les lignes %1 couvrent chacune %2. Le jeu s’y arrêterait %3.</translation>
        </message>
        <message>
            <source>Rows chosen, cards drawn, events and turns, in order</source>
            <translation>Lignes choisies, cartes piochées, événements et tours, dans l’ordre</translation>
        </message>
        <message>
            <source>Rows go by</source>
            <translation>Lignes selon</translation>
        </message>
        <message>
            <source>Rules can change the order of its records</source>
            <translation>Les règles peuvent changer l’ordre de ses fiches</translation>
        </message>
        <message>
            <source>Rules can use at most %L1 sheets, and as many parameters of one question.</source>
            <translation>Les règles peuvent utiliser au plus %L1 registres, et autant de paramètres par question.</translation>
        </message>
        <message>
            <source>Rules cannot spell “%1”. Use letters, digits and underscores, and avoid dice and words such as “and”.</source>
            <translation>Les règles ne peuvent pas écrire « %1 ». Utilisez des lettres, des chiffres et des tirets bas, et évitez les dés et les mots comme « and ».</translation>
        </message>
        <message>
            <source>Rules could not use “%1”. This name must be one word of letters, digits and underscores, and neither dice nor a word such as “and”.</source>
            <translation>Les règles ne pourraient pas utiliser « %1 ». Ce nom doit être un seul mot fait de lettres, de chiffres et de tirets bas, qui ne soit ni un dé ni un mot comme « and ».</translation>
        </message>
        <message>
            <source>Rules that every record must keep</source>
            <translation>Règles que chaque fiche doit respecter</translation>
        </message>
        <message>
            <source>Run</source>
            <comment>a trigger runs a flow</comment>
            <translation>Lancer</translation>
        </message>
        <message>
            <source>Run a flow</source>
            <translation>Lancer une procédure</translation>
        </message>
        <message>
            <source>Run another flow</source>
            <translation>Lancer une autre procédure</translation>
        </message>
        <message>
            <source>Run by %1</source>
            <extracomment>%1 lists flows, phases, actions and triggers.</extracomment>
            <translation>Lancée par %1</translation>
        </message>
        <message>
            <source>Run “%1”</source>
            <translation>Jouez « %1 »</translation>
        </message>
        <message>
            <source>Run:</source>
            <translation>Jouez :</translation>
        </message>
        <message>
            <source>Runs for one of</source>
            <translation>Pour une fiche de</translation>
        </message>
        <message>
            <source>Runs the flow once in each of N turns.</source>
            <translation>Lance la procédure une fois par tour pendant N tours.</translation>
        </message>
        <message>
            <source>Runs the opening and the turn sequence in place of one flow.</source>
            <translation>Lance la mise en place et la séquence de jeu au lieu d’une procédure.</translation>
        </message>
        <message>
            <source>Save a copy</source>
            <translation>Enregistrer une copie</translation>
        </message>
        <message>
            <source>Save a copy…</source>
            <translation>Enregistrer une copie…</translation>
        </message>
        <message>
            <source>Save as</source>
            <translation>Enregistrer sous</translation>
        </message>
        <message>
            <source>Save ink.</source>
            <translation>Économise l’encre.</translation>
        </message>
        <message>
            <source>Saved as %1</source>
            <translation>Enregistré sous %1</translation>
        </message>
        <message>
            <source>Saved games and named versions stay in the project.</source>
            <translation>Les parties enregistrées et les versions nommées restent dans le projet.</translation>
        </message>
        <message>
            <source>Saved games: %1</source>
            <translation>Parties enregistrées : %1</translation>
        </message>
        <message>
            <source>Say</source>
            <comment>kind of step</comment>
            <translation>Texte</translation>
        </message>
        <message>
            <source>Say what the player is to judge, such as “nearest”.</source>
            <translation>Indiquez ce que le joueur doit juger, par exemple « la plus proche ».</translation>
        </message>
        <message>
            <source>Say what to measure.</source>
            <translation>Indiquez quoi mesurer.</translation>
        </message>
        <message>
            <source>Say what to run: either --flow F, or --whole-game for the turn sequence.</source>
            <translation>Indiquez quoi lancer : --flow F, ou --whole-game pour la séquence de jeu.</translation>
        </message>
        <message>
            <source>Say when this trigger fires.</source>
            <translation>Indiquez quand ce déclencheur agit.</translation>
        </message>
        <message>
            <source>Searches up to N times as far, from 1 to 10.</source>
            <translation>Cherche jusqu’à N fois plus loin, de 1 à 10.</translation>
        </message>
        <message>
            <source>Second</source>
            <translation>Second</translation>
        </message>
        <message>
            <source>Second side</source>
            <translation>Second camp</translation>
        </message>
        <message>
            <source>Secret: the player sees nothing</source>
            <translation>Secret : le joueur ne voit rien</translation>
        </message>
        <message>
            <source>See “%1”</source>
            <extracomment>%1 is the title of a flow. Its page follows.</extracomment>
            <translation>Voir « %1 »</translation>
        </message>
        <message>
            <source>Select a step on the chart to change it here.</source>
            <translation>Sélectionnez une étape pour la modifier ici.</translation>
        </message>
        <message>
            <source>Select the steps that are to be repeated.</source>
            <translation>Sélectionnez les étapes à répéter.</translation>
        </message>
        <message>
            <source>Select the steps that are to become a flow.</source>
            <translation>Sélectionnez les étapes qui doivent former une procédure.</translation>
        </message>
        <message>
            <source>Sent on to %1</source>
            <translation>Renvoyé en %1</translation>
        </message>
        <message>
            <source>Set</source>
            <translation>Fixer</translation>
        </message>
        <message>
            <source>Set a parameter of the flow, or else a setting or variable. May repeat.</source>
            <translation>Fixe un paramètre de la procédure, à défaut un réglage ou une variable. Peut se répéter.</translation>
        </message>
        <message>
            <source>Set a value</source>
            <translation>Fixer une valeur</translation>
        </message>
        <message>
            <source>Set the start</source>
            <translation>Définir le départ</translation>
        </message>
        <message>
            <source>Set the table as it stood in %1</source>
            <translation>Remettez la table dans son état d’alors (%1)</translation>
        </message>
        <message>
            <source>Sets a parameter, setting, variable, SHEET.COLUMN or SHEET(RECORD).COLUMN. May repeat.</source>
            <translation>Fixe un paramètre, un réglage, une variable, SHEET.COLUMN ou SHEET(RECORD).COLUMN. Peut se répéter.</translation>
        </message>
        <message>
            <source>Setting</source>
            <translation>Réglage</translation>
        </message>
        <message>
            <source>Setting “%1”</source>
            <translation>Réglage « %1 »</translation>
        </message>
        <message>
            <source>Settings</source>
            <translation>Réglages</translation>
        </message>
        <message>
            <source>Settled by lot</source>
            <translation>Tirage au sort</translation>
        </message>
        <message>
            <source>Settles whether %1.</source>
            <extracomment>%1 is a statement: "Settles whether the weather is bad."</extracomment>
            <translation>Décide si « %1 » est vrai.</translation>
        </message>
        <message>
            <source>Several tests</source>
            <translation>Plusieurs tests</translation>
        </message>
        <message>
            <source>Sheet</source>
            <translation>Registre</translation>
        </message>
        <message>
            <source>Sheet of commanders</source>
            <translation>Registre des commandants</translation>
        </message>
        <message>
            <source>Sheet of envoys</source>
            <translation>Registre des émissaires</translation>
        </message>
        <message>
            <source>Sheet of pairs</source>
            <translation>Registre des paires</translation>
        </message>
        <message>
            <source>Sheet of parties</source>
            <translation>Registre des factions</translation>
        </message>
        <message>
            <source>Sheet of sides</source>
            <translation>Registre des camps</translation>
        </message>
        <message>
            <source>Sheet of units</source>
            <translation>Registre des unités</translation>
        </message>
        <message>
            <source>Sheet to chart</source>
            <translation>Registre à tracer</translation>
        </message>
        <message>
            <source>Sheet “%1”</source>
            <translation>Registre « %1 »</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Registres</translation>
        </message>
        <message>
            <source>Sheets, pairs and decks can begin with at most %L1 cells in all.</source>
            <translation>Registres, paires et paquets peuvent compter au départ %L1 cellules au plus, en tout.</translation>
        </message>
        <message>
            <source>Sheets: %L1.</source>
            <translation>Registres : %L1.</translation>
        </message>
        <message>
            <source>Short flows</source>
            <translation>Procédures courtes</translation>
        </message>
        <message>
            <source>Show the flow’s own settings</source>
            <translation>Afficher les réglages de la procédure</translation>
        </message>
        <message>
            <source>Shown as</source>
            <translation>Nom affiché</translation>
        </message>
        <message>
            <source>Shuffle a deck</source>
            <translation>Mélanger un paquet</translation>
        </message>
        <message>
            <source>Sides of an envoy's die</source>
            <translation>Faces du dé d’un émissaire</translation>
        </message>
        <message>
            <source>Sideways</source>
            <translation>Paysage</translation>
        </message>
        <message>
            <source>Simulated</source>
            <translation>Simulé</translation>
        </message>
        <message>
            <source>Simulated run %1</source>
            <translation>Essai simulé %1</translation>
        </message>
        <message>
            <source>Simulates N runs, even where exact odds could be had.</source>
            <translation>Simule N essais, même si un calcul exact est possible.</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>Format</translation>
        </message>
        <message>
            <source>Skip any test that none passes.</source>
            <translation>Ignorez tout test qu’aucune fiche ne réussit.</translation>
        </message>
        <message>
            <source>Smallest type</source>
            <translation>Corps minimal</translation>
        </message>
        <message>
            <source>So the rule always finds none.</source>
            <translation>La règle ne trouve donc jamais rien.</translation>
        </message>
        <message>
            <source>Some %1</source>
            <translation>Des %1</translation>
        </message>
        <message>
            <source>Something about the tabletop, asked only when a rule needs the answer.</source>
            <translation>Une question sur la table de jeu, posée seulement quand une règle a besoin de la réponse.</translation>
        </message>
        <message>
            <source>Something about the tabletop, asked when a rule needs it.</source>
            <translation>Une question sur la table de jeu, posée quand une règle en a besoin.</translation>
        </message>
        <message>
            <source>Something else</source>
            <translation>Autre chose</translation>
        </message>
        <message>
            <source>Something else is already called “%1”.</source>
            <translation>Un autre élément s’appelle déjà « %1 ».</translation>
        </message>
        <message>
            <source>Something here has no name.</source>
            <translation>Un élément n’a pas de nom ici.</translation>
        </message>
        <message>
            <source>Something on the tabletop that a row can wait for.</source>
            <translation>Ce qui se produit sur la table de jeu et qu’une ligne peut attendre.</translation>
        </message>
        <message>
            <source>Something that a party has due</source>
            <translation>Affaire à régler</translation>
        </message>
        <message>
            <source>Something that happens on the tabletop, and that a row can wait for.</source>
            <translation>Ce qui se produit sur la table de jeu, et qu’une ligne peut attendre.</translation>
        </message>
        <message>
            <source>Space %1</source>
            <translation>Case %1</translation>
        </message>
        <message>
            <source>Spaces</source>
            <translation>Cases</translation>
        </message>
        <message>
            <source>Spaces and the links between them, along which rules measure and move.</source>
            <translation>Des cases et leurs liens, le long desquels les règles mesurent et déplacent.</translation>
        </message>
        <message>
            <source>Spread by these weights</source>
            <translation>Répartir selon ces poids</translation>
        </message>
        <message>
            <source>Spread by weight</source>
            <translation>Répartir par poids</translation>
        </message>
        <message>
            <source>Spread evenly</source>
            <translation>Répartir également</translation>
        </message>
        <message>
            <source>Spread the rows</source>
            <translation>Répartir les lignes</translation>
        </message>
        <message>
            <source>Spring</source>
            <translation>Printemps</translation>
        </message>
        <message>
            <source>Stages</source>
            <translation>Segments</translation>
        </message>
        <message>
            <source>Stands destroyed</source>
            <translation>Socles détruits</translation>
        </message>
        <message>
            <source>Stands that have fled</source>
            <translation>Socles en fuite</translation>
        </message>
        <message>
            <source>Stands that may come back</source>
            <translation>Socles pouvant revenir</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Démarrer</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a flow</comment>
            <translation>Départ</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a game</comment>
            <translation>Début</translation>
        </message>
        <message>
            <source>Start at %1.</source>
            <translation>Commencez au %1.</translation>
        </message>
        <message>
            <source>Start it in each turn</source>
            <translation>La lancer à chaque tour</translation>
        </message>
        <message>
            <source>Start the flow here</source>
            <translation>Commencer la procédure ici</translation>
        </message>
        <message>
            <source>Starts as</source>
            <translation>Au départ</translation>
        </message>
        <message>
            <source>Starts at</source>
            <translation>Commence à</translation>
        </message>
        <message>
            <source>Starts or continues this game in a project, saving each step.</source>
            <translation>Commence ou reprend cette partie dans un projet, en enregistrant chaque étape.</translation>
        </message>
        <message>
            <source>Step</source>
            <translation>Étape</translation>
        </message>
        <message>
            <source>Step %1</source>
            <translation>Étape %1</translation>
        </message>
        <message>
            <source>Step %1 is never reached.</source>
            <translation>L’étape %1 n’est jamais atteinte.</translation>
        </message>
        <message>
            <source>Step %1 jumps out of a loop. Mend that first.</source>
            <translation>L’étape %1 renvoie hors d’une boucle. Corrigez d’abord cela.</translation>
        </message>
        <message>
            <source>Step %1 leads nowhere if no row applies.</source>
            <translation>L’étape %1 ne mène nulle part si aucune ligne ne s’applique.</translation>
        </message>
        <message>
            <source>Step %1 leads nowhere.</source>
            <translation>L’étape %1 ne mène nulle part.</translation>
        </message>
        <message>
            <source>Step %1 runs flows or forks trails without end.</source>
            <translation>L’étape %1 lance des procédures ou dédouble des fils sans fin.</translation>
        </message>
        <message>
            <source>Step %1: “%2” does not say which dice.</source>
            <translation>Étape %1 : « %2 » ne précise pas les dés.</translation>
        </message>
        <message>
            <source>Step %1: “%2” follows the last row.</source>
            <translation>Étape %1 : « %2 » suit la dernière ligne.</translation>
        </message>
        <message>
            <source>Step %1: “%2” has a condition, and no jump follows if it fails.</source>
            <translation>Étape %1 : « %2 » a une condition, et aucun renvoi ne suit si elle n’est pas remplie.</translation>
        </message>
        <message>
            <source>Step %1: “%2” may be something to wait for.</source>
            <translation>Étape %1 : « %2 » est peut-être une chose à attendre.</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Étapes</translation>
        </message>
        <message>
            <source>Steps and rows</source>
            <translation>Étapes et lignes</translation>
        </message>
        <message>
            <source>Steps reached</source>
            <translation>Étapes atteintes</translation>
        </message>
        <message>
            <source>Steps taken</source>
            <translation>Étapes jouées</translation>
        </message>
        <message>
            <source>Steps with more than %L1 rows in all are not printed. Choose one flow at a time.</source>
            <translation>Des étapes totalisant plus de %L1 lignes ne sont pas imprimées. Choisissez une procédure à la fois.</translation>
        </message>
        <message numerus="yes">
            <source>Still going after %n turn(s).</source>
            <translation>
                <numerusform>Toujours en cours après %n tour.</numerusform>
                <numerusform>Toujours en cours après %n tours.</numerusform>
            </translation>
        </message>
        <message>
            <source>Still leave it off</source>
            <translation>Continuer à l’omettre</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Arrêter</translation>
        </message>
        <message>
            <source>Stopped after %L1 answers in one turn.</source>
            <translation>Arrêt après %L1 réponses en un seul tour.</translation>
        </message>
        <message>
            <source>Stops after this many more turns.</source>
            <translation>S’arrête après ce nombre de tours supplémentaires.</translation>
        </message>
        <message>
            <source>Stops simulating after N seconds; by default 8, or 60 with --runs.</source>
            <translation>Arrête la simulation après N secondes ; par défaut 8, ou 60 avec --runs.</translation>
        </message>
        <message>
            <source>StoryData is not valid JSON, and was left out.</source>
            <translation>StoryData n’est pas du JSON valide et a été omis.</translation>
        </message>
        <message>
            <source>Straight to a row</source>
            <translation>Directement à une ligne</translation>
        </message>
        <message>
            <source>Subheading</source>
            <translation>Sous-titre</translation>
        </message>
        <message>
            <source>Subtract</source>
            <comment>an amount</comment>
            <translation>Soustraire</translation>
        </message>
        <message>
            <source>Subtract from a number</source>
            <translation>Soustraire d’un nombre</translation>
        </message>
        <message>
            <source>Subtract the second total from the first, and read the margin.</source>
            <translation>Retirez le second total du premier, et lisez la marge.</translation>
        </message>
        <message>
            <source>Such as 2, 5, 4</source>
            <translation>Par exemple 2, 5, 4</translation>
        </message>
        <message>
            <source>Summer</source>
            <translation>Été</translation>
        </message>
        <message>
            <source>Sums</source>
            <translation>Calculs</translation>
        </message>
        <message>
            <source>Switched off by the settings.</source>
            <translation>Désactivé par les réglages.</translation>
        </message>
        <message>
            <source>Table %1</source>
            <translation>Table %1</translation>
        </message>
        <message>
            <source>Table on show</source>
            <translation>Table affichée</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>Tables</translation>
        </message>
        <message>
            <source>Tables and sheets (CSV)</source>
            <translation>Tables et registres (CSV)</translation>
        </message>
        <message>
            <source>Tags: %1</source>
            <translation>Étiquettes : %1</translation>
        </message>
        <message>
            <source>Take %1 off</source>
            <translation>Retirez %1</translation>
        </message>
        <message>
            <source>Take it from</source>
            <translation>La prendre dans</translation>
        </message>
        <message>
            <source>Take line %1: %2</source>
            <translation>Prendre la ligne %1 : %2</translation>
        </message>
        <message>
            <source>Take the nearest row</source>
            <translation>Prendre la ligne la plus proche</translation>
        </message>
        <message>
            <source>Takes effect later, with the rest</source>
            <translation>S’applique plus tard, avec les autres</translation>
        </message>
        <message>
            <source>Takes the row at that end</source>
            <translation>Prend la ligne la plus proche</translation>
        </message>
        <message>
            <source>Test</source>
            <translation>Test</translation>
        </message>
        <message>
            <source>Text</source>
            <translation>Texte</translation>
        </message>
        <message>
            <source>That action cannot be taken now.</source>
            <translation>Cette action est impossible pour l’instant.</translation>
        </message>
        <message>
            <source>That card does not have the back that you saw.</source>
            <translation>Cette carte n’a pas le dos que vous avez vu.</translation>
        </message>
        <message>
            <source>That clock is not running now.</source>
            <translation>Cette horloge est à l’arrêt.</translation>
        </message>
        <message>
            <source>That happens when %1.</source>
            <translation>Cela arrive quand %1.</translation>
        </message>
        <message>
            <source>That is all</source>
            <translation>C’est tout</translation>
        </message>
        <message>
            <source>That is not on offer now.</source>
            <translation>Cela n’est pas proposé pour le moment.</translation>
        </message>
        <message>
            <source>That is not one of the answers.</source>
            <translation>Ce n’est pas une des réponses possibles.</translation>
        </message>
        <message>
            <source>That is not part of this game.</source>
            <translation>Cet élément n’existe pas dans cette partie.</translation>
        </message>
        <message>
            <source>That is not what is being asked.</source>
            <translation>Ce n’est pas ce qui est demandé.</translation>
        </message>
        <message>
            <source>That is too few dice for %1.</source>
            <translation>Il manque des dés pour %1.</translation>
        </message>
        <message>
            <source>That is too many dice for %1.</source>
            <translation>Il y a trop de dés pour %1.</translation>
        </message>
        <message>
            <source>That is too much to paste. The most is %L1 rows, %L2 columns and %L3 characters.</source>
            <translation>C’est trop à coller. Le maximum est de %L1 lignes, %L2 colonnes et %L3 caractères.</translation>
        </message>
        <message>
            <source>That step is in a loop, and must be run for one of %1.</source>
            <translation>Cette étape est dans une boucle, et doit être lancée pour une fiche « %1 ».</translation>
        </message>
        <message>
            <source>That trail cannot go on yet.</source>
            <translation>Ce fil ne peut pas encore continuer.</translation>
        </message>
        <message>
            <source>That trail is not open.</source>
            <translation>Ce fil n’est pas ouvert.</translation>
        </message>
        <message>
            <source>That trail is not waiting for this.</source>
            <translation>Ce n’est pas ce que ce fil attend.</translation>
        </message>
        <message>
            <source>That value is hidden until the rules reveal it.</source>
            <translation>Cette valeur reste cachée jusqu’à ce que les règles la révèlent.</translation>
        </message>
        <message>
            <source>The %1 pile of %2 is gone, so its cards go to the first.</source>
            <translation>La pile « %1 » du paquet « %2 » a disparu : ses cartes vont dans la première.</translation>
        </message>
        <message>
            <source>The answer holds</source>
            <translation>La réponse vaut</translation>
        </message>
        <message>
            <source>The answer holds for the rest of the turn.</source>
            <translation>La réponse vaut jusqu’à la fin du tour.</translation>
        </message>
        <message>
            <source>The answer holds for the whole game.</source>
            <translation>La réponse vaut pour toute la partie.</translation>
        </message>
        <message>
            <source>The answer is</source>
            <translation>La réponse est</translation>
        </message>
        <message>
            <source>The answer must be at least %1.</source>
            <translation>La réponse doit valoir au moins %1.</translation>
        </message>
        <message>
            <source>The answer must be at most %1.</source>
            <translation>La réponse doit valoir au plus %1.</translation>
        </message>
        <message>
            <source>The average is %1, and was %2.</source>
            <translation>La moyenne est de %1, contre %2 auparavant.</translation>
        </message>
        <message>
            <source>The average is %1.</source>
            <translation>La moyenne est de %1.</translation>
        </message>
        <message>
            <source>The back</source>
            <translation>En queue</translation>
        </message>
        <message>
            <source>The card to be moved is not in that pile.</source>
            <translation>La carte à déplacer n’est pas dans cette pile.</translation>
        </message>
        <message>
            <source>The cell for %1 is empty. Fill it in, or write “none”.</source>
            <translation>La cellule pour %1 est vide. Remplissez-la, ou écrivez « none ».</translation>
        </message>
        <message>
            <source>The changes that were put off take effect.</source>
            <translation>Les changements en attente s’appliquent.</translation>
        </message>
        <message>
            <source>The chart does not fit on page %1. Choose larger paper or smaller type.</source>
            <translation>Le schéma ne tient pas sur la page %1. Choisissez un papier plus grand ou des caractères plus petits.</translation>
        </message>
        <message>
            <source>The charts have more than %L1 titles, notes, keys and pictures.</source>
            <translation>Les schémas comptent plus de %L1 titres, notes, légendes et images.</translation>
        </message>
        <message>
            <source>The column is picked by</source>
            <translation>La colonne dépend de</translation>
        </message>
        <message>
            <source>The column “%1” holds: %2.</source>
            <translation>La colonne « %1 » contient : %2.</translation>
        </message>
        <message>
            <source>The copies of “%1” in %2 cannot be counted. %3</source>
            <translation>Les exemplaires de « %1 » dans %2 ne peuvent pas être comptés. %3</translation>
        </message>
        <message numerus="yes">
            <source>The current game, %n more turn(s)</source>
            <translation>
                <numerusform>La partie en cours, encore %n tour</numerusform>
                <numerusform>La partie en cours, encore %n tours</numerusform>
            </translation>
        </message>
        <message>
            <source>The current game, to its end</source>
            <translation>La partie en cours, jusqu’à sa fin</translation>
        </message>
        <message>
            <source>The deck</source>
            <translation>Le paquet</translation>
        </message>
        <message>
            <source>The deck is empty</source>
            <translation>Le paquet est vide</translation>
        </message>
        <message>
            <source>The deck is empty, and there are no cards to shuffle back.</source>
            <translation>Le paquet est vide, et il n’y a aucune carte à y remélanger.</translation>
        </message>
        <message>
            <source>The deck “%1” has its cards in the table’s proportions.</source>
            <translation>Le paquet « %1 » a ses cartes dans les proportions de la table.</translation>
        </message>
        <message>
            <source>The design</source>
            <translation>Le système</translation>
        </message>
        <message>
            <source>The design has errors, which are printed as they stand.</source>
            <translation>Le système a des erreurs, qui sont imprimées telles quelles.</translation>
        </message>
        <message>
            <source>The design has more than %L1 flows, variables and other names.</source>
            <translation>Le système compte plus de %L1 procédures, variables et autres noms.</translation>
        </message>
        <message>
            <source>The design has more than %L1 steps.</source>
            <translation>Le système compte plus de %L1 étapes.</translation>
        </message>
        <message>
            <source>The design is larger than the limit of %1 MB.</source>
            <translation>Le système dépasse la limite de %1 Mo.</translation>
        </message>
        <message>
            <source>The designs use each other in a circle.</source>
            <translation>Les systèmes s’utilisent les uns les autres en boucle.</translation>
        </message>
        <message>
            <source>The dice alone</source>
            <translation>Les dés seuls</translation>
        </message>
        <message>
            <source>The dice and modifiers cannot come to any of its faces.</source>
            <translation>Les dés et les modificateurs ne peuvent donner aucune de ses faces.</translation>
        </message>
        <message>
            <source>The dice cannot give any of its faces.</source>
            <translation>Les dés ne peuvent donner aucune de ses faces.</translation>
        </message>
        <message>
            <source>The dice, one by one</source>
            <translation>Les dés, un par un</translation>
        </message>
        <message>
            <source>The die of this secret roll has no such face.</source>
            <translation>Le dé de ce jet secret n’a pas cette face.</translation>
        </message>
        <message>
            <source>The disk cannot be read or written. It may be full or unplugged.</source>
            <translation>Impossible de lire ou d’écrire sur le disque. Il est peut-être plein ou débranché.</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Le disque est plein.</translation>
        </message>
        <message>
            <source>The earlier results of this move are in the journal.</source>
            <translation>Les résultats précédents de ce coup sont dans le journal.</translation>
        </message>
        <message>
            <source>The edited design is missing from this game.</source>
            <translation>Le système modifié manque dans cette partie.</translation>
        </message>
        <message>
            <source>The end</source>
            <translation>La fin</translation>
        </message>
        <message>
            <source>The exact odds of these dice would pass the limit of about two seconds' work. Use fewer dice or fewer sides.</source>
            <translation>Le calcul exact de ces dés dépasserait la limite d’environ deux secondes. Prenez moins de dés ou moins de faces.</translation>
        </message>
        <message>
            <source>The file cannot be opened.</source>
            <translation>Impossible d’ouvrir le fichier.</translation>
        </message>
        <message>
            <source>The file cannot be read: %1</source>
            <translation>Impossible de lire le fichier : %1</translation>
        </message>
        <message>
            <source>The file cannot be written: %1</source>
            <translation>Impossible d’écrire le fichier : %1</translation>
        </message>
        <message>
            <source>The file does not hold the whole design.

%1</source>
            <translation>Le fichier ne contient pas tout le système.

%1</translation>
        </message>
        <message>
            <source>The file exists. Add --force to replace it.</source>
            <translation>Le fichier existe. Ajoutez --force pour le remplacer.</translation>
        </message>
        <message>
            <source>The file exists. Give --force to replace it.</source>
            <translation>Le fichier existe. Ajoutez --force pour le remplacer.</translation>
        </message>
        <message>
            <source>The file has been moved or deleted.</source>
            <translation>Le fichier a été déplacé ou supprimé.</translation>
        </message>
        <message>
            <source>The file is larger than the limit of %1 MB.</source>
            <translation>Le fichier dépasse la limite de %1 Mo.</translation>
        </message>
        <message>
            <source>The file is read-only.</source>
            <translation>Le fichier est en lecture seule.</translation>
        </message>
        <message>
            <source>The file or its folder is missing, or may not be used.</source>
            <translation>Le fichier ou son dossier est introuvable, ou son accès est interdit.</translation>
        </message>
        <message>
            <source>The file to write. Its ending chooses the format.</source>
            <translation>Le fichier à écrire. Son extension détermine le format.</translation>
        </message>
        <message>
            <source>The file's name must end in one of: .%1</source>
            <translation>Le nom du fichier doit se terminer par l’une de ces extensions : .%1</translation>
        </message>
        <message>
            <source>The first line of “%1” holds figures.</source>
            <translation>La première ligne de « %1 » contient des nombres.</translation>
        </message>
        <message>
            <source>The first number that --vary tries.</source>
            <translation>Le premier nombre qu’essaie --vary.</translation>
        </message>
        <message>
            <source>The first pile</source>
            <translation>La première pile</translation>
        </message>
        <message>
            <source>The first pile is face down. The player can look through any other that is not.</source>
            <translation>La première pile est face cachée. Le joueur peut consulter toute autre pile qui ne l’est pas.</translation>
        </message>
        <message>
            <source>The first value to try, %1, is above the last, %2.</source>
            <translation>La première valeur à essayer, %1, dépasse la dernière, %2.</translation>
        </message>
        <message>
            <source>The flow does not exist.</source>
            <translation>La procédure n’existe pas.</translation>
        </message>
        <message>
            <source>The flow has no step “%1” to start at.</source>
            <translation>La procédure n’a pas d’étape « %1 » où commencer.</translation>
        </message>
        <message>
            <source>The flow of each turns the condition of another to yes.</source>
            <translation>La procédure de chacun fait passer à oui la condition d’un autre.</translation>
        </message>
        <message>
            <source>The folder is read-only.</source>
            <translation>Le dossier est en lecture seule.</translation>
        </message>
        <message>
            <source>The formula “%1” of “%2” cannot be rolled here.</source>
            <translation>La formule « %1 » de « %2 » ne peut pas être lancée ici.</translation>
        </message>
        <message>
            <source>The front</source>
            <translation>En tête</translation>
        </message>
        <message>
            <source>The game</source>
            <translation>La partie</translation>
        </message>
        <message numerus="yes">
            <source>The game has gone back %n line(s) further, as its journal is damaged there.</source>
            <translation>
                <numerusform>La partie a reculé de %n ligne de plus, car son journal y est endommagé.</numerusform>
                <numerusform>La partie a reculé de %n lignes de plus, car son journal y est endommagé.</numerusform>
            </translation>
        </message>
        <message>
            <source>The game has not ended. The program stops after %L1 turns or %L2 answers at a time.</source>
            <translation>La partie n’est pas terminée. Le programme s’arrête après %L1 tours ou %L2 réponses d’affilée.</translation>
        </message>
        <message>
            <source>The game is over</source>
            <translation>La partie est terminée</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>La partie est terminée.</translation>
        </message>
        <message>
            <source>The grid has no column for %1.</source>
            <translation>La grille n’a pas de colonne pour %1.</translation>
        </message>
        <message>
            <source>The grid has no column for a hidden value.</source>
            <translation>La grille n’a pas de colonne pour une valeur cachée.</translation>
        </message>
        <message>
            <source>The grid of step %1 lacks a column.</source>
            <translation>Il manque une colonne à la grille de l’étape %1.</translation>
        </message>
        <message>
            <source>The guess “%1” cannot be corrected to “%2”.</source>
            <translation>La supposition « %1 » ne peut pas être corrigée en « %2 ».</translation>
        </message>
        <message>
            <source>The heading “%1” cannot be read as numbers. Write them like 1-3, 5, 7+ or 2 or less.</source>
            <translation>L’en-tête « %1 » ne se lit pas comme des nombres. Écrivez par exemple 1-3, 5, 7+ ou &lt;=2.</translation>
        </message>
        <message>
            <source>The heading “%1” is neither a range of numbers nor a name from a list or a sheet.</source>
            <translation>L’en-tête « %1 » n’est ni un intervalle de nombres, ni un nom d’une liste ou d’un registre.</translation>
        </message>
        <message>
            <source>The highest die of %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Le plus haut dé du jet %1</translation>
        </message>
        <message>
            <source>The highest is “%1”, at %2.</source>
            <translation>Le plus élevé est « %1 », à %2.</translation>
        </message>
        <message>
            <source>The highest wins</source>
            <translation>La plus haute valeur l’emporte</translation>
        </message>
        <message>
            <source>The import was cancelled.</source>
            <translation>L’import a été annulé.</translation>
        </message>
        <message>
            <source>The journal of “%1” is damaged, so the game cannot be opened.</source>
            <translation>Le journal de « %1 » est endommagé : impossible d’ouvrir la partie.</translation>
        </message>
        <message numerus="yes">
            <source>The journal of “%1” is damaged: its last %n line(s) cannot be played again. It is left as it is. Open the project in the window, to restore a backup or to play on from before the damage.</source>
            <translation>
                <numerusform>Le journal de « %1 » est endommagé : %n ligne, à la fin, ne peut pas être rejouée. Il reste tel quel. Ouvrez le projet dans la fenêtre pour restaurer une sauvegarde ou reprendre avant le dommage.</numerusform>
                <numerusform>Le journal de « %1 » est endommagé : ses %n dernières lignes ne peuvent pas être rejouées. Il reste tel quel. Ouvrez le projet dans la fenêtre pour restaurer une sauvegarde ou reprendre avant le dommage.</numerusform>
            </translation>
        </message>
        <message>
            <source>The jump is always taken</source>
            <translation>Le renvoi est toujours suivi</translation>
        </message>
        <message>
            <source>The jumps to that row now lead to its step: %1. Undo brings it back.</source>
            <translation>Les renvois vers cette ligne mènent désormais à son étape : %1. « Annuler » la rétablit.</translation>
        </message>
        <message>
            <source>The key “%1” is given twice.</source>
            <translation>La clé « %1 » figure deux fois.</translation>
        </message>
        <message>
            <source>The keys at the head of the page were left out.</source>
            <translation>Les clés en tête de la page ont été omises.</translation>
        </message>
        <message>
            <source>The last number that --vary tries.</source>
            <translation>Le dernier nombre qu’essaie --vary.</translation>
        </message>
        <message>
            <source>The last that was set wins</source>
            <translation>La dernière valeur fixée l’emporte</translation>
        </message>
        <message>
            <source>The least that it can be is %1.</source>
            <translation>Le minimum est %1.</translation>
        </message>
        <message>
            <source>The likeliest is “%1”, at %2.</source>
            <translation>Le plus probable est « %1 », à %2.</translation>
        </message>
        <message>
            <source>The link between %1 and %2 is listed twice. One link goes both ways.</source>
            <translation>Le lien entre %1 et %2 figure deux fois. Un lien vaut dans les deux sens.</translation>
        </message>
        <message>
            <source>The link between %1 costs %2. A cost must be 0 or more.</source>
            <translation>Le lien entre %1 coûte %2. Un coût doit valoir 0 ou plus.</translation>
        </message>
        <message>
            <source>The look-up “%1” has nothing for %2.</source>
            <translation>Le barème « %1 » ne donne rien pour %2.</translation>
        </message>
        <message>
            <source>The loop cannot begin its passes at step %1, which is also reached from outside it.</source>
            <translation>La boucle ne peut pas commencer ses passages à l’étape %1, que l’on atteint aussi de l’extérieur.</translation>
        </message>
        <message>
            <source>The lowest die of %1</source>
            <extracomment>%1 is the name of a roll.</extracomment>
            <translation>Le plus bas dé du jet %1</translation>
        </message>
        <message>
            <source>The lowest wins</source>
            <translation>La plus basse valeur l’emporte</translation>
        </message>
        <message>
            <source>The main clock</source>
            <translation>L’horloge principale</translation>
        </message>
        <message>
            <source>The manual’s page on limits says how to open it all the same.</source>
            <translation>La page « Limits » du manuel explique comment l’ouvrir malgré tout.</translation>
        </message>
        <message>
            <source>The margins, in millimetres.</source>
            <translation>Les marges, en millimètres.</translation>
        </message>
        <message>
            <source>The metadata of “%1” cannot be read, and was left out.</source>
            <translation>Les métadonnées de « %1 » sont illisibles et ont été omises.</translation>
        </message>
        <message>
            <source>The most that it can be is %1.</source>
            <translation>Le maximum est %1.</translation>
        </message>
        <message>
            <source>The name of a flow.</source>
            <translation>Le nom d’une procédure.</translation>
        </message>
        <message>
            <source>The name “%1” is already taken in %2.</source>
            <translation>Le nom « %1 » est déjà pris dans « %2 ».</translation>
        </message>
        <message>
            <source>The name “%1” is used twice.</source>
            <translation>Le nom « %1 » est utilisé deux fois.</translation>
        </message>
        <message>
            <source>The name “%1” would change the meaning of a rule here: %2.</source>
            <translation>Le nom « %1 » changerait le sens d’une règle ici : %2.</translation>
        </message>
        <message>
            <source>The names are from the column “%1”.</source>
            <translation>Les noms viennent de la colonne « %1 ».</translation>
        </message>
        <message>
            <source>The names in that list</source>
            <translation>Les noms de cette liste</translation>
        </message>
        <message>
            <source>The names in the headings are now under Lists: %1.</source>
            <translation>Les noms des en-têtes sont maintenant sous « Listes » : %1.</translation>
        </message>
        <message>
            <source>The names on the map of %1 are very small. Choose larger paper, or use its list of links.</source>
            <translation>Les noms de la carte « %1 » sont très petits. Choisissez un papier plus grand, ou utilisez sa liste de liens.</translation>
        </message>
        <message>
            <source>The names that a value can be one of: cautious, bold, rash.</source>
            <translation>Les noms qu’une valeur peut prendre : prudent, audacieux, téméraire.</translation>
        </message>
        <message>
            <source>The next card</source>
            <translation>La prochaine carte</translation>
        </message>
        <message>
            <source>The next card (%1)</source>
            <translation>La prochaine carte (%1)</translation>
        </message>
        <message>
            <source>The number</source>
            <translation>Le nombre</translation>
        </message>
        <message>
            <source>The number of a step</source>
            <translation>Le numéro d’une étape</translation>
        </message>
        <message>
            <source>The number of turns must be from 1 to %L1.</source>
            <translation>Le nombre de tours doit aller de 1 à %L1.</translation>
        </message>
        <message>
            <source>The numbered lines could be paragraphs or a table.</source>
            <translation>Les lignes numérotées peuvent être des paragraphes ou une table.</translation>
        </message>
        <message>
            <source>The odds are the same as before.</source>
            <translation>Les chances sont les mêmes qu’avant.</translation>
        </message>
        <message>
            <source>The odds of each row</source>
            <translation>Chances de chaque ligne</translation>
        </message>
        <message>
            <source>The opposite sign</source>
            <extracomment>Turns a bonus into a penalty, or back.</extracomment>
            <translation>Le signe opposé</translation>
        </message>
        <message>
            <source>The other is his rival</source>
            <translation>L’autre est son rival</translation>
        </message>
        <message>
            <source>The other times, go to</source>
            <translation>Les autres fois, aller à</translation>
        </message>
        <message>
            <source>The outcome whose chance --vary follows.</source>
            <translation>L’issue dont --vary suit les chances.</translation>
        </message>
        <message>
            <source>The output cannot be written: %1</source>
            <translation>La sortie ne peut pas être écrite : %1</translation>
        </message>
        <message>
            <source>The page nests its elements deeper than the limit of %L1.</source>
            <translation>La page imbrique ses éléments au-delà de la limite de %L1 niveaux.</translation>
        </message>
        <message>
            <source>The pages cannot be prepared, as there is no room for temporary files.</source>
            <translation>Les pages ne peuvent pas être préparées, faute de place pour les fichiers temporaires.</translation>
        </message>
        <message>
            <source>The pages cannot be prepared: %1</source>
            <translation>Les pages ne peuvent pas être préparées : %1</translation>
        </message>
        <message>
            <source>The pages follow the game's own version of the design, which differs from the present one.</source>
            <translation>Les pages suivent la version du système propre à la partie, qui diffère de la version actuelle.</translation>
        </message>
        <message>
            <source>The percentages of “%1” add up to %L2, and not to 100.</source>
            <translation>Les pourcentages de « %1 » totalisent %L2, et non 100.</translation>
        </message>
        <message>
            <source>The picture is on the clipboard.</source>
            <translation>L’image est dans le presse-papiers.</translation>
        </message>
        <message>
            <source>The picture “%1” cannot be shown.</source>
            <translation>Impossible d’afficher l’image « %1 ».</translation>
        </message>
        <message>
            <source>The pictures of “%1” were left out. Its note has their addresses.</source>
            <translation>Les images de « %1 » ont été omises. Leurs adresses sont dans sa note.</translation>
        </message>
        <message>
            <source>The places run from 1 to %1.</source>
            <translation>Les rangs vont de 1 à %1.</translation>
        </message>
        <message>
            <source>The player answers</source>
            <translation>Le joueur répond</translation>
        </message>
        <message>
            <source>The player confirms it with Enter</source>
            <translation>Le joueur confirme avec Entrée</translation>
        </message>
        <message>
            <source>The player decides if</source>
            <translation>Le joueur décide si</translation>
        </message>
        <message>
            <source>The player picks a column</source>
            <translation>Le joueur choisit une colonne</translation>
        </message>
        <message>
            <source>The player picks a column of one grid</source>
            <translation>Le joueur choisit une colonne d’une seule grille</translation>
        </message>
        <message>
            <source>The positions of the steps are left out.</source>
            <translation>Les positions des étapes sont omises.</translation>
        </message>
        <message>
            <source>The printer did not take the pages: %1</source>
            <translation>L’imprimante n’a pas accepté les pages : %1</translation>
        </message>
        <message>
            <source>The program is playing</source>
            <translation>Le programme joue</translation>
        </message>
        <message>
            <source>The project has no such game.</source>
            <translation>Le projet ne contient pas cette partie.</translation>
        </message>
        <message>
            <source>The project has no such version.</source>
            <translation>Le projet ne contient pas cette version.</translation>
        </message>
        <message>
            <source>The project holds something that only a newer Clockmaker knows.</source>
            <translation>Le projet contient un élément que seul un Clockmaker plus récent connaît.</translation>
        </message>
        <message>
            <source>The project is damaged: %1.</source>
            <translation>Le projet est endommagé : %1.</translation>
        </message>
        <message>
            <source>The project is in an older format, and cannot be backed up before it is brought up to date: %1</source>
            <translation>Le projet est dans un ancien format, et sa sauvegarde avant la mise à niveau a échoué : %1</translation>
        </message>
        <message>
            <source>The project is open in another window.</source>
            <translation>Le projet est ouvert dans une autre fenêtre.</translation>
        </message>
        <message>
            <source>The project keeps what it held. It now has: saved games %1, named versions %2.</source>
            <translation>Le projet conserve ce qu’il contenait. Il a maintenant : parties enregistrées %1, versions nommées %2.</translation>
        </message>
        <message>
            <source>The project that is there has not been replaced. %1</source>
            <translation>Le projet existant n’a pas été remplacé. %1</translation>
        </message>
        <message>
            <source>The range of %1 ends below its start.</source>
            <translation>Le maximum de « %1 » est inférieur à son minimum.</translation>
        </message>
        <message>
            <source>The record that the flow runs for; by default the first.</source>
            <translation>La fiche pour laquelle la procédure est lancée ; par défaut, la première.</translation>
        </message>
        <message>
            <source>The record that the flow runs for; otherwise the first of its sheet.</source>
            <translation>La fiche pour laquelle la procédure est lancée ; sinon, la première de son registre.</translation>
        </message>
        <message>
            <source>The role “%1” needs the role “%2”.</source>
            <translation>Le rôle « %1 » a besoin du rôle « %2 ».</translation>
        </message>
        <message>
            <source>The row reads on instead.</source>
            <translation>La ligne fait lire la suite à la place.</translation>
        </message>
        <message>
            <source>The row rolls again instead.</source>
            <translation>La ligne fait relancer à la place.</translation>
        </message>
        <message>
            <source>The rows below</source>
            <translation>Les lignes suivantes</translation>
        </message>
        <message>
            <source>The rows cannot be spread, because these dice have no fixed faces.</source>
            <translation>Impossible de répartir les lignes, car ces dés n’ont pas de faces fixes.</translation>
        </message>
        <message>
            <source>The rows go by the margin: 2+ is %1 by 2 or more, and -2 or less is %2 by as much.</source>
            <extracomment>%1 and %2 are the two sides of an opposed roll.</extracomment>
            <translation>Les lignes suivent la marge : à 2+, %1 l’emporte de 2 ou plus ; à &lt;=-2, %2 l’emporte d’autant.</translation>
        </message>
        <message>
            <source>The rows of “%1” have no numbers. There are %2.</source>
            <translation>Les lignes de « %1 » n’ont pas de numéros. Il y en a %2.</translation>
        </message>
        <message>
            <source>The rule has changed since it was left off.</source>
            <translation>La règle a changé depuis qu’elle a été omise.</translation>
        </message>
        <message>
            <source>The rule has changed since these words were written.</source>
            <translation>La règle a changé depuis la rédaction de ce texte.</translation>
        </message>
        <message>
            <source>The rule has changed since they were written.</source>
            <translation>La règle a changé depuis sa rédaction.</translation>
        </message>
        <message>
            <source>The rules imply it</source>
            <translation>Les règles l’impliquent</translation>
        </message>
        <message>
            <source>The rules of “%1” take too long to check.</source>
            <translation>Les règles de « %1 » sont trop longues à vérifier.</translation>
        </message>
        <message>
            <source>The same</source>
            <translation>Le même</translation>
        </message>
        <message>
            <source>The same as here</source>
            <translation>La même qu’ici</translation>
        </message>
        <message>
            <source>The search of play was cut short.</source>
            <translation>L’exploration du jeu a été écourtée.</translation>
        </message>
        <message>
            <source>The search of “%1” was cut short.</source>
            <translation>L’examen de « %1 » a été écourté.</translation>
        </message>
        <message>
            <source>The search was cut short before it could tell whether earlier steps rule that out.</source>
            <translation>L’examen a été écourté avant de pouvoir dire si les étapes précédentes l’excluent.</translation>
        </message>
        <message>
            <source>The second pile</source>
            <translation>La deuxième pile</translation>
        </message>
        <message>
            <source>The seed of a simulation; by default 1.</source>
            <translation>La graine de la simulation ; par défaut, 1.</translation>
        </message>
        <message>
            <source>The sheets cannot grow past %L1 cells in all.</source>
            <translation>Les registres ne peuvent pas dépasser %L1 cellules en tout.</translation>
        </message>
        <message>
            <source>The sheet’s records did not suit its new kind, and have gone. Undo brings them back.</source>
            <translation>Les fiches du registre ne convenaient pas à son nouveau type et ont été retirées. « Annuler » les rétablit.</translation>
        </message>
        <message>
            <source>The side that it decides for</source>
            <translation>Le camp pour lequel elle décide</translation>
        </message>
        <message>
            <source>The smallest type, in points.</source>
            <translation>La plus petite taille de texte, en points.</translation>
        </message>
        <message>
            <source>The step has no jump of its own, and is not marked as an end.</source>
            <translation>L’étape n’a pas de renvoi propre et n’est pas marquée comme une fin.</translation>
        </message>
        <message>
            <source>The step is part of a loop. Finish all its trails before you go back.</source>
            <translation>L’étape fait partie d’une boucle. Terminez tous ses fils avant de revenir.</translation>
        </message>
        <message>
            <source>The steps are now the flow “%1”, which the selected step runs.</source>
            <translation>Les étapes forment désormais la procédure « %1 », que lance l’étape sélectionnée.</translation>
        </message>
        <message>
            <source>The story does not say where it starts.</source>
            <translation>L’histoire n’indique pas où elle commence.</translation>
        </message>
        <message>
            <source>The story starts at “%1”, which is not in the source.</source>
            <translation>L’histoire commence à « %1 », qui ne figure pas dans la source.</translation>
        </message>
        <message>
            <source>The table</source>
            <translation>La table</translation>
        </message>
        <message>
            <source>The table goes by %1.</source>
            <extracomment>%1 is some dice with what is done to them: "D6 × 10".</extracomment>
            <translation>La table se lit avec %1.</translation>
        </message>
        <message>
            <source>The table has no result for a roll of %1. Check the dice.</source>
            <translation>La table n’a pas de résultat pour un jet de %1. Vérifiez les dés.</translation>
        </message>
        <message>
            <source>The table “%1” is not among the sources, so its row only names it. Import the files together to have it rolled.</source>
            <translation>La table « %1 » n’est pas parmi les sources : sa ligne ne fait que la nommer. Importez les fichiers ensemble pour qu’elle soit jouée.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Le test</translation>
        </message>
        <message>
            <source>The text before the first passage is kept in the design's note.</source>
            <translation>Le texte qui précède le premier passage est gardé dans la note du système.</translation>
        </message>
        <message>
            <source>The text cites step %1, which does not exist.</source>
            <translation>Le texte cite l’étape %1, qui n’existe pas.</translation>
        </message>
        <message>
            <source>The text form holds the design alone. Left in the project: saved games %1, named versions %2.</source>
            <translation>La forme texte ne contient que le système. Restent dans le projet : parties enregistrées %1, versions nommées %2.</translation>
        </message>
        <message>
            <source>The text has more than the limit of %L1 lines.</source>
            <translation>Le texte dépasse la limite de %L1 lignes.</translation>
        </message>
        <message>
            <source>The text is larger than the limit of %1 MB.</source>
            <translation>Le texte dépasse la limite de %1 Mo.</translation>
        </message>
        <message>
            <source>The time is up</source>
            <translation>Le délai est écoulé</translation>
        </message>
        <message numerus="yes">
            <source>The time limit left %Ln run(s) unplayed.</source>
            <translation>
                <numerusform>Faute de temps, %Ln essai n’a pas été joué.</numerusform>
                <numerusform>Faute de temps, %Ln essais n’ont pas été joués.</numerusform>
            </translation>
        </message>
        <message>
            <source>The total of this roll is kept as “%1”, and cards have no total.</source>
            <translation>Le total de ce jet est gardé sous le nom « %1 », et les cartes n’ont pas de total.</translation>
        </message>
        <message>
            <source>The total of “%1”</source>
            <translation>Le total de « %1 »</translation>
        </message>
        <message>
            <source>The total to beat is %1.</source>
            <extracomment>Said to the second side of an opposed roll. %1 is what the first side came to.</extracomment>
            <translation>Le total à battre est %1.</translation>
        </message>
        <message>
            <source>The trail cannot go on from there.</source>
            <translation>Le fil ne peut pas continuer à partir de là.</translation>
        </message>
        <message>
            <source>The trail starts here</source>
            <translation>Le fil commence ici</translation>
        </message>
        <message>
            <source>The trigger %1 fires itself for ever.</source>
            <translation>Le déclencheur %1 se relance lui-même sans fin.</translation>
        </message>
        <message>
            <source>The triggers %1 fire each other for ever.</source>
            <translation>Les déclencheurs %1 se relancent sans fin les uns les autres.</translation>
        </message>
        <message>
            <source>The turns of a year</source>
            <translation>Les tours d’une année</translation>
        </message>
        <message>
            <source>The two are neighbours</source>
            <translation>Les deux sont voisines</translation>
        </message>
        <message>
            <source>The two are “it” and “other”</source>
            <translation>Les deux s’appellent « it » et « other »</translation>
        </message>
        <message>
            <source>The value of %1 is dropped.</source>
            <translation>La valeur de « %1 » est abandonnée.</translation>
        </message>
        <message>
            <source>The value or less</source>
            <translation>La valeur ou moins</translation>
        </message>
        <message>
            <source>The value or more</source>
            <translation>La valeur ou plus</translation>
        </message>
        <message>
            <source>The value that it gives</source>
            <translation>La valeur qu’elle donne</translation>
        </message>
        <message>
            <source>The value that the rule sets would become none, and no rule tests for that.</source>
            <translation>La valeur que fixe la règle deviendrait vide, et aucune règle ne teste ce cas.</translation>
        </message>
        <message>
            <source>The way there is %1.</source>
            <translation>Le chemin qui y mène : %1.</translation>
        </message>
        <message>
            <source>The whole design</source>
            <translation>Tout le système</translation>
        </message>
        <message>
            <source>The whole step</source>
            <translation>Toute l’étape</translation>
        </message>
        <message>
            <source>The words</source>
            <translation>Le texte</translation>
        </message>
        <message>
            <source>The words are still right</source>
            <translation>Le texte est toujours juste</translation>
        </message>
        <message>
            <source>The words for paper “%1” may be stale.</source>
            <translation>Le texte à imprimer « %1 » est peut-être périmé.</translation>
        </message>
        <message>
            <source>The worked example “%1” fails.</source>
            <translation>L’exemple de jeu « %1 » échoue.</translation>
        </message>
        <message>
            <source>The worked examples from “%1” on were not played.</source>
            <translation>Les exemples de jeu n’ont pas été joués à partir de « %1 ».</translation>
        </message>
        <message>
            <source>Then</source>
            <extracomment>The heading of a list of waits or conditions, each with its own arrow.</extracomment>
            <translation>Ensuite</translation>
        </message>
        <message>
            <source>Then do the first that applies</source>
            <translation>Puis appliquez la première ligne qui convient</translation>
        </message>
        <message>
            <source>Then drag from a row to empty ground, and the next step appears there.</source>
            <translation>Glissez ensuite d’une ligne vers le vide : l’étape suivante y apparaît.</translation>
        </message>
        <message>
            <source>Then go to</source>
            <translation>Puis aller à</translation>
        </message>
        <message>
            <source>Then read on to the rows below</source>
            <translation>Puis lire les lignes suivantes</translation>
        </message>
        <message>
            <source>Then roll again</source>
            <translation>Puis relancer</translation>
        </message>
        <message>
            <source>There are more rows than the dice have results. Choose bigger dice.</source>
            <translation>Il y a plus de lignes que les dés n’ont de résultats. Choisissez de plus gros dés.</translation>
        </message>
        <message>
            <source>There are more than the limit of %L1 steps to import.</source>
            <translation>Les étapes à importer dépassent la limite de %L1.</translation>
        </message>
        <message>
            <source>There are more than the limit of %L1 tables to import.</source>
            <translation>Les tables à importer dépassent la limite de %L1.</translation>
        </message>
        <message>
            <source>There are no %1</source>
            <translation>%1 : il n’y en a pas</translation>
        </message>
        <message>
            <source>There are no cards to print.</source>
            <translation>Il n’y a pas de cartes à imprimer.</translation>
        </message>
        <message>
            <source>There are no more %1</source>
            <extracomment>%1 is what the records of a sheet are called: "There are no spaces".</extracomment>
            <translation>%1 : il n’y en a plus</translation>
        </message>
        <message>
            <source>There are no sheets to print.</source>
            <translation>Il n’y a pas de registres à imprimer.</translation>
        </message>
        <message>
            <source>There are no tables to print.</source>
            <translation>Il n’y a pas de tables à imprimer.</translation>
        </message>
        <message>
            <source>There are too many different positions to follow them all.</source>
            <translation>Il y a trop de situations différentes pour toutes les suivre.</translation>
        </message>
        <message>
            <source>There are too many games to try them all, so %1 at step %2 may have been missed.</source>
            <translation>Il y a trop de parties pour les essayer toutes. À l’étape %2, ceci a pu échapper à l’examen : %1.</translation>
        </message>
        <message>
            <source>There are too many games to try them all, so %1 may have been missed.</source>
            <translation>Il y a trop de parties pour les essayer toutes. Ceci a pu échapper à l’examen : %1.</translation>
        </message>
        <message>
            <source>There are too many triggers for so many steps and rows.</source>
            <translation>Il y a trop de déclencheurs pour tant d’étapes et de lignes.</translation>
        </message>
        <message>
            <source>There is no %1 in the %2 pile.</source>
            <translation>La pile « %2 » ne contient pas de carte « %1 ».</translation>
        </message>
        <message>
            <source>There is no action called “%1”.</source>
            <translation>Aucune action ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no card to draw</source>
            <extracomment>%1 is what a record of a sheet is called: "No space qualifies".</extracomment>
            <translation>Il n’y a aucune carte à piocher</translation>
        </message>
        <message>
            <source>There is no clock called “%1”.</source>
            <translation>Aucune horloge ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no current game, so the sheets show how a game begins.</source>
            <translation>Aucune partie n’est en cours : les registres montrent un début de partie.</translation>
        </message>
        <message>
            <source>There is no deck called “%1”.</source>
            <translation>Aucun paquet ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no ending after step %1.</source>
            <translation>Il n’y a pas de fin après l’étape %1.</translation>
        </message>
        <message>
            <source>There is no event called “%1”.</source>
            <translation>Aucun événement ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no example “%1”. The examples are: %2.</source>
            <translation>Aucun exemple ne s’appelle « %1 ». Les exemples sont : %2.</translation>
        </message>
        <message>
            <source>There is no flow called “%1”.</source>
            <translation>Aucune procédure ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no flow “%1”. The flows are: %2.</source>
            <translation>Aucune procédure ne s’appelle « %1 ». Les procédures sont : %2.</translation>
        </message>
        <message>
            <source>There is no formula, question or function called “%1”.</source>
            <translation>Aucune formule, question ou fonction ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no game called “%1”.</source>
            <translation>Aucune partie ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no list, sheet or deck called “%1”.</source>
            <translation>Aucune liste, aucun registre ni aucun paquet ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no number %1 here.</source>
            <translation>Il n’y a pas de numéro %1 ici.</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable to set.</source>
            <translation>Il n’y a ni paramètre, ni réglage, ni variable à fixer.</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable “%1”.</source>
            <translation>Aucun paramètre, réglage ou variable ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no parameter, setting or variable “%1”. There are: %2.</source>
            <translation>Aucun paramètre, réglage ou variable ne s’appelle « %1 ». Noms possibles : %2.</translation>
        </message>
        <message>
            <source>There is no parameter, setting, variable or column to vary.</source>
            <translation>Il n’y a ni paramètre, ni réglage, ni variable, ni colonne à faire varier.</translation>
        </message>
        <message>
            <source>There is no picture called “%1”.</source>
            <translation>Aucune image ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no question called “%1”.</source>
            <translation>Aucune question ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no sheet called “%1”.</source>
            <translation>Aucun registre ne s’appelle « %1 ».</translation>
        </message>
        <message>
            <source>There is no sheet of links called “%1”.</source>
            <translation>Il n’y a pas de registre de liens « %1 ».</translation>
        </message>
        <message>
            <source>There is no step or row “%1” in “%2”.</source>
            <translation>Il n’y a ni étape ni ligne « %1 » dans « %2 ».</translation>
        </message>
        <message>
            <source>There is no such file.</source>
            <translation>Ce fichier n’existe pas.</translation>
        </message>
        <message>
            <source>There is no text to import.</source>
            <translation>Il n’y a pas de texte à importer.</translation>
        </message>
        <message>
            <source>There is not enough memory.</source>
            <translation>La mémoire est insuffisante.</translation>
        </message>
        <message>
            <source>There is nothing left for the program to play.</source>
            <translation>Le programme n’a plus rien à jouer.</translation>
        </message>
        <message>
            <source>There is nothing to draw. Measure a number or a condition.</source>
            <translation>Il n’y a rien à tracer. Mesurez un nombre ou une condition.</translation>
        </message>
        <message>
            <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
            <translation>Il n’y a rien à coller. Copiez d’abord des cellules dans un tableur.</translation>
        </message>
        <message>
            <source>There is nothing to paste. Copy some steps first.</source>
            <translation>Il n’y a rien à coller. Copiez d’abord des étapes.</translation>
        </message>
        <message>
            <source>There is nothing to run again.</source>
            <translation>Il n’y a rien à rejouer.</translation>
        </message>
        <message>
            <source>These dice already have an option of this kind.</source>
            <translation>Ces dés ont déjà une option de ce type.</translation>
        </message>
        <message>
            <source>These dice can give more than %1 different results, which is the limit for exact odds.</source>
            <translation>Ces dés peuvent donner plus de %1 résultats différents, la limite du calcul exact.</translation>
        </message>
        <message>
            <source>These names are already in use, and keep their present meaning: %1.</source>
            <translation>Ces noms sont déjà pris et gardent leur sens actuel : %1.</translation>
        </message>
        <message>
            <source>These now lead nowhere: %1. Undo brings back what was deleted.</source>
            <translation>Ne mènent plus nulle part : %1. « Annuler » rétablit ce qui a été supprimé.</translation>
        </message>
        <message>
            <source>These steps fork and also lead on to %1, but a flow comes back only once.</source>
            <translation>Ces étapes bifurquent et mènent aussi à %1, mais une procédure ne revient qu’une fois.</translation>
        </message>
        <message>
            <source>These steps share the local value “%1” with steps that would stay behind.</source>
            <translation>Ces étapes partagent la valeur locale « %1 » avec des étapes qui resteraient sur place.</translation>
        </message>
        <message>
            <source>These work on the page from which you asked for help.</source>
            <translation>Ces touches valent pour la page d’où vous avez demandé l’aide.</translation>
        </message>
        <message>
            <source>They are equal</source>
            <translation>Il y a égalité</translation>
        </message>
        <message>
            <source>They are neighbours.</source>
            <translation>Ces factions sont voisines.</translation>
        </message>
        <message>
            <source>This JSON holds no Foundry roll table: nothing in it has a name and results.</source>
            <translation>Ce JSON ne contient aucune table Foundry : rien n’y a à la fois un nom et des résultats.</translation>
        </message>
        <message>
            <source>This action is on offer.</source>
            <translation>Cette action est proposée.</translation>
        </message>
        <message>
            <source>This can be zero, and nothing can be divided by zero.</source>
            <translation>Ceci peut valoir zéro, et on ne peut pas diviser par zéro.</translation>
        </message>
        <message>
            <source>This can pass %1, which is the largest number.</source>
            <translation>Ceci peut dépasser %1, le plus grand nombre admis.</translation>
        </message>
        <message>
            <source>This cell is empty, so a rule that reads it will stop.</source>
            <translation>Cette cellule est vide : une règle qui la lit s’arrêtera.</translation>
        </message>
        <message>
            <source>This design has no steps yet.</source>
            <translation>Ce système n’a pas encore d’étapes.</translation>
        </message>
        <message>
            <source>This design is in version %1 of the text form, and needs a newer Clockmaker.</source>
            <translation>Ce système est en version %1 de la forme texte et demande un Clockmaker plus récent.</translation>
        </message>
        <message>
            <source>This file holds values that are hidden from the player.</source>
            <translation>Ce fichier contient des valeurs cachées au joueur.</translation>
        </message>
        <message>
            <source>This flow</source>
            <translation>Cette procédure</translation>
        </message>
        <message>
            <source>This flow already has a “%1”.</source>
            <translation>Cette procédure a déjà un élément « %1 ».</translation>
        </message>
        <message>
            <source>This flow has no dice tables yet. Add one to fill it in as a grid.</source>
            <translation>Cette procédure n’a pas encore de table de dés. Ajoutez-en une pour la remplir comme une grille.</translation>
        </message>
        <message>
            <source>This flow has no step or row “%1”.</source>
            <translation>Cette procédure n’a pas d’étape ni de ligne « %1 ».</translation>
        </message>
        <message>
            <source>This game has no such flow.</source>
            <translation>Cette partie n’a pas cette procédure.</translation>
        </message>
        <message>
            <source>This game has no such setting or variable.</source>
            <translation>Cette partie n’a ni réglage ni variable de ce nom.</translation>
        </message>
        <message>
            <source>This grid has no columns.</source>
            <translation>Cette grille n’a pas de colonnes.</translation>
        </message>
        <message>
            <source>This has more than %1 parts inside one another. Move some into a formula.</source>
            <translation>Ceci compte plus de %1 éléments imbriqués. Déplacez-en une partie dans une formule.</translation>
        </message>
        <message>
            <source>This has more than the limit of %L1 rows or %L2 columns.</source>
            <translation>Ceci dépasse la limite de %L1 lignes ou de %L2 colonnes.</translation>
        </message>
        <message>
            <source>This is a PDF or a word processor's document. Open it, copy the text and paste it into Clockmaker, or save it as plain text.</source>
            <translation>C’est un PDF ou un document de traitement de texte. Ouvrez-le, copiez le texte et collez-le dans Clockmaker, ou enregistrez-le en texte brut.</translation>
        </message>
        <message>
            <source>This is a folder, not a file.</source>
            <translation>C’est un dossier, pas un fichier.</translation>
        </message>
        <message>
            <source>This is not a Clockmaker design, which begins with the line “clockmaker: %1”.</source>
            <translation>Ce n’est pas un système Clockmaker, qui commence par la ligne « clockmaker: %1 ».</translation>
        </message>
        <message>
            <source>This is not a Clockmaker project.</source>
            <translation>Ce n’est pas un projet Clockmaker.</translation>
        </message>
        <message>
            <source>This is not a file.</source>
            <translation>Ce n’est pas un fichier.</translation>
        </message>
        <message>
            <source>This is not a text file. Copy its words and paste them into Clockmaker.</source>
            <translation>Ce n’est pas un fichier texte. Copiez-en le texte et collez-le dans Clockmaker.</translation>
        </message>
        <message>
            <source>This is not a text file: it holds a control character.</source>
            <translation>Ce n’est pas un fichier texte : il contient un caractère de contrôle.</translation>
        </message>
        <message>
            <source>This is not valid JSON: %1.</source>
            <translation>Ce n’est pas du JSON valide : %1.</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1. Indent with spaces, and put quotes round text that holds a colon or a brace.</source>
            <translation>Ce n’est pas du YAML valide : %1. Indentez avec des espaces, et mettez entre guillemets droits un texte qui contient un deux-points ou une accolade.</translation>
        </message>
        <message>
            <source>This is the file that is being read. Choose another name.</source>
            <translation>C’est le fichier en cours de lecture. Choisissez un autre nom.</translation>
        </message>
        <message>
            <source>This is the row for “%1”</source>
            <translation>C’est la ligne pour « %1 »</translation>
        </message>
        <message>
            <source>This looks like a spreadsheet's workbook. Open it, copy the cells and paste them into Clockmaker, or save the sheet as CSV.</source>
            <translation>Ceci ressemble à un classeur de tableur. Ouvrez-le, copiez les cellules et collez-les dans Clockmaker, ou enregistrez la feuille en CSV.</translation>
        </message>
        <message>
            <source>This needs a face or a value to test, with no spaces: ro=1, cs&gt;=5 or cs&lt;=rep.</source>
            <translation>Il faut ici une face ou une valeur à tester, sans espaces : ro=1, cs&gt;=5 ou cs&lt;=rep.</translation>
        </message>
        <message>
            <source>This page is from Twine 1, which cannot be read. Export the story as Twee source, and import that.</source>
            <translation>Cette page vient de Twine 1 et ne peut pas être lue. Exportez l’histoire en source Twee, puis importez celle-ci.</translation>
        </message>
        <message>
            <source>This page is left blank for two-sided printing.</source>
            <translation>Cette page reste blanche pour l’impression recto verso.</translation>
        </message>
        <message>
            <source>This page speaks of a Twine story, but holds none.</source>
            <translation>Cette page parle d’une histoire Twine, mais n’en contient aucune.</translation>
        </message>
        <message>
            <source>This project has no backups yet. They are made as you work on it.</source>
            <translation>Ce projet n’a pas encore de sauvegarde. Elles se font au fil de votre travail.</translation>
        </message>
        <message>
            <source>This project is in version %1 of the format, and needs a newer Clockmaker.</source>
            <translation>Ce projet est en version %1 du format et demande un Clockmaker plus récent.</translation>
        </message>
        <message>
            <source>This quotation is never closed.</source>
            <translation>Ces guillemets ne sont jamais refermés.</translation>
        </message>
        <message>
            <source>This roll has more than one result. Type the one to keep.</source>
            <translation>Ce jet a plusieurs résultats. Tapez celui qu’il faut garder.</translation>
        </message>
        <message>
            <source>This run does not come out the same by itself. %1</source>
            <translation>Rejouée seule, cette séquence ne donne pas le même résultat. %1</translation>
        </message>
        <message>
            <source>This run used face-down cards of your own, which the program did not know. Play it with the program’s cards to save it.</source>
            <translation>Cet essai a utilisé vos propres cartes face cachée, inconnues du programme. Jouez-le avec les cartes du programme pour l’enregistrer.</translation>
        </message>
        <message>
            <source>This table has no fixed rolls to list. Edit it by its rows, or paste a whole table here.</source>
            <translation>Cette table n’a pas de jets fixes à lister. Modifiez-la par lignes, ou collez ici une table entière.</translation>
        </message>
        <message>
            <source>This trail cannot go on</source>
            <translation>Ce fil ne peut pas continuer</translation>
        </message>
        <message>
            <source>This view measures each record of a sheet, and the design has no sheet.</source>
            <translation>Cette vue mesure chaque fiche d’un registre, et le système n’a pas de registre.</translation>
        </message>
        <message>
            <source>This “if” has no “%1”.</source>
            <translation>Ce « if » n’a pas de « %1 ».</translation>
        </message>
        <message>
            <source>Those before it took too long.</source>
            <translation>Les précédents ont pris trop de temps.</translation>
        </message>
        <message>
            <source>Those dice do not give that result.</source>
            <translation>Ces dés ne donnent pas ce résultat.</translation>
        </message>
        <message>
            <source>Those drawn</source>
            <translation>Les cartes piochées</translation>
        </message>
        <message>
            <source>Throw the dice, and find the row.</source>
            <translation>Lancez les dés et trouvez la ligne.</translation>
        </message>
        <message>
            <source>Tick</source>
            <translation>Coche</translation>
        </message>
        <message>
            <source>Tick several to make a booklet.</source>
            <translation>Cochez-en plusieurs pour un livret.</translation>
        </message>
        <message>
            <source>Tidy up</source>
            <translation>Ranger</translation>
        </message>
        <message>
            <source>Tie</source>
            <extracomment>Both sides of an opposed roll have the same total.</extracomment>
            <translation>Égalité</translation>
        </message>
        <message>
            <source>Ties by lot</source>
            <translation>Au sort en cas d’égalité</translation>
        </message>
        <message>
            <source>Times in a hundred that it happens</source>
            <translation>Chances sur cent que cela arrive</translation>
        </message>
        <message>
            <source>Times in a hundred that it is obeyed</source>
            <translation>Chances sur cent qu’elle s’applique</translation>
        </message>
        <message>
            <source>Times in a hundred that it is “yes”</source>
            <translation>Chances sur cent que ce soit « oui »</translation>
        </message>
        <message>
            <source>Times that “%1” is reached</source>
            <translation>Nombre de fois où l’on atteint « %1 »</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Titre</translation>
        </message>
        <message>
            <source>Title of the columns</source>
            <translation>Titre des colonnes</translation>
        </message>
        <message>
            <source>Title of the rows</source>
            <translation>Titre des lignes</translation>
        </message>
        <message>
            <source>Titles and arrows</source>
            <translation>Titres et flèches</translation>
        </message>
        <message>
            <source>To</source>
            <translation>À</translation>
        </message>
        <message>
            <source>To</source>
            <comment>add an amount to a variable</comment>
            <translation>À</translation>
        </message>
        <message>
            <source>To</source>
            <comment>set a variable to a value</comment>
            <translation>À</translation>
        </message>
        <message>
            <source>To give the total, press = first.</source>
            <translation>Pour donner le total, tapez d’abord =.</translation>
        </message>
        <message>
            <source>To place</source>
            <translation>Au rang</translation>
        </message>
        <message>
            <source>Too many formulas are worked out from one another.</source>
            <translation>Trop de formules se calculent les unes à partir des autres.</translation>
        </message>
        <message>
            <source>Too many trails are open. Close or merge some first.</source>
            <translation>Trop de fils sont ouverts. Fermez-en ou fusionnez-en d’abord.</translation>
        </message>
        <message>
            <source>Too much of this game is hidden to forecast it from what you have seen.</source>
            <translation>Cette partie cache trop de choses pour une prévision fondée sur ce que vous avez vu.</translation>
        </message>
        <message>
            <source>Total %1</source>
            <translation>Total %1</translation>
        </message>
        <message>
            <source>Tracks</source>
            <translation>Pistes</translation>
        </message>
        <message>
            <source>Trail paused</source>
            <translation>Fil en pause</translation>
        </message>
        <message>
            <source>Trails that wait</source>
            <translation>Fils en attente</translation>
        </message>
        <message>
            <source>Translations</source>
            <translation>Traductions</translation>
        </message>
        <message>
            <source>Tries the values of anything that --set can set.</source>
            <translation>Essaie les valeurs de tout ce que --set peut fixer.</translation>
        </message>
        <message>
            <source>Trigger</source>
            <translation>Déclencheur</translation>
        </message>
        <message>
            <source>Trigger “%1”</source>
            <translation>Déclencheur « %1 »</translation>
        </message>
        <message>
            <source>Triggered.</source>
            <translation>Déclenchement.</translation>
        </message>
        <message>
            <source>Triggered: %1.</source>
            <extracomment>%1 is the condition of a trigger.</extracomment>
            <translation>Déclenchement : %1.</translation>
        </message>
        <message>
            <source>Triggers</source>
            <translation>Déclencheurs</translation>
        </message>
        <message>
            <source>Triggers fire each other for ever: “%1” keeps firing before its flow has ended.</source>
            <translation>Des déclencheurs se relancent sans fin : « %1 » agit de nouveau avant la fin de sa procédure.</translation>
        </message>
        <message>
            <source>Try step %1 again</source>
            <translation>Réessayer l’étape %1</translation>
        </message>
        <message>
            <source>Turn</source>
            <translation>Tour</translation>
        </message>
        <message>
            <source>Turn a table into a deck</source>
            <translation>Changer une table en paquet</translation>
        </message>
        <message>
            <source>Turn by turn, the values times the turns can be at most %L1.</source>
            <translation>Tour par tour, le nombre de valeurs multiplié par le nombre de tours ne peut dépasser %L1.</translation>
        </message>
        <message>
            <source>Turn of the main clock</source>
            <translation>Tour de l’horloge principale</translation>
        </message>
        <message>
            <source>Turn sequence</source>
            <translation>Séquence de jeu</translation>
        </message>
        <message>
            <source>Turn the paper sideways.</source>
            <translation>Met le papier en paysage.</translation>
        </message>
        <message>
            <source>Turns the next card of a deck.</source>
            <translation>Retourne la carte suivante d’un paquet.</translation>
        </message>
        <message>
            <source>Twee cannot roll dice, test conditions, wait or fork. These rules are given in words, and the reader picks the link.</source>
            <translation>Twee ne sait ni lancer les dés, ni tester des conditions, ni attendre, ni bifurquer. Ces règles sont données en toutes lettres, et le lecteur choisit le lien.</translation>
        </message>
        <message>
            <source>Twine story</source>
            <translation>Histoire Twine</translation>
        </message>
        <message>
            <source>Twine story (Twee)</source>
            <translation>Histoire Twine (Twee)</translation>
        </message>
        <message>
            <source>Two jumps:</source>
            <translation>Deux renvois :</translation>
        </message>
        <message>
            <source>Two paragraphs are numbered %1. Jumps lead to the first, and this one is called “%2”.</source>
            <translation>Deux paragraphes portent le numéro %1. Les renvois mènent au premier, et celui-ci s’appelle « %2 ».</translation>
        </message>
        <message>
            <source>Two pictures are called “%1”.</source>
            <translation>Deux images s’appellent « %1 ».</translation>
        </message>
        <message>
            <source>Type a name to add, then Enter</source>
            <translation>Tapez un nom à ajouter, puis Entrée</translation>
        </message>
        <message>
            <source>Type here</source>
            <translation>Écrivez ici</translation>
        </message>
        <message>
            <source>Type how many dice count, from %1.</source>
            <extracomment>%1 is a range: "2 to 12".</extracomment>
            <translation>Tapez le nombre de dés qui comptent, de %1.</translation>
        </message>
        <message>
            <source>Type it here</source>
            <translation>Tapez ici</translation>
        </message>
        <message>
            <source>Type one of those.</source>
            <translation>Tapez l’une de ces réponses.</translation>
        </message>
        <message>
            <source>Type the total, from %1.</source>
            <translation>Tapez le total, de %1.</translation>
        </message>
        <message>
            <source>Type what you threw, or press Space to let the program roll.</source>
            <translation>Tapez votre jet, ou appuyez sur Espace pour que le programme lance les dés.</translation>
        </message>
        <message>
            <source>Type y if you mean “%1”</source>
            <translation>Tapez o pour confirmer « %1 »</translation>
        </message>
        <message>
            <source>Type your answer, and press Enter.</source>
            <translation>Tapez votre réponse, puis appuyez sur Entrée.</translation>
        </message>
        <message>
            <source>Typeface</source>
            <translation>Police</translation>
        </message>
        <message>
            <source>Unit's commander</source>
            <translation>Commandant de l’unité</translation>
        </message>
        <message>
            <source>Unknown key “%1”. Between braces, put quotes round text that holds a comma.</source>
            <translation>Clé inconnue : « %1 ». Entre accolades, mettez entre guillemets droits un texte qui contient une virgule.</translation>
        </message>
        <message>
            <source>Unknown key “%1”. The keys here are: %2.</source>
            <translation>Clé inconnue : « %1 ». Les clés admises ici sont : %2.</translation>
        </message>
        <message>
            <source>Unless given</source>
            <translation>Par défaut</translation>
        </message>
        <message>
            <source>Unnamed</source>
            <translation>Sans nom</translation>
        </message>
        <message>
            <source>Until the next record, card or wait</source>
            <translation>Jusqu’à la prochaine fiche, carte ou attente</translation>
        </message>
        <message>
            <source>Untitled</source>
            <translation>Sans titre</translation>
        </message>
        <message>
            <source>Up to</source>
            <translation>Jusqu’à</translation>
        </message>
        <message>
            <source>Up to %1 %2</source>
            <extracomment>Heads a loop: "Up to 3 spaces".</extracomment>
            <translation>Jusqu’à %1 %2</translation>
        </message>
        <message>
            <source>Up to how many</source>
            <translation>Combien au plus</translation>
        </message>
        <message>
            <source>Upright</source>
            <translation>Portrait</translation>
        </message>
        <message>
            <source>Usage: %1</source>
            <translation>Utilisation : %1</translation>
        </message>
        <message>
            <source>Use the generated words</source>
            <translation>Utiliser le texte généré</translation>
        </message>
        <message>
            <source>Use this picture</source>
            <translation>Utiliser cette image</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Valeur</translation>
        </message>
        <message>
            <source>Value</source>
            <comment>that a roll is compared with</comment>
            <translation>Valeur</translation>
        </message>
        <message>
            <source>Values of %1 in %2 are dropped.</source>
            <translation>Les valeurs de « %1 » dans « %2 » sont abandonnées.</translation>
        </message>
        <message>
            <source>Values that each trail keeps for itself.</source>
            <translation>Les valeurs que chaque fil garde pour lui.</translation>
        </message>
        <message>
            <source>Values that it is given each time it is run.</source>
            <translation>Les valeurs qu’elle reçoit à chaque lancement.</translation>
        </message>
        <message>
            <source>Values turn by turn are always simulated.</source>
            <translation>Les valeurs tour par tour sont toujours simulées.</translation>
        </message>
        <message>
            <source>Variable</source>
            <translation>Variable</translation>
        </message>
        <message>
            <source>Variable “%1”</source>
            <translation>Variable « %1 »</translation>
        </message>
        <message>
            <source>Variables</source>
            <translation>Variables</translation>
        </message>
        <message>
            <source>Variables that change</source>
            <translation>Variables qui changent</translation>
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
            <translation>Attendre</translation>
        </message>
        <message>
            <source>Wait for it</source>
            <translation>L’attendre</translation>
        </message>
        <message>
            <source>Wait:</source>
            <translation>Attendez :</translation>
        </message>
        <message>
            <source>Waiting for the other trails</source>
            <extracomment>A waiting trail, at the start of a turn, while another trail is being played.</extracomment>
            <translation>En attente des autres fils</translation>
        </message>
        <message>
            <source>Waiting for: %1</source>
            <translation>Attend : %1</translation>
        </message>
        <message>
            <source>Waits for</source>
            <translation>Attend</translation>
        </message>
        <message>
            <source>Warning</source>
            <translation>Avertissement</translation>
        </message>
        <message>
            <source>Way to settle what is due</source>
            <translation>Moyen de régler l’affaire</translation>
        </message>
        <message>
            <source>Way up</source>
            <translation>Orientation</translation>
        </message>
        <message>
            <source>Weigh an answer</source>
            <translation>Pondérer une réponse</translation>
        </message>
        <message>
            <source>Weight</source>
            <translation>Poids</translation>
        </message>
        <message>
            <source>What %1 held is dropped.</source>
            <translation>Le contenu de « %1 » est abandonné.</translation>
        </message>
        <message>
            <source>What changes</source>
            <extracomment>Head the columns of a list of pending changes.</extracomment>
            <translation>Ce qui change</translation>
        </message>
        <message>
            <source>What is added to the roll?</source>
            <translation>Qu’ajoute-t-on au jet ?</translation>
        </message>
        <message>
            <source>What is left off the chart may now be needed.</source>
            <translation>Ce qui est omis du schéma est peut-être devenu nécessaire.</translation>
        </message>
        <message>
            <source>What it does</source>
            <translation>Effet</translation>
        </message>
        <message>
            <source>What the gallery and the printed pages say of this design.</source>
            <translation>Ce que la galerie et les pages imprimées disent de ce système.</translation>
        </message>
        <message>
            <source>What the links of “%1” set is kept in its note, and is not run.</source>
            <translation>Ce que définissent les liens de « %1 » est gardé dans sa note, sans être exécuté.</translation>
        </message>
        <message>
            <source>What the player is asked</source>
            <translation>La question posée au joueur</translation>
        </message>
        <message>
            <source>What the player reads</source>
            <translation>Ce que lit le joueur</translation>
        </message>
        <message>
            <source>What the player reads afterwards</source>
            <translation>Ce que le joueur lit ensuite</translation>
        </message>
        <message>
            <source>What the player reads first</source>
            <translation>Ce que le joueur lit d’abord</translation>
        </message>
        <message>
            <source>What the player says when it happens</source>
            <translation>Ce que dit le joueur quand cela arrive</translation>
        </message>
        <message>
            <source>What the sheets show: blank, or opening for the start of a game.</source>
            <translation>Le contenu des registres : blank (vierges) ou opening (début de partie).</translation>
        </message>
        <message>
            <source>What the terms mean</source>
            <translation>Sens des termes</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>À imprimer</translation>
        </message>
        <message>
            <source>What to say when it does not</source>
            <translation>Message si elle ne l’est pas</translation>
        </message>
        <message>
            <source>What you have not seen</source>
            <translation>Ce que vous n’avez pas vu</translation>
        </message>
        <message>
            <source>Whatever happens, a trail goes on until the player closes it.</source>
            <translation>Quoi qu’il arrive, un fil continue jusqu’à ce que le joueur le ferme.</translation>
        </message>
        <message>
            <source>Whatever is typed in them</source>
            <translation>Ce qu’on y tape</translation>
        </message>
        <message>
            <source>When %1, %2, %3.</source>
            <translation>Quand %1, %2, %3.</translation>
        </message>
        <message>
            <source>When a game begins, run</source>
            <translation>En début de partie, lancer</translation>
        </message>
        <message>
            <source>When the %1 pile is empty, shuffle the %2 pile to replace it.</source>
            <translation>Quand la pile « %1 » est vide, mélangez la pile « %2 » pour la remplacer.</translation>
        </message>
        <message>
            <source>Which case</source>
            <translation>Quel cas</translation>
        </message>
        <message>
            <source>Which column applies?</source>
            <translation>Quelle colonne s’applique ?</translation>
        </message>
        <message>
            <source>Which column?</source>
            <translation>Quelle colonne ?</translation>
        </message>
        <message>
            <source>Which of the %1?</source>
            <extracomment>%1 is what the records of a sheet are called: "Which of the spaces?"</extracomment>
            <translation>%1 : quelle fiche ?</translation>
        </message>
        <message>
            <source>Which of these applies?</source>
            <translation>Lequel de ces cas s’applique ?</translation>
        </message>
        <message>
            <source>Which of these is %1?</source>
            <extracomment>%1 is what the player is to judge: "nearest".</extracomment>
            <translation>Qui est %1 ?</translation>
        </message>
        <message>
            <source>Which of these is…</source>
            <translation>Qui est…</translation>
        </message>
        <message>
            <source>Which record to split by: subject, loop or found.</source>
            <translation>La fiche selon laquelle répartir : subject, loop ou found.</translation>
        </message>
        <message>
            <source>Whichever has least</source>
            <translation>Celle qui a le moins</translation>
        </message>
        <message>
            <source>Whichever has most</source>
            <translation>Celle qui a le plus</translation>
        </message>
        <message>
            <source>Whichever passes a test</source>
            <translation>Celle qui réussit un test</translation>
        </message>
        <message>
            <source>Whichever the player points to</source>
            <translation>Celle que le joueur désigne</translation>
        </message>
        <message>
            <source>Who decides</source>
            <translation>Qui décide</translation>
        </message>
        <message>
            <source>Who or what the question is about. It is asked afresh for each.</source>
            <translation>Sur qui ou sur quoi porte la question. Elle est reposée pour chacun.</translation>
        </message>
        <message>
            <source>Who or where</source>
            <translation>Qui ou où</translation>
        </message>
        <message>
            <source>Winter</source>
            <translation>Hiver</translation>
        </message>
        <message>
            <source>With dice you can use abs(a), chance(a), doubles(2d6), highest(2d6), lowest(2d6), min(a, b) and max(a, b).</source>
            <translation>Avec des dés, vous pouvez utiliser abs(a), chance(a), doubles(2d6), highest(2d6), lowest(2d6), min(a, b) et max(a, b).</translation>
        </message>
        <message>
            <source>With house rules.</source>
            <translation>Avec règles maison.</translation>
        </message>
        <message>
            <source>With its aliases written out, the file holds more than %L1 values or %2 MB.</source>
            <translation>Une fois ses alias développés, le fichier contient plus de %L1 valeurs ou de %2 Mo.</translation>
        </message>
        <message>
            <source>With no phases and no actions, the first flow runs: %1.</source>
            <translation>Sans phases ni actions, c’est la première procédure qui se lance : %1.</translation>
        </message>
        <message>
            <source>With real cards, deal one of your own too, and do not look at it.</source>
            <translation>Avec de vraies cartes, distribuez aussi l’une des vôtres, sans la regarder.</translation>
        </message>
        <message>
            <source>With the starting values, “%1” does not come to a number.</source>
            <translation>Avec les valeurs de départ, « %1 » ne donne pas un nombre.</translation>
        </message>
        <message>
            <source>With these outcomes</source>
            <translation>Avec ces issues</translation>
        </message>
        <message>
            <source>Word for a die that passes</source>
            <extracomment>The placeholder is the usual word. A designer may give another, such as "hitting".</extracomment>
            <translation>Mot pour un succès</translation>
        </message>
        <message>
            <source>Words</source>
            <translation>Texte</translation>
        </message>
        <message>
            <source>Words beside a side's name</source>
            <translation>Texte près du nom du camp</translation>
        </message>
        <message>
            <source>Words beside his name</source>
            <translation>Texte à côté de son nom</translation>
        </message>
        <message>
            <source>Words for print</source>
            <translation>Texte pour l’impression</translation>
        </message>
        <message>
            <source>Words on the main button</source>
            <translation>Texte du bouton principal</translation>
        </message>
        <message>
            <source>Words under a party's name</source>
            <translation>Texte sous son nom</translation>
        </message>
        <message>
            <source>Words while its clock stands</source>
            <translation>Texte, horloge à l’arrêt</translation>
        </message>
        <message>
            <source>Work a pending change out and note it, but play on with the old value. All take effect together when a rule says so, or else when the %1 ends. Amounts are then added up, unless the value was also set: then only the last setting counts.</source>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>Calculez un changement en attente et notez-le, mais continuez avec l’ancienne valeur. Tous s’appliquent ensemble quand une règle le dit, ou sinon à la fin de chaque %1. Les montants s’additionnent alors, sauf si la valeur a aussi été fixée : seule compte alors la dernière valeur fixée.</translation>
        </message>
        <message>
            <source>Worked example</source>
            <translation>Exemple de jeu</translation>
        </message>
        <message>
            <source>Worked example “%1”</source>
            <translation>Exemple de jeu « %1 »</translation>
        </message>
        <message>
            <source>Worked examples</source>
            <translation>Exemples de jeu</translation>
        </message>
        <message>
            <source>Worked examples that pass: %1 of %2.</source>
            <translation>Exemples de jeu réussis : %1 sur %2.</translation>
        </message>
        <message>
            <source>Worked out in decimals, not simulated.</source>
            <translation>Calculé en décimales, sans simulation.</translation>
        </message>
        <message>
            <source>Working values left off the sheets: %1. Print the bookkeeping to include them.</source>
            <extracomment>%1 is a list of the names of variables and columns.</extracomment>
            <translation>Valeurs de travail omises des feuilles : %1. Imprimez l’intendance pour les inclure.</translation>
        </message>
        <message>
            <source>Write it as NAME=VALUE.</source>
            <translation>Écrivez-le sous la forme NAME=VALUE.</translation>
        </message>
        <message>
            <source>Write it as QUESTION=ANSWER.</source>
            <translation>Écrivez sous la forme QUESTION=ANSWER.</translation>
        </message>
        <message>
            <source>Write only this page.</source>
            <translation>N’écrit que cette page.</translation>
        </message>
        <message>
            <source>Writes a design in another format.</source>
            <translation>Écrit un système dans un autre format.</translation>
        </message>
        <message>
            <source>Writes player aids as PDF, SVG or PNG.</source>
            <translation>Écrit des aides de jeu en PDF, SVG ou PNG.</translation>
        </message>
        <message>
            <source>Wrote %1</source>
            <translation>Fichier écrit : %1</translation>
        </message>
        <message>
            <source>Wrote %1. %2</source>
            <translation>Fichier écrit : %1. %2</translation>
        </message>
        <message>
            <source>Wrote %1. Pages: %2.</source>
            <translation>Fichier écrit : %1. Pages : %2.</translation>
        </message>
        <message>
            <source>Y</source>
            <comment>the key for yes</comment>
            <translation>O</translation>
        </message>
        <message>
            <source>Yes</source>
            <translation>Oui</translation>
        </message>
        <message>
            <source>Yes or no</source>
            <translation>Oui ou non</translation>
        </message>
        <message>
            <source>Yes: %1</source>
            <extracomment>%1 is a condition, under a question in a flowchart.</extracomment>
            <translation>Oui : %1</translation>
        </message>
        <message>
            <source>You choose %1; otherwise by lot</source>
            <translation>Vous choisissez %1 ; sinon, au sort</translation>
        </message>
        <message>
            <source>You choose which %1.</source>
            <extracomment>%1 is a condition: "You choose which if the nation is played by you."</extracomment>
            <translation>Vous choisissez laquelle %1.</translation>
        </message>
        <message>
            <source>You choose which, with these tests as a guide:</source>
            <translation>Vous choisissez laquelle, en vous guidant sur ces tests :</translation>
        </message>
        <message>
            <source>You choose which.</source>
            <translation>Vous choisissez laquelle.</translation>
        </message>
        <message>
            <source>You ended the game</source>
            <translation>Vous avez mis fin à la partie</translation>
        </message>
        <message>
            <source>You may not read this file.</source>
            <translation>Vous n’avez pas le droit de lire ce fichier.</translation>
        </message>
        <message>
            <source>Your answer</source>
            <translation>Votre réponse</translation>
        </message>
        <message>
            <source>Your choice</source>
            <translation>Votre choix</translation>
        </message>
        <message>
            <source>Your choice, or Enter for “%1”</source>
            <translation>Votre choix, ou Entrée pour « %1 »</translation>
        </message>
        <message>
            <source>Your latest changes are not saved. %1</source>
            <translation>Vos dernières modifications ne sont pas enregistrées. %1</translation>
        </message>
        <message>
            <source>Your next card (%1)</source>
            <translation>Votre prochaine carte (%1)</translation>
        </message>
        <message>
            <source>Your own card</source>
            <translation>Votre propre carte</translation>
        </message>
        <message>
            <source>[%1?]</source>
            <extracomment>Marks the part of a phrase that is being asked for: "the distance from [which town?] to …".</extracomment>
            <translation>[%1 ?]</translation>
        </message>
        <message>
            <source>a %1% chance comes up</source>
            <translation>un jet à %1 % réussit</translation>
        </message>
        <message>
            <source>a %1% chance fails</source>
            <translation>un jet à %1 % échoue</translation>
        </message>
        <message>
            <source>a D100 shows more than %1</source>
            <translation>un D100 dépasse %1</translation>
        </message>
        <message>
            <source>a D100 shows no more than %1</source>
            <translation>un D100 ne dépasse pas %1</translation>
        </message>
        <message>
            <source>a card that is not in its pile</source>
            <translation>une carte absente de sa pile</translation>
        </message>
        <message>
            <source>a chance comes to %1%, which counts as 100%</source>
            <translation>une chance atteint %1 %, ce qui compte pour 100 %</translation>
        </message>
        <message>
            <source>a chance or a weight comes to %1, which is too large to count in full</source>
            <translation>une chance ou un poids atteint %1, ce qui est trop pour compter en entier</translation>
        </message>
        <message>
            <source>a chance, a weight or a number of copies comes to %1, which counts as 0</source>
            <translation>une chance, un poids ou un nombre d’exemplaires vaut %1, ce qui compte pour 0</translation>
        </message>
        <message>
            <source>a chance, a weight or a number of copies that is out of range</source>
            <translation>une chance, un poids ou un nombre d’exemplaires hors limites</translation>
        </message>
        <message>
            <source>a choice with no row on offer</source>
            <translation>un choix sans aucune ligne proposée</translation>
        </message>
        <message>
            <source>a condition that cannot be worked out</source>
            <translation>une condition impossible à calculer</translation>
        </message>
        <message>
            <source>a die %1</source>
            <extracomment>%1 describes it: "a die marked 0, 1, 1 and 2".</extracomment>
            <translation>un dé %1</translation>
        </message>
        <message>
            <source>a division by zero</source>
            <translation>une division par zéro</translation>
        </message>
        <message>
            <source>a double</source>
            <translation>un double</translation>
        </message>
        <message>
            <source>a draw from an empty deck</source>
            <translation>une pioche dans un paquet vide</translation>
        </message>
        <message>
            <source>a fault</source>
            <translation>une erreur</translation>
        </message>
        <message>
            <source>a hidden value</source>
            <translation>une valeur cachée</translation>
        </message>
        <message>
            <source>a link of “%1” has a cost that is none or below 0</source>
            <translation>un lien « %1 » a un coût vide ou inférieur à 0</translation>
        </message>
        <message>
            <source>a link with a cost below 0</source>
            <translation>un lien au coût inférieur à 0</translation>
        </message>
        <message>
            <source>a look at the top of an empty deck</source>
            <translation>un regard sur le dessus d’un paquet vide</translation>
        </message>
        <message>
            <source>a map</source>
            <translation>une carte géographique</translation>
        </message>
        <message>
            <source>a number</source>
            <translation>un nombre</translation>
        </message>
        <message>
            <source>a number grows past %L1</source>
            <translation>un nombre dépasse %L1</translation>
        </message>
        <message>
            <source>a number that grows too large</source>
            <translation>un nombre qui devient trop grand</translation>
        </message>
        <message>
            <source>a part of its design cannot be read</source>
            <translation>une partie de son système est illisible</translation>
        </message>
        <message>
            <source>a record is missing</source>
            <translation>il manque un enregistrement</translation>
        </message>
        <message>
            <source>a record or a number that is missing</source>
            <translation>une fiche ou un nombre qui manque</translation>
        </message>
        <message>
            <source>a roll of %1</source>
            <extracomment>%1 is a value that gives the die's sides: "a roll of the envoy’s die".</extracomment>
            <translation>un jet selon %1</translation>
        </message>
        <message>
            <source>a roll of %1 becomes %2</source>
            <translation>un jet de %1 devient %2</translation>
        </message>
        <message>
            <source>a roll with no row</source>
            <translation>un jet sans ligne</translation>
        </message>
        <message>
            <source>a roll with several rows</source>
            <translation>un jet couvert par plusieurs lignes</translation>
        </message>
        <message>
            <source>a rule divides by zero</source>
            <translation>une règle divise par zéro</translation>
        </message>
        <message>
            <source>a rule looks at the top card of “%1” when it is empty</source>
            <translation>une règle regarde la carte du dessus du paquet « %1 » alors qu’il est vide</translation>
        </message>
        <message>
            <source>a rule needs a number or a record, and has none</source>
            <translation>il manque à une règle un nombre ou une fiche</translation>
        </message>
        <message>
            <source>a rule needs “%1” when nothing has been found for it</source>
            <translation>une règle a besoin de « %1 » alors que rien n’a été trouvé</translation>
        </message>
        <message>
            <source>a rule reads from “%1” when no record has been found for it</source>
            <translation>une règle lit dans « %1 » alors qu’aucune fiche n’a été trouvée</translation>
        </message>
        <message numerus="yes">
            <source>a sample of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>un échantillon de %Ln position semblable à celle que vous voyez</numerusform>
                <numerusform>un échantillon de %Ln positions semblables à celle que vous voyez</numerusform>
            </translation>
        </message>
        <message>
            <source>a sheet with too many records</source>
            <translation>un registre qui a trop de fiches</translation>
        </message>
        <message>
            <source>a text</source>
            <translation>un texte</translation>
        </message>
        <message>
            <source>a time that is kept secret</source>
            <translation>un moment tenu secret</translation>
        </message>
        <message>
            <source>a value</source>
            <translation>une valeur</translation>
        </message>
        <message>
            <source>a value that a look-up lacks</source>
            <translation>une valeur absente d’un barème</translation>
        </message>
        <message>
            <source>a value with no column</source>
            <translation>une valeur sans colonne</translation>
        </message>
        <message>
            <source>a4, letter, a5 or a3.</source>
            <translation>a4, letter, a5 ou a3.</translation>
        </message>
        <message>
            <source>add</source>
            <comment>a modifier</comment>
            <extracomment>Beside the name of a value that modifies a roll.</extracomment>
            <translation>ajoutez</translation>
        </message>
        <message>
            <source>add %1</source>
            <extracomment>A modifier of a roll: "add the influence".</extracomment>
            <translation>ajoutez %1</translation>
        </message>
        <message>
            <source>add %1 to %2</source>
            <translation>ajoutez %1 à %2</translation>
        </message>
        <message>
            <source>added to the first throw</source>
            <translation>à ajouter au premier jet</translation>
        </message>
        <message>
            <source>adding another roll to any die that shows %1</source>
            <translation>en ajoutant un jet à tout dé qui donne %1</translation>
        </message>
        <message>
            <source>adding another roll to any die that shows its highest face</source>
            <translation>en ajoutant un jet à tout dé qui donne sa plus haute face</translation>
        </message>
        <message>
            <source>after %1</source>
            <translation>après %1</translation>
        </message>
        <message>
            <source>after the last %1</source>
            <extracomment>When a loop is over: "after the last man".</extracomment>
            <translation>après la dernière %1</translation>
        </message>
        <message>
            <source>after the last time</source>
            <translation>après la dernière fois</translation>
        </message>
        <message>
            <source>again %1</source>
            <extracomment>A flow begins again. %1 is how it then differs: "again for the enemy".</extracomment>
            <translation>à nouveau %1</translation>
        </message>
        <message>
            <source>all</source>
            <comment>before a number</comment>
            <translation>tous les</translation>
        </message>
        <message>
            <source>all %1</source>
            <comment>records</comment>
            <extracomment>How many records meet a priority: "all with a base", "none with a base".</extracomment>
            <translation>toutes les fiches %1</translation>
        </message>
        <message>
            <source>alongside</source>
            <extracomment>A flow is started as a trail of its own.</extracomment>
            <translation>en parallèle</translation>
        </message>
        <message>
            <source>also</source>
            <extracomment>Comes before the condition of a second jump that is taken as well: "also on a D6 of 1–2".</extracomment>
            <translation>aussi</translation>
        </message>
        <message>
            <source>always</source>
            <translation>toujours</translation>
        </message>
        <message>
            <source>always %1</source>
            <extracomment>The answer that a question has been fixed at: "always yes".</extracomment>
            <translation>toujours %1</translation>
        </message>
        <message>
            <source>an endless loop</source>
            <translation>une boucle sans fin</translation>
        </message>
        <message>
            <source>and</source>
            <extracomment>Between jumps that are both taken. %1 is a condition: "go to 18 and, on a D6 of 1–2, go to 15".</extracomment>
            <translation>et</translation>
        </message>
        <message>
            <source>and</source>
            <comment>between two chips</comment>
            <translation>et</translation>
        </message>
        <message>
            <source>and</source>
            <comment>between two jumps</comment>
            <translation>et</translation>
        </message>
        <message>
            <source>and %1</source>
            <translation>et %1</translation>
        </message>
        <message numerus="yes">
            <source>and %n more</source>
            <translation>
                <numerusform>et %n autre</numerusform>
                <numerusform>et %n autres</numerusform>
            </translation>
        </message>
        <message>
            <source>and also</source>
            <translation>et aussi</translation>
        </message>
        <message>
            <source>and otherwise</source>
            <extracomment>"80% of the time go to 4, and otherwise go to 3"</extracomment>
            <translation>et sinon</translation>
        </message>
        <message>
            <source>and type its number</source>
            <translation>et tapez son numéro</translation>
        </message>
        <message>
            <source>and, %1,</source>
            <translation>et, %1,</translation>
        </message>
        <message>
            <source>any %1</source>
            <extracomment>Words that a designer may type to find "there is at least one ship".</extracomment>
            <translation>au moins une %1</translation>
        </message>
        <message numerus="yes">
            <source>any of %Ln position(s) like the one that you see</source>
            <translation>
                <numerusform>%Ln position semblable à celle que vous voyez</numerusform>
                <numerusform>l’une des %Ln positions semblables à celle que vous voyez</numerusform>
            </translation>
        </message>
        <message>
            <source>any other</source>
            <translation>toute autre valeur</translation>
        </message>
        <message>
            <source>any other test</source>
            <translation>un autre test</translation>
        </message>
        <message>
            <source>anything but %1</source>
            <extracomment>The faces of a die: "anything but 6".</extracomment>
            <translation>tout sauf %1</translation>
        </message>
        <message>
            <source>as many %1 as %2</source>
            <extracomment>%1 is a kind of die: "as many D10 as the strength".</extracomment>
            <translation>autant de %1 que l’indique %2</translation>
        </message>
        <message>
            <source>as many %1 as %2</source>
            <comment>turns</comment>
            <extracomment>%1 is the design's word for turns: "as many moves as the distance".</extracomment>
            <translation>%2 (en %1)</translation>
        </message>
        <message>
            <source>as many dice %2 as %1</source>
            <extracomment>%2 describes them: "as many dice marked 0, 1, 1 and 2 as the strength".</extracomment>
            <translation>autant de dés %2 que l’indique %1</translation>
        </message>
        <message>
            <source>as many times as %1</source>
            <extracomment>"as many times as the number of guns"</extracomment>
            <translation>autant de fois que l’indique %1</translation>
        </message>
        <message>
            <source>as soon as %1</source>
            <extracomment>%1 is a statement: "as soon as the morale is 0". German begins "sobald gilt:", and French "dès que".</extracomment>
            <translation>dès que %1</translation>
        </message>
        <message>
            <source>ask “%1”</source>
            <extracomment>%1 is the title of a step.</extracomment>
            <translation>demandez « %1 »</translation>
        </message>
        <message>
            <source>assumed odds</source>
            <translation>les chances supposées</translation>
        </message>
        <message>
            <source>at %1</source>
            <translation>%1</translation>
        </message>
        <message>
            <source>at any time</source>
            <translation>à tout moment</translation>
        </message>
        <message>
            <source>at least one %1</source>
            <extracomment>Stands before a verb: "at least one nation" is not at war.</extracomment>
            <translation>au moins une %1</translation>
        </message>
        <message>
            <source>at the start</source>
            <translation>au départ</translation>
        </message>
        <message>
            <source>becomes %1</source>
            <extracomment>What a pending change will make of a value: "becomes 4".</extracomment>
            <translation>devient %1</translation>
        </message>
        <message>
            <source>before an upgrade</source>
            <translation>avant une mise à niveau</translation>
        </message>
        <message>
            <source>both %1</source>
            <extracomment>Marks where conditions begin that must hold together: "he is fit, or both it rains and it is night".</extracomment>
            <translation>(%1)</translation>
        </message>
        <message>
            <source>both %1 and %2</source>
            <translation>à la fois %1 et %2</translation>
        </message>
        <message>
            <source>but at least %1</source>
            <translation>mais au moins %1</translation>
        </message>
        <message>
            <source>but at most %1</source>
            <translation>mais au plus %1</translation>
        </message>
        <message>
            <source>by lot</source>
            <translation>au sort</translation>
        </message>
        <message>
            <source>by the assumed odds</source>
            <translation>selon les chances supposées</translation>
        </message>
        <message>
            <source>by which ways</source>
            <translation>par quels chemins</translation>
        </message>
        <message>
            <source>card</source>
            <comment>inside a sentence</comment>
            <translation>carte</translation>
        </message>
        <message>
            <source>cards</source>
            <comment>inside a sentence</comment>
            <translation>cartes</translation>
        </message>
        <message>
            <source>change %1</source>
            <translation>modifiez %1</translation>
        </message>
        <message>
            <source>change %1 to %2</source>
            <extracomment>%1 is a part of an expression, and %2 what takes its place.</extracomment>
            <translation>remplacer %1 par %2</translation>
        </message>
        <message>
            <source>chart, overview, book, tables, cards or sheets. Several make a booklet.</source>
            <translation>chart, overview, book, tables, cards ou sheets. À plusieurs, ils forment un livret.</translation>
        </message>
        <message>
            <source>clear %1</source>
            <extracomment>Sets a value to none: "clear the envoy’s court".</extracomment>
            <translation>effacez %1</translation>
        </message>
        <message>
            <source>continued</source>
            <translation>suite</translation>
        </message>
        <message>
            <source>continued, page %1</source>
            <translation>suite page %1</translation>
        </message>
        <message>
            <source>counting the dice that show %1</source>
            <translation>en comptant les dés qui donnent %1</translation>
        </message>
        <message>
            <source>d MMMM yyyy</source>
            <extracomment>The date at the foot of a page, as a format of QDate's: "25 December 2026".</extracomment>
            <translation>d MMMM yyyy</translation>
        </message>
        <message>
            <source>dice that cannot be rolled</source>
            <translation>des dés impossibles à lancer</translation>
        </message>
        <message>
            <source>did not qualify</source>
            <extracomment>Why records were passed over: "Oriente, Habana: did not qualify".</extracomment>
            <translation>conditions non remplies</translation>
        </message>
        <message>
            <source>divided by %1</source>
            <translation>÷ %1</translation>
        </message>
        <message>
            <source>do this %1</source>
            <extracomment>Opens a loop. %1 is how often: "do this 3 times".</extracomment>
            <translation>faites ceci %1</translation>
        </message>
        <message>
            <source>draw a card from %1</source>
            <translation>piochez une carte du paquet « %1 »</translation>
        </message>
        <message>
            <source>draw a card from the %1 pile of %2</source>
            <translation>piochez une carte dans la pile « %1 » du paquet « %2 »</translation>
        </message>
        <message>
            <source>dropping the highest %1</source>
            <translation>en écartant %1 parmi les plus hauts</translation>
        </message>
        <message>
            <source>dropping the lowest %1</source>
            <translation>en écartant %1 parmi les plus bas</translation>
        </message>
        <message>
            <source>each %1</source>
            <extracomment>%1 is the word for one turn of a clock: "each move".</extracomment>
            <translation>à chaque %1</translation>
        </message>
        <message>
            <source>each die at or over %1 passes</source>
            <translation>chaque dé qui donne au moins %1 est un succès</translation>
        </message>
        <message>
            <source>each die at or under %1 passes</source>
            <extracomment>%1 is a number or a value, as in the like phrases. A die that "passes" is a success.</extracomment>
            <translation>chaque dé qui donne au plus %1 est un succès</translation>
        </message>
        <message>
            <source>each die over %1 passes</source>
            <translation>chaque dé qui dépasse %1 est un succès</translation>
        </message>
        <message>
            <source>each die that shows %1 passes</source>
            <translation>chaque dé qui donne %1 est un succès</translation>
        </message>
        <message>
            <source>each die under %1 passes</source>
            <translation>chaque dé qui reste sous %1 est un succès</translation>
        </message>
        <message>
            <source>either %1</source>
            <extracomment>Marks where alternatives begin: "he is fit, and either it rains or it is night".</extracomment>
            <translation>(%1)</translation>
        </message>
        <message>
            <source>either %1 or %2</source>
            <translation>%1 ou %2</translation>
        </message>
        <message>
            <source>empty</source>
            <comment>a sheet with no records</comment>
            <translation>vide</translation>
        </message>
        <message>
            <source>en</source>
            <comment>the code of this language</comment>
            <extracomment>Never shown. It chooses the rules of grammar: "de" for German.</extracomment>
            <translation>fr</translation>
        </message>
        <message>
            <source>end</source>
            <translation>fin</translation>
        </message>
        <message>
            <source>end</source>
            <comment>of a trail</comment>
            <translation>fin</translation>
        </message>
        <message>
            <source>end</source>
            <comment>typed in place of the number of a step</comment>
            <translation>fin</translation>
        </message>
        <message>
            <source>end the game</source>
            <translation>terminez la partie</translation>
        </message>
        <message>
            <source>end this pass</source>
            <extracomment>In a loop: nothing more is done in this pass, and the next one begins.</extracomment>
            <translation>terminez ce passage</translation>
        </message>
        <message>
            <source>entries in %1</source>
            <extracomment>The records of a sheet: "entries in the roster".</extracomment>
            <translation>fiches « %1 »</translation>
        </message>
        <message>
            <source>entry in %1</source>
            <extracomment>One record of a sheet: "entry in the roster".</extracomment>
            <translation>fiche « %1 »</translation>
        </message>
        <message>
            <source>every %1</source>
            <extracomment>Stands before a verb: "every nation" is at war.
----------
"every man that is awake"</extracomment>
            <translation>chaque %1</translation>
        </message>
        <message>
            <source>every time</source>
            <translation>à chaque fois</translation>
        </message>
        <message>
            <source>face down</source>
            <translation>face cachée</translation>
        </message>
        <message>
            <source>fewest %1</source>
            <translation>moins de %1</translation>
        </message>
        <message>
            <source>fewest %1</source>
            <comment>a priority</comment>
            <extracomment>%1 is what records are ranked by: "fewest troops".</extracomment>
            <translation>%1 en plus petit nombre</translation>
        </message>
        <message>
            <source>first %1</source>
            <extracomment>One of the two records of a pair: "first nation".</extracomment>
            <translation>première %1</translation>
        </message>
        <message>
            <source>first in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1, en premier</translation>
        </message>
        <message>
            <source>first of two throws</source>
            <translation>premier de deux jets</translation>
        </message>
        <message>
            <source>for %1</source>
            <comment>a record</comment>
            <extracomment>The record that a flow is run for: "for the enemy".</extracomment>
            <translation>pour %1</translation>
        </message>
        <message>
            <source>for %1</source>
            <comment>what dice decide</comment>
            <extracomment>Follows the name of some dice, as do the like phrases: "D6 for the number of shells".</extracomment>
            <translation>pour %1</translation>
        </message>
        <message>
            <source>for %1, %2</source>
            <extracomment>"for every nation that is at war, the army of that nation is ready"</extracomment>
            <translation>pour %1, %2</translation>
        </message>
        <message>
            <source>for at most one %1</source>
            <extracomment>"for at most one space that is open"</extracomment>
            <translation>pour au plus une %1</translation>
        </message>
        <message>
            <source>for each %1</source>
            <extracomment>"for each man that is active"</extracomment>
            <translation>pour chaque %1</translation>
        </message>
        <message>
            <source>for each %1, %2</source>
            <translation>pour chaque %1, %2</translation>
        </message>
        <message>
            <source>for each of up to %1 %2</source>
            <extracomment>"for each of up to 3 spaces that are open"</extracomment>
            <translation>pour au plus %1 %2</translation>
        </message>
        <message>
            <source>for each|for every|each|every</source>
            <extracomment>How the title of a loop may begin: "Each shell". Divide the forms with |.</extracomment>
            <translation>pour chaque|à chaque|chaque</translation>
        </message>
        <message>
            <source>for how many %1 to wait</source>
            <extracomment>Follows the name of some dice. %1 is the design's word for turns: "moves".</extracomment>
            <translation>pour la durée de l’attente (%1)</translation>
        </message>
        <message>
            <source>for how many times</source>
            <extracomment>Follows the name of some dice, under the title of a loop.</extracomment>
            <translation>pour le nombre de passages</translation>
        </message>
        <message>
            <source>for how many times to %1</source>
            <extracomment>Follows the name of some dice: "D6 for how many times to add 1 to the hits".</extracomment>
            <translation>pour savoir combien de fois : %1</translation>
        </message>
        <message>
            <source>for how many times to play “%1”</source>
            <extracomment>Follows the name of some dice. %1 is the title of a flow.</extracomment>
            <translation>pour savoir combien de fois jouer « %1 »</translation>
        </message>
        <message>
            <source>for the column of the table</source>
            <extracomment>Follows the name of some dice, which pick the column of a table.</extracomment>
            <translation>pour la colonne de la table</translation>
        </message>
        <message>
            <source>for the modifier “%1”</source>
            <translation>pour le modificateur « %1 »</translation>
        </message>
        <message>
            <source>for the number of dice</source>
            <extracomment>Follows the name of some dice, which say how many others are thrown.</extracomment>
            <translation>pour le nombre de dés</translation>
        </message>
        <message>
            <source>for the place on the track</source>
            <extracomment>Follows the name of some dice, which say where a record goes on its track.</extracomment>
            <translation>pour le rang sur la piste</translation>
        </message>
        <message>
            <source>for “%1”</source>
            <extracomment>Follows the name of some dice. %1 is the label of a row or the title of a step.</extracomment>
            <translation>pour « %1 »</translation>
        </message>
        <message>
            <source>formulas</source>
            <translation>les formules</translation>
        </message>
        <message>
            <source>gather and shuffle %1</source>
            <translation>rassemblez et mélangez le paquet « %1 »</translation>
        </message>
        <message>
            <source>go back to %1 for the next %2</source>
            <extracomment>%1 is the step that begins a loop: "go back to 2 for the next man".</extracomment>
            <translation>revenez au %1 pour la prochaine %2</translation>
        </message>
        <message>
            <source>go back to %1 for the next time round</source>
            <extracomment>%1 is the step that begins a loop.</extracomment>
            <translation>revenez au %1 pour le passage suivant</translation>
        </message>
        <message>
            <source>go to %1</source>
            <translation>allez au %1</translation>
        </message>
        <message>
            <source>go to %1, which is missing</source>
            <translation>allez au %1 (introuvable)</translation>
        </message>
        <message>
            <source>go to “%1”</source>
            <translation>allez à « %1 »</translation>
        </message>
        <message>
            <source>half of %1, rounded down</source>
            <translation>%1 ÷ 2, en arrondissant au-dessous</translation>
        </message>
        <message>
            <source>half of %1, rounded up</source>
            <translation>%1 ÷ 2, en arrondissant au-dessus</translation>
        </message>
        <message>
            <source>has</source>
            <comment>the first word of a phrase</comment>
            <extracomment>The verb of "has a base". Divide several forms with |.</extracomment>
            <translation>a|ont</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>caché</translation>
        </message>
        <message>
            <source>hidden from you at the start.</source>
            <translation>valeur qui vous est cachée au départ.</translation>
        </message>
        <message>
            <source>hidden, so each starting value is as likely as any other</source>
            <translation>valeur cachée : toutes les valeurs de départ sont aussi probables</translation>
        </message>
        <message>
            <source>highest %1</source>
            <translation>plus haut %1</translation>
        </message>
        <message>
            <source>highest %1</source>
            <comment>a priority</comment>
            <translation>%1 au plus haut</translation>
        </message>
        <message>
            <source>house rule</source>
            <translation>règle maison</translation>
        </message>
        <message>
            <source>how pending changes take effect</source>
            <translation>la façon dont s’appliquent les changements en attente</translation>
        </message>
        <message>
            <source>i you he she it we they there a an the been yet already still</source>
            <extracomment>Pronouns and articles, which add nothing to a short question or answer. Any number, with spaces between.</extracomment>
            <translation>je j tu il elle on nous vous ils elles ce c ça cela y t le la l les un une des été déjà encore toujours</translation>
        </message>
        <message>
            <source>if</source>
            <extracomment>As in "If yes" and "If no".</extracomment>
            <translation>si s</translation>
        </message>
        <message>
            <source>if %1</source>
            <extracomment>%1 is a statement: "if the man is wounded".</extracomment>
            <translation>si %1</translation>
        </message>
        <message>
            <source>if %1 then %2, otherwise %3</source>
            <extracomment>%1 is a condition, and the others are values.</extracomment>
            <translation>si %1, alors %2, sinon %3</translation>
        </message>
        <message>
            <source>if a card is drawn</source>
            <translation>si une carte est piochée</translation>
        </message>
        <message>
            <source>if none is found</source>
            <translation>si aucune ne convient</translation>
        </message>
        <message>
            <source>if one is found</source>
            <translation>si une fiche convient</translation>
        </message>
        <message>
            <source>if one of these chances fails</source>
            <extracomment>Under several rows that are obeyed only some of the time.</extracomment>
            <translation>si l’un de ces jets échoue</translation>
        </message>
        <message>
            <source>if that chance fails</source>
            <extracomment>Under a row that is obeyed only some of the time.</extracomment>
            <translation>si ce jet échoue</translation>
        </message>
        <message>
            <source>if the deck is empty</source>
            <translation>si le paquet est vide</translation>
        </message>
        <message>
            <source>if the roll fails</source>
            <extracomment>When the percentage of a line fails.</extracomment>
            <translation>si le jet échoue</translation>
        </message>
        <message>
            <source>in</source>
            <comment>before a turn</comment>
            <extracomment>The preposition of "in turn 3", which "this turn" does without. Leave it in English if it is needed.</extracomment>
            <translation>in</translation>
        </message>
        <message>
            <source>in a hundred</source>
            <translation>sur cent</translation>
        </message>
        <message>
            <source>in loop %1: %2</source>
            <extracomment>Beside a step in a loop's body. %1 is the number of its Each, and %2 such as "For each man".</extracomment>
            <translation>dans la boucle %1 : %2</translation>
        </message>
        <message>
            <source>include this one</source>
            <extracomment>What is done with a record if its dice succeed: "D6: on 1–2, include this one".</extracomment>
            <translation>retenez cette fiche</translation>
        </message>
        <message>
            <source>is</source>
            <translation>vaut</translation>
        </message>
        <message>
            <source>is are am was were has have had does do did can may will</source>
            <extracomment>The verbs of short answers such as "It is" and "He does not". Any number, with spaces between.</extracomment>
            <translation>est sont suis es sommes êtes était étaient a ont ai as avons avez avait avaient fait font peut peuvent peux pouvez va vont sera seront</translation>
        </message>
        <message>
            <source>is at least</source>
            <translation>vaut au moins</translation>
        </message>
        <message>
            <source>is at most</source>
            <translation>vaut au plus</translation>
        </message>
        <message>
            <source>is less than</source>
            <translation>vaut moins de</translation>
        </message>
        <message>
            <source>is more than</source>
            <translation>vaut plus de</translation>
        </message>
        <message>
            <source>is not</source>
            <translation>ne vaut pas</translation>
        </message>
        <message>
            <source>it</source>
            <comment>the current record</comment>
            <translation>la fiche</translation>
        </message>
        <message>
            <source>it fails the check of its pages</source>
            <translation>la vérification de ses pages échoue</translation>
        </message>
        <message>
            <source>it is %1 %2</source>
            <extracomment>%1 is the design's word for a turn, here and in the like phrases: "it is move 3".</extracomment>
            <translation>on en est à « %1 %2 »</translation>
        </message>
        <message>
            <source>it is %1 %2</source>
            <comment>after “when”</comment>
            <translation>on en est à « %1 %2 »</translation>
        </message>
        <message>
            <source>it is %1 %2 or later</source>
            <translation>on a atteint « %1 %2 »</translation>
        </message>
        <message>
            <source>it is after %1 %2</source>
            <translation>on a dépassé « %1 %2 »</translation>
        </message>
        <message>
            <source>it is before %1 %2</source>
            <translation>on est avant « %1 %2 »</translation>
        </message>
        <message>
            <source>it is no later than %1 %2</source>
            <translation>on n’a pas dépassé « %1 %2 »</translation>
        </message>
        <message>
            <source>it is not %1 %2</source>
            <translation>on est ailleurs qu’à « %1 %2 »</translation>
        </message>
        <message>
            <source>it is not so that %1</source>
            <extracomment>Denies any statement: "it is not so that every gun is loaded".</extracomment>
            <translation>« %1 » est faux</translation>
        </message>
        <message>
            <source>it is true of every %1 that %2</source>
            <translation>pour chaque %1, %2</translation>
        </message>
        <message>
            <source>it no longer begins as a project does</source>
            <translation>il ne commence plus comme un projet</translation>
        </message>
        <message>
            <source>it numbers a part beyond the limit</source>
            <translation>le numéro d’un de ses éléments dépasse la limite</translation>
        </message>
        <message>
            <source>its tables are not those of a project</source>
            <translation>ses tables ne sont pas celles d’un projet</translation>
        </message>
        <message>
            <source>judged by lot</source>
            <translation>par tirage au sort</translation>
        </message>
        <message>
            <source>keeping the highest %1</source>
            <translation>en gardant %1 parmi les plus hauts</translation>
        </message>
        <message>
            <source>keeping the lowest %1</source>
            <translation>en gardant %1 parmi les plus bas</translation>
        </message>
        <message>
            <source>last %1</source>
            <comment>the turn before this one</comment>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>%1 d’avant</translation>
        </message>
        <message>
            <source>last in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1, en dernier</translation>
        </message>
        <message>
            <source>least %1</source>
            <translation>%1 au plus bas</translation>
        </message>
        <message>
            <source>left to its priorities</source>
            <translation>selon ses priorités</translation>
        </message>
        <message>
            <source>less than %1</source>
            <translation>moins que %1</translation>
        </message>
        <message>
            <source>let all pending changes take effect together</source>
            <translation>appliquez ensemble tous les changements en attente</translation>
        </message>
        <message>
            <source>look up %1</source>
            <extracomment>For a table that is read with no dice: "look up the difference between the scores".</extracomment>
            <translation>consultez la table avec %1</translation>
        </message>
        <message>
            <source>look-ups</source>
            <translation>les barèmes</translation>
        </message>
        <message>
            <source>lost on %1</source>
            <extracomment>%1 is a priority: "Oriente: lost on population".</extracomment>
            <translation>derrière pour %1</translation>
        </message>
        <message>
            <source>lost the lot</source>
            <extracomment>Why records were passed over: "Oriente, Habana: lost the lot".</extracomment>
            <translation>tirage au sort perdu</translation>
        </message>
        <message>
            <source>lowest %1</source>
            <translation>plus bas %1</translation>
        </message>
        <message>
            <source>lowest %1</source>
            <comment>a priority</comment>
            <extracomment>%1 is what records are ranked by: "lowest population".</extracomment>
            <translation>%1 au plus bas</translation>
        </message>
        <message>
            <source>mark %1 as %2</source>
            <extracomment>"mark the man as wounded"</extracomment>
            <translation>donnez à %1 la marque « %2 »</translation>
        </message>
        <message>
            <source>mark %1 as not %2</source>
            <translation>retirez à %1 la marque « %2 »</translation>
        </message>
        <message>
            <source>marked %1</source>
            <extracomment>Describes a die: "a die marked 0, 1, 1 and 2".</extracomment>
            <translation>aux faces %1</translation>
        </message>
        <message>
            <source>marked “%1”</source>
            <extracomment>%1 is a yes/no column: "2 marked “base”".</extracomment>
            <translation>avec la marque « %1 »</translation>
        </message>
        <message>
            <source>mean</source>
            <translation>moyenne</translation>
        </message>
        <message>
            <source>minus %1</source>
            <extracomment>A negative amount: "minus the influence".</extracomment>
            <translation>moins %1</translation>
        </message>
        <message>
            <source>modify the roll</source>
            <translation>modifiez le jet</translation>
        </message>
        <message>
            <source>more than %1</source>
            <translation>plus que %1</translation>
        </message>
        <message>
            <source>most %1</source>
            <translation>%1 au plus haut</translation>
        </message>
        <message>
            <source>most %1</source>
            <comment>a priority</comment>
            <translation>%1 en plus grand nombre</translation>
        </message>
        <message>
            <source>move %1 back by %2</source>
            <translation>reculez %1 de %2</translation>
        </message>
        <message>
            <source>move %1 forward by %2</source>
            <extracomment>Along a row or a track: "move the action forward by 2".</extracomment>
            <translation>avancez %1 de %2</translation>
        </message>
        <message>
            <source>move %1 from the %2 pile to %3</source>
            <translation>faites passer %1 de la pile « %2 » dans %3</translation>
        </message>
        <message>
            <source>move %1 to %2</source>
            <translation>mettez %1 dans %2</translation>
        </message>
        <message>
            <source>move %1 to place %2</source>
            <translation>mettez %1 au rang %2</translation>
        </message>
        <message>
            <source>move %1 to the back</source>
            <translation>mettez %1 en queue</translation>
        </message>
        <message>
            <source>move %1 to the front</source>
            <translation>mettez %1 en tête</translation>
        </message>
        <message>
            <source>move %1 to the place given by %2</source>
            <extracomment>Along a row or a track: "move the action to the place given by the card’s slot".</extracomment>
            <translation>mettez %1 au rang qu’indique %2</translation>
        </message>
        <message>
            <source>name</source>
            <comment>of a record, inside a sentence</comment>
            <translation>nom</translation>
        </message>
        <message>
            <source>nearest</source>
            <translation>le plus près</translation>
        </message>
        <message>
            <source>never</source>
            <translation>jamais</translation>
        </message>
        <message>
            <source>never reached</source>
            <translation>jamais atteinte</translation>
        </message>
        <message>
            <source>next %1</source>
            <extracomment>Where a loop's steps end. %1 is what a sheet's records are called: "next man".</extracomment>
            <translation>prochaine %1</translation>
        </message>
        <message>
            <source>next %1</source>
            <comment>the turn after this one</comment>
            <extracomment>%1 is the design's word for a turn.</extracomment>
            <translation>%1 d’après</translation>
        </message>
        <message>
            <source>next time round</source>
            <extracomment>Where a loop's steps end, and begin again.</extracomment>
            <translation>passage suivant</translation>
        </message>
        <message>
            <source>no</source>
            <translation>non</translation>
        </message>
        <message>
            <source>no %1</source>
            <comment>a number is zero</comment>
            <extracomment>A number is zero: "no engines lost".</extracomment>
            <translation>%1 vaut 0</translation>
        </message>
        <message>
            <source>no double</source>
            <translation>pas de double</translation>
        </message>
        <message>
            <source>no longer %1</source>
            <comment>a change</comment>
            <extracomment>A record has ceased to be something: "Dirk: no longer loaded".</extracomment>
            <translation>n’est plus %1</translation>
        </message>
        <message>
            <source>no not never none nobody nothing cannot without t</source>
            <extracomment>Words that deny, as they are found in titles and labels. Any number, with spaces between.</extracomment>
            <translation>non ne n pas jamais aucun aucune personne rien sans</translation>
        </message>
        <message>
            <source>no row can be chosen</source>
            <translation>aucune ligne ne peut être choisie</translation>
        </message>
        <message>
            <source>no step %1</source>
            <translation>pas d’étape %1</translation>
        </message>
        <message>
            <source>no test is made</source>
            <translation>sans condition</translation>
        </message>
        <message>
            <source>no way by “%1” from %2 to %3 passes the rule's test</source>
            <translation>aucun chemin par « %1 » entre %2 et %3 ne réussit le test de la règle</translation>
        </message>
        <message>
            <source>none</source>
            <translation>aucun</translation>
        </message>
        <message>
            <source>none %1</source>
            <comment>records</comment>
            <translation>aucune fiche %1</translation>
        </message>
        <message>
            <source>none nobody nothing no without</source>
            <extracomment>Words that say that something is absent. Any number, with spaces between.</extracomment>
            <translation>aucun aucune personne rien sans</translation>
        </message>
        <message>
            <source>not %1</source>
            <extracomment>%1 is the name of a yes/no value: "not wounded".</extracomment>
            <translation>« %1 » est faux</translation>
        </message>
        <message>
            <source>not %1</source>
            <comment>a quality of a record</comment>
            <extracomment>What a record is not: "not loaded".</extracomment>
            <translation>pas %1</translation>
        </message>
        <message>
            <source>not %1</source>
            <comment>a search for the opposite of a test</comment>
            <translation>pas %1</translation>
        </message>
        <message>
            <source>not judged %1</source>
            <extracomment>"Oriente, Habana: not judged “nearest”"</extracomment>
            <translation>pas votre choix pour %1</translation>
        </message>
        <message>
            <source>not your choice</source>
            <extracomment>Why records were passed over: "Oriente, Habana: not your choice".</extracomment>
            <translation>pas votre choix</translation>
        </message>
        <message>
            <source>note that %1</source>
            <extracomment>Records what has become true: "note that a battle is being fought".</extracomment>
            <translation>notez : %1</translation>
        </message>
        <message>
            <source>noun</source>
            <comment>as spelt in the middle of a sentence</comment>
            <extracomment>Never shown. If the translation has a capital, the designer's nouns keep theirs within a sentence.</extracomment>
            <translation>nom</translation>
        </message>
        <message>
            <source>now %1</source>
            <extracomment>A yes/no value changes: "now loaded".</extracomment>
            <translation>désormais %1</translation>
        </message>
        <message>
            <source>now %1</source>
            <comment>a change</comment>
            <extracomment>A record has come to be something: "Dirk: now wounded".</extracomment>
            <translation>désormais %1</translation>
        </message>
        <message>
            <source>off</source>
            <comment>switched off by the settings</comment>
            <translation>inactif</translation>
        </message>
        <message>
            <source>on a %1 of %2</source>
            <extracomment>"on a D6 of 1–2"</extracomment>
            <translation>sur %2 au %1</translation>
        </message>
        <message>
            <source>on a D100 of no more than %1</source>
            <extracomment>%1 is a percentage: "on a D100 of no more than the chance of a hit".</extracomment>
            <translation>sur un D100 ne dépassant pas %1</translation>
        </message>
        <message>
            <source>once</source>
            <translation>une fois</translation>
        </message>
        <message>
            <source>once, as soon as %1</source>
            <translation>une seule fois, dès que %1</translation>
        </message>
        <message>
            <source>one</source>
            <comment>any record: prefer one that is crippled</comment>
            <translation>celle</translation>
        </message>
        <message>
            <source>one of %1</source>
            <translation>un élément de « %1 »</translation>
        </message>
        <message>
            <source>one time in %1</source>
            <translation>une fois sur %1</translation>
        </message>
        <message>
            <source>only %1</source>
            <extracomment>A choice that is not always open. %1 is a condition: "only if the man is loaded".</extracomment>
            <translation>seulement %1</translation>
        </message>
        <message>
            <source>only %1 %2</source>
            <extracomment>%1 is a record: "only Sierra with a base".</extracomment>
            <translation>seulement %1 %2</translation>
        </message>
        <message>
            <source>only %1 qualifies</source>
            <extracomment>%1 is a record.</extracomment>
            <translation>une seule possibilité : %1</translation>
        </message>
        <message>
            <source>only if %1</source>
            <extracomment>The footnote that has the rest of a long condition: "Only if he is loaded".</extracomment>
            <translation>condition requise : %1</translation>
        </message>
        <message>
            <source>or</source>
            <translation>ou</translation>
        </message>
        <message>
            <source>or</source>
            <comment>between two waits</comment>
            <translation>ou</translation>
        </message>
        <message>
            <source>or %1</source>
            <extracomment>%1 is the second of two waits: "or after 5 moves".</extracomment>
            <translation>ou %1</translation>
        </message>
        <message>
            <source>or draw your own</source>
            <translation>ou piochez vous-même</translation>
        </message>
        <message>
            <source>or else</source>
            <translation>ou sinon</translation>
        </message>
        <message>
            <source>or less</source>
            <translation>ou moins</translation>
        </message>
        <message>
            <source>or look at your own</source>
            <translation>ou regardez la vôtre</translation>
        </message>
        <message>
            <source>or more</source>
            <translation>ou plus</translation>
        </message>
        <message>
            <source>or type your dice</source>
            <translation>ou tapez vos dés</translation>
        </message>
        <message>
            <source>or type your own die</source>
            <translation>ou tapez votre dé</translation>
        </message>
        <message>
            <source>or, if sooner,</source>
            <translation>ou, si c’est plus tôt,</translation>
        </message>
        <message>
            <source>other %1</source>
            <extracomment>Becomes the name of a record, where one of its kind has a name already: "other figure".</extracomment>
            <translation>autre %1</translation>
        </message>
        <message>
            <source>others</source>
            <translation>d’autres</translation>
        </message>
        <message>
            <source>otherwise</source>
            <extracomment>"otherwise, if none is found"</extracomment>
            <translation>sinon</translation>
        </message>
        <message>
            <source>otherwise, %1</source>
            <translation>sinon, %1</translation>
        </message>
        <message>
            <source>out of the game</source>
            <translation>hors jeu</translation>
        </message>
        <message>
            <source>outcomes that no rule tests</source>
            <translation>les issues qu’aucune règle ne teste</translation>
        </message>
        <message>
            <source>page %1</source>
            <translation>page %1</translation>
        </message>
        <message>
            <source>pair of %1</source>
            <extracomment>%1 is a sheet: "pair of nations".</extracomment>
            <translation>paire de %1</translation>
        </message>
        <message>
            <source>pairs of %1</source>
            <extracomment>%1 is a sheet: "pairs of nations".</extracomment>
            <translation>paires de %1</translation>
        </message>
        <message>
            <source>passing</source>
            <translation>réussissant</translation>
        </message>
        <message>
            <source>passing on %1</source>
            <extracomment>%1 is the faces on which a die is a success: "2D6, passing on 1–4".</extracomment>
            <translation>succès sur %1</translation>
        </message>
        <message>
            <source>passing only through %1</source>
            <extracomment>Limits a way on a map: "passing only through spaces that are not held".</extracomment>
            <translation>en ne traversant que des %1</translation>
        </message>
        <message>
            <source>pending</source>
            <extracomment>Follows a change that takes effect later: "level +1 (pending)".</extracomment>
            <translation>en attente</translation>
        </message>
        <message>
            <source>pending changes take effect</source>
            <translation>les changements en attente s’appliquent</translation>
        </message>
        <message>
            <source>per cent, percentage, %</source>
            <translation>pour cent, pourcentage, %</translation>
        </message>
        <message>
            <source>pick %1, ties by lot</source>
            <extracomment>"pick a diplomat that has no court, ties by lot"</extracomment>
            <translation>sélectionnez %1, au sort en cas d’égalité</translation>
        </message>
        <message>
            <source>pictures</source>
            <translation>les images</translation>
        </message>
        <message>
            <source>plus %1</source>
            <translation>plus %1</translation>
        </message>
        <message>
            <source>prefer %1</source>
            <translation>préférez %1</translation>
        </message>
        <message>
            <source>prefer one where %1</source>
            <translation>préférer celle où %1</translation>
        </message>
        <message>
            <source>prefer this one</source>
            <translation>préférez cette fiche</translation>
        </message>
        <message>
            <source>put %1 at the bottom of %2</source>
            <translation>glissez %1 sous %2</translation>
        </message>
        <message>
            <source>put %1 on top of %2</source>
            <translation>posez %1 sur %2</translation>
        </message>
        <message>
            <source>read on</source>
            <translation>lisez la suite</translation>
        </message>
        <message>
            <source>reading the highest die</source>
            <translation>le dé le plus haut compte</translation>
        </message>
        <message>
            <source>reading the lowest die</source>
            <translation>le dé le plus bas compte</translation>
        </message>
        <message>
            <source>repeat some steps for each record of a sheet, or a number of times</source>
            <translation>répétez des étapes pour chaque fiche d’un registre, ou un certain nombre de fois</translation>
        </message>
        <message>
            <source>rerolling once any die that shows %1</source>
            <extracomment>An option of dice, as are the like phrases: "2D6, rerolling once any die that shows 1".</extracomment>
            <translation>en relançant une fois tout dé qui donne %1</translation>
        </message>
        <message>
            <source>roll %1</source>
            <translation>lancez %1</translation>
        </message>
        <message>
            <source>roll %1 for %2 against %3 for %4</source>
            <extracomment>An opposed roll: "roll 2D6 for the attacker against D6 for the defender".</extracomment>
            <translation>lancez %1 pour %2 contre %3 pour %4</translation>
        </message>
        <message>
            <source>roll again</source>
            <translation>relancez</translation>
        </message>
        <message>
            <source>roll throw</source>
            <extracomment>The verbs that call for dice. Any number, with spaces between.</extracomment>
            <translation>lancer lancez lance jeter jetez jette jet</translation>
        </message>
        <message>
            <source>row %1 is chosen in step %2</source>
            <translation>la ligne %1 est choisie à l’étape %2</translation>
        </message>
        <message>
            <source>run “%1”</source>
            <extracomment>%1 is the title of a flow, which is played and then left.</extracomment>
            <translation>jouez « %1 »</translation>
        </message>
        <message>
            <source>run “%1”, which is missing</source>
            <translation>jouez « %1 » (introuvable)</translation>
        </message>
        <message>
            <source>runs for %1, the first record</source>
            <translation>se lance pour %1, la première fiche</translation>
        </message>
        <message>
            <source>second %1</source>
            <extracomment>One of the two records of a pair: "second nation".</extracomment>
            <translation>seconde %1</translation>
        </message>
        <message>
            <source>second in %1</source>
            <extracomment>%1 is "each turn".</extracomment>
            <translation>%1, en deuxième</translation>
        </message>
        <message>
            <source>second of two throws</source>
            <translation>second de deux jets</translation>
        </message>
        <message>
            <source>secret</source>
            <translation>secret</translation>
        </message>
        <message>
            <source>secret</source>
            <comment>a step</comment>
            <translation>secrète</translation>
        </message>
        <message>
            <source>set %1 to %2</source>
            <translation>%1 devient %2</translation>
        </message>
        <message>
            <source>set “%1” to %2</source>
            <extracomment>%1 is the name of a yes/no value, and %2 is "yes" or "no".</extracomment>
            <translation>« %1 » devient %2</translation>
        </message>
        <message>
            <source>set “%1” to %2 for %3</source>
            <extracomment>%1 is a yes/no column, and %2 "yes" or "no": "set “has acted” to no for that man".</extracomment>
            <translation>pour %3, « %1 » devient %2</translation>
        </message>
        <message>
            <source>settings and variables</source>
            <translation>les réglages et les variables</translation>
        </message>
        <message>
            <source>sheets and decks</source>
            <translation>les registres et les paquets</translation>
        </message>
        <message>
            <source>shuffle %1</source>
            <translation>mélangez le paquet « %1 »</translation>
        </message>
        <message>
            <source>shuffle %1 from the %2 pile into the deck</source>
            <translation>remélangez %1 de la pile « %2 » dans le paquet</translation>
        </message>
        <message>
            <source>shuffle %1 into the deck</source>
            <translation>remélangez %1 dans le paquet</translation>
        </message>
        <message>
            <source>shuffle the %1 pile back into %2</source>
            <translation>remélangez la pile « %1 » dans le paquet « %2 »</translation>
        </message>
        <message>
            <source>so many</source>
            <extracomment>Stands for a number that its sentence already names: "having lost so many men".</extracomment>
            <translation>tant de</translation>
        </message>
        <message>
            <source>so the later rows are not read</source>
            <translation>les lignes suivantes ne sont donc pas lues</translation>
        </message>
        <message>
            <source>start counting %1 afresh</source>
            <translation>recommencez à compter les %1</translation>
        </message>
        <message>
            <source>start here</source>
            <translation>départ</translation>
        </message>
        <message>
            <source>start “%1” alongside</source>
            <translation>commencez « %1 » en parallèle</translation>
        </message>
        <message>
            <source>step %1</source>
            <translation>l’étape %1</translation>
        </message>
        <message>
            <source>step %1, column “%2”</source>
            <translation>l’étape %1, colonne « %2 »</translation>
        </message>
        <message>
            <source>stop here</source>
            <translation>arrêtez-vous ici</translation>
        </message>
        <message>
            <source>strike %1 off its sheet</source>
            <extracomment>Removes a record: "strike the site off its sheet".</extracomment>
            <translation>rayez %1 de son registre</translation>
        </message>
        <message>
            <source>subtract</source>
            <comment>a modifier</comment>
            <translation>retranchez</translation>
        </message>
        <message>
            <source>subtract %1</source>
            <extracomment>A modifier of a roll: "subtract the number of leaders dead".</extracomment>
            <translation>retirez %1</translation>
        </message>
        <message>
            <source>subtract %1 from %2</source>
            <translation>retirez %1 à %2</translation>
        </message>
        <message>
            <source>taken from the first throw</source>
            <translation>à retirer du premier jet</translation>
        </message>
        <message>
            <source>that</source>
            <comment>relative pronoun: a nation that is at war</comment>
            <translation>qui</translation>
        </message>
        <message>
            <source>that</source>
            <comment>relative pronoun: nations that are at war</comment>
            <translation>qui</translation>
        </message>
        <message>
            <source>that %1</source>
            <extracomment>The record that a search is trying: "that nation".</extracomment>
            <translation>cette %1</translation>
        </message>
        <message>
            <source>the %1 at the front</source>
            <extracomment>The first record of a row or track: "the action at the front".</extracomment>
            <translation>la %1 en tête</translation>
        </message>
        <message>
            <source>the %1 in place %2</source>
            <extracomment>%1 is what a sheet's records are called: "the action in place 3".</extracomment>
            <translation>la %1 au rang %2</translation>
        </message>
        <message>
            <source>the %1 pile</source>
            <translation>la pile « %1 »</translation>
        </message>
        <message>
            <source>the %1 whose place is %2</source>
            <extracomment>A record of a row or track: "the action whose place is the card’s slot".</extracomment>
            <translation>la %1 au rang qu’indique %2</translation>
        </message>
        <message>
            <source>the action “%1”</source>
            <translation>l’action « %1 »</translation>
        </message>
        <message>
            <source>the answer is no to %1</source>
            <translation>la réponse est non à %1</translation>
        </message>
        <message>
            <source>the answer to “%1”</source>
            <translation>la réponse à « %1 »</translation>
        </message>
        <message>
            <source>the answer to “%1” is no</source>
            <extracomment>A line of a list that is true if the answer to the question %1 is no.</extracomment>
            <translation>la réponse à « %1 » est non</translation>
        </message>
        <message>
            <source>the answer to “%1” is yes</source>
            <extracomment>%1 is a question: "the answer to “Is it dark?” is yes".</extracomment>
            <translation>la réponse à « %1 » est oui</translation>
        </message>
        <message>
            <source>the card to be moved is not in the pile “%1”</source>
            <translation>la carte à déplacer n’est pas dans la pile « %1 »</translation>
        </message>
        <message>
            <source>the case that applies</source>
            <translation>le cas qui s’applique</translation>
        </message>
        <message>
            <source>the current %1</source>
            <extracomment>%1 is the design's word for a turn: "the current move".</extracomment>
            <translation>%1 en cours</translation>
        </message>
        <message>
            <source>the deck</source>
            <translation>le paquet</translation>
        </message>
        <message>
            <source>the deck “%1” is empty, with no cards to shuffle back</source>
            <translation>le paquet « %1 » est vide, sans carte à y remettre</translation>
        </message>
        <message>
            <source>the design's note and credit</source>
            <translation>la note et les crédits du système</translation>
        </message>
        <message>
            <source>the difference between %1 and %2</source>
            <translation>l’écart entre %1 et %2</translation>
        </message>
        <message>
            <source>the distance by %1 from %2 to %3</source>
            <extracomment>%1 is the links: "the distance by roads from the town to the fort".</extracomment>
            <translation>la distance par « %1 » entre %2 et %3</translation>
        </message>
        <message>
            <source>the drawing of each map</source>
            <translation>le dessin de chaque carte</translation>
        </message>
        <message>
            <source>the entry in “%1” for %2</source>
            <extracomment>%1 is the title of a chart: "the entry in “Fate” for the likelihood and the chaos".</extracomment>
            <translation>la valeur du barème « %1 » pour %2</translation>
        </message>
        <message>
            <source>the face that it shows</source>
            <translation>la face obtenue</translation>
        </message>
        <message>
            <source>the first %1</source>
            <extracomment>"the first nation that is at war"</extracomment>
            <translation>la première %1</translation>
        </message>
        <message>
            <source>the first on the sheet</source>
            <translation>la première du registre</translation>
        </message>
        <message>
            <source>the first side</source>
            <translation>le premier camp</translation>
        </message>
        <message>
            <source>the flow to run is missing</source>
            <translation>la procédure à lancer est introuvable</translation>
        </message>
        <message>
            <source>the higher of %1 and %2</source>
            <translation>la plus haute valeur entre %1 et %2</translation>
        </message>
        <message>
            <source>the highest %1 among all %2</source>
            <translation>la plus haute valeur « %1 » parmi toutes les %2</translation>
        </message>
        <message>
            <source>the highest die of %1</source>
            <translation>le plus haut dé du jet %1</translation>
        </message>
        <message>
            <source>the highest of %1</source>
            <translation>la plus haute valeur parmi %1</translation>
        </message>
        <message>
            <source>the highest value, among all %1, of %2</source>
            <translation>la plus haute valeur %2 parmi toutes les %1</translation>
        </message>
        <message>
            <source>the last %1</source>
            <extracomment>"the last nation that is at war"</extracomment>
            <translation>la dernière %1</translation>
        </message>
        <message>
            <source>the last on the sheet</source>
            <translation>la dernière du registre</translation>
        </message>
        <message>
            <source>the look-up “%1” has nothing for %2</source>
            <translation>le barème « %1 » ne donne rien pour %2</translation>
        </message>
        <message>
            <source>the lower of %1 and %2</source>
            <translation>la plus basse valeur entre %1 et %2</translation>
        </message>
        <message>
            <source>the lowest %1 among all %2</source>
            <extracomment>%1 is a column: "the lowest score among all diplomats that are active".</extracomment>
            <translation>la plus basse valeur « %1 » parmi toutes les %2</translation>
        </message>
        <message>
            <source>the lowest die of %1</source>
            <translation>le plus bas dé du jet %1</translation>
        </message>
        <message>
            <source>the lowest of %1</source>
            <extracomment>%1 is a list: "the lowest of 3, the level and the score".</extracomment>
            <translation>la plus basse valeur parmi %1</translation>
        </message>
        <message>
            <source>the lowest value, among all %1, of %2</source>
            <translation>la plus basse valeur %2 parmi toutes les %1</translation>
        </message>
        <message>
            <source>the next space by %1 from %2 towards %3</source>
            <translation>la prochaine case par « %1 » depuis %2 vers %3</translation>
        </message>
        <message>
            <source>the next step is missing</source>
            <translation>l’étape suivante est introuvable</translation>
        </message>
        <message>
            <source>the notes on flows</source>
            <translation>les notes des procédures</translation>
        </message>
        <message>
            <source>the notes on records and cards</source>
            <translation>les notes des fiches et des cartes</translation>
        </message>
        <message>
            <source>the number of %1</source>
            <extracomment>"the number of nations that are at war"</extracomment>
            <translation>le nombre de %1</translation>
        </message>
        <message>
            <source>the number of cards in the %1 pile of %2</source>
            <translation>le nombre de cartes de la pile « %1 » du paquet « %2 »</translation>
        </message>
        <message>
            <source>the number of cards left in %1</source>
            <translation>le nombre de cartes restant dans le paquet « %1 »</translation>
        </message>
        <message>
            <source>the odds that the design gives, which change with the position</source>
            <translation>les chances données par le système, qui varient avec la situation</translation>
        </message>
        <message>
            <source>the order of the sheet</source>
            <extracomment>What settles a tie between records: "Sierra by the order of the sheet".</extracomment>
            <translation>l’ordre du registre</translation>
        </message>
        <message>
            <source>the outcome</source>
            <translation>l’issue</translation>
        </message>
        <message>
            <source>the phase “%1”</source>
            <translation>la phase « %1 »</translation>
        </message>
        <message>
            <source>the place of %1</source>
            <extracomment>Its position in a row or on a track, counted from the front.</extracomment>
            <translation>le rang occupé par %1</translation>
        </message>
        <message>
            <source>the player chooses</source>
            <translation>le joueur choisit</translation>
        </message>
        <message>
            <source>the player chooses %1; otherwise the odds decide</source>
            <translation>le joueur choisit %1 ; sinon, le sort décide</translation>
        </message>
        <message>
            <source>the player takes the action “%1”</source>
            <translation>le joueur entreprend l’action « %1 »</translation>
        </message>
        <message numerus="yes">
            <source>the player takes the action “%1” %n time(s)</source>
            <translation>
                <numerusform>le joueur entreprend %n fois l’action « %1 »</numerusform>
                <numerusform>le joueur entreprend %n fois l’action « %1 »</numerusform>
            </translation>
        </message>
        <message>
            <source>the remainder of %1 divided by %2</source>
            <translation>le reste de la division %1 ÷ %2</translation>
        </message>
        <message>
            <source>the roll can come to %1</source>
            <translation>le jet peut donner %1</translation>
        </message>
        <message>
            <source>the second side</source>
            <translation>le second camp</translation>
        </message>
        <message>
            <source>the sheet “%1” has no room for another record</source>
            <translation>le registre « %1 » n’a plus de place pour une fiche</translation>
        </message>
        <message>
            <source>the sum, over all %1, of %2</source>
            <extracomment>"the sum, over all units that are spent, of the strength of that unit"</extracomment>
            <translation>la somme des valeurs %2 sur toutes les %1</translation>
        </message>
        <message>
            <source>the top card of %1</source>
            <translation>la carte du dessus du paquet « %1 »</translation>
        </message>
        <message>
            <source>the total %1 of all %2</source>
            <extracomment>%1 is a column: "the total stands of all units that are spent".</extracomment>
            <translation>la somme des valeurs « %1 » de toutes les %2</translation>
        </message>
        <message>
            <source>the trigger “%1”</source>
            <translation>le déclencheur « %1 »</translation>
        </message>
        <message>
            <source>the turn sequence</source>
            <translation>la séquence de jeu</translation>
        </message>
        <message>
            <source>the turn sequence and actions</source>
            <translation>la séquence de jeu et les actions</translation>
        </message>
        <message>
            <source>the values that each flow starts with</source>
            <translation>les valeurs de départ de chaque procédure</translation>
        </message>
        <message>
            <source>the words and places for the printed chart</source>
            <translation>les textes et les positions du schéma imprimé</translation>
        </message>
        <message>
            <source>then</source>
            <comment>the first word of a label</comment>
            <extracomment>Begins the label of a later priority: "Then the most people". Divide several forms with |.</extracomment>
            <translation>puis|ensuite</translation>
        </message>
        <message>
            <source>there are at least %1 %2</source>
            <translation>on compte au moins %1 %2</translation>
        </message>
        <message>
            <source>there are at most %1 %2</source>
            <translation>on compte au plus %1 %2</translation>
        </message>
        <message>
            <source>there are exactly %1 %2</source>
            <extracomment>%1 is 2 or more, here and in the like phrases: "there are exactly 3 sites that are real".</extracomment>
            <translation>on compte exactement %1 %2</translation>
        </message>
        <message>
            <source>there are fewer than %1 %2</source>
            <translation>on compte moins de %1 %2</translation>
        </message>
        <message>
            <source>there are more than %1 %2</source>
            <translation>on compte plus de %1 %2</translation>
        </message>
        <message>
            <source>there are not exactly %1 %2</source>
            <translation>on ne compte pas exactement %1 %2</translation>
        </message>
        <message>
            <source>there is %1</source>
            <extracomment>"there is a host", "there is a nation that is at war"</extracomment>
            <translation>on trouve %1</translation>
        </message>
        <message>
            <source>there is a way by %1 from %2 to %3</source>
            <extracomment>%1 is a sheet of links: "there is a way by roads from the town to the fort".</extracomment>
            <translation>il existe un chemin par « %1 » entre %2 et %3</translation>
        </message>
        <message>
            <source>there is at least one %1</source>
            <translation>on trouve au moins une %1</translation>
        </message>
        <message>
            <source>there is at least one %1 whose %2 …</source>
            <extracomment>%1 is what a sheet's records are called, and %2 a column.</extracomment>
            <translation>on trouve au moins une %1 dont %2 …</translation>
        </message>
        <message>
            <source>there is no %1</source>
            <translation>on ne trouve aucune %1</translation>
        </message>
        <message>
            <source>there is no %1</source>
            <comment>a value is none</comment>
            <extracomment>%1 is a noun with no article: "there is no host".</extracomment>
            <translation>« %1 » n’a pas de valeur</translation>
        </message>
        <message>
            <source>there is no way by %1 from %2 to %3</source>
            <translation>il n’existe aucun chemin par « %1 » entre %2 et %3</translation>
        </message>
        <message>
            <source>there is no way by “%1” from %2 to %3</source>
            <extracomment>%1 is a sheet of links, such as Roads, and %2 and %3 are two spaces.</extracomment>
            <translation>il n’existe aucun chemin par « %1 » entre %2 et %3</translation>
        </message>
        <message>
            <source>they cancel out.</source>
            <extracomment>Follows some modifiers whose sum is zero.</extracomment>
            <translation>ils s’annulent.</translation>
        </message>
        <message>
            <source>this %1</source>
            <comment>the current turn</comment>
            <extracomment>%1 is the design's word for a turn: "this move".</extracomment>
            <translation>%1 en cours</translation>
        </message>
        <message>
            <source>throw %1 of %2</source>
            <extracomment>Said of dice that are thrown one after another for one result: "D6, throw 2 of 3".</extracomment>
            <translation>jet %1 sur %2</translation>
        </message>
        <message>
            <source>throwing an extra die for each that shows %1</source>
            <translation>en lançant un dé de plus pour chacun qui donne %1</translation>
        </message>
        <message>
            <source>throwing an extra die for each that shows its highest face</source>
            <translation>en lançant un dé de plus pour chacun qui donne sa plus haute face</translation>
        </message>
        <message>
            <source>tied on %1</source>
            <extracomment>%1 is a priority, or two: "tied on population".</extracomment>
            <translation>égalité pour %1</translation>
        </message>
        <message numerus="yes">
            <source>tied on %n priorities</source>
            <translation>
                <numerusform>égalité pour %n priorité</numerusform>
                <numerusform>égalité pour %n priorités</numerusform>
            </translation>
        </message>
        <message>
            <source>times %1</source>
            <translation>× %1</translation>
        </message>
        <message>
            <source>to %1</source>
            <translation>vers %1</translation>
        </message>
        <message>
            <source>to add to %1</source>
            <extracomment>Follows the name of some dice: "D6 to add to the morale".</extracomment>
            <translation>pour augmenter %1</translation>
        </message>
        <message>
            <source>to at least %1</source>
            <extracomment>The limit of a change: "chaos −1 (to at least 1)".</extracomment>
            <translation>minimum %1</translation>
        </message>
        <message>
            <source>to at most %1</source>
            <extracomment>The limit of a change: "chaos +1 (to at most 9)".</extracomment>
            <translation>maximum %1</translation>
        </message>
        <message>
            <source>to decide whether to %1</source>
            <extracomment>Follows the name of some dice. %1 is an instruction: "add 1 to the hits".</extracomment>
            <translation>pour décider de ceci : %1</translation>
        </message>
        <message>
            <source>to modify the roll</source>
            <extracomment>Follows the name of some dice.</extracomment>
            <translation>pour modifier le jet</translation>
        </message>
        <message>
            <source>to see which rolls highest</source>
            <extracomment>These follow the name of the dice by which each record is ranked.</extracomment>
            <translation>pour voir qui fait le plus haut jet</translation>
        </message>
        <message>
            <source>to see which rolls lowest</source>
            <translation>pour voir qui fait le plus bas jet</translation>
        </message>
        <message>
            <source>to take from %1</source>
            <extracomment>Follows the name of some dice: "D6 to take from the morale".</extracomment>
            <translation>pour diminuer %1</translation>
        </message>
        <message>
            <source>too many trails or calls at once</source>
            <translation>trop de fils ou d’appels à la fois</translation>
        </message>
        <message>
            <source>triggers</source>
            <translation>les déclencheurs</translation>
        </message>
        <message>
            <source>turn</source>
            <translation>tour</translation>
        </message>
        <message>
            <source>turns</source>
            <translation>tours</translation>
        </message>
        <message>
            <source>twice</source>
            <translation>deux fois</translation>
        </message>
        <message>
            <source>unknown</source>
            <translation>inconnu</translation>
        </message>
        <message>
            <source>up to %1</source>
            <comment>a roll</comment>
            <extracomment>The highest roll that takes a row: "up to skill + 2".</extracomment>
            <translation>jusqu’à %1</translation>
        </message>
        <message>
            <source>up to %1 in all</source>
            <extracomment>The most passes of a loop: "For each space, a base first, up to 3 in all".</extracomment>
            <translation>%1 au plus en tout</translation>
        </message>
        <message>
            <source>using only %1</source>
            <extracomment>Limits a way on a map: "using only roads that are not rough".</extracomment>
            <translation>en n’empruntant que des %1</translation>
        </message>
        <message>
            <source>wait %1</source>
            <translation>attendez %1</translation>
        </message>
        <message>
            <source>wait for %1</source>
            <translation>attendez « %1 »</translation>
        </message>
        <message>
            <source>wait until %1</source>
            <translation>attendez « %1 »</translation>
        </message>
        <message>
            <source>where %1</source>
            <extracomment>%1 is any statement about a record: "a nation where the level between Arder and that nation is 6".</extracomment>
            <translation>où %1</translation>
        </message>
        <message>
            <source>whether %1</source>
            <extracomment>A statement used as a value: "set spent to whether the army is gone".</extracomment>
            <translation>« %1 » (oui ou non)</translation>
        </message>
        <message>
            <source>which %1</source>
            <extracomment>%1 is what a sheet's records are called: "which unit".</extracomment>
            <translation>quelle %1</translation>
        </message>
        <message>
            <source>which choices have to be confirmed</source>
            <translation>les choix à confirmer</translation>
        </message>
        <message>
            <source>which column</source>
            <translation>quelle colonne</translation>
        </message>
        <message>
            <source>which has no row</source>
            <translation>qui n’a pas de ligne</translation>
        </message>
        <message>
            <source>which is in rows %1</source>
            <translation>qui figure aux lignes %1</translation>
        </message>
        <message>
            <source>which number</source>
            <translation>quel nombre</translation>
        </message>
        <message>
            <source>which row</source>
            <translation>quelle ligne</translation>
        </message>
        <message>
            <source>which several rows claim</source>
            <translation>qui figure sur plusieurs lignes</translation>
        </message>
        <message>
            <source>which steps are bookkeeping, and their summaries</source>
            <translation>le marquage des étapes d’intendance et leurs résumés</translation>
        </message>
        <message>
            <source>which test</source>
            <translation>quel test</translation>
        </message>
        <message>
            <source>which value</source>
            <translation>quelle valeur</translation>
        </message>
        <message>
            <source>whichever you judge to be %1</source>
            <extracomment>%1 is what the player is asked to judge: "whichever you judge to be nearest".</extracomment>
            <translation>ce qui vous semble %1</translation>
        </message>
        <message>
            <source>who whom whose what which where when why how</source>
            <extracomment>Words that begin a question whose answer is not yes or no. Any number, with spaces between.</extracomment>
            <translation>qui quoi quel quelle quels quelles lequel laquelle lesquels lesquelles où quand pourquoi comment combien</translation>
        </message>
        <message>
            <source>whose %1</source>
            <extracomment>%1 is a statement about a column of the record: "whose level is 6".</extracomment>
            <translation>où %1</translation>
        </message>
        <message>
            <source>with %1</source>
            <comment>records that have something</comment>
            <extracomment>What some records have: "2 with a base".</extracomment>
            <translation>avec %1</translation>
        </message>
        <message>
            <source>with %1 sides</source>
            <extracomment>Describes a die: "a die with 66 sides".</extracomment>
            <translation>à %1 faces</translation>
        </message>
        <message>
            <source>with as many sides as %1</source>
            <extracomment>Describes a die: "a die with as many sides as the envoy’s rank".</extracomment>
            <translation>ayant autant de faces que l’indique %1</translation>
        </message>
        <message>
            <source>worked examples</source>
            <translation>les exemples de jeu</translation>
        </message>
        <message>
            <source>write down a new %1</source>
            <extracomment>%1 is what a sheet's records are called: "write down a new unit".</extracomment>
            <translation>inscrivez une nouvelle %1</translation>
        </message>
        <message>
            <source>y or n</source>
            <translation>o ou n</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>oui</translation>
        </message>
        <message>
            <source>yes %1</source>
            <extracomment>When a yes/no formula holds. %1 is a condition: "yes if the man is wounded".</extracomment>
            <translation>oui %1</translation>
        </message>
        <message>
            <source>yes or no</source>
            <translation>un oui ou un non</translation>
        </message>
        <message>
            <source>yes or no for “%1”</source>
            <translation>oui ou non pour « %1 »</translation>
        </message>
        <message>
            <source>your own %1</source>
            <translation>vos dés : %1</translation>
        </message>
        <message>
            <source>“%1”</source>
            <translation>« %1 »</translation>
        </message>
        <message numerus="yes">
            <source>“%1” and %n more file(s) of its set exist already. Replace them?</source>
            <translation>
                <numerusform>« %1 » et %n autre fichier de sa série existent déjà. Les remplacer ?</numerusform>
                <numerusform>« %1 » et %n autres fichiers de sa série existent déjà. Les remplacer ?</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” begins step %2 again.</source>
            <translation>Le fil « %1 » recommence l’étape %2.</translation>
        </message>
        <message>
            <source>“%1” between %2 and %3</source>
            <translation>« %1 » entre %2 et %3</translation>
        </message>
        <message>
            <source>“%1” cannot be chosen.</source>
            <translation>Impossible de choisir « %1 ».</translation>
        </message>
        <message>
            <source>“%1” cannot be given %2.</source>
            <translation>« %1 » ne peut pas recevoir %2.</translation>
        </message>
        <message>
            <source>“%1” cannot be measured: %2</source>
            <translation>Impossible de mesurer « %1 » : %2</translation>
        </message>
        <message>
            <source>“%1” cannot be moved, as it is not on a sheet that is kept in order.</source>
            <translation>Impossible de déplacer « %1 », qui n’est pas dans un registre tenu en ordre.</translation>
        </message>
        <message>
            <source>“%1” cannot be read as faces. Write them like 1-3, 5, 7+ or 2 or less.</source>
            <translation>« %1 » ne se lit pas comme des faces. Écrivez par exemple 1-3, 5, 7+ ou &lt;=2.</translation>
        </message>
        <message>
            <source>“%1” cannot be rolled: a roll has 0 to %2 dice, each with 1 to %3 sides.</source>
            <translation>Impossible de lancer « %1 » : un jet compte de 0 à %2 dés, ayant chacun de 1 à %3 faces.</translation>
        </message>
        <message>
            <source>“%1” cannot be shown</source>
            <translation>Impossible d’afficher « %1 »</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because it is not in a loop over a sheet.</source>
            <translation>Impossible de répartir ainsi « %1 », qui n’est pas dans une boucle sur un registre.</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because its flow does not run for a record.</source>
            <translation>Impossible de répartir ainsi « %1 », car sa procédure ne se lance pas pour une fiche.</translation>
        </message>
        <message>
            <source>“%1” cannot be split that way, because no Pick or Draw leads to it.</source>
            <translation>Impossible de répartir ainsi « %1 », car aucune Sélection ni Pioche n’y mène.</translation>
        </message>
        <message>
            <source>“%1” cannot be split, because it is not about any record.</source>
            <translation>Impossible de répartir « %1 », qui ne porte sur aucune fiche.</translation>
        </message>
        <message>
            <source>“%1” cannot be used as a picture. %2</source>
            <extracomment>%1 is a file's name, and %2 a sentence that says why.</extracomment>
            <translation>Le fichier « %1 » ne peut pas servir d’image. %2</translation>
        </message>
        <message>
            <source>“%1” cannot be used: %2</source>
            <translation>Impossible d’utiliser « %1 » : %2</translation>
        </message>
        <message>
            <source>“%1” cannot be worked out. %2</source>
            <translation>Impossible de calculer « %1 ». %2</translation>
        </message>
        <message>
            <source>“%1” chooses records, but the effect is not done for each of a sheet. Choose the sheet, or make this the effect's condition.</source>
            <translation>« %1 » choisit des fiches, mais l’effet ne s’applique pas à chaque fiche d’un registre. Choisissez le registre, ou faites-en la condition de l’effet.</translation>
        </message>
        <message>
            <source>“%1” comes to %2.</source>
            <translation>« %1 » : %2.</translation>
        </message>
        <message>
            <source>“%1” could be read in several ways.</source>
            <translation>« %1 » peut se lire de plusieurs façons.</translation>
        </message>
        <message>
            <source>“%1” counts its rolls from 0.</source>
            <translation>« %1 » compte ses jets à partir de 0.</translation>
        </message>
        <message>
            <source>“%1” does not fit here. Is an “and” or a sign missing before it?</source>
            <translation>« %1 » n’a pas sa place ici. Manque-t-il un « and » ou un signe juste avant ?</translation>
        </message>
        <message>
            <source>“%1” does not fit here. Wanted: %2.</source>
            <translation>« %1 » ne convient pas ici. Il faut : %2.</translation>
        </message>
        <message>
            <source>“%1” does not hold at the end.</source>
            <translation>La condition « %1 » n’est pas remplie à la fin.</translation>
        </message>
        <message>
            <source>“%1” exists already. Replace it?</source>
            <translation>« %1 » existe déjà. Le remplacer ?</translation>
        </message>
        <message>
            <source>“%1” gives each result only once.</source>
            <translation>« %1 » ne donne chaque résultat qu’une fois.</translation>
        </message>
        <message>
            <source>“%1” has a gap: no row covers %2.</source>
            <translation>« %1 » a un trou : aucune ligne ne couvre %2.</translation>
        </message>
        <message>
            <source>“%1” has a number of dice or of sides that cannot be rolled</source>
            <translation>« %1 » a un nombre de dés ou de faces impossible à lancer</translation>
        </message>
        <message>
            <source>“%1” has already begun, so --seed, --set and --flow change nothing.</source>
            <translation>La partie « %1 » a déjà commencé : --seed, --set et --flow ne changent rien.</translation>
        </message>
        <message>
            <source>“%1” has an overlap: several rows cover %2.</source>
            <translation>« %1 » a un doublon : plusieurs lignes couvrent %2.</translation>
        </message>
        <message>
            <source>“%1” has changed most, from %2 to %3.</source>
            <translation>C’est « %1 » qui change le plus, de %2 à %3.</translation>
        </message>
        <message>
            <source>“%1” has no ending.</source>
            <translation>« %1 » n’a pas de fin.</translation>
        </message>
        <message>
            <source>“%1” has no formula, so its weights give the die.</source>
            <translation>« %1 » n’a pas de formule : le dé est déduit de ses poids.</translation>
        </message>
        <message>
            <source>“%1” has no least or most.</source>
            <translation>« %1 » n’a ni minimum ni maximum.</translation>
        </message>
        <message>
            <source>“%1” has no place, as it is not on a sheet that is kept in order.</source>
            <translation>« %1 » n’a pas de rang, faute d’être dans un registre tenu en ordre.</translation>
        </message>
        <message>
            <source>“%1” has no range, so its row has no faces.</source>
            <translation>« %1 » n’a pas d’intervalle : sa ligne n’a donc pas de faces.</translation>
        </message>
        <message>
            <source>“%1” has no results, and is kept in the design's note.</source>
            <translation>« %1 » n’a pas de résultats et va dans la note du système.</translation>
        </message>
        <message>
            <source>“%1” has rows that %2 cannot reach: %3.</source>
            <translation>« %1 » a des lignes que %2 ne peut pas atteindre : %3.</translation>
        </message>
        <message>
            <source>“%1” has several columns of results.</source>
            <translation>« %1 » a plusieurs colonnes de résultats.</translation>
        </message>
        <message>
            <source>“%1” has too many dice in separate parts to look for doubles. Throw them as one part, such as 4d6, or as two parts of one or two dice.</source>
            <translation>« %1 » a trop de dés en groupes séparés pour y chercher un double. Lancez-les en un seul groupe, comme 4d6, ou en deux groupes d’un ou deux dés.</translation>
        </message>
        <message>
            <source>“%1” is %2, but %3 is needed here.</source>
            <translation>« %1 » est %2, mais il faut ici %3.</translation>
        </message>
        <message>
            <source>“%1” is %2, which can only be equal or not.</source>
            <translation>« %1 » est %2 : on ne peut en tester que l’égalité.</translation>
        </message>
        <message>
            <source>“%1” is a date where a roll should be. A spreadsheet turns a range such as 1-3 into a date: format the column as text and type it again, or write “1 to 3”.</source>
            <translation>« %1 » est une date là où il faudrait un jet. Un tableur change en date un intervalle comme 1-3 : mettez la colonne au format texte et retapez-le, ou écrivez « 1 to 3 ».</translation>
        </message>
        <message>
            <source>“%1” is a pair, which has no name. Use its first or its second.</source>
            <translation>« %1 » est une paire, qui n’a pas de nom. Utilisez « first » ou « second ».</translation>
        </message>
        <message>
            <source>“%1” is a script or a style sheet, and was left out.</source>
            <translation>« %1 » est un script ou une feuille de style, et a été omis.</translation>
        </message>
        <message>
            <source>“%1” is a setting or a variable. Give the record a name of its own.</source>
            <translation>« %1 » est un réglage ou une variable. Donnez à la fiche un nom bien à elle.</translation>
        </message>
        <message>
            <source>“%1” is a sheet, not a deck.</source>
            <translation>« %1 » est un registre, pas un paquet.</translation>
        </message>
        <message>
            <source>“%1” is answered %2</source>
            <translation>la réponse à « %1 » est %2</translation>
        </message>
        <message>
            <source>“%1” is closed, as its flow is gone.</source>
            <translation>Le fil « %1 » est fermé, car sa procédure a disparu.</translation>
        </message>
        <message>
            <source>“%1” is closed, as the step or the record that it stood at is gone.</source>
            <translation>Le fil « %1 » est fermé, car l’étape ou la fiche où il se trouvait a disparu.</translation>
        </message>
        <message>
            <source>“%1” is hidden.</source>
            <translation>La valeur de « %1 » est cachée.</translation>
        </message>
        <message>
            <source>“%1” is in more than one list or sheet, and it is not clear which is meant.</source>
            <translation>« %1 » figure dans plusieurs listes ou registres, et on ne sait pas duquel il s’agit.</translation>
        </message>
        <message>
            <source>“%1” is neither dice nor the name of a roll.</source>
            <translation>« %1 » ne désigne ni des dés ni un jet nommé.</translation>
        </message>
        <message>
            <source>“%1” is neither yes nor no.</source>
            <translation>« %1 » n’est ni oui ni non.</translation>
        </message>
        <message>
            <source>“%1” is not %2.</source>
            <translation>« %1 » n’est pas %2.</translation>
        </message>
        <message>
            <source>“%1” is not a card.</source>
            <translation>« %1 » n’est pas une carte.</translation>
        </message>
        <message>
            <source>“%1” is not a command. Try “clockmaker --help”.</source>
            <translation>« %1 » n’est pas une commande. Essayez « clockmaker --help ».</translation>
        </message>
        <message>
            <source>“%1” is not a number, so nothing can be added to it.</source>
            <translation>« %1 » n’est pas un nombre : on ne peut rien y ajouter.</translation>
        </message>
        <message>
            <source>“%1” is not a number. Write the dice as 2, 5, 4.</source>
            <translation>« %1 » n’est pas un nombre. Écrivez les dés ainsi : 2, 5, 4.</translation>
        </message>
        <message>
            <source>“%1” is not a range of numbers, and is in no list or sheet.</source>
            <translation>« %1 » n’est pas un intervalle de nombres, et ne figure dans aucune liste ni aucun registre.</translation>
        </message>
        <message>
            <source>“%1” is not a range. Write 1-3, or 7+, or 2 or less.</source>
            <translation>« %1 » n’est pas un intervalle. Écrivez 1-3, 7+ ou &lt;=2.</translation>
        </message>
        <message>
            <source>“%1” is not a record, so it has no columns.</source>
            <translation>« %1 » n’est pas une fiche et n’a donc pas de colonnes.</translation>
        </message>
        <message>
            <source>“%1” is not a roll, so its row has no faces.</source>
            <translation>« %1 » n’est pas un jet : sa ligne n’a donc pas de faces.</translation>
        </message>
        <message>
            <source>“%1” is not a sheet of pairs of the parties.</source>
            <translation>« %1 » n’est pas un registre de paires de factions.</translation>
        </message>
        <message>
            <source>“%1” is not a sheet that is kept in order.</source>
            <translation>« %1 » n’est pas un registre tenu en ordre.</translation>
        </message>
        <message>
            <source>“%1” is not a variable or a column that can be changed.</source>
            <translation>« %1 » n’est ni une variable ni une colonne modifiable.</translation>
        </message>
        <message>
            <source>“%1” is not a variable or a column, so no change to it can be pending.</source>
            <translation>« %1 » n’est ni une variable ni une colonne : aucun changement ne peut y être en attente.</translation>
        </message>
        <message>
            <source>“%1” is not a version of the text form.</source>
            <translation>« %1 » n’est pas une version de la forme texte.</translation>
        </message>
        <message>
            <source>“%1” is not a whole number, so the column “%2” holds text.</source>
            <translation>« %1 » n’est pas un nombre entier : la colonne « %2 » contient donc du texte.</translation>
        </message>
        <message>
            <source>“%1” is not a whole number.</source>
            <translation>« %1 » n’est pas un nombre entier.</translation>
        </message>
        <message>
            <source>“%1” is not on offer.</source>
            <translation>« %1 » n’est pas proposé.</translation>
        </message>
        <message>
            <source>“%1” is now “%2”</source>
            <translation>« %1 » devient « %2 »</translation>
        </message>
        <message>
            <source>“%1” is off</source>
            <translation>l’option « %1 » est désactivée</translation>
        </message>
        <message>
            <source>“%1” is on</source>
            <extracomment>%1 is the title of an option: "“Hesitation” is on".</extracomment>
            <translation>l’option « %1 » est activée</translation>
        </message>
        <message>
            <source>“%1” is one argument too many.</source>
            <translation>« %1 » est un argument de trop.</translation>
        </message>
        <message>
            <source>“%1” is one of a list, sheet or deck that does not exist.</source>
            <translation>« %1 » est un élément d’une liste, d’un registre ou d’un paquet qui n’existe pas.</translation>
        </message>
        <message>
            <source>“%1” is still used in: %2. Undo brings it back.</source>
            <translation>« %1 » sert encore ici : %2. « Annuler » rétablit cet élément.</translation>
        </message>
        <message>
            <source>“%1” is there already.</source>
            <translation>« %1 » y figure déjà.</translation>
        </message>
        <message>
            <source>“%1” is too large to be read here.</source>
            <translation>Impossible de lire « %1 » ici : c’est trop grand.</translation>
        </message>
        <message>
            <source>“%1” is worked out from itself.</source>
            <translation>Le calcul de « %1 » dépend de lui-même.</translation>
        </message>
        <message>
            <source>“%1” leads to “%2”, which is not in the source.</source>
            <translation>« %1 » mène à « %2 », qui ne figure pas dans la source.</translation>
        </message>
        <message>
            <source>“%1” lies beside the project, but Clockmaker did not write it. Move it away to open the project.</source>
            <translation>« %1 » se trouve à côté du projet, mais ce n’est pas Clockmaker qui l’a écrit. Déplacez ce fichier pour ouvrir le projet.</translation>
        </message>
        <message>
            <source>“%1” looks at a card, which cannot be done here.</source>
            <translation>« %1 » regarde une carte, ce qui est impossible ici.</translation>
        </message>
        <message>
            <source>“%1” may be for a roll with a modifier.</source>
            <translation>« %1 » vaut peut-être pour un jet avec modificateur.</translation>
        </message>
        <message>
            <source>“%1” may begin a paragraph.</source>
            <translation>« %1 » commence peut-être un paragraphe.</translation>
        </message>
        <message>
            <source>“%1” may lead to another paragraph.</source>
            <translation>« %1 » mène peut-être à un autre paragraphe.</translation>
        </message>
        <message>
            <source>“%1” must hold.</source>
            <translation>La condition « %1 » doit être remplie.</translation>
        </message>
        <message>
            <source>“%1” names no dice, so they were worked out from its rows.</source>
            <translation>« %1 » n’indique pas de dés : ils ont été déduits de ses lignes.</translation>
        </message>
        <message>
            <source>“%1” needs %2.</source>
            <translation>« %1 » demande %2.</translation>
        </message>
        <message numerus="yes">
            <source>“%1” needs %n value(s) in brackets.</source>
            <translation>
                <numerusform>« %1 » demande %n valeur entre parenthèses.</numerusform>
                <numerusform>« %1 » demande %n valeurs entre parenthèses.</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” no longer holds</source>
            <extracomment>%1 is a statement that has ceased to be true.</extracomment>
            <translation>« %1 » n’est plus vrai</translation>
        </message>
        <message>
            <source>“%1” of %2</source>
            <extracomment>%1 is a column, and %2 a record.</extracomment>
            <translation>« %1 » (%2)</translation>
        </message>
        <message>
            <source>“%1” of %2 towards %3</source>
            <translation>« %1 » (%2 envers %3)</translation>
        </message>
        <message>
            <source>“%1” rolls dice or asks the player, which cannot be done here.</source>
            <translation>« %1 » lance des dés ou interroge le joueur, ce qui est impossible ici.</translation>
        </message>
        <message>
            <source>“%1” starts as %2.</source>
            <translation>« %1 » vaut %2 au départ.</translation>
        </message>
        <message>
            <source>“%1” starts at a hidden value in %2, which a forecast cannot guess. Make it a variable with a least and a most.</source>
            <translation>« %1 » part d’une valeur cachée dans %2, qu’une prévision ne peut pas estimer. Faites-en une variable avec un minimum et un maximum.</translation>
        </message>
        <message>
            <source>“%1” starts at a hidden value, and a forecast has nothing to guess it from. Give it a least and a most, or have a secret step roll it.</source>
            <translation>« %1 » part d’une valeur cachée, et une prévision n’a rien pour l’estimer. Donnez-lui un minimum et un maximum, ou faites-la tirer par une étape secrète.</translation>
        </message>
        <message numerus="yes">
            <source>“%1” takes at most %n value(s).</source>
            <translation>
                <numerusform>« %1 » prend au plus %n valeur.</numerusform>
                <numerusform>« %1 » prend au plus %n valeurs.</numerusform>
            </translation>
        </message>
        <message>
            <source>“%1” takes its dice from the words above it.</source>
            <translation>« %1 » tire ses dés du texte qui précède.</translation>
        </message>
        <message>
            <source>“%1” tests both a link and a space. Test each by itself, and join the tests with “and”.</source>
            <translation>« %1 » teste à la fois un lien et une case. Testez chacun à part, et reliez les tests par « and ».</translation>
        </message>
        <message>
            <source>“%1” was taken for a page number.</source>
            <translation>« %1 » a été pris pour un numéro de page.</translation>
        </message>
        <message>
            <source>“%1” was taken for the heading of a page.</source>
            <translation>« %1 » a été pris pour un en-tête de page.</translation>
        </message>
        <message>
            <source>“%1”: %2</source>
            <translation>« %1 » : %2</translation>
        </message>
        <message>
            <source>“%1”: Expected a file’s bytes in Base64.</source>
            <translation>« %1 » : il faut les octets d’un fichier en Base64.</translation>
        </message>
        <message>
            <source>“%1”: Expected a list of %2 numbers.</source>
            <translation>« %1 » : il faut une liste de %2 nombres.</translation>
        </message>
        <message>
            <source>“None” is not an answer.</source>
            <translation>« None » n’est pas une réponse.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TrailCard</name>
        <message>
            <source>Rename, merge or close</source>
            <translation>Renommer, fusionner ou fermer</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TrailList</name>
        <message numerus="yes">
            <source>%n open</source>
            <translation>
                <numerusform>%n ouvert</numerusform>
                <numerusform>%n ouverts</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>And %n more: the arrow keys reach them.</source>
            <translation>
                <numerusform>Et %n autre, accessible avec les flèches.</numerusform>
                <numerusform>Et %n autres, accessibles avec les flèches.</numerusform>
            </translation>
        </message>
        <message>
            <source>At step (empty for its start)</source>
            <translation>À l’étape (vide pour le départ)</translation>
        </message>
        <message>
            <source>Close every trail</source>
            <translation>Fermer tous les fils</translation>
        </message>
        <message>
            <source>Close the trail</source>
            <translation>Fermer le fil</translation>
        </message>
        <message>
            <source>Flow</source>
            <translation>Procédure</translation>
        </message>
        <message>
            <source>Merge</source>
            <translation>Fusionner</translation>
        </message>
        <message>
            <source>Merge the trail into another…</source>
            <translation>Fusionner le fil avec un autre…</translation>
        </message>
        <message>
            <source>Merge “%1” into another trail</source>
            <translation>Fusionner « %1 » avec un autre fil</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>New</source>
            <translation>Nouveau</translation>
        </message>
        <message>
            <source>Rename</source>
            <translation>Renommer</translation>
        </message>
        <message>
            <source>Rename or close the trail</source>
            <translation>Renommer ou fermer le fil</translation>
        </message>
        <message>
            <source>Rename the trail</source>
            <translation>Renommer le fil</translation>
        </message>
        <message>
            <source>Rename the trail…</source>
            <translation>Renommer le fil…</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Démarrer</translation>
        </message>
        <message>
            <source>Start a new trail</source>
            <translation>Ouvrir un nouveau fil</translation>
        </message>
        <message>
            <source>Start a new trail…</source>
            <translation>Ouvrir un nouveau fil…</translation>
        </message>
        <message>
            <source>That flow has no step “%1”.</source>
            <translation>Cette procédure n’a pas d’étape « %1 ».</translation>
        </message>
        <message>
            <source>The trail that carries on</source>
            <translation>Le fil qui continue</translation>
        </message>
        <message>
            <source>Trails</source>
            <translation>Fils</translation>
        </message>
        <message>
            <source>none open</source>
            <translation>aucun</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::TurnCard</name>
        <message>
            <source>Next turn</source>
            <translation>Tour suivant</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::UsedDesignsDialog</name>
        <message>
            <source>Close</source>
            <translation>Fermer</translation>
        </message>
        <message>
            <source>Designs (*.clockmaker *.yaml *.yml)</source>
            <translation>Systèmes (*.clockmaker *.yaml *.yml)</translation>
        </message>
        <message>
            <source>Its flows, sheets and other parts are copied into this design, whose steps can then run them. A part of your own takes the place of one with the same name. Use a design again to bring its copy up to date.</source>
            <translation>Ses procédures, registres et autres éléments sont copiés dans ce système, dont les étapes peuvent alors s’en servir. Un de vos éléments remplace celui qui porte le même nom. Utilisez de nouveau un système pour mettre sa copie à jour.</translation>
        </message>
        <message>
            <source>Parts: %1</source>
            <translation>Éléments : %1</translation>
        </message>
        <message>
            <source>Stop using a design</source>
            <translation>Ne plus utiliser un système</translation>
        </message>
        <message>
            <source>Stop using it</source>
            <translation>Ne plus l’utiliser</translation>
        </message>
        <message>
            <source>This design uses no other.</source>
            <translation>Ce système n’en utilise aucun autre.</translation>
        </message>
        <message>
            <source>Use a file</source>
            <translation>Utiliser un fichier</translation>
        </message>
        <message>
            <source>Use an example</source>
            <translation>Utiliser un exemple</translation>
        </message>
        <message>
            <source>Use another design</source>
            <translation>Utiliser un autre système</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::VersionsDialog</name>
        <message>
            <source>A name for the design as it is now</source>
            <translation>Un nom pour l’état actuel du système</translation>
        </message>
        <message numerus="yes">
            <source>And %n more.</source>
            <translation>
                <numerusform>Et %n autre.</numerusform>
                <numerusform>Et %n autres.</numerusform>
            </translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Fermer</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Delete it for good</source>
            <translation>Supprimer définitivement</translation>
        </message>
        <message>
            <source>Keep a version before you try an idea. You can then see what has changed, and go back.</source>
            <translation>Gardez une version avant d’essayer une idée. Vous pourrez ensuite voir ce qui a changé, et revenir en arrière.</translation>
        </message>
        <message>
            <source>Keep this version</source>
            <translation>Garder cette version</translation>
        </message>
        <message>
            <source>Name of the version</source>
            <translation>Nom de la version</translation>
        </message>
        <message>
            <source>No rule or word has changed since “%1”.</source>
            <translation>Aucune règle ni aucun mot n’a changé depuis « %1 ».</translation>
        </message>
        <message>
            <source>Restore</source>
            <translation>Restaurer</translation>
        </message>
        <message>
            <source>The design is as it was in “%1”. Undo takes that back.</source>
            <translation>Le système est revenu à la version « %1 ». « Annuler » défait ce retour.</translation>
        </message>
        <message>
            <source>Version %1</source>
            <translation>Version %1</translation>
        </message>
        <message>
            <source>Versions</source>
            <translation>Versions</translation>
        </message>
        <message>
            <source>Versions of the design</source>
            <translation>Versions du système</translation>
        </message>
        <message>
            <source>What has changed since “%1”:</source>
            <translation>Ce qui a changé depuis « %1 » :</translation>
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
                <numerusform>Et %n autre.</numerusform>
                <numerusform>Et %n autres.</numerusform>
            </translation>
        </message>
        <message>
            <source>Nothing has been rolled or tested in this move. Pick a line of the journal to see its reasons.</source>
            <translation>Aucun jet ni test pendant ce coup. Choisissez une ligne du journal pour en voir les raisons.</translation>
        </message>
        <message>
            <source>Save as a worked example</source>
            <translation>Enregistrer comme exemple de jeu</translation>
        </message>
        <message>
            <source>Show the row</source>
            <translation>Voir la ligne</translation>
        </message>
        <message>
            <source>Show the step</source>
            <translation>Voir l’étape</translation>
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
            <translation>Retour au présent</translation>
        </message>
        <message>
            <source>Rewind to here</source>
            <translation>Revenir ici</translation>
        </message>
        <message>
            <source>Roll the rest</source>
            <translation>Lancer le reste</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CampaignController</name>
        <message>
            <source>Correct by hand…</source>
            <translation>Corriger à la main…</translation>
        </message>
        <message>
            <source>Next %1</source>
            <translation>Avancer de 1 %1</translation>
        </message>
        <message>
            <source>The opening</source>
            <translation>La mise en place</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CampaignMode</name>
        <message>
            <source>Arrange the dashboard</source>
            <translation>Agencer le tableau de bord</translation>
        </message>
        <message>
            <source>Campaign</source>
            <translation>Campagne</translation>
        </message>
        <message>
            <source>Export a sheet as CSV</source>
            <translation>Exporter un registre en CSV</translation>
        </message>
        <message>
            <source>Export the chronicle…</source>
            <translation>Exporter la chronique…</translation>
        </message>
        <message>
            <source>Make the move again</source>
            <translation>Rejouer le coup</translation>
        </message>
        <message>
            <source>More for this campaign</source>
            <translation>Autres commandes de la campagne</translation>
        </message>
        <message>
            <source>New campaign…</source>
            <translation>Nouvelle campagne…</translation>
        </message>
        <message>
            <source>Pages of the dashboard</source>
            <translation>Pages du tableau de bord</translation>
        </message>
        <message>
            <source>Play on under the new rules</source>
            <translation>Continuer avec les nouvelles règles</translation>
        </message>
        <message>
            <source>Sheets</source>
            <translation>Registres</translation>
        </message>
        <message>
            <source>Step by step, or with real dice</source>
            <translation>Pas à pas, ou avec de vrais dés</translation>
        </message>
        <message>
            <source>Take the last move back</source>
            <translation>Annuler le dernier coup</translation>
        </message>
        <message>
            <source>The design has been edited since this campaign last took its rules.</source>
            <translation>Le système a été modifié depuis que cette campagne en a adopté les règles.</translation>
        </message>
        <message>
            <source>There is more below.</source>
            <translation>La suite est plus bas.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::CommanderCard</name>
        <message>
            <source>%1 of %2 in the field</source>
            <translation>%1 sur %2 en ligne</translation>
        </message>
        <message>
            <source>%1 to carry over</source>
            <translation>%1 à reporter</translation>
        </message>
        <message>
            <source>%1: %2 of %3 in the field</source>
            <translation>%1 : %2 sur %3 en ligne</translation>
        </message>
        <message numerus="yes">
            <source>%n hit(s)</source>
            <translation>
                <numerusform>%n touche</numerusform>
                <numerusform>%n touches</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n test à faire</numerusform>
                <numerusform>%n tests à faire</numerusform>
            </translation>
        </message>
        <message>
            <source>Add a commander to this side…</source>
            <translation>Ajouter un commandant à ce camp…</translation>
        </message>
        <message>
            <source>Add a unit…</source>
            <translation>Ajouter une unité…</translation>
        </message>
        <message>
            <source>Correct this sheet, or add a unit</source>
            <translation>Corriger cette feuille, ou ajouter une unité</translation>
        </message>
        <message>
            <source>No test due</source>
            <translation>Aucun test à faire</translation>
        </message>
        <message>
            <source>Nothing to carry over</source>
            <translation>Rien à reporter</translation>
        </message>
        <message>
            <source>Remove this commander</source>
            <translation>Retirer ce commandant</translation>
        </message>
        <message>
            <source>Remove this unit</source>
            <translation>Retirer cette unité</translation>
        </message>
        <message>
            <source>carry</source>
            <translation>report</translation>
        </message>
        <message>
            <source>test</source>
            <translation>test</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::DashboardEditor</name>
        <message>
            <source>Add a page</source>
            <translation>Page</translation>
        </message>
        <message>
            <source>Add a page, and then the panels that it is to show.</source>
            <translation>Ajoutez une page, puis les panneaux qu’elle doit montrer.</translation>
        </message>
        <message>
            <source>Add a panel</source>
            <translation>Ajouter un panneau</translation>
        </message>
        <message>
            <source>Beside the panel before it</source>
            <translation>À côté du panneau précédent</translation>
        </message>
        <message>
            <source>Dashboard</source>
            <translation>Tableau de bord</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Terminé</translation>
        </message>
        <message>
            <source>Its clock</source>
            <translation>Son horloge</translation>
        </message>
        <message>
            <source>Page %1</source>
            <translation>Page %1</translation>
        </message>
        <message>
            <source>Panels</source>
            <translation>Panneaux</translation>
        </message>
        <message>
            <source>Remove this page</source>
            <translation>Retirer cette page</translation>
        </message>
        <message>
            <source>Roles of</source>
            <translation>Rôles de</translation>
        </message>
        <message>
            <source>Share of its row</source>
            <translation>Part de sa rangée</translation>
        </message>
        <message>
            <source>The main one</source>
            <translation>La principale</translation>
        </message>
        <message>
            <source>The page itself</source>
            <translation>La page elle-même</translation>
        </message>
        <message>
            <source>Title of the page</source>
            <translation>Titre de la page</translation>
        </message>
        <message>
            <source>Title of the panel</source>
            <translation>Titre du panneau</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::DispatchPanel</name>
        <message numerus="yes">
            <source>%1 And %n more like it.</source>
            <extracomment>%1 is the first thing that is due, as a sentence: "Arder offers battle to Borath."</extracomment>
            <translation>
                <numerusform>%1 Et %n autre cas semblable.</numerusform>
                <numerusform>%1 Et %n autres cas semblables.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 is not over: there are dice to roll.</source>
            <translation>%1 : il reste des dés à lancer.</translation>
        </message>
        <message>
            <source>Settle</source>
            <translation>Régler</translation>
        </message>
        <message>
            <source>Show %1 more</source>
            <translation>En afficher %1 de plus</translation>
        </message>
        <message numerus="yes">
            <source>Show %n smaller matter(s)</source>
            <translation>
                <numerusform>Afficher %n brève</numerusform>
                <numerusform>Afficher %n brèves</numerusform>
            </translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>La partie est terminée.</translation>
        </message>
        <message>
            <source>The turn after</source>
            <translation>Tour suivant</translation>
        </message>
        <message>
            <source>The turn before</source>
            <translation>Tour précédent</translation>
        </message>
        <message>
            <source>There is no news yet.</source>
            <translation>Pas encore de nouvelles.</translation>
        </message>
        <message>
            <source>You did this yourself.</source>
            <translation>Vous l’avez fait vous-même.</translation>
        </message>
        <message>
            <source>why</source>
            <translation>pourquoi</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::EnvoyTable</name>
        <message>
            <source>%1 is at %2.</source>
            <translation>%1 est en poste : %2.</translation>
        </message>
        <message>
            <source>%1 is at home.</source>
            <translation>%1 est au pays.</translation>
        </message>
        <message>
            <source>%1 until %2</source>
            <translation>%1, jusqu’à %2</translation>
        </message>
        <message>
            <source>%1t</source>
            <comment>turns in place</comment>
            <translation>%1t</translation>
        </message>
        <message>
            <source>A point of influence</source>
            <translation>Un point d’influence</translation>
        </message>
        <message>
            <source>A rival is at that court</source>
            <translation>Un rival est à cette cour</translation>
        </message>
        <message>
            <source>At home</source>
            <translation>Au pays</translation>
        </message>
        <message>
            <source>Barred from</source>
            <translation>Exclusions</translation>
        </message>
        <message>
            <source>Barred from %1 until the end of %2.</source>
            <translation>Exclusion de la cour (%1) ; dernier tour : %2.</translation>
        </message>
        <message>
            <source>D%1</source>
            <translation>D%1</translation>
        </message>
        <message>
            <source>Envoys of every party</source>
            <translation>Émissaires de toutes les factions</translation>
        </message>
        <message>
            <source>Influence: %1</source>
            <translation>Influence : %1</translation>
        </message>
        <message>
            <source>Rivals: %1</source>
            <translation>Rivaux : %1</translation>
        </message>
        <message>
            <source>Turns in place</source>
            <translation>Tours en poste</translation>
        </message>
        <message>
            <source>Turns in place: %1</source>
            <translation>Tours en poste : %1</translation>
        </message>
        <message>
            <source>You play %1.</source>
            <translation>Vous jouez %1.</translation>
        </message>
        <message>
            <source>just sent</source>
            <translation>arrive</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::HistoryPanel</name>
        <message>
            <source>Levels of two pairs</source>
            <translation>Niveaux de deux paires</translation>
        </message>
        <message>
            <source>More for this chart</source>
            <translation>Autres commandes du graphique</translation>
        </message>
        <message>
            <source>Show every turn</source>
            <translation>Afficher tous les tours</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>Début</translation>
        </message>
        <message>
            <source>What to chart</source>
            <translation>Données à tracer</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::HitSheetsPanel</name>
        <message numerus="yes">
            <source>%n test(s) due</source>
            <translation>
                <numerusform>%n test à faire</numerusform>
                <numerusform>%n tests à faire</numerusform>
            </translation>
        </message>
        <message>
            <source>In the field</source>
            <translation>En ligne</translation>
        </message>
        <message>
            <source>No commander has a side.</source>
            <translation>Aucun commandant n’a de camp.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::MapView</name>
        <message>
            <source>Allied support</source>
            <translation>Soutien allié</translation>
        </message>
        <message>
            <source>Exposed flank</source>
            <translation>Flanc exposé</translation>
        </message>
        <message>
            <source>Map of the parties</source>
            <translation>Carte des factions</translation>
        </message>
        <message>
            <source>Picture and places</source>
            <translation>Image et positions</translation>
        </message>
        <message>
            <source>Put them back in a ring</source>
            <translation>Les remettre en cercle</translation>
        </message>
        <message>
            <source>Take the picture away</source>
            <translation>Retirer l’image</translation>
        </message>
        <message>
            <source>Use a picture of your own…</source>
            <translation>Utiliser votre propre image…</translation>
        </message>
        <message>
            <source>You play this one.</source>
            <translation>Vous jouez cette faction.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::MatrixView</name>
        <message>
            <source>A change is still to land</source>
            <translation>Changement en attente</translation>
        </message>
        <message>
            <source>Choose a pair for its history, and again to set its level.</source>
            <translation>Un clic : historique de la paire. Un autre : fixer son niveau.</translation>
        </message>
        <message>
            <source>Fell</source>
            <translation>En baisse</translation>
        </message>
        <message>
            <source>Levels of every pair</source>
            <translation>Niveaux de toutes les paires</translation>
        </message>
        <message>
            <source>Rose this turn</source>
            <translation>En hausse ce tour</translation>
        </message>
        <message>
            <source>from %1 to %2</source>
            <translation>de %1 à %2</translation>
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
            <translation>%1, selon leurs dés</translation>
        </message>
        <message>
            <source>Begin the campaign</source>
            <translation>Commencer la campagne</translation>
        </message>
        <message>
            <source>Campaign %1</source>
            <translation>Campagne %1</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Couleur</translation>
        </message>
        <message>
            <source>House rules</source>
            <translation>Règles maison</translation>
        </message>
        <message>
            <source>How many</source>
            <translation>Nombre</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>Name of the campaign</source>
            <translation>Nom de la campagne</translation>
        </message>
        <message>
            <source>New campaign</source>
            <translation>Nouvelle campagne</translation>
        </message>
        <message>
            <source>Opening levels</source>
            <translation>Niveaux de départ</translation>
        </message>
        <message>
            <source>Parts of the set-up</source>
            <translation>Rubriques de la mise en place</translation>
        </message>
        <message>
            <source>Played by</source>
            <translation>Joué par</translation>
        </message>
        <message>
            <source>The program</source>
            <translation>Le programme</translation>
        </message>
        <message>
            <source>These hold for this campaign only. Point at one for the designer's note on it.</source>
            <translation>Elles ne valent que pour cette campagne. Survolez-en une pour lire la note de l’auteur.</translation>
        </message>
        <message>
            <source>Tick the pairs that are neighbours.</source>
            <translation>Cochez les paires de voisins.</translation>
        </message>
        <message>
            <source>Type a level from %1 to %2.</source>
            <translation>Tapez un niveau de %1 à %2.</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Vous</translation>
        </message>
        <message>
            <source>You are asked for the decisions of any that you play. The rules and the dice decide for the rest.</source>
            <translation>Vous décidez pour les factions que vous jouez. Les règles et les dés décident pour les autres.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PageView</name>
        <message>
            <source>This panel needs to be told: %1. Choose “Arrange the dashboard” to do that.</source>
            <translation>Il manque à ce panneau : %1. Choisissez « Agencer le tableau de bord » pour le compléter.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PanelCard</name>
        <message>
            <source>Look back at any turn</source>
            <translation>Revoir n’importe quel tour</translation>
        </message>
        <message>
            <source>Turn on show</source>
            <translation>Tour affiché</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::PromptCard</name>
        <message>
            <source>What the game asks</source>
            <translation>Ce que demande la partie</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::StageStrip</name>
        <message>
            <source>Go on to “%1”</source>
            <translation>Passer à « %1 »</translation>
        </message>
        <message>
            <source>Stages of the turn</source>
            <translation>Segments du tour</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::campaign::WelcomePage</name>
        <message>
            <source>A dashboard shows a long game at a glance, with a map, relations, envoys, dispatches, charts or hit sheets. Add the panels that you want, and tell each which of your sheets, columns and actions to use.</source>
            <translation>Un tableau de bord montre une longue partie d’un coup d’œil, avec une carte, des relations, des émissaires, des dépêches, des graphiques ou des feuilles de pertes. Ajoutez les panneaux voulus, et indiquez à chacun les registres, colonnes et actions à utiliser.</translation>
        </message>
        <message>
            <source>This design has no dashboard yet</source>
            <translation>Ce système n’a pas encore de tableau de bord</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageEditor</name>
        <message>
            <source>A box is selected.</source>
            <translation>Une case est sélectionnée.</translation>
        </message>
        <message>
            <source>Double-click any words to type over them, or drag a box.</source>
            <translation>Double-cliquez sur un texte pour le remplacer, ou faites glisser une case.</translation>
        </message>
        <message>
            <source>Drag the box or its handles. Enter types in it. Right-click for more.</source>
            <translation>Faites glisser la case ou ses poignées. Entrée permet d’y écrire. Clic droit pour les autres commandes.</translation>
        </message>
        <message>
            <source>Hold Ctrl to stop it lining up with other boxes. Esc cancels.</source>
            <translation>Maintenez Ctrl pour éviter qu’elle s’aligne sur les autres cases. Échap annule.</translation>
        </message>
        <message>
            <source>Move a box</source>
            <translation>Déplacer une case</translation>
        </message>
        <message>
            <source>Resize a box</source>
            <translation>Redimensionner une case</translation>
        </message>
        <message>
            <source>The rule behind the shaded words has changed. Retype or right-click them.</source>
            <translation>La règle derrière le texte surligné a changé. Récrivez-le ou faites un clic droit dessus.</translation>
        </message>
        <message>
            <source>“%1” is selected.</source>
            <translation>Sélection : « %1 ».</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageMenus</name>
        <message>
            <source>A new page</source>
            <translation>Une nouvelle page</translation>
        </message>
        <message>
            <source>Add a condition</source>
            <translation>Ajouter une condition</translation>
        </message>
        <message>
            <source>Add a footnote</source>
            <translation>Ajouter une note de bas de page</translation>
        </message>
        <message>
            <source>Add a heading</source>
            <translation>Ajouter un intitulé</translation>
        </message>
        <message>
            <source>Add a key</source>
            <extracomment>A strip that explains the levels or symbols on a chart.</extracomment>
            <translation>Ajouter une légende</translation>
        </message>
        <message>
            <source>Add a line under the heading</source>
            <translation>Ajouter une ligne sous l’intitulé</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>Ajouter une note</translation>
        </message>
        <message>
            <source>Add a picture</source>
            <translation>Ajouter une image</translation>
        </message>
        <message>
            <source>Add a picture…</source>
            <translation>Ajouter une image…</translation>
        </message>
        <message>
            <source>Add a result</source>
            <translation>Ajouter un résultat</translation>
        </message>
        <message>
            <source>Add a title</source>
            <translation>Ajouter un titre</translation>
        </message>
        <message>
            <source>Add dice to the heading</source>
            <translation>Ajouter des dés à l’intitulé</translation>
        </message>
        <message>
            <source>Add words before the jump</source>
            <translation>Ajouter un texte avant le renvoi</translation>
        </message>
        <message>
            <source>Bring back: %1</source>
            <translation>Remettre : %1</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Delete from the page</source>
            <translation>Supprimer de la page</translation>
        </message>
        <message>
            <source>It is left off the chart, but is still a rule. The Add menu brings it back.</source>
            <translation>Cet élément est omis du schéma, mais reste une règle. Le menu « Ajouter » permet de le remettre.</translation>
        </message>
        <message>
            <source>Leave off the chart</source>
            <translation>Omettre du schéma</translation>
        </message>
        <message>
            <source>Leave this box off the chart</source>
            <translation>Omettre cette case du schéma</translation>
        </message>
        <message>
            <source>Leave this line off the chart</source>
            <translation>Omettre cette ligne du schéma</translation>
        </message>
        <message>
            <source>Move to page</source>
            <translation>Déplacer vers la page</translation>
        </message>
        <message>
            <source>Page %1</source>
            <translation>Page %1</translation>
        </message>
        <message>
            <source>Reset every box’s place and size</source>
            <translation>Réinitialiser la position et la taille de toutes les cases</translation>
        </message>
        <message>
            <source>Reset its place and size</source>
            <translation>Réinitialiser sa position et sa taille</translation>
        </message>
        <message>
            <source>Reset the whole chart: places, words and additions</source>
            <translation>Réinitialiser tout le schéma : positions, textes et ajouts</translation>
        </message>
        <message>
            <source>Reset this box’s place, size and words</source>
            <translation>Réinitialiser la position, la taille et le texte de cette case</translation>
        </message>
        <message>
            <source>The chart is arranged automatically again. Your words and additions are kept.</source>
            <translation>Le schéma est de nouveau disposé automatiquement. Vos textes et vos ajouts sont conservés.</translation>
        </message>
        <message>
            <source>The words are still right</source>
            <translation>Le texte est toujours juste</translation>
        </message>
        <message>
            <source>This box cannot be left off the chart.</source>
            <translation>Cette case ne peut pas être omise du schéma.</translation>
        </message>
        <message>
            <source>Type over these words</source>
            <translation>Remplacer ce texte</translation>
        </message>
        <message>
            <source>Use the generated heading</source>
            <translation>Utiliser l’intitulé généré</translation>
        </message>
        <message>
            <source>Use the generated words here</source>
            <translation>Utiliser ici le texte généré</translation>
        </message>
        <message>
            <source>Use the generated words in this box</source>
            <translation>Utiliser le texte généré dans cette case</translation>
        </message>
        <message>
            <source>Your places, words and additions are gone from this chart, and what you left off is back. Undo restores them.</source>
            <translation>Vos positions, textes et ajouts sont retirés de ce schéma, et ce que vous aviez omis est de retour. « Annuler » les rétablit.</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PagePreview</name>
        <message>
            <source>Preview</source>
            <translation>Aperçu</translation>
        </message>
    </context>
    <context>
        <name>clockmaker::print::PageTyping</name>
        <message>
            <source>Add to the page</source>
            <translation>Ajouter à la page</translation>
        </message>
        <message>
            <source>Ctrl+B for bold, Enter to finish, Tab for the next words, Esc to cancel.</source>
            <translation>Ctrl+B pour le gras, Entrée pour terminer, Tab pour le texte suivant, Échap pour annuler.</translation>
        </message>
        <message>
            <source>Ctrl+B for bold, Shift+Enter for a new line, Enter to finish.</source>
            <translation>Ctrl+B pour le gras, Maj+Entrée pour aller à la ligne, Entrée pour terminer.</translation>
        </message>
        <message>
            <source>Type here</source>
            <translation>Écrivez ici</translation>
        </message>
        <message>
            <source>Type on the page</source>
            <translation>Écrire sur la page</translation>
        </message>
        <message>
            <source>Type one entry on each line. Press Enter twice to finish.</source>
            <translation>Écrivez un élément par ligne. Appuyez deux fois sur Entrée pour terminer.</translation>
        </message>
        <message>
            <source>Words on the page</source>
            <translation>Texte sur la page</translation>
        </message>
    </context>
</TS>
