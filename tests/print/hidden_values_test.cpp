#include "core/edits/known_values.h"
#include "core/formats/export/export.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "tests/import/imported.h"
#include "tests/print/printed.h"
#include "tests/support/command_run.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto hiddenValuesFile = CLOCKMAKER_SOURCE_DIR "/tests/print/designs/hidden-values.yaml";

/// Hidden values that a page could give away without naming them.
const char* const indirectSecrets = R"(
settings:
  - {name: traps, value: 3, hidden: yes, house rule: yes}
  - {name: storm, type: yes/no, hidden: yes, house rule: yes}
formulas: [{name: danger, value: traps * 2}]
decks:
  - name: doors
    columns: [{name: opened, type: yes/no}, {name: depth, hidden: yes}]
    cards: [{name: Trap, copies: danger, depth: 4}, {name: Empty, copies: 2}]
flows:
  - name: main
    parameters: [{name: edge, hidden: yes}]
    locals: [{name: plan, type: yes/no, hidden: yes}]
    steps:
      - {step: 1, kind: check, rows: [{when: storm, text: "Lose {traps}.", go: 2}, {when: traps > 2, go: 2}, {go: 2}]}
      - step: 2
        kind: roll
        dice: d6
        modifiers: [{amount: traps}, {when: storm, amount: danger}]
        rows: [{faces: 5 or less, go: 3}, {faces: otherwise, go: 3}]
      - {step: 3, kind: draw, deck: doors, rows: [{text: "{depth}", end: yes}]}
)";

/// Calls `visit` with each value that a design starts with, and the records that have it as a column.
void forEachStartingValue(Design& design, const std::function<void(Variable&, QList<Record>&)>& visit)
{
    const auto visitAll = [&visit](QList<Variable>& values, QList<Record>* records = nullptr) {
        QList<Record> none;
        for (Variable& value : values)
            visit(value, records ? *records : none);
    };
    visitAll(design.settings);
    visitAll(design.variables);
    for (Sheet& sheet : design.sheets)
        visitAll(sheet.columns, &sheet.records);
    for (Deck& deck : design.decks)
        visitAll(deck.columns, &deck.cards);
    for (Flow& flow : design.flows) {
        visitAll(flow.parameters);
        visitAll(flow.locals);
    }
}

Design withSomeHidden(Design design, QRandomGenerator& random)
{
    forEachStartingValue(design, [&random](Variable& value, QList<Record>&) {
        value.hidden = {value.hidden.isEmpty() && random.bounded(4) > 0 ? "" : "yes"};
    });
    return design;
}

Design withOtherSecrets(const Design& design, QRandomGenerator& random)
{
    Design other = design;
    forEachStartingValue(other, [&](Variable& value, QList<Record>& records) {
        if (value.hidden.isEmpty())
            return;
        const QStringList names = literalsOf(design, value.type);
        const auto any = [&] {
            return Literal{names.isEmpty() ? QString::number(value.least.value_or(0) + random.bounded(5))
                                           : names[random.bounded(static_cast<int>(names.size()))]};
        };
        value.value = value.value.isEmpty() || random.bounded(4) > 0 ? any() : Literal{};
        for (Record& record : records) {
            record.cells.removeIf([&value](const Cell& cell) { return cell.column.text == value.name; });
            record.cells << Cell{{value.name}, any()};
        }
    });
    return other;
}

game::Position withOtherSecrets(game::Position position, QRandomGenerator& random)
{
    const auto change = [&](const ValueSymbol& symbol, engine::Value& value) {
        if (symbol.hiddenWhen.isEmpty())
            return;
        const QList<engine::Value> possible = possibleValues(position.words(), symbol.type);
        if (!possible.isEmpty())
            value = possible[random.bounded(static_cast<int>(possible.size()))];
        else if (symbol.type.kind == Type::Kind::Number)
            value = random.bounded(9);
    };
    engine::State& state = position.machine.state();
    for (const ValueSymbol& symbol : position.symbols().globals)
        change(symbol, state.globals[static_cast<std::size_t>(symbol.slot)]);
    for (int table = 0; table < position.symbols().tables.size(); ++table) {
        engine::RecordTable& cells = state.tables[static_cast<std::size_t>(table)];
        for (const ValueSymbol& column : position.symbols().tables[table].columns) {
            for (engine::Value record = 0; record < cells.size(); ++record)
                change(column, cells.cell(record, column.slot));
        }
    }
    return position;
}

/// The words and signs of each page with their places, and how many marks it has in all.
QStringList looksOf(const print::PrintRequest& order)
{
    QStringList looks;
    const print::Booklet booklet = *print::compose(order);
    for (const print::Page& page : booklet.pages) {
        for (const print::Words& words : marksOn<print::Words>(page))
            looks << QString("%1,%2 ").arg(words.baseline.x()).arg(words.baseline.y()) + words.text;
        for (const print::Icon& icon : marksOn<print::Icon>(page))
            looks << QString("%1,%2 ").arg(icon.area.x()).arg(icon.area.y()) + icon.name;
        looks << QString::number(page.marks.size());
    }
    return looks;
}

} // namespace

class HiddenValuesTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;
    using Filling = PrintSettings::Filling;

    static PrintSettings everything(Filling filling)
    {
        return {.aids = {Aid::Chart, Aid::Overview, Aid::Book, Aid::Tables, Aid::Cards, Aid::Sheets},
                .odds = true,
                .notes = true,
                .bookkeeping = true,
                .filling = filling};
    }

private slots:
    void noAidNamesAHiddenValue()
    {
        const QString words =
            wordsIn(bookletOf(*readDesignFile(hiddenValuesFile), everything(Filling::Opening)));
        // The faces of step 2, "7775 or less", are a rule.
        QVERIFY2(!words.contains(QRegularExpression("777[^5]|7775(?! or less)")), qPrintable(words));
        QVERIFY2(words.contains("Kone Trap: ?") && words.contains("Secret setting: ?"), qPrintable(words));
    }

    void aValueIsPrintedWhileItIsNotHidden()
    {
        const Design design = designFromText(R"(
settings: [{name: fog, type: yes/no}, {name: range, value: 41, hidden: fog}]
decks:
  - name: chits
    columns: [{name: open, type: yes/no}, {name: worth, hidden: not open}]
    cards: [{name: Seen, open: yes, worth: 42}, {name: Unseen, worth: 43}]
flows: [{name: main, locals: [{name: kept, value: 44, hidden: no}], steps: [{step: 1, end: yes}]}]
)");
        const QString words = wordsIn(bookletOf(design, everything(Filling::Blank)));
        QVERIFY2(words.contains("41") && words.contains("42") && !words.contains("43") &&
                     words.contains("44"),
                 qPrintable(words));
    }

    void whatDiffersOnlyInHiddenValuesPrintsTheSame_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("everyAid");
        QTest::newRow("named") << QString::fromUtf8(writeDesign(*readDesignFile(hiddenValuesFile))) << true;
        QTest::newRow("indirect") << indirectSecrets << true;
        for (const char* name : {"first-steps", "fort-defence", "hit-sheets", "six-nations"})
            QTest::newRow(name) << QString::fromUtf8(writeDesign(exampleDesign(name)))
                                << (name == QString("first-steps"));
    }

    void whatDiffersOnlyInHiddenValuesPrintsTheSame()
    {
        QFETCH(QString, text);
        QFETCH(bool, everyAid);
        const Design original = designFromText(text);
        QRandomGenerator random(13);
        for (int round = 0; round < 6; ++round) {
            PrintSettings settings = everything(static_cast<Filling>(round % 3));
            if (!everyAid)
                settings.aids = {Aid::Cards, Aid::Sheets};
            const Design design = withSomeHidden(original, random);
            print::PrintRequest one{design, settings, {}, QDate(2001, 5, 1)};
            print::PrintRequest other = one;
            other.design = withOtherSecrets(design, random);
            if (settings.filling == Filling::Game) {
                one.game = gameOf(design).position();
                other.game = withOtherSecrets(*one.game, random);
            }
            QCOMPARE(looksOf(other), looksOf(one));
        }
    }

    void anExportThatHoldsHiddenValuesSaysSo()
    {
        const Design design = *readDesignFile(hiddenValuesFile);
        QRandomGenerator random(13);
        const Design other = withOtherSecrets(design, random);
        for (const exporting::FormatInfo& info : exporting::allFormats()) {
            const exporting::Export written = exporting::exportDesign(design, info.format);
            const bool holdsThem = written.bytes != exporting::exportDesign(other, info.format).bytes;
            QCOMPARE(written.losses.contains(hiddenValuesNotice()), holdsThem);
            QCOMPARE(written.bytes.contains(hiddenValuesNotice().toUtf8()), holdsThem);
        }
    }

    void theNoticeLeavesAnImportAsItWas()
    {
        Design design = designFromText(R"(
sheets: [{name: blips, columns: [{name: strength}], records: [{name: Alpha, strength: 3}, {name: Bravo, strength: 1}]}]
flows: [{name: order, steps: [{step: 1, kind: roll, dice: d6, rows: [{faces: 1-3, text: Hold}, {faces: 4-6, text: Run}]}]}]
)");
        for (const exporting::Format format : {exporting::Format::Csv, exporting::Format::Markdown}) {
            design.sheets[0].columns[0].hidden = {};
            const QString without = outlineOf(importOfBytes(exporting::exportDesign(design, format).bytes));
            design.sheets[0].columns[0].hidden = {"yes"};
            QCOMPARE(outlineOf(importOfBytes(exporting::exportDesign(design, format).bytes)), without);
            QVERIFY2(without.contains("d6: 1"), qPrintable(without));
        }
    }

    void theTextFormSaysSoToo()
    {
        const QTemporaryDir folder;
        const QString text = folder.filePath("hidden.yaml");
        QVERIFY(runClockmaker({"export", hiddenValuesFile, "-o", text}).out.contains(hiddenValuesNotice()));
        QVERIFY(writeDesign(*readDesignFile(text)).contains("# " + hiddenValuesNotice().toUtf8()));
        QVERIFY(!runClockmaker({"export", "example:paragraph-battle", "-o", folder.filePath("open.yaml")})
                     .out.contains(hiddenValuesNotice()));
    }
};

CLOCKMAKER_TEST(HiddenValuesTest)
#include "hidden_values_test.moc"
